use permuzzle_engine::text;
use permuzzle_messages::message;
use permuzzle_player::{Hints, Session, ending::Ending};
use yew::prelude::*;

use crate::stores::{Learner, use_records};

#[derive(Clone, PartialEq, Properties)]
pub struct EndingWithBestProps {
    pub session: Session,
}

/// The ending of free play, which keeps and tells the player's best for the size. Only a scramble
/// counts, since a position that was set up may be one move from the goal.
#[component]
pub fn EndingWithBest(EndingWithBestProps { session }: &EndingWithBestProps) -> Html {
    let learner = Learner::latest(&use_records());
    let game = session.game();
    let (start, count) = (game.history.start().clone(), game.history.at());
    let is_own = game.hints < Hints::Played && !game.had_solver && game.has_just_moved();
    let counts = game.is_scramble && is_own;
    let before = *use_memo(start.clone(), |start| learner.best(start));
    let is_record = counts && before.is_some_and(|best| count < best);
    let best = before.or(counts.then_some(count));
    let note = best.map(|best| match is_record {
        true => message!(best_new),
        false => message!(best_so_far, moves = text::move_count(start.puzzle(), best)),
    });
    use_effect_with((start, counts.then_some(count)), move |(start, count)| {
        count.iter().for_each(|&count| learner.offer_best(start, count));
    });
    html! { <Ending {session} {note} /> }
}
