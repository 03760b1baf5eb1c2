use permuzzle_engine::History;
use permuzzle_lessons::{Attempt, Help, Outcome};
use permuzzle_player::{Game, Hints, Input, Session};
use yew::prelude::*;

use super::question_props::QuestionProps;
use crate::{
    history::with_moves_ahead,
    hooks::{KeyedState, use_keyed_state},
    stores::StudentWork,
};

/// One challenge as it is being played. Everything that happens in it is saved at once.
#[derive(Clone, PartialEq)]
pub struct ChallengeState {
    pub session: Session,
    /// The answer to a call of "impossible", until the next move; or else what the moves come to.
    pub outcome: Outcome,
    pub is_minimum_revealed: bool,
    pub call_impossible: Callback<()>,
    pub reveal_minimum: Callback<()>,
}

#[hook]
pub fn use_challenge(props: &QuestionProps) -> ChallengeState {
    let QuestionProps { open, seat, challenge, .. } = props;
    let challenge = challenge.clone();
    let index = open.route.index;
    // The board begins from the saved moves, and again only for another challenge or student.
    let resumed = use_memo((seat.student.id, index), |_| {
        let history = saved_game(&seat.work, index);
        let moves = history.moves().to_vec();
        let session = Session::new(history);
        session.send(Input::AllowOnly(challenge.unenforced_moves()));
        (session, Attempt { moves, ..Attempt::default() })
    });
    let (session, first_attempt) = &*resumed;
    let latest: KeyedState<Option<Attempt>> = use_keyed_state(session.clone());
    let call: KeyedState<Option<Outcome>> = use_keyed_state(session.clone());
    let is_minimum_revealed: KeyedState<bool> = use_keyed_state(session.clone());

    let attempt = {
        let latest = latest.clone();
        let first_attempt = first_attempt.clone();
        move || latest.get().unwrap_or_else(|| first_attempt.clone())
    };
    let work = seat.work.clone();
    let record = Callback::from(move |attempt| work.record(index, attempt));
    use_effect_with(session.clone(), {
        let attempt = attempt.clone();
        let record = record.clone();
        let call = call.clone();
        move |session| {
            let played = session.clone();
            let subscription = session.subscribe(move |_| {
                let before = attempt();
                let now = attempt_on_board(&played.game(), &before);
                if now != before {
                    call.set(None);
                    latest.set(Some(now.clone()));
                    record.emit(now);
                }
            });
            move || drop(subscription)
        }
    });

    ChallengeState {
        session: session.clone(),
        outcome: call.get().or_else(|| attempt().replay(&challenge)).unwrap_or(Outcome::Untried),
        is_minimum_revealed: is_minimum_revealed.get(),
        reveal_minimum: record.reform({
            let attempt = attempt.clone();
            move |()| {
                is_minimum_revealed.set(true);
                Attempt { help: Help::Hints, ..attempt() }
            }
        }),
        call_impossible: Callback::from(move |()| {
            let called = Attempt { calls_impossible: true, moves: Vec::new(), ..attempt() };
            call.set(called.replay(&challenge));
            record.emit(called);
            // The moves that are on the board stay saved too.
            record.emit(attempt());
        }),
    }
}

/// A challenge's board, with the student's latest moves played.
pub fn saved_game(work: &StudentWork, index: usize) -> History {
    let moves = &work.saved(index).latest.moves;
    let mut history = with_moves_ahead(&work.challenge(index).played_board(), moves);
    history.seek(moves.len());
    history
}

/// The attempt that the board shows. While a solver's moves play, the student's stay as they were.
fn attempt_on_board(game: &Game, before: &Attempt) -> Attempt {
    let help = match game {
        Game { had_solver: true, .. } => Help::Solver,
        Game { hints: Hints::Played, .. } => Help::Played,
        Game { hints: Hints::Seen, .. } => Help::Hints,
        _ => Help::None,
    };
    let moves = match game.is_showing_a_solution() {
        true => &before.moves,
        false => &game.history.moves()[..game.history.at()],
    };
    Attempt { moves: moves.to_vec(), help, calls_impossible: false }
}
