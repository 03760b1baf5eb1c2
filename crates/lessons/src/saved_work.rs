//! What is kept of a student's work on one challenge.

use permuzzle_engine::{
    Board,
    link::parameter,
    notation::{read_moves, write_list},
};

use crate::{
    Attempt, Help, LessonError, Outcome,
    error::{VERSION, check_length, check_version},
};

/// The saved record: `work?v=1&moves=…&called=0&help=0`, then the same with `best-` once it is done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedWork {
    /// The moves on the board. Its call and its help stay, however often the board is reset.
    pub latest: Attempt,
    /// The finished attempt with the least help, and then the fewest moves.
    pub best: Option<Attempt>,
}

impl SavedWork {
    /// What to show and hand in.
    pub fn answer(&self) -> &Attempt {
        self.best.as_ref().unwrap_or(&self.latest)
    }

    pub fn record(&mut self, start: &Board, mut attempt: Attempt) {
        attempt.help = attempt.help.max(self.latest.help);
        attempt.calls_impossible |= self.latest.calls_impossible;
        self.offer(start, &attempt);
        self.latest = attempt;
    }

    /// Keeps an attempt if it is finished and the best yet.
    pub fn offer(&mut self, start: &Board, attempt: &Attempt) {
        let rank = |attempt: &Attempt| (attempt.help, attempt.moves.len());
        if self.best.as_ref().is_none_or(|best| rank(attempt) < rank(best))
            && attempt.replay(start).is_some_and(Outcome::is_done)
        {
            self.best = Some(attempt.clone());
        }
    }

    pub fn write(&self) -> String {
        let fields = |prefix: &str, Attempt { moves, calls_impossible, help }: &Attempt| {
            format!(
                "&{prefix}moves={}&{prefix}called={}&{prefix}help={}",
                write_list(moves),
                u8::from(*calls_impossible),
                *help as u8
            )
        };
        let best = self.best.as_ref().map(|best| fields("best-", best)).unwrap_or_default();
        format!("work?v={VERSION}{}{best}", fields("", &self.latest))
    }

    pub fn read(text: &str, start: &Board) -> Result<Self, LessonError> {
        check_length(text)?;
        check_version(&parameter(text, "v")).map_err(|error| {
            if error == LessonError::NoVersion { LessonError::Damaged } else { error }
        })?;
        let attempt = |prefix: &str| {
            let field = |name: &str| parameter(text, &format!("{prefix}{name}"));
            let moves = read_moves(start.puzzle(), &field("moves")).ok()?;
            let help = *Help::ALL.get(field("help").parse::<usize>().ok()?)?;
            let attempt = Attempt { moves, calls_impossible: field("called") == "1", help };
            attempt.replay(start).map(|_| attempt)
        };
        // Either half may outlive damage to the other.
        let (latest, best) = (attempt(""), attempt("best-"));
        let mut work =
            Self { latest: latest.or(best.clone()).ok_or(LessonError::Damaged)?, best: None };
        best.iter().for_each(|best| work.offer(start, best));
        Ok(work)
    }
}
