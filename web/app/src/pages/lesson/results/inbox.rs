use permuzzle_lessons::{LessonError, Results, name_in_code};
use permuzzle_messages::{Message, message, sentence, t};
use permuzzle_player::language::use_language;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::use_code_files::use_code_files;
use crate::{
    components::{Button, CameraReader, ErrorText, FileButton},
    hooks::{Priority, use_files_drop},
};

#[derive(PartialEq, Properties)]
pub struct InboxProps {
    /// Takes in codes, and gives how many were new.
    pub add: Callback<Results, usize>,
}

/// The ways in which codes come in: pasted, from the camera, from photos, and from a form's file.
#[component]
pub fn Inbox(InboxProps { add }: &InboxProps) -> Html {
    let language = use_language();
    let files = use_code_files(add.clone());
    use_files_drop(Priority::First, files.read.clone());
    let is_scanning = use_state(|| false);
    let pasted = use_state_eq(|| Ok::<Option<Message>, LessonError>(None));
    let oninput = {
        let (add, pasted) = (add.clone(), pasted.setter());
        move |event: InputEvent| pasted.set(take_codes(&event.target_unchecked_into(), &add))
    };
    let on_code = {
        let add = add.clone();
        move |text: String| {
            let name = name_in_code(&text)?;
            add.emit(Results::found_in(&text).ok()?);
            Some(message!(results_camera_read, name))
        }
    };
    let is_on = *is_scanning;
    html! {
        <>
            <label class="field">
                { t!(language, results_paste) }
                <textarea rows="2" dir="auto" spellcheck="false" {oninput} />
            </label>
            <p class="small-print pasted" aria-live="polite">
                if let Ok(Some(said)) = &*pasted { { said.text(language) } }
            </p>
            if let Err(error) = &*pasted {
                <ErrorText error={sentence(error.message())} />
            }
            <div class="row ways-in">
                <Button
                    pressed={is_on}
                    ignores_double_click=true
                    onclick={move |_| is_scanning.set(!is_on)}
                >
                    { t!(language, results_camera) }
                </Button>
                <FileButton
                    label={t!(language, results_photos)}
                    accept="image/*"
                    multiple=true
                    on_files={&files.read}
                />
                <FileButton
                    label={t!(language, results_form_file)}
                    multiple=true
                    on_files={&files.read}
                />
                <span class="small-print" aria-live="polite">
                    { files.progress.map(|it| it.text(language)) }
                </span>
            </div>
            for error in files.errors {
                <ErrorText {error} />
            }
            if is_on {
                <CameraReader advice={message!(results_camera_advice)} {on_code} />
            }
        </>
    }
}

/// Once the box holds a whole code, its codes are taken and it is emptied, so that nothing else
/// in it stays on the page. Until then it is left for the teacher to finish or to mend.
fn take_codes(
    field: &HtmlTextAreaElement,
    add: &Callback<Results, usize>,
) -> Result<Option<Message>, LessonError> {
    let found = Results::found_in(&field.value())?;
    let count = found.code_count();
    if !found.has_whole_code() {
        return Ok((!field.value().trim().is_empty()).then(|| message!(results_no_whole_code)));
    }
    field.set_value("");
    Ok(Some(message!(results_taken, count, new = add.emit(found))))
}
