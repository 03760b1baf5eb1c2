use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{camera_reader::CameraReader, use_code_files::use_code_files};
use crate::{
    components::{Button, ErrorText, FileButton, on_text},
    hooks::{Priority, use_files_drop, use_keep_lesson, use_keyed_state, use_navigator},
    pages::lesson::view_props::ViewProps,
    route::LessonRoute,
    stores::{Collection, Lessons, Results, ResultsAction, RouteChange, use_store},
};

/// The ways in which codes come in: pasted, from the camera, from photos, and from text files.
#[component]
pub fn Inbox(ViewProps { route }: &ViewProps) -> Html {
    use_language();
    let pasted = use_store::<Results>().pasted(route);
    let paste = use_results_action(route, ResultsAction::Paste);
    let add = use_results_action(route, ResultsAction::Add);
    let files = use_code_files(add.clone());
    use_files_drop(Priority::First, files.read.clone());
    let is_scanning = use_state(|| false);
    // What Undo would put back.
    let deleted = use_keyed_state::<_, String>(route.address.clone());

    let is_deleted = pasted.is_empty() && !deleted.get().is_empty();
    let has_button = is_deleted || !pasted.is_empty();
    let delete_or_undo = paste.reform({
        let pasted = pasted.clone();
        move |_| {
            let restored = if is_deleted { deleted.get() } else { String::new() };
            deleted.set(pasted.clone());
            restored
        }
    });
    let is_on = *is_scanning;
    html! {
        <>
            <label class="field">
                { t!(results_paste) }
                <textarea
                    rows="4"
                    dir="auto"
                    spellcheck="false"
                    value={pasted}
                    oninput={on_text(&paste)}
                />
            </label>
            <div class="row ways-in">
                <Button
                    pressed={is_on}
                    ignores_double_click=true
                    onclick={move |_| is_scanning.set(!is_on)}
                >
                    { t!(results_camera) }
                </Button>
                <FileButton
                    label={t!(results_photos)}
                    accept="image/*"
                    multiple=true
                    on_files={&files.read}
                />
                <FileButton label={t!(results_csv_file)} multiple=true on_files={&files.read} />
                <span class="small-print" aria-live="polite">
                    { files.progress.map(|it| it.text()) }
                </span>
            </div>
            for error in files.errors {
                <ErrorText {error} />
            }
            if is_on {
                <CameraReader on_code={add} />
            }
            if has_button {
                <div class="row">
                    <span class="small-print" aria-live="polite">
                        { if is_deleted { t!(results_deleted) } else { t!(results_kept) } }
                    </span>
                    <Button ignores_double_click=true onclick={delete_or_undo}>
                        { if is_deleted { t!(player_undo) } else { t!(results_delete) } }
                    </Button>
                </div>
            }
        </>
    }
}

/// Results are kept with their lesson, so a lesson that is only in the address is kept first.
#[hook]
fn use_results_action(
    route: &LessonRoute,
    action: fn(LessonRoute, String) -> ResultsAction,
) -> Callback<String> {
    let navigator = use_navigator();
    let keep = use_keep_lesson(Collection::Drafts);
    let lessons = use_store::<Lessons>();
    let route = route.clone();
    use_store::<Results>().dispatcher().to_callback().reform(move |text| {
        let mut route = route.clone();
        if route.entry.is_none() && route.draft.and_then(|id| lessons.draft(id)).is_none() {
            route.draft = Some(keep.emit((*route.lesson).clone()));
            navigator.change(RouteChange::Lesson(route.clone()));
        }
        action(route, text)
    })
}
