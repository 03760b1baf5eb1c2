//! The class's codes, pasted in and replayed.

use std::rc::Rc;

use permuzzle_engine::words::{counted, sentence};
use permuzzle_lessons::{
    Allow, HandIn, LessonError as Fault, MarkedAttempt, Outcome, Received, results_csv,
};
use permuzzle_player::components::IconKind as Icon;
use yew::prelude::*;

use super::ViewProps;
use crate::{
    answers::Answer,
    files,
    header::saving_banner,
    lanes::planned,
    markup::{alert, button, group, labelled, prose, sends, table, tag, text, written},
    present::{Present, Slide},
    storage,
};

pub struct Results {
    pasted: String,
    received: Result<Received, Fault>,
    replay: Option<(Rc<Vec<Slide>>, usize)>,
}

#[derive(Clone)]
pub enum Message {
    Paste(String),
    /// A row, and the challenge to start at.
    Replay(Option<(usize, usize)>),
    Export,
}

/// The paste lasts for this tab alone, so that names do not linger on a shared computer.
fn key(context: &Context<Results>) -> String {
    format!("tab/codes/{}", context.props().place.lesson.fingerprint())
}

impl Component for Results {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        Self::of(storage::get(&key(context)).unwrap_or_default(), context)
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        if context.props().place.lesson != old.place.lesson {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let ViewProps { place, answers, .. } = context.props();
        match (message, &self.received) {
            (Message::Paste(text), _) => {
                *self = Self::of(text, context);
                if self.received.is_ok() {
                    storage::set(&key(context), &self.pasted);
                }
            }
            (Message::Replay(cell), Ok(received)) => {
                self.replay = cell
                    .map(|(row, first)| (slides(context, &received.hand_ins, row).into(), first))
            }
            (Message::Export, Ok(received)) => {
                let csv =
                    results_csv(received, &Vec::from_iter(answers.iter().map(Answer::minimum)));
                files::save(&format!("{} results", place.lesson.title), "csv", "text/csv", &csv);
            }
            (_, Err(_)) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if let Some((slides, first)) = self.replay.clone() {
            return html! { <Present {slides} {first} allow={Allow::ALL} on_close={sends(context, Message::Replay(None))} /> };
        }
        let area = tag("textarea")
            .set("rows", "4")
            .set("spellcheck", "false")
            .field(&self.pasted, context.link().callback(Message::Paste));
        let mut parts = vec![
            saving_banner(),
            labelled("Paste the students' codes, with any text round them", area),
        ];
        match &self.received {
            Err(fault) => parts.push(alert("p.trouble", &sentence(fault))),
            Ok(Received { hand_ins, refused: flagged }) => {
                let found = match (hand_ins.len(), flagged.len()) {
                    (0, 0) => {
                        "No codes yet. They begin with PZ1-, and students get them from Hand in."
                            .into()
                    }
                    (good, 0) => format!("{}, checked by replay.", counted(good, "hand-in")),
                    (good, bad) => format!(
                        "{}, checked by replay; {} flagged.",
                        counted(good, "hand-in"),
                        counted(bad, "code")
                    ),
                };
                let is_ready =
                    !hand_ins.is_empty() && !context.props().answers.contains(&Answer::Awaited);
                let export =
                    button("Export CSV", is_ready.then(|| sends(context, Message::Export)));
                parts.push(group(
                    "div.row",
                    vec![tag("span").set("aria-live", "polite").text(&found).into(), export.into()],
                ));
                let flag = |permuzzle_lessons::RefusedCode { line, excerpt: words, error }: &_| {
                    tag("li")
                        .text(&format!("Line {line}, "))
                        .with(written("bdi", &format!("“{words}”")))
                        .text(&format!(": {}.", error.message()))
                        .into()
                };
                parts.extend(
                    (!flagged.is_empty())
                        .then(|| group("ul.banner flagged", flagged.iter().map(flag).collect())),
                );
                if !hand_ins.is_empty() {
                    parts.push(marks(context, hand_ins));
                    parts.push(prose("~ A number is the moves taken, with any over the minimum. A star cannot be bettered. Press a name or an answer to replay it."));
                }
            }
        }
        group("div.sheet stacked results", parts)
    }
}

impl Results {
    fn of(pasted: String, context: &Context<Self>) -> Self {
        let mut received = context.props().place.lesson.receive(&pasted);
        if let Ok(received) = &mut received {
            received.hand_ins.sort_by_key(|hand_in| hand_in.name.to_ascii_lowercase());
        }
        Self { pasted, received, replay: None }
    }
}

fn marks(context: &Context<Results>, hand_ins: &[HandIn]) -> Html {
    let answers = &context.props().answers;
    let heads = answers.iter().enumerate().map(|(index, answer)| match answer {
        Answer::Way(minimum, _) => format!(
            "|No. {}\n{} {}",
            index + 1,
            if minimum.is_exact() { "minimum" } else { "best known" },
            minimum.found
        ),
        Answer::Impossible => format!("|No. {}\nimpossible", index + 1),
        _ => format!("|No. {}", index + 1),
    });
    let row = |(row, hand_in): (usize, &HandIn)| {
        let replay = |first| sends(context, Message::Replay(Some((row, first))));
        let cells = hand_in.answers.iter().zip(answers.iter()).enumerate().map(
            |(index, (MarkedAttempt { attempt, outcome }, answer))| {
                let (over, is_perfect) = (
                    |count: usize| {
                        count.saturating_sub(answer.minimum().map_or(count, |best| best.found))
                    },
                    outcome.is_perfect(answer.minimum()),
                );
                let words = match *outcome {
                    Outcome::Untried => return text("td", "–"),
                    Outcome::Solved(count) if over(count) > 0 => {
                        format!("{count} (+{})", over(count))
                    }
                    Outcome::Solved(count) => count.to_string(),
                    Outcome::Unfinished(_) => "unfinished".into(),
                    Outcome::RightCall => "right call".into(),
                    Outcome::WrongCall => "wrong call".into(),
                };
                let name = format!(
                    "{}, challenge {}: {words}{}",
                    hand_in.name,
                    index + 1,
                    if is_perfect { ", perfect" } else { "" }
                );
                let mark = button(&words, Some(replay(index)))
                    .set("class", "link")
                    .set("aria-label", &name)
                    .maybe(is_perfect.then(|| crate::markup::icon(Icon::Star)));
                let state = if is_perfect {
                    "perfect"
                } else if outcome.is_done() {
                    "done"
                } else {
                    "to do"
                };
                tag("td")
                    .set("data-state", state)
                    .with(mark.into())
                    .with(text("small", &attempt.remark(*outcome).text()))
                    .into()
            },
        );
        let name = button(&hand_in.name, Some(replay(0)))
            .set("class", "link")
            .set("dir", "auto")
            .set("aria-label", &format!("Replay {}", hand_in.name));
        let done = hand_in.answers.iter().filter(|answer| answer.outcome.is_done()).count();
        tag("tr")
            .with(tag("th").set("scope", "row").with(name.into()).into())
            .with(text("td", &format!("{done} of {}", answers.len())))
            .all(cells.collect())
            .into()
    };
    table(
        "Results",
        &format!("Name|Done{}", heads.collect::<String>()),
        hand_ins.iter().enumerate().map(row).collect(),
    )
}

/// One student's answers, each with the whole class's to compare it with.
fn slides(context: &Context<Results>, hand_ins: &[HandIn], row: usize) -> Vec<Slide> {
    let challenges = &context.props().place.lesson.challenges;
    let slide = |index: usize| {
        let MarkedAttempt { attempt, outcome } = &hand_ins[row].answers[index];
        let class = hand_ins[row..]
            .iter()
            .chain(&hand_ins[..row])
            .map(|hand_in| (hand_in.name.clone(), hand_in.answers[index].attempt.moves.clone()));
        let remark = if matches!(outcome, Outcome::Solved(_)) {
            String::new()
        } else {
            format!(" · {}", outcome.name())
        };
        Slide {
            heading: format!(
                "{} of {} · \u{2068}{}\u{2069}{remark}",
                index + 1,
                challenges.len(),
                hand_ins[row].name
            ),
            prompt: challenges[index].prompt.clone(),
            game: planned(&challenges[index].board, &attempt.moves),
            ways: class.filter(|(_, moves)| !moves.is_empty()).collect(),
        }
    };
    (0..challenges.len()).map(slide).collect()
}
