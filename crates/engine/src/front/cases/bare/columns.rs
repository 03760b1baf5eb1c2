//! A line of bare numbers, of which not all need be the position's.

use alloc::{format, string::String, vec, vec::Vec};
use core::iter::repeat_n;

use permuzzle_messages::{Message, comma_list, message};

use crate::{
    front::cases::{case::WrittenCase, shape::Role},
    notation::{is_separator, words},
    rules::Puzzle,
};

/// What is on a line besides its position.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Columns {
    /// How many numbers are skipped before the position.
    pub before: usize,
    /// Whether the goal follows the position.
    pub has_goal: bool,
    /// How many numbers are skipped at the end. A board knows its own length, and skips all the rest.
    pub after: usize,
}

impl Columns {
    pub const PLAIN: Self = Self { before: 0, has_goal: false, after: 0 };
    pub const NUMBERED: Self = Self { before: 1, ..Self::PLAIN };

    /// The ones other than `PLAIN` that are looked for in a file.
    pub fn likely() -> impl Iterator<Item = Self> {
        let ends = [(false, 0), (false, 1), (true, 0), (true, 1)];
        let with_ends =
            move |before| ends.map(|(has_goal, after)| Self { before, has_goal, after });
        (0..=2).flat_map(with_ends).skip(1)
    }

    /// The columns that some roles describe, if a line of bare numbers can have them.
    pub fn with_roles(roles: &[Role]) -> Option<Self> {
        let before = roles.iter().position(|&role| role == Role::Position)?;
        let has_goal = roles.contains(&Role::Goal);
        let after = roles.len().checked_sub(before + 1 + usize::from(has_goal))?;
        Some(Self { before, has_goal, after }).filter(|columns| columns.roles() == roles)
    }

    pub fn roles(self) -> Vec<Role> {
        let mut roles = vec![Role::Skip; self.before];
        roles.push(Role::Position);
        roles.extend(self.has_goal.then_some(Role::Goal));
        roles.extend(repeat_n(Role::Skip, self.after));
        roles
    }

    pub fn description(self, puzzle: &Puzzle) -> Message {
        let clauses = [
            (self == Self::PLAIN).then(|| message!(cases_whole_lines)),
            (self.before == 1).then(|| message!(cases_first_skipped)),
            (self.before > 1).then(|| message!(cases_first_few_skipped, number = self.before + 1)),
            self.has_goal.then(|| message!(cases_goal_follows)),
            match self.after {
                0 => None,
                1 if puzzle.places().is_none() => Some(message!(cases_last_skipped)),
                _ => Some(message!(cases_end_skipped)),
            },
        ];
        comma_list(clauses.into_iter().flatten())
    }

    /// The case in a text, or `None` if it has too few numbers.
    pub fn cut(self, puzzle: &Puzzle, text: &str) -> Option<WrittenCase> {
        if !self.has_goal && self.after == 0 {
            let position =
                (0..self.before).try_fold(text.into(), |text: String, _| without_first(&text))?;
            return Some(WrittenCase { puzzle: puzzle.clone(), position, goal: String::new() });
        }
        let all = Vec::from_iter(words(text));
        let rest = all.get(self.before..)?;
        let lists = 1 + usize::from(self.has_goal);
        let length = puzzle.places().unwrap_or(rest.len().checked_sub(self.after)? / lists);
        let (position, rest) = rest.split_at_checked(length)?;
        let (goal, skipped) = rest.split_at_checked((lists - 1) * length)?;
        let skips_more = puzzle.places().is_some() && self.after > 0;
        (skipped.len() == self.after || skips_more).then(|| WrittenCase {
            puzzle: puzzle.clone(),
            position: position.join(" "),
            goal: goal.join(" "),
        })
    }
}

/// A text without its first word, but with its brackets, rows and empty cells.
fn without_first(text: &str) -> Option<String> {
    let (before, after) = text.split_once(words(text).next()?)?;
    Some(format!("{before}{}", after.strip_prefix([',', ';', '\t']).unwrap_or(after)))
}

/// Whether the numbers of a line are divided in two ways, as a list and the columns round it are.
pub(super) fn has_two_separators(line: &str) -> bool {
    let is_sign = |c| "+-'".contains(c);
    let numbers = line.trim_matches(|c: char| !c.is_ascii_digit());
    let gaps = numbers.split(|c: char| c.is_ascii_digit()).map(|gap| gap.trim_matches(is_sign));
    let is_plain_gap =
        |gap: &&str| !gap.is_empty() && gap.chars().all(|c| is_separator(c) && !")\n".contains(c));
    let mut marks = gaps.filter(is_plain_gap).map(|gap| gap.chars().find(|c| ",;|\t".contains(*c)));
    marks.next().is_some_and(|first| marks.any(|mark| mark != first))
}
