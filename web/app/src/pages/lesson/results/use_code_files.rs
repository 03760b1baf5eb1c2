//! Codes from files: photos of QR codes, and what a form exports, as text, a zip or a workbook.

use gloo_file::{Blob, futures::read_as_bytes};
use permuzzle_engine::limits::TEXT_BYTES;
use permuzzle_lessons::{Lesson, LessonError, Results};
use permuzzle_messages::{Message, message};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, FileList};
use yew::prelude::*;

use crate::{
    hooks::use_lesson_file,
    platform::{camera, files, scanner::Scanner},
    route::LessonView,
};

/// The limit on a photo, a zip or a workbook.
const LARGEST_MEGABYTES: usize = 30;

#[derive(Clone)]
pub struct CodeFiles {
    pub read: Callback<Option<FileList>>,
    pub progress: Option<Message>,
    /// An error for each file of the latest lot that was not read whole.
    pub errors: Vec<Message>,
}

#[derive(Clone, Default)]
struct FilesRead {
    done: usize,
    count: usize,
    errors: Vec<Message>,
}

/// What a file held.
#[derive(Default)]
struct Contents {
    texts: Vec<String>,
    /// A clause on any part of it that was not read.
    unread: Option<Message>,
}

/// Reads files, and gives `add` the codes in each. A lesson's file is opened instead.
#[hook]
pub fn use_code_files(add: Callback<Results, usize>) -> CodeFiles {
    let reading = use_state(FilesRead::default);
    let open_lesson = use_lesson_file(LessonView::Results);
    let show = reading.setter();
    let on_text = Callback::from(move |text: String| match Lesson::from_file(&text) {
        Ok(_) => {
            open_lesson.emit(Ok(text));
            Ok(true)
        }
        // A backup has the codes of every lesson.
        Err(LessonError::IsBackup) => Err(LessonError::IsBackup),
        Err(_) => {
            let found = Results::found_in(&text)?;
            Ok((found.code_count() > 0).then(|| add.emit(found)).is_some())
        }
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

/// Reads each file in turn. `on_text` returns whether a text was of any use.
async fn read_all(
    files: Vec<File>,
    on_text: Callback<String, Result<bool, LessonError>>,
    show: UseStateSetter<FilesRead>,
) {
    let mut reading = FilesRead { count: files.len(), ..FilesRead::default() };
    let mut scanner = Scanner::default();
    for file in files {
        show.set(reading.clone());
        let contents = contents_of(&file, &mut scanner).await;
        let Contents { texts, mut unread } =
            contents.unwrap_or_else(|why| Contents { unread: Some(why), ..Contents::default() });
        let mut was_of_use = false;
        for text in texts {
            match on_text.emit(text) {
                Ok(is_of_use) => was_of_use |= is_of_use,
                Err(error) => unread = Some(error.message()),
            }
        }
        let why = unread.or_else(|| (!was_of_use).then(|| message!(results_no_code_in_file)));
        reading.errors.extend(why.map(|why| message!(results_file_error, name = file.name(), why)));
        reading.done += 1;
    }
    show.set(reading);
}

/// What a file holds, going by how it begins, since Windows gives a HEIC photo no type. An error is
/// a clause.
async fn contents_of(file: &File, scanner: &mut Scanner) -> Result<Contents, Message> {
    let blob = Blob::from(file.clone());
    if blob.size() > (LARGEST_MEGABYTES << 20) as u64 {
        return Err(message!(file_too_large, megabytes = LARGEST_MEGABYTES));
    }
    let start = read_as_bytes(&blob.slice(0, 12)).await.map_err(|_| message!(file_unreadable))?;
    let is_heic = matches!(start.get(4..), Some(b"ftypheic" | b"ftypheix" | b"ftypmif1"));
    if is_heic || file.type_().starts_with("image/") {
        let refusal = if is_heic { message!(results_heic) } else { message!(results_not_a_photo) };
        let seen = scanner.read_picture(camera::picture_in(file).await.ok_or(refusal)?).await?;
        let unread = match seen.unread {
            0 => seen.has_stopped.then(|| message!(results_scanner_stopped)),
            count => Some(message!(results_codes_unread, count)),
        };
        return Ok(Contents { texts: seen.texts, unread });
    }
    let parts =
        if start.starts_with(b"PK\x03\x04") { scanner.unzip(file).await? } else { vec![blob] };
    let mut contents = Contents::default();
    for part in parts {
        match files::text_of(&part, TEXT_BYTES).await {
            Ok(text) => contents.texts.push(text),
            Err(why) => contents.unread = Some(why),
        }
    }
    Ok(contents)
}
