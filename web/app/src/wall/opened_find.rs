use permuzzle_engine::{Board, History, Move, Solver, text};
use permuzzle_lessons::{Need, SolutionRequest};
use permuzzle_messages::{Language, Message, message, t};
use permuzzle_player::{
    Controls, Input, Session, components::Player, hooks::use_history, language::use_language,
};
use permuzzle_wall::{Call, Evidence, Find, Note, Subject};
use yew::prelude::*;

use super::{entry_form::EntryForm, use_wall::Enter};
use crate::{
    components::{Button, Dialog},
    history::with_moves_ahead,
    hooks::use_solutions,
};

#[derive(PartialEq, Properties)]
pub struct OpenedFindProps {
    pub subject: Subject,
    pub board: Board,
    /// What the class has on it, unless it is one of the missing.
    pub find: Option<Find>,
    /// Whether the whole truth is out, so that a shortest way may be watched.
    pub is_revealed: bool,
    pub enter: Enter,
    pub on_close: Callback<()>,
}

/// A position at full size, to be played with the class. Moves that solve it go on the wall.
#[component]
pub fn OpenedFind(props: &OpenedFindProps) -> Html {
    let OpenedFindProps { subject, board, find, is_revealed, enter, on_close } = props;
    let language = use_language();
    let session = (*use_memo((), |()| Session::new(History::new(board.clone())))).clone();
    let request = is_revealed.then(|| SolutionRequest::new(board, Solver::Optimal, Need::Moves));
    let shortest = use_solutions(request.into_iter().collect()).first().cloned();
    let solvers_way = shortest.as_ref().and_then(|it| it.moves()).map(<[Move]>::to_vec);

    let game = use_history(&session);
    use_effect_with(game, {
        let (enter, solvers_way) = (enter.clone(), solvers_way.clone());
        move |game| {
            let moves = game.moves()[..game.at()].to_vec();
            if game.current().is_solved()
                && !moves.is_empty()
                && solvers_way.as_ref() != Some(&moves)
            {
                let _ = enter.emit(Call { board: game.start().clone(), note: Note::Moves(moves) });
            }
        }
    });
    let watch = |start: &Board, moves: Option<&[Move]>, label: String| {
        let game = with_moves_ahead(start, moves.filter(|moves| !moves.is_empty())?);
        let session = session.clone();
        let onclick = move |_| {
            session.send(Input::Begin(Box::new(game.clone().into())));
            session.send(Input::Play);
        };
        Some(html! { <Button {onclick}>{ label }</Button> })
    };
    let noting = |note: Note, then: Callback<()>| {
        let (enter, board) = (enter.clone(), board.clone());
        move |_| {
            let _ = enter.emit(Call { board: board.clone(), note: note.clone() });
            then.emit(());
        }
    };
    let truth = shortest.map(|shortest| match board.is_impossible() {
        true => text::verdict(board),
        false => shortest.summary(board.puzzle()),
    });
    html! {
        <Dialog class="large" title={text::position(board).text(language)} {on_close}>
            <p class="standing" aria-live="polite">
                <strong>{ standing(find.as_ref(), subject, language) }</strong>
                <span>{ truth.map(|truth| truth.text(language)) }</span>
            </p>
            <Player session={&session} controls={Controls::Basic} />
            <EntryForm subject={subject.clone()} board={board.clone()} {enter}>
                if let Some(find) = find {
                    { watch(&find.board, find.way.as_deref(), t!(language, wall_watch_ours)) }
                    if find.claim.is_some() {
                        <Button onclick={noting(Note::ClaimWithdrawn, Callback::noop())}>
                            { t!(language, wall_withdraw) }
                        </Button>
                    }
                    <Button onclick={noting(Note::Removed, on_close.clone())}>{ t!(language, wall_remove) }</Button>
                }
                { watch(board, solvers_way.as_deref(), t!(language, wall_watch_solvers)) }
            </EntryForm>
        </Dialog>
    }
}

fn standing(find: Option<&Find>, subject: &Subject, language: &Language) -> String {
    let Some(find) = find else { return t!(language, wall_not_found) };
    let column = find.heading(subject.inquiry).message(subject);
    let with = |detail: Message| t!(language, wall_detailed, what = column.clone(), detail);
    match find.evidence() {
        Evidence::None => column.text(language),
        Evidence::Claimed => with(message!(wall_claimed)),
        Evidence::Checked => with(message!(wall_checked)),
    }
}
