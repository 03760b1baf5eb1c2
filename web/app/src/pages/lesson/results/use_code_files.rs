//! Codes from files: photos of QR codes, and text such as the CSV that a form exports.

use permuzzle_lessons::{Lesson, holds_code};
use permuzzle_messages::{Message, message};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, FileList};
use yew::prelude::*;

use crate::{
    hooks::use_lesson_file,
    platform::{camera, files, scanner::Scanner},
    route::LessonView,
};

const LARGEST_PHOTO_MEGABYTES: usize = 30;

#[derive(Clone)]
pub struct CodeFiles {
    pub read: Callback<Option<FileList>>,
    pub progress: Option<Message>,
    /// One for each file of the latest lot that gave no code.
    pub errors: Vec<Message>,
}

#[derive(Clone, Default)]
struct FilesRead {
    done: usize,
    count: usize,
    errors: Vec<Message>,
}

/// `on_codes` is given the text of each file that has codes. A lesson's file is opened instead.
#[hook]
pub fn use_code_files(on_codes: Callback<String>) -> CodeFiles {
    let reading = use_state(FilesRead::default);
    let open_lesson = use_lesson_file(LessonView::Results);
    let show = reading.setter();
    let on_text = Callback::from(move |text: String| {
        let is_lesson = Lesson::from_file(&text).is_ok();
        let is_of_use = is_lesson || holds_code(&text);
        if is_lesson {
            open_lesson.emit(Ok(text));
        } else if is_of_use {
            on_codes.emit(text);
        }
        is_of_use
    });
    let read = move |list: Option<FileList>| {
        let files =
            list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
        let files = Vec::from_iter(files);
        if !files.is_empty() {
            spawn_local(read_all(files, on_text.clone(), show.clone()));
        }
    };
    let FilesRead { done, count, errors } = (*reading).clone();
    let progress = (count > 0).then(|| message!(results_files_read, done, count));
    CodeFiles { read: read.into(), progress, errors }
}

/// `on_text` returns whether a text was of any use.
async fn read_all(
    files: Vec<File>,
    on_text: Callback<String, bool>,
    show: UseStateSetter<FilesRead>,
) {
    let mut reading = FilesRead { count: files.len(), ..FilesRead::default() };
    let mut scanner = None;
    for file in files {
        show.set(reading.clone());
        let texts = match file.type_().starts_with("image/") {
            true => codes_in_photo(&file, &mut scanner).await,
            false => files::text_of(&file.clone().into()).await.map(|text| vec![text]),
        };
        let why = match texts {
            Ok(texts) => {
                let used = texts.into_iter().filter(|text| on_text.emit(text.clone())).count();
                (used == 0).then(|| message!(results_no_code_in_file))
            }
            Err(why) => Some(why),
        };
        reading.errors.extend(why.map(|why| message!(results_file_error, name = file.name(), why)));
        reading.done += 1;
    }
    show.set(reading);
}

/// The scanner is started at the first photo, and again after it has failed.
async fn codes_in_photo(
    file: &File,
    scanner: &mut Option<Scanner>,
) -> Result<Vec<String>, Message> {
    if file.size() > (LARGEST_PHOTO_MEGABYTES << 20) as f64 {
        return Err(message!(results_large_photo, limit = LARGEST_PHOTO_MEGABYTES));
    }
    let picture = camera::picture_in(file).await.ok_or(message!(results_not_a_photo))?;
    let running = match scanner.take() {
        Some(running) => running,
        None => Scanner::start().await.ok_or(message!(results_no_scanner))?,
    };
    let texts = running.read(picture).await.ok_or(message!(results_scanner_failed))?;
    *scanner = Some(running);
    Ok(texts)
}
