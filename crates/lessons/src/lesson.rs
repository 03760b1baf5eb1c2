use crc::{CRC_32_ISO_HDLC, Crc};
use permuzzle_engine::{
    Board,
    maths::counting::has_impossible_positions,
    notation::{Switches, write_list},
};
use permuzzle_messages::t;

use crate::{LessonError, limits};

pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// It holds no minimums: those are proved where they are shown, so a link cannot misstate one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    pub allow: Allow,
    pub challenges: Vec<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub board: Board,
    pub prompt: String,
}

/// What students may see and use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allow {
    pub hints: bool,
    pub solver: bool,
    pub minimum: bool,
}

impl Default for Allow {
    fn default() -> Self {
        Self { hints: true, solver: false, minimum: true }
    }
}

impl Allow {
    pub const ALL: Self = Self { hints: true, solver: true, minimum: true };

    /// Each switch, with its name in links and files.
    pub fn switches(&mut self) -> [(&'static str, &mut bool); 3] {
        [("hints", &mut self.hints), ("solver", &mut self.solver), ("minimum", &mut self.minimum)]
    }
}

impl From<Board> for Challenge {
    fn from(board: Board) -> Self {
        Self { board, prompt: String::new() }
    }
}

impl Challenge {
    /// The same for the same puzzle, position and goal, in every release.
    pub fn identity(&self) -> String {
        let board = &self.board;
        format!("{}:{}:{}", board.puzzle(), write_list(board.pieces()), write_list(board.target()))
    }
}

impl Lesson {
    pub(crate) const FINGERPRINT_BITS: usize = 25;

    pub fn heading(&self) -> String {
        if self.title.trim().is_empty() { t!(lesson_untitled) } else { self.title.clone() }
    }

    /// Of the positions and their order alone, so that mending a prompt spoils nobody's work.
    pub fn fingerprint(&self) -> u32 {
        let identities: String =
            self.challenges.iter().map(|challenge| challenge.identity() + ";").collect();
        CRC.checksum(identities.as_bytes()) >> (32 - Self::FINGERPRINT_BITS)
    }

    /// What tells each challenge from the others, even where a position comes twice.
    pub fn challenge_keys(&self) -> Vec<String> {
        let identities = Vec::from_iter(self.challenges.iter().map(Challenge::identity));
        let key = |(index, identity): (usize, &String)| match identities[..index]
            .iter()
            .filter(|&earlier| earlier == identity)
            .count()
        {
            0 => identity.clone(),
            repeats => format!("{identity}:{}", repeats + 1),
        };
        identities.iter().enumerate().map(key).collect()
    }

    /// For each challenge, whether stating a minimum would give away that it is not the impossible one.
    pub fn minimums_reveal_solvability(&self) -> Vec<bool> {
        let boards = || self.challenges.iter().map(|challenge| &challenge.board);
        let has_one = boards().any(|board| !board.is_solvable());
        boards().map(|board| has_one && has_impossible_positions(board)).collect()
    }

    /// Adds a challenge from its puzzle, position, goal and prompt.
    pub(crate) fn read_challenge(
        &mut self,
        [puzzle, position, goal, prompt]: [String; 4],
    ) -> Result<(), LessonError> {
        let number = self.challenges.len() + 1;
        let board = puzzle
            .parse()
            .and_then(|puzzle| Board::parse(puzzle, &position, &goal, Switches::default()));
        self.challenges.push(Challenge {
            board: board.map_err(|error| LessonError::BadChallenge(number, error))?.board,
            prompt,
        });
        self.check()
    }

    /// Without whatever is past a limit.
    pub fn within_limits(&self) -> Self {
        let cut = |text: &str, limit| text.chars().take(limit).collect();
        let challenges = self.challenges.iter().take(limits::CHALLENGES).map(|challenge| {
            Challenge { prompt: cut(&challenge.prompt, limits::PROMPT), ..challenge.clone() }
        });
        let title = cut(&self.title, limits::TITLE);
        Self { title, allow: self.allow, challenges: challenges.collect() }
    }

    /// Whether it is within the limits.
    pub fn check(&self) -> Result<(), LessonError> {
        let is_long = |text: &str, limit| text.chars().nth(limit).is_some();
        match self
            .challenges
            .iter()
            .position(|challenge| is_long(&challenge.prompt, limits::PROMPT))
        {
            _ if self.challenges.len() > limits::CHALLENGES => Err(LessonError::TooManyChallenges),
            _ if is_long(&self.title, limits::TITLE) => Err(LessonError::LongTitle),
            Some(index) => Err(LessonError::LongPrompt(index + 1)),
            None => Ok(()),
        }
    }
}
