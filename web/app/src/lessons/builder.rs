//! Making a lesson.

use std::rc::Rc;

use permuzzle_engine::{
    Board, Goal, History, Puzzle,
    registry::{TOYS, toy_of},
    words::sentence,
};
use permuzzle_lessons::{Challenge, Lesson, limits};
use permuzzle_player::components::IconKind as Icon;
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use super::{ViewProps, saved};
use crate::{
    answers::minimum_words,
    files,
    header::saving_banner,
    markup::{alert, button, checkbox, group, input, labelled, prose, sends, tag, text},
    portrait::{portrait, scene},
    set_up::{Purpose, SetUp},
};

#[derive(Default)]
pub struct Builder {
    /// The challenge that is being changed; or one past the last, for a new one.
    editing: Option<usize>,
    /// An edit that went past a limit stays in its field, with the fault, and is not saved.
    refused: Option<(Lesson, String)>,
    removed: Option<(usize, Challenge)>,
}

#[derive(Clone)]
pub enum Message {
    Edit(Rc<dyn Fn(&mut Lesson)>),
    Dialog(Option<usize>),
    Take(Vec<History>),
    Remove(usize),
    PutBack,
    Save,
}

fn edit(change: impl Fn(&mut Lesson) + 'static) -> Message {
    Message::Edit(Rc::new(change))
}

impl Component for Builder {
    type Message = Message;
    type Properties = ViewProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        if context.props().place.lesson != old.place.lesson {
            (self.refused, self.editing) = (None, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let ViewProps { place, on_move, .. } = context.props();
        let mut lesson = self.lesson(context).clone();
        match message {
            Message::Edit(change) => change(&mut lesson),
            Message::Dialog(editing) => self.editing = editing,
            Message::Take(games) => {
                let (at, mut boards) = (
                    self.editing.take().unwrap_or_default(),
                    games.iter().map(|game| game.start().clone()),
                );
                lesson
                    .challenges
                    .get_mut(at)
                    .into_iter()
                    .zip(&mut boards)
                    .for_each(|(challenge, board)| challenge.board = board);
                lesson.challenges.extend(boards.map(Challenge::from));
            }
            Message::Remove(index) => self.removed = Some((index, lesson.challenges.remove(index))),
            Message::PutBack => {
                if let Some((index, challenge)) = self.removed.take() {
                    lesson.challenges.insert(index.min(lesson.challenges.len()), challenge);
                }
            }
            Message::Save => {
                files::save(&place.lesson.title, "json", "application/json", &place.lesson.file())
            }
        }
        self.refused = lesson.check().err().map(|fault| (lesson.clone(), sentence(&fault)));
        if self.refused.is_none() && lesson != *place.lesson {
            on_move.emit(saved::edited(place, lesson));
            return false;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lesson = self.lesson(context);
        let (mut allow, count) = (lesson.allow, lesson.challenges.len());
        let labels = ["Hints", "The solver", "The minimum"];
        let switches = allow.switches().into_iter().zip(labels).enumerate().map(
            |(index, ((_, is_on), label))| {
                checkbox(
                    label,
                    *is_on,
                    sends(context, edit(move |lesson| *lesson.allow.switches()[index].1 ^= true)),
                )
            },
        );
        let switches =
            tag("fieldset.row").with(text("legend", "Students may see")).all(switches.collect());
        let on_title = context
            .link()
            .callback(|title: String| edit(move |lesson| lesson.title.clone_from(&title)));
        let add = button(
            "Add a challenge",
            (count < limits::CHALLENGES).then(|| sends(context, Message::Dialog(Some(count)))),
        );
        let put_back = self.removed.as_ref().map(|_| {
            button("Put back the removed one", Some(sends(context, Message::PutBack))).into()
        });
        let actions = tag("div.row")
            .with(add.set("class", "primary").into())
            .with(button("Save as a file", Some(sends(context, Message::Save))).into());
        let advice = match count {
            0 => {
                "Add positions from any of the puzzles: typed, made to order, or from the ready challenges. Then *Send out* gives a link and a QR code."
            }
            _ => {
                "~ The lesson is kept in this browser as you go, and in this page's address. It may have up to 40 challenges."
            }
        };
        group(
            "div.sheet stacked",
            vec![
                saving_banner(),
                group(
                    "div.row",
                    vec![
                        labelled("Title", input("text", &lesson.title, on_title)),
                        switches.into(),
                    ],
                ),
                group("ol.building", (0..count).map(|index| self.card(context, index)).collect()),
                self.refused
                    .as_ref()
                    .map(|(_, why)| {
                        alert(
                            "p.banner refusal",
                            &format!("{why} Until that is mended, changes are not kept."),
                        )
                    })
                    .unwrap_or_default(),
                actions.maybe(put_back).into(),
                prose(advice),
                self.editing.and_then(|index| self.dialog(context, index)).unwrap_or_default(),
            ],
        )
    }
}

impl Builder {
    fn lesson<'a>(&'a self, context: &'a Context<Self>) -> &'a Lesson {
        self.refused.as_ref().map_or(&context.props().place.lesson, |(lesson, _)| lesson)
    }

    fn card(&self, context: &Context<Self>, index: usize) -> Html {
        let (challenges, number) = (&self.lesson(context).challenges, index + 1);
        let Challenge { board, prompt } = &challenges[index];
        let ViewProps { place, answers, .. } = context.props();
        let answer = place
            .lesson
            .challenges
            .iter()
            .position(|saved| saved.board == *board)
            .map(|index| &answers[index]);
        let tool = |icon: Icon, name: &str, message: Option<Message>| {
            let name = name.replace('#', &number.to_string());
            button("", message.map(|message| sends(context, message)))
                .set("class", "round")
                .set("aria-label", &name)
                .set("title", &name)
                .with(crate::markup::icon(icon))
                .into()
        };
        let swap = |other: usize| {
            (other < challenges.len())
                .then(|| edit(move |lesson| lesson.challenges.swap(index, other)))
        };
        let tools = vec![
            tool(Icon::SetUp, "Change challenge #", Some(Message::Dialog(Some(index)))),
            tool(Icon::Up, "Move challenge # up", swap(index.wrapping_sub(1))),
            tool(Icon::Down, "Move challenge # down", swap(index + 1)),
            tool(Icon::Close, "Remove challenge #", Some(Message::Remove(index))),
        ];
        let on_prompt = context.link().callback(move |prompt: String| {
            edit(move |lesson| lesson.challenges[index].prompt.clone_from(&prompt))
        });
        let area = tag("textarea")
            .set("aria-label", &format!("Prompt {number}"))
            .set("dir", "auto")
            .set("rows", "2");
        let heading = vec![
            text("strong", &format!("{number}. {}", toy_of(board.puzzle()).name)),
            text("small", &answer.map(|answer| minimum_words(board, answer)).unwrap_or_default()),
        ];
        let area = area
            .set("placeholder", "A prompt for the students, if you like")
            .field(prompt, on_prompt);
        group(
            "li",
            vec![
                portrait(board, scene(board)),
                group("p", heading),
                group("div.row", tools),
                area.into(),
            ],
        )
    }

    /// A new challenge starts out like the last one.
    fn dialog(&self, context: &Context<Self>, index: usize) -> Option<Html> {
        let challenges = &self.lesson(context).challenges;
        let (board, purpose) = match challenges.get(index) {
            Some(challenge) => (challenge.board.clone(), Purpose::ChangeInLesson),
            None => (
                challenges.last().map(|last| last.board.clone()).or_else(first_board)?,
                Purpose::AddToLesson,
            ),
        };
        Some(
            html! { <SetUp {board} {purpose} on_done={context.link().callback(Message::Take)} on_close={sends(context, Message::Dialog(None))} /> },
        )
    }
}

/// Something small to start from.
pub fn first_board() -> Option<Board> {
    let stack = TOYS
        .iter()
        .map(|toy| toy.variants[0].puzzle())
        .find(|puzzle| matches!(puzzle, Puzzle::Stack(_)))?;
    Some(Board::solved(stack, Goal::Ascending, Some(5)).ok()?.scrambled(random_seed()))
}
