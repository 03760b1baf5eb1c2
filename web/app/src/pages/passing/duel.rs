use std::cmp::Ordering;

use permuzzle_engine::{maths::counting::has_impossible_positions, text};
use permuzzle_lessons::Allow;
use permuzzle_messages::t;
use permuzzle_player::{Exercise, Input, Session, hooks::use_game, language::use_language};
use yew::prelude::*;

use super::pass_dialog::{Receiver, use_pass_dialog};
use crate::{components::Button, hooks::use_keyed_state, pages::starred::StarredPuzzle};

#[derive(PartialEq, Properties)]
pub struct DuelProps {
    pub session: Session,
    /// The count that its maker has set, if that has come with it.
    pub to_beat: Option<usize>,
    /// The step that follows a win.
    pub next: Html,
    /// What is allowed by the lesson that it is part of, if it is.
    #[prop_or_default]
    pub lesson: Option<Allow>,
    #[prop_or_default]
    pub menu: Html,
    /// More buttons for the row.
    #[prop_or_default]
    pub children: Html,
}

/// A partner's position, with no help. Its minimum can be asked for only after a win that is as good as theirs.
#[component]
pub fn Duel(DuelProps { session, to_beat, next, lesson, menu, children }: &DuelProps) -> Html {
    let language = use_language();
    let (start, count) =
        use_game(session, |game| (game.history.start().clone(), game.history.at()));
    let is_minimum_asked = use_keyed_state::<_, bool>(session.clone());
    let passing = use_pass_dialog(session, None);
    // A claim about a position that is undecided could not be answered, and a count says that it can be done.
    let may_claim = *use_memo(start.clone(), |start| {
        start.is_impossible() || (start.is_solvable() && has_impossible_positions(start))
    }) && to_beat.is_none();

    let moves = |count| text::move_count(start.puzzle(), count);
    let standing = to_beat.map(|to_beat| count.cmp(&to_beat));
    let heading = match standing {
        Some(Ordering::Less) => t!(language, duel_beaten),
        Some(Ordering::Equal) => t!(language, duel_matched),
        _ => t!(language, caption_well_done),
    };
    let ending = html! {
        <div class="ending">
            <p class="caption" aria-live="polite">
                <strong>{ heading }</strong>
                <span>{ t!(language, caption_ended, moves = moves(count)) }</span>
            </p>
            <div class="onward">
                if let (Some(Ordering::Greater), Some(count)) = (standing, *to_beat) {
                    <Button class="primary" onclick={session.on_click(Input::Reset)}>
                        { t!(language, next_fewer, count) }
                    </Button>
                } else {
                    <Button onclick={passing.open.reform(|_| Receiver::Wall)}>{ t!(language, pass_to_wall) }</Button>
                    if lesson.is_none_or(|allow| allow.minimum) {
                        <Button class="primary" onclick={is_minimum_asked.setter().reform(|_| true)}>
                            { t!(language, duel_show_minimum) }
                        </Button>
                    } else {
                        { next.clone() }
                    }
                }
            </div>
        </div>
    };
    let prompt = match *to_beat {
        Some(count) => t!(language, duel_prompt, moves = moves(count)),
        None => t!(language, share_challenge_prompt),
    };
    html! {
        <>
            <StarredPuzzle
                {session}
                exercise={Exercise::default()}
                {may_claim}
                is_lesson={lesson.is_some()}
                brief={html! { <p>{ prompt }</p> }}
                next={next.clone()}
                own_ending={(!is_minimum_asked.get()).then_some(ending)}
                menu={html! { <>{ menu.clone() }{ passing.menu }</> }}
                standing_buttons={children.clone()}
            />
            { passing.dialog }
        </>
    }
}
