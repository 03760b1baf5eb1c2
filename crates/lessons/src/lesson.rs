use permuzzle_messages::{Language, t};

use crate::{
    Challenge, LessonError, challenge::limit_length, error::invalid, formats::CRC, limits,
};

/// A list of challenges, with its title and switches. It holds no answer that the engine can work
/// out: those are proved where they are used, so a link can neither misstate one nor give one away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub title: String,
    pub allow: Allow,
    pub scoring: Scoring,
    pub challenges: Vec<Challenge>,
    /// Whether this is the copy that is sent out, which opens neither the builder nor the key.
    pub is_student_copy: bool,
}

/// What students may see and use, in a challenge that is to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allow {
    pub hints: bool,
    pub solver: bool,
    pub minimum: bool,
}

/// What a right answer earns when it came with help, or at a later try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    HalfForHelp,
    FullMarks,
}

impl Scoring {
    pub fn with_full_marks(is_full: bool) -> Self {
        if is_full { Self::FullMarks } else { Self::HalfForHelp }
    }
}

impl Default for Allow {
    fn default() -> Self {
        Self { hints: true, solver: false, minimum: true }
    }
}

impl Allow {
    pub const ALL: Self = Self { hints: true, solver: true, minimum: true };
}

impl Lesson {
    pub(crate) const FINGERPRINT_BITS: usize = 25;

    pub fn heading(&self, language: &Language) -> String {
        if self.title.trim().is_empty() {
            t!(language, lesson_untitled)
        } else {
            self.title.clone()
        }
    }

    pub fn student_copy(&self) -> Self {
        Self {
            title: self.title.clone(),
            allow: self.allow,
            scoring: self.scoring,
            challenges: self.challenges.iter().map(Challenge::student_copy).collect(),
            is_student_copy: true,
        }
    }

    /// A hash of the challenges' [identities](Challenge::identity) and their order alone.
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
        let is_impossible = |challenge: &Challenge| {
            challenge.question.is_solve() && challenge.board.is_impossible()
        };
        let has_one = self.challenges.iter().any(is_impossible);
        self.challenges.iter().map(|it| has_one && it.may_be_called_impossible()).collect()
    }

    pub fn has_own_positions(&self) -> bool {
        self.challenges.iter().any(|challenge| !challenge.others.is_empty())
    }

    /// A copy without whatever is past a limit.
    pub fn within_limits(&self) -> Self {
        let challenges = self.challenges.iter().take(limits::CHALLENGES);
        let mut title = self.title.clone();
        limit_length(&mut title, limits::TITLE);
        Self { title, challenges: challenges.map(Challenge::within_limits).collect(), ..*self }
    }

    /// Whether it is within the limits.
    pub fn check(&self) -> Result<(), LessonError> {
        if self.challenges.len() > limits::CHALLENGES {
            return Err(invalid!(lesson_error_challenges, limit = limits::CHALLENGES));
        }
        let cut = self.within_limits();
        if cut.title != self.title {
            return Err(invalid!(lesson_error_title, limit = limits::TITLE));
        }
        for (number, (whole, cut)) in (1..).zip(self.challenges.iter().zip(&cut.challenges)) {
            if cut.prompt != whole.prompt {
                return Err(invalid!(lesson_error_prompt, number, limit = whole.prompt_limit()));
            } else if cut != whole {
                return Err(invalid!(
                    lesson_error_large_challenge,
                    number,
                    characters = limits::DETAIL,
                    choices = limits::CHOICES,
                    others = limits::OTHER_POSITIONS
                ));
            }
        }
        Ok(())
    }
}
