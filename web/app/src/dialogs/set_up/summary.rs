//! What the dialog makes of its form, and says at the bottom of it.

use permuzzle_engine::{
    Board, Error, Generated, History, notation::write_list, rules::backspin::FACE_SLOTS, text,
};
use permuzzle_messages::{Language, Message, message, sentence};
use permuzzle_solver::Finding;

use super::{form::Form, sketch::UNFILLED};
use crate::hooks::{SolverTask, TaskStatus};

pub struct Summary {
    pub tone: Tone,
    pub lines: Vec<Message>,
    /// The games that the main button would hand over, of which there may be none yet.
    pub games: Vec<History>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Impossible,
    Made,
    Error,
}

impl Summary {
    fn saying(tone: Tone, line: Message) -> Self {
        Self { tone, lines: vec![line], games: Vec::new() }
    }

    /// A toy that is only partly copied is no mistake.
    fn of_unreadable(form: &Form, error: &Error) -> Self {
        if form.typed.position.contains(UNFILLED)
            && let count @ 1.. = form.copying.sketch(&form.typed).unfilled()
        {
            return Self::saying(Tone::Plain, message!(copy_unfilled, count));
        }
        let list = form.cases.as_ref().filter(|_| form.shows_all_cases());
        if let Some(refusal) =
            list.filter(|list| list.len() == 0).and_then(|it| it.refusal.as_ref())
        {
            return match refusal.readings.is_empty() {
                true => Self::saying(Tone::Error, sentence(refusal.why.clone())),
                false => Self::saying(Tone::Made, message!(cases_which_shape)),
            };
        }
        match list.map(|list| list.len()) {
            Some(1) => Self::saying(Tone::Made, message!(cases_one)),
            Some(count @ 2..) if error.rewrites().is_empty() || form.has_case_shapes() => {
                Self::saying(Tone::Made, message!(cases_choose, count))
            }
            Some(count @ 2..) => Self::saying(Tone::Made, message!(cases_or_one, count)),
            _ => Self::saying(Tone::Error, sentence(error.message())),
        }
    }

    pub fn of_typed(form: &Form) -> Self {
        let (game, mut lines) = match (&form.file_error, form.typed.game()) {
            (Some(error), _) => return Self::saying(Tone::Error, error.clone()),
            (None, Err(error)) => return Self::of_unreadable(form, &error),
            (None, Ok(read)) => read,
        };
        let start = game.start();
        if let Some(grid) = start.puzzle().grid()
            && grid.width() != grid.height()
        {
            lines.push(message!(set_up_board_shape, width = grid.width(), height = grid.height()));
        }
        if start.puzzle().has_colours() {
            let [first, second] = [0, FACE_SLOTS].map(|slot| start.disk_colours().area_name(slot));
            lines.push(message!(set_up_disk_read_from, first, second));
        }
        // On a phone only the first lines are seen without scrolling.
        lines.insert(0, text::verdict(start));
        let tone = if start.is_impossible() { Tone::Impossible } else { Tone::Plain };
        Self { tone, lines, games: vec![game] }
    }

    pub fn of_generator(form: &Form, task: &SolverTask) -> Self {
        let like = match &form.request {
            None => return Self::saying(Tone::Plain, message!(set_up_promise)),
            Some(Err(why)) => return Self::saying(Tone::Error, why.clone()),
            Some(Ok(request)) => &request.like,
        };
        match (&task.status, task.finding.as_deref()) {
            (TaskStatus::Finished, Some(Finding::Generated(made))) => {
                Self::of_generated(like, made)
            }
            (TaskStatus::Failed(failure), _) => {
                Self::saying(Tone::Error, message!(set_up_solver_stopped, why = failure.message()))
            }
            _ => Self::saying(Tone::Plain, message!(set_up_searching)),
        }
    }

    fn of_generated(like: &Board, Generated { positions, remark }: &Generated) -> Self {
        let goal = like.goal().to_string();
        let read = |position: &String| {
            Some(
                Board::read(like.puzzle().clone(), position, &goal)
                    .and_then(|board| board.restricted_to(like.only()))
                    .ok()?
                    .with_disk_colours(like.disk_colours()),
            )
        };
        let boards = Vec::from_iter(positions.iter().filter_map(read));
        let count = boards.len();
        let summary = match remark.as_ref().map(|remark| remark.message(like.puzzle())) {
            Some(why) if count == 0 => return Self::saying(Tone::Error, sentence(why)),
            Some(remark) => message!(set_up_made_with_remark, count, remark),
            None => message!(set_up_made, count),
        };
        let lists = Vec::from_iter(boards.iter().map(|board| write_list(board.pieces())));
        Self {
            tone: Tone::Made,
            lines: vec![summary, message!(verbatim, text = lists.join("   "))],
            games: boards.into_iter().map(History::new).collect(),
        }
    }

    pub fn text(&self, language: &Language) -> String {
        Vec::from_iter(self.lines.iter().map(|it| it.text(language))).join("\n")
    }
}

impl Tone {
    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "possible",
            Self::Impossible => "impossible",
            Self::Made => "made",
            Self::Error => "trouble",
        }
    }
}
