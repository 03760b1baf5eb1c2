use permuzzle_engine::{Board, Progress, Solver, text};
use permuzzle_messages::{Message, message, t};
use permuzzle_solver::{Finding, Report, Task};
use yew::prelude::*;

use super::{
    next_thing::{NextThing, Win},
    slip::{SlipSearch, Span, use_slip_search},
    stars::{StarRow, Stars},
};
use crate::{
    Game, GameRecord, Input, Session, components::Button, hooks::use_game, language::use_language,
    platform::random_seed, solver::TaskHandle,
};

/// A context by which a page finds a game that is under way on a board like this one.
#[derive(Clone, PartialEq)]
pub struct UnfinishedGame(pub Callback<Board, Option<GameRecord>>);

#[derive(Clone, PartialEq, Properties)]
pub struct EndingProps {
    pub session: Session,
    /// The best way from the start, if the page knows it. Otherwise the solver is asked.
    #[prop_or_default]
    pub best: Option<Progress>,
    /// A small line under the sentence.
    #[prop_or_default]
    pub note: Option<Message>,
    /// The next step, if the page has its own.
    #[prop_or_default]
    pub next: Option<Html>,
}

#[derive(Clone, Copy, PartialEq)]
enum Rating {
    Pending,
    Known(Progress),
    Failed,
}

#[component]
pub(super) fn LoadedEnding(EndingProps { session, best, note, next }: &EndingProps) -> Html {
    let language = use_language();
    let start = use_game(session, |game| game.history.start().clone());
    let rating = use_rating(start, *best);
    let search = use_slip_search(session);
    let is_celebrating = use_game(session, Game::is_celebrating);
    let _ = use_game(session, Game::version);

    let best = if let Rating::Known(best) = rating { Some(best) } else { None };
    let win = Win::new(&session.game().history, session.game().hints, best);
    let is_shown = !is_celebrating && rating != Rating::Pending;
    let note = match *search {
        SlipSearch::Idle => note.clone(),
        SlipSearch::Halving(_) => Some(message!(review_looking)),
        SlipSearch::Failed => Some(message!(review_failed)),
    };
    let see_where = win.missed_minimum().filter(|_| is_shown).map(|minimum| {
        let search = search.clone();
        let disabled = matches!(*search, SlipSearch::Halving(_));
        let onclick = move |_| search.set(SlipSearch::Halving(Span::new(minimum)));
        html! { <Button {disabled} {onclick}>{ t!(language, review_button) }</Button> }
    });
    html! {
        <div class="ending">
            <p class="caption" aria-live="polite">
                if is_shown {
                    <strong>
                        <StarRow stars={Stars::of_win(win.count, win.hints, best)} />{ " " }
                        { win.heading().text(language) }
                    </strong>
                    <span>{ win.sentence().text(language) }</span>
                    <small>{ note.map(|note| note.text(language)) }</small>
                }
            </p>
            if is_shown {
                <div class="onward">
                    { see_where }
                    if let Some(next) = next {
                        { next.clone() }
                    } else {
                        <NextButton {session} next={win.next_thing()} />
                    }
                </div>
            }
        </div>
    }
}

/// What is known of the best way from a board, or else what a second's search finds.
#[hook]
fn use_rating(start: Board, known: Option<Progress>) -> Rating {
    let found = use_state_eq(|| None);
    let set_found = found.setter();
    use_effect_with((start.clone(), known.is_some()), |(start, is_known)| {
        let rated = start.clone();
        let on_report = move |Report { is_last, finding, .. }| match finding {
            _ if !is_last => {}
            Finding::Solution { solution, .. } => {
                set_found.set(Some((rated.clone(), Rating::Known(solution.progress()))));
            }
            _ => set_found.set(Some((rated.clone(), Rating::Failed))),
        };
        let task = (!is_known).then(|| Task::solve(start, Solver::Fast));
        let handle = task.map(|task| TaskHandle::start(task, &on_report.into()));
        move || drop(handle)
    });
    match (known, &*found) {
        (Some(best), _) => Rating::Known(best),
        (_, Some((rated, rating))) if *rated == start => *rating,
        _ => Rating::Pending,
    }
}

#[derive(PartialEq, Properties)]
struct NextButtonProps {
    session: Session,
    next: NextThing,
}

#[component]
fn NextButton(NextButtonProps { session, next }: &NextButtonProps) -> Html {
    let language = use_language();
    let unfinished = match (next, use_context::<UnfinishedGame>()) {
        (NextThing::Larger(board), Some(UnfinishedGame(find))) => find.emit(board.clone()),
        _ => None,
    };
    let label = match &unfinished {
        Some(game) => message!(next_continue, size = text::size(game.history.start())),
        None => next.label(),
    };
    let (session, next) = (session.clone(), next.clone());
    let onclick = move |_| {
        session.send(Input::Teach(false));
        session.send(unfinished.clone().map_or_else(|| next.input(random_seed()), Input::load));
    };
    html! { <Button class="primary" {onclick}>{ label.text(language) }</Button> }
}
