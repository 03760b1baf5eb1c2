use permuzzle_engine::History;
use permuzzle_lessons::{KeyEntry, Need, Question, Reply};
use permuzzle_messages::t;
use permuzzle_player::{
    Controls, Session,
    components::{IconKind, Player},
    language::use_language,
};
use yew::prelude::*;

use super::{
    clicker::ExtraButton,
    command::{Command, Navigation},
    scrolling::scroll,
    slide::Slide,
    slide_frame::{SlideFrame, SlideProps},
    use_robot_game::use_robot_game,
};
use crate::{
    components::GoalNote,
    history::with_moves_ahead,
    hooks::{KeyedState, use_findings, use_keyed_state},
    robot::Listing,
};

/// A question that is not a solve, with a student's reply if there is one, and then the answer.
#[component]
pub(super) fn QuestionSlide(props: &SlideProps) -> Html {
    let language = use_language();
    let slide = &props.slide;
    let challenge = &slide.challenge;
    let has_key = props.revealable.key
        && (challenge.question.is_marked() || !challenge.explanation.is_empty());
    let is_revealed: KeyedState<bool> = use_keyed_state(slide.clone());
    // The key is asked for ahead of need, so that the class does not wait.
    let key = use_findings((challenge.clone(), has_key), |(challenge, has_key), findings| {
        has_key.then(|| challenge.key(Need::Moves, findings))?
    });
    let key = (*key).clone().filter(|_| is_revealed.get());
    let robot = match (&key, &slide.reply) {
        (Some(key), _) => key.robot.clone(),
        (None, Some(Reply::Robot(robot))) => Some(robot.clone()),
        _ => None,
    };
    let robot_game = use_robot_game(challenge, robot.as_ref());
    let game = robot_game.unwrap_or_else(|| game_to_show(slide, key.as_ref()));
    let session =
        use_memo((slide.clone(), is_revealed.get(), game), |(.., game)| Session::new(game.clone()));
    let session = (*session).clone();
    let text = use_node_ref();

    let run = {
        let session = session.clone();
        let is_revealed = is_revealed.clone();
        let text = text.clone();
        move |command| {
            match command {
                Command::Forward if command.steps(&session) || scroll(&text, 1) => {}
                Command::Forward | Command::Reveal if has_key && !is_revealed.get() => {
                    is_revealed.set(true)
                }
                Command::Forward => return Navigation::Next,
                Command::Back if command.steps(&session) || scroll(&text, -1) => {}
                Command::Back if is_revealed.get() => is_revealed.set(false),
                Command::Back => return Navigation::Previous,
                _ => {}
            }
            Navigation::Stay
        }
    };
    let said = match &key {
        Some(key) if challenge.question.is_marked() => {
            format!("{} {}", key.text.text(language), challenge.explanation)
        }
        Some(_) => challenge.explanation.clone(),
        None if is_revealed.get() => t!(language, feedback_checking),
        None => String::new(),
    };
    let reveal = ExtraButton {
        icon: IconKind::Hint,
        label: t!(language, present_reveal_answer),
        command: Command::Reveal,
        is_enabled: has_key && !is_revealed.get(),
    };
    let reply = slide.reply.as_ref().filter(|reply| !matches!(reply, Reply::Robot(_)));
    let options = challenge.options(language);
    let has_board = challenge.shows_board() || matches!(challenge.question, Question::Robot { .. });
    let has_text =
        challenge.question.is_page() || reply.is_some() || robot.is_some() || !options.is_empty();
    html! {
        <SlideFrame shown={props.clone()} {run} class="narrated" {said} buttons={vec![reveal]}>
            <div class="beside" key={slide.index}>
                if has_board {
                    <div class="scratch">
                        <Player {session} controls={Controls::Board} takes_page_keys=true />
                        <GoalNote board={challenge.board.clone()} />
                    </div>
                }
                if has_text {
                    <div class="presented-text" ref={text} tabindex="0">
                        if challenge.question.is_page() {
                            <p class="to-read" dir="auto">{ &challenge.prompt }</p>
                        } else if let Some(robot) = robot {
                            <Listing {robot} />
                        } else if let Some(reply) = reply {
                            <blockquote dir="auto">
                                { reply.message(challenge).text(language) }
                            </blockquote>
                        } else {
                            <ol type="A">
                                for option in options {
                                    <li dir="auto">{ option }</li>
                                }
                            </ol>
                        }
                    </div>
                }
            </div>
        </SlideFrame>
    }
}

/// The key once it is revealed, or else the student's reply, with any moves waiting to be stepped.
fn game_to_show(slide: &Slide, key: Option<&KeyEntry>) -> History {
    let challenge = &slide.challenge;
    let board = &challenge.board;
    match (key, &slide.reply) {
        (Some(KeyEntry { position: Some(position), moves, .. }), _) if moves.is_empty() => {
            History::new(position.clone())
        }
        (Some(KeyEntry { moves, .. }), _) | (None, Some(Reply::Moves(moves))) => {
            with_moves_ahead(board, moves)
        }
        (None, Some(Reply::Position(pieces))) => {
            History::new(challenge.arranged(pieces).unwrap_or(board.clone()))
        }
        _ => slide.game.clone(),
    }
}
