use permuzzle_engine::{History, Progress, text};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::{
    Caption, Exercise, Game, Hints, Input, Session,
    ending::{Ending, Stars},
    hooks::use_game,
    language::use_language,
};
use yew::prelude::*;

use crate::{
    components::{Button, PlayBoard},
    hooks::use_keyed_state,
    stores::Earned,
};

#[derive(PartialEq, Properties)]
pub struct StarredPuzzleProps {
    pub session: Session,
    /// The help that is allowed.
    pub exercise: Exercise,
    /// The best way from the start. If it is not given, the ending looks for it.
    #[prop_or_default]
    pub best: Option<Progress>,
    /// Whether the player may answer that it cannot be done.
    #[prop_or_default]
    pub may_claim: bool,
    #[prop_or_default]
    pub is_lesson: bool,
    #[prop_or_default]
    pub on_earned: Callback<Earned>,
    /// What stands over the board.
    pub brief: Html,
    /// The step that follows a win, if the page has its own.
    #[prop_or_default]
    pub next: Option<Html>,
    /// What follows a win in the place of the stars, which would tell the minimum.
    #[prop_or_default]
    pub own_ending: Option<Html>,
    #[prop_or_default]
    pub menu: Html,
    /// Buttons that stay in the row, whatever happens.
    #[prop_or_default]
    pub standing_buttons: Html,
    /// Buttons for the row, while the puzzle is being played.
    #[prop_or_default]
    pub children: Html,
}

/// What came of pressing "It cannot be done".
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    TooSoon,
    Wrong,
    Right,
}

#[component]
pub fn StarredPuzzle(props: &StarredPuzzleProps) -> Html {
    let StarredPuzzleProps { session, best, next, .. } = props;
    let language = use_language();
    let (count, hints) = use_game(session, |game| (game.history.at(), game.hints));
    let is_won = use_game(session, Game::is_won);
    let is_due = use_game(session, is_due_a_fresh_try);
    let claim = use_keyed_state::<_, Option<Claim>>((session.clone(), count));

    let earned = match claim.get() {
        Some(Claim::Right) => Some(Earned { stars: Stars::of_right_call(hints), moves: 0 }),
        _ if is_won => Some(Earned { stars: Stars::of_win(count, hints, *best), moves: count }),
        _ => (count > 0).then(Earned::default),
    };
    let on_earned = props.on_earned.clone();
    use_effect_with((session.clone(), earned), move |(_, earned)| {
        earned.iter().for_each(|&it| on_earned.emit(it))
    });
    use_effect_with((session.clone(), is_due), |(session, is_due)| {
        if *is_due {
            let start = session.game().history.start().clone();
            session.send(Input::Begin(Box::new(History::new(start).into())));
        }
    });

    let make_claim = claim.setter().reform({
        let session = session.clone();
        move |_| {
            let history = &session.game().history;
            Some(match history.start().is_impossible() {
                _ if history.moves().is_empty() => Claim::TooSoon,
                true => Claim::Right,
                false => Claim::Wrong,
            })
        }
    });
    let is_called = claim.get() == Some(Claim::Right);
    let remark: Option<Message> = claim.get().map(|claim| match claim {
        Claim::TooSoon => message!(learn_try_first),
        Claim::Wrong => message!(learn_it_can),
        Claim::Right => text::verdict(session.game().history.start()),
    });
    let praise = Caption::headed(message!(praise_well_spotted), message!(praise_right_call));
    let exercise = Exercise { praise: is_called.then_some(praise), ..props.exercise.clone() };
    let stars = html! { <Ending {session} best={*best} next={next.clone()} /> };
    html! {
        <>
            <div class="brief">
                { props.brief.clone() }
                <div aria-live="polite">
                    if let Some(remark) = remark {
                        <p class={classes!("banner", is_called.then_some("right"))}>{ remark.text(language) }</p>
                    }
                </div>
            </div>
            <div class="play-area">
                <PlayBoard
                    {session}
                    {exercise}
                    is_lesson={props.is_lesson}
                    ending={props.own_ending.clone().unwrap_or(stars)}
                    menu={props.menu.clone()}
                >
                    if is_called {
                        { next.clone() }
                    } else if props.may_claim && !is_won {
                        <Button class="claim" onclick={make_claim}>{ t!(language, learn_claim) }</Button>
                    } else if !is_won {
                        { props.children.clone() }
                    }
                    { props.standing_buttons.clone() }
                </PlayBoard>
            </div>
        </>
    }
}

/// Whether the player has gone back to the start of a try whose help cost stars. The next is their own.
fn is_due_a_fresh_try(game: &Game) -> bool {
    let costly = if game.impossibility.is_some() { Hints::Seen } else { Hints::Played };
    let is_back_at_start = game.history.at() == 0 && !game.history.moves().is_empty();
    is_back_at_start && game.hints >= costly && !game.is_watching() && !game.is_reviewing()
}
