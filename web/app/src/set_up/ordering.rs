//! The form for positions made to order.

use permuzzle_engine::{
    Board, Generated, Wish, limits,
    words::{counted, sentence},
};
use permuzzle_player::platform::random_seed;
use permuzzle_player::solver::TaskHandle as Job;
use permuzzle_solver::{Finding, Report, Task, TaskKind as Work};
use yew::prelude::*;

use super::{Message, SetUp};
use crate::markup::{button, group, input, labelled, progress, sends};

const MOST_AT_ONCE: u8 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Distance,
    Waste,
    Hardest,
    OneImpossible,
}

pub struct Ordering {
    /// The moves, and how many positions, as typed.
    pub numbers: [String; 2],
    state: State,
}

enum State {
    Idle,
    Working(Board, Job, f64),
    /// With any remark.
    Made(Vec<Board>, Option<String>),
    Refused(String),
}

impl Ordering {
    pub fn new(count: u8) -> Self {
        Self { numbers: ["4".into(), count.to_string()], state: State::Idle }
    }

    pub fn stop(&mut self) {
        self.state = State::Idle;
    }

    pub fn start(&mut self, kind: Kind, like: Result<Board, String>, on_report: &Callback<Report>) {
        let work = || {
            let moves = self.numbers[0]
                .trim()
                .parse()
                .ok()
                .filter(|&moves: &u32| (1..=limits::MOVES).contains(&(moves as usize)));
            let moves = moves.ok_or("The moves must be a whole number from 1 to 100,000.");
            let count = self.numbers[1]
                .trim()
                .parse()
                .ok()
                .filter(|count| (1..=MOST_AT_ONCE).contains(count));
            let wish = match kind {
                Kind::Distance => Wish::Distance(moves?),
                Kind::Waste => Wish::Waste(moves?),
                Kind::Hardest => Wish::Hardest,
                Kind::OneImpossible => Wish::OneImpossible,
            };
            Ok::<_, &str>(Work::Generate {
                constraint: wish,
                count: count.ok_or("How many must be from 1 to 20.")?,
                seed: random_seed(),
            })
        };
        self.state = match (like, work().map_err(String::from)) {
            (Ok(like), Ok(work)) => {
                State::Working(like.clone(), Job::start(Task::new(&like, work), on_report), 0.0)
            }
            (Err(why), _) | (_, Err(why)) => State::Refused(why),
        };
    }

    pub fn hear(&mut self, report: Report) {
        let State::Working(like, job, share) = &mut self.state else { return };
        *share = report.share;
        if job.id() != report.id || !report.is_last {
            return;
        }
        self.state = match report.finding {
            Finding::Generated(Generated { positions, remark }) if !positions.is_empty() => {
                let remark = remark.map(|remark| remark.message(like.puzzle()).text());
                let board = |position: &String| {
                    Board::read(like.puzzle(), position, &like.goal().to_string()).ok()
                };
                State::Made(positions.iter().filter_map(board).collect(), remark)
            }
            Finding::Generated(Generated { remark: Some(why), .. }) => {
                State::Refused(sentence(&why.message(like.puzzle())))
            }
            Finding::Failure(why) => {
                State::Refused(format!("The solver stopped: {}. Try again.", why.message()))
            }
            _ => State::Idle,
        };
    }

    pub fn made(&self) -> Option<&[Board]> {
        if let State::Made(boards, _) = &self.state { Some(boards) } else { None }
    }

    /// The class of the verdict, and its words.
    pub fn verdict(&self) -> (&'static str, String) {
        match &self.state {
            State::Idle => ("possible", "Each position is proved to be what you ask for.".into()),
            State::Working(..) => ("possible", "Searching…".into()),
            State::Refused(why) => ("trouble", why.clone()),
            State::Made(boards, remark) => {
                let lists = Vec::from_iter(
                    boards
                        .iter()
                        .map(|board| permuzzle_engine::notation::write_list(board.pieces())),
                );
                let remark =
                    remark.as_ref().map(|remark| format!("; {remark}")).unwrap_or_default();
                (
                    "made",
                    format!(
                        "Made {}{remark}.\n{}",
                        counted(boards.len(), "position"),
                        lists.join("   ")
                    ),
                )
            }
        }
    }

    pub fn fields(&self, kind: Kind, context: &Context<SetUp>) -> Html {
        let number = |label, field: usize| {
            let on_edit = context.link().callback(move |text| Message::Number(field, text));
            labelled(label, input("number", &self.numbers[field], on_edit).set("min", "1"))
        };
        let moves = match kind {
            Kind::Distance => number("Moves needed", 0),
            Kind::Waste => number("Moves wasted, at least", 0),
            Kind::Hardest | Kind::OneImpossible => Html::default(),
        };
        group("div.fields", vec![moves, number("How many", 1)])
    }

    /// Progress and Cancel, while it works.
    pub fn progress(&self, context: &Context<SetUp>) -> Option<Html> {
        let State::Working(_, _, share) = self.state else { return None };
        let progress = progress("Time used", share);
        Some(group(
            "div.working",
            vec![progress.into(), button("Cancel", Some(sends(context, Message::Cancel))).into()],
        ))
    }
}
