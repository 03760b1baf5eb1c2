use std::rc::Rc;

use permuzzle_engine::Solver;
use permuzzle_lessons::{Allow, Lesson, LessonError, Received, Versions};
use permuzzle_messages::{sentence, t};
use yew::prelude::*;

use super::{replay::Replay, report::Report};
use crate::{
    components::{Button, ErrorText, SavingBanner, on_text},
    hooks::{
        Need, SolutionRequest, use_keep_lesson, use_keyed_state, use_navigator, use_solutions,
    },
    pages::lesson::view_props::ViewProps,
    present::Presentation,
    route::LessonRoute,
    stores::{Collection, Lessons, Results, ResultsAction, RouteChange, use_store},
};

#[component]
pub fn ResultsView(ViewProps { route, .. }: &ViewProps) -> Html {
    let pasted = use_store::<Results>().pasted(route);
    let versions = use_store::<Lessons>().versions(route);
    let received =
        use_memo((route.lesson.clone(), versions, pasted.clone()), |(lesson, versions, text)| {
            receive(lesson, versions, text)
        });
    let columns = received.iter().flat_map(|received| &received.columns);
    let requests = columns.map(|column| SolutionRequest {
        board: column.challenge.board.clone(),
        solver: Solver::Optimal,
        need: Need::Length,
    });
    let solutions = use_solutions(requests.collect(), 0);
    let replay = use_keyed_state::<_, Option<Replay>>((route.lesson.clone(), pasted.clone()));
    let paste = use_paste(route);
    // What Undo would put back.
    let deleted = use_keyed_state::<_, String>(route.lesson.clone());

    if let (Some(shown), Ok(received)) = (replay.get(), &*received) {
        let on_slide = replay.setter().reform(move |column| Some(Replay { column, ..shown }));
        return html! {
            <Presentation
                slide={shown.slide(received)}
                allow={Allow::ALL}
                {on_slide}
                on_close={replay.setter().reform(|()| None)}
            />
        };
    }

    let report = match &*received {
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
        Ok(received) => html! {
            <Report
                title={route.lesson.title.clone()}
                {received}
                solutions={&solutions}
                on_replay={replay.setter().reform(Some)}
            />
        },
    };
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
    html! {
        <div class="sheet stacked results">
            <SavingBanner />
            <label class="field">
                { t!(results_paste) }
                <textarea rows="4" spellcheck="false" value={pasted} oninput={on_text(&paste)} />
            </label>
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
            { report }
        </div>
    }
}

/// Results are kept with their lesson, so a lesson that is only in the address is kept first.
#[hook]
fn use_paste(route: &LessonRoute) -> Callback<String> {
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
        ResultsAction::Paste(route, text)
    })
}

fn receive(lesson: &Lesson, versions: &Versions, text: &str) -> Result<Rc<Received>, LessonError> {
    let mut received = lesson.receive(text, versions)?;
    received.hand_ins.sort_by_key(|hand_in| hand_in.name.to_lowercase());
    Ok(received.into())
}
