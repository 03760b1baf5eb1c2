//! What a student has done on one challenge.

use permuzzle_engine::{
    Board, Move, Progress, Puzzle,
    link::parameter,
    notation::{read_moves, write_list},
    words::move_count,
};

use crate::{
    Fault,
    fault::{VERSION, check_length, check_version},
    limits,
};

/// The most help that was had on a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    Hints,
    Solver,
}

impl Help {
    pub(crate) const ALL: [Self; 3] = [Self::None, Self::Hints, Self::Solver];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub moves: Vec<Move>,
    pub calls_impossible: bool,
    pub help: Help,
}

/// What an attempt comes to when it is replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Untried,
    Unfinished(usize),
    Solved(usize),
    RightCall,
    WrongCall,
}

impl Attempt {
    /// None if a move is not legal.
    pub fn replay(&self, start: &Board) -> Option<Outcome> {
        let mut board = start.clone();
        self.moves.iter().try_for_each(|&mv| board.play(mv).map(drop)).ok()?;
        Some(match self.moves.len() {
            count if board.is_solved() => Outcome::Solved(count),
            _ if self.calls_impossible && start.verdict().solvable => Outcome::WrongCall,
            _ if self.calls_impossible => Outcome::RightCall,
            0 => Outcome::Untried,
            count => Outcome::Unfinished(count),
        })
    }

    /// What a teacher should know besides the outcome.
    pub fn remark(&self, outcome: Outcome) -> String {
        let help = [None, Some("with hints"), Some("saw the solver")][self.help as usize];
        let call = (self.calls_impossible && matches!(outcome, Outcome::Solved(_)))
            .then_some("first called it impossible");
        Vec::from_iter(help.into_iter().chain(call)).join(", ")
    }
}

impl Outcome {
    pub fn is_done(self) -> bool {
        matches!(self, Self::Solved(_) | Self::RightCall)
    }

    /// Whether it is proved that it cannot be bettered.
    pub fn is_perfect(self, minimum: Option<Progress>) -> bool {
        match self {
            Self::Solved(count) => minimum.is_some_and(|minimum| count <= minimum.at_least),
            _ => self == Self::RightCall,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Untried => "not tried",
            Self::Unfinished(_) => "unfinished",
            Self::Solved(_) => "solved",
            Self::RightCall => "rightly called impossible",
            Self::WrongCall => "wrongly called impossible",
        }
    }

    /// A heading and a sentence for the student, which never gives the minimum away.
    pub fn praise(
        self,
        puzzle: Puzzle,
        minimum: Option<Progress>,
    ) -> Option<(&'static str, String)> {
        let count = match self {
            Self::Solved(count) => count,
            Self::RightCall => return Some(("Well spotted!", "No moves lead to the goal.".into())),
            Self::WrongCall => {
                return Some(("Not so fast.", "This one can be done. Keep going!".into()));
            }
            Self::Untried | Self::Unfinished(_) => return None,
        };
        let moves = move_count(puzzle, count);
        Some(match minimum {
            _ if self.is_perfect(minimum) => ("Perfect!", format!("Nobody can beat {moves}.")),
            Some(best) if count < best.found => {
                ("Brilliant!", format!("With {moves} you beat the best known."))
            }
            Some(best) if count == best.found => {
                ("Excellent!", format!("With {moves} you equal the best known."))
            }
            Some(_) => ("Well done!", format!("Can you do it in fewer than {moves}?")),
            None => ("Well done!", format!("You did it in {moves}.")),
        })
    }
}

/// The saved record: `work?v=1&moves=…&called=0&help=0`, then the same with `best-` once it is done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The moves on the board. Its call and its help stay, however often the board is reset.
    pub latest: Attempt,
    /// The finished attempt with the least help, and then the fewest moves.
    pub best: Option<Attempt>,
}

impl Work {
    /// What to show and hand in.
    pub fn answer(&self) -> &Attempt {
        self.best.as_ref().unwrap_or(&self.latest)
    }

    /// Takes in an attempt. One that is past the limit on moves keeps none of them.
    pub fn record(&mut self, start: &Board, mut attempt: Attempt) {
        if attempt.moves.len() > limits::MOVES {
            attempt.moves.clear();
        }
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

    pub fn read(text: &str, start: &Board) -> Result<Self, Fault> {
        check_length(text)?;
        check_version(&parameter(text, "v"))
            .map_err(|fault| if fault == Fault::NoVersion { Fault::Damaged } else { fault })?;
        let attempt = |prefix: &str| {
            let field = |name: &str| parameter(text, &format!("{prefix}{name}"));
            let moves = read_moves(start.puzzle(), &field("moves"))
                .ok()
                .filter(|moves| moves.len() <= limits::MOVES)?;
            let help = *Help::ALL.get(field("help").parse::<usize>().ok()?)?;
            let attempt = Attempt { moves, calls_impossible: field("called") == "1", help };
            attempt.replay(start).map(|_| attempt)
        };
        // Either half may outlive damage to the other.
        let (latest, best) = (attempt(""), attempt("best-"));
        let mut work = Self { latest: latest.or(best.clone()).ok_or(Fault::Damaged)?, best: None };
        best.iter().for_each(|best| work.offer(start, best));
        Ok(work)
    }
}
