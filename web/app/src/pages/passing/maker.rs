use permuzzle_engine::{Board, History, link, text};
use permuzzle_lessons::Allow;
use permuzzle_messages::t;
use permuzzle_player::{
    Exercise, GameRecord, Session,
    components::{IconButton, IconKind},
    hooks::use_history,
    language::use_language,
    platform::random_seed,
};
use yew::prelude::*;

use super::{
    duel::Duel,
    making::{Making, Stage},
    pass_dialog::{Receiver, use_pass_dialog},
};
use crate::{
    components::{Arranger, Button, PlayBoard},
    records::Plain,
    stores::{use_records, use_stored},
};

#[derive(Clone, PartialEq, Properties)]
pub struct MakerProps {
    /// A board with the pieces and the goal to use.
    pub like: Board,
    /// What the student is asked to make, or nothing for the usual words.
    #[prop_or_default]
    pub prompt: AttrValue,
    /// What is allowed by the lesson that it is part of, if it is.
    #[prop_or_default]
    pub lesson: Option<Allow>,
    /// More buttons for the row.
    #[prop_or_default]
    pub children: Html,
}

/// Arrange a position, solve it, and pass it on.
#[component]
pub fn Maker(MakerProps { like, prompt, lesson, children }: &MakerProps) -> Html {
    let language = use_language();
    let records = use_records();
    let at_goal = History::new(like.at_goal());
    let record = Plain::<Making>::for_this_tab(&format!("making/{}", link::write(&at_goal)));
    let kept = use_stored({
        let record = record.clone();
        move |records| records.get(&record)
    });
    let Making { stage, game } =
        kept.as_deref().cloned().unwrap_or(Making { stage: Stage::Arranging, game: at_goal });
    let start = game.start().clone();
    let keep = Callback::from(move |making| records.set(&record, making));
    let arrange =
        keep.reform(|board| Making { stage: Stage::Arranging, game: History::new(board) });
    let unplayed = History::new(start.clone());
    let restart_at = keep.reform(move |stage| Making { stage, game: unplayed.clone() });
    let go_to = |stage| restart_at.reform(move |_: MouseEvent| stage);

    let session = use_memo((stage, start.clone()), |_| {
        Session::new(GameRecord { has_undone_moves: !game.ahead().is_empty(), ..game.into() })
    });
    let session = (*session).clone();
    let played = use_history(&session);
    use_effect_with(played.clone(), {
        let keep = keep.clone();
        move |played| keep.emit(Making { stage, game: (**played).clone() })
    });
    let pass = restart_at.reform(|to_beat| Stage::Passed { to_beat });
    let passing = use_pass_dialog(&session, Some(pass));

    let change_button = html! {
        <IconButton icon={IconKind::Arrange} label={t!(language, make_change)} onclick={go_to(Stage::Arranging)} />
    };
    let brief = |instruction: String| {
        html! {
            <div class="brief">
                <p dir="auto">{ if prompt.trim().is_empty() { t!(language, make_prompt) } else { prompt.to_string() } }</p>
                <p aria-live="polite">{ instruction }</p>
            </div>
        }
    };
    match stage {
        Stage::Arranging => {
            let shuffled = start.clone();
            html! {
                <>
                    { brief(t!(language, make_how)) }
                    <div class="play-area making">
                        <Arranger board={start.clone()} on_change={&arrange} />
                        <div class="controls few">
                            <IconButton
                                icon={IconKind::Scramble}
                                label={t!(language, set_up_shuffle)}
                                onclick={arrange.reform(move |_| shuffled.scrambled(random_seed()))}
                            />
                            <IconButton
                                class="primary"
                                icon={IconKind::Play}
                                label={t!(language, make_solve)}
                                disabled={start.is_solved()}
                                onclick={go_to(Stage::Solving)}
                            />
                            { children.clone() }
                        </div>
                    </div>
                </>
            }
        }
        Stage::Solving => {
            let moves = text::move_count(start.puzzle(), played.at());
            let ending = html! {
                <div class="ending">
                    <p class="caption" aria-live="polite"><strong>{ t!(language, pass_count, moves) }</strong></p>
                    <div class="onward">
                        <Button onclick={passing.open.reform(|_| Receiver::Wall)}>{ t!(language, pass_to_wall) }</Button>
                        <Button class="primary" onclick={passing.open.reform(|_| Receiver::Partner)}>
                            { t!(language, pass_title) }
                        </Button>
                    </div>
                </div>
            };
            html! {
                <>
                    { brief(t!(language, make_set_count)) }
                    <div class="play-area">
                        <PlayBoard {session} exercise={Exercise::default()} {ending} is_lesson={lesson.is_some()} menu={passing.menu}>
                            { change_button }
                            { children.clone() }
                        </PlayBoard>
                    </div>
                    { passing.dialog }
                </>
            }
        }
        Stage::Passed { to_beat } => {
            let next = html! { <Button class="primary" onclick={go_to(Stage::Arranging)}>{ t!(language, make_your_own) }</Button> };
            html! {
                <Duel {session} {to_beat} {next} lesson={*lesson}>
                    { change_button }
                    { children.clone() }
                </Duel>
            }
        }
    }
}
