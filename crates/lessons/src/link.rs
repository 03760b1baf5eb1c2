//! A lesson as the part of an address after `#`:
//! `lesson?v=1&of=COUNT&allow=hints,minimum&title=…&c=PUZZLE:POSITION:GOAL:PROMPT&c=…`.

use permuzzle_engine::{
    link::{encode, parameter, values},
    notation::write_position,
};

use crate::{
    Challenge, Lesson, LessonError,
    error::{VERSION, check_length, check_version},
};

impl Lesson {
    pub fn link(&self) -> String {
        let mut allow = self.allow;
        let allowed = Vec::from_iter(
            allow.switches().into_iter().filter_map(|(name, is_on)| is_on.then_some(name)),
        );
        let (count, title) = (self.challenges.len(), encode(&self.title));
        let mut link =
            format!("lesson?v={VERSION}&of={count}&allow={}&title={title}", allowed.join(","));
        for Challenge { board, prompt } in &self.challenges {
            let (puzzle, position, goal) =
                (board.puzzle(), write_position(board.pieces()), board.goal().to_string());
            link +=
                format!("&c={puzzle}:{position}:{goal}:{}", encode(prompt)).trim_end_matches(':');
        }
        // Chat takes a last comma or dash for punctuation, and a link that lacks this was cut short.
        link + "&end"
    }

    pub fn from_link(fragment: &str) -> Result<Self, LessonError> {
        check_length(fragment)?;
        check_version(&parameter(fragment, "v"))?;
        let mut lesson = Self { title: parameter(fragment, "title"), ..Self::default() };
        let allowed = parameter(fragment, "allow");
        for (name, is_on) in lesson.allow.switches() {
            *is_on = allowed.split(',').any(|allowed| allowed == name);
        }
        let is_whole = fragment
            .split(['&', '#'])
            .any(|part| part.trim_end_matches(|c: char| c.is_ascii_punctuation()) == "end");
        let (found, stated) =
            (values(fragment, "c").count(), parameter(fragment, "of").parse().unwrap_or(0));
        if !is_whole || found < stated {
            return Err(LessonError::CutShort {
                found: found.saturating_sub(usize::from(!is_whole)),
                stated,
            });
        }
        for challenge in values(fragment, "c") {
            let mut parts = challenge.splitn(4, ':');
            lesson.read_challenge(core::array::from_fn(|_| {
                String::from(parts.next().unwrap_or_default())
            }))?;
        }
        lesson.check().map(|()| lesson)
    }
}
