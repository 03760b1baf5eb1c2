//! Signs that the lines of a file are more than one position each.

use alloc::vec::Vec;

use super::{Pairing, line::Kind, outline::NumberedLine, survey::Survey};
use crate::{
    front::cases::{case::Case, evidence::is_goal_of, trial::Trial},
    notation::{OPENERS, words},
    values::whole_number,
};

impl Survey<'_> {
    /// What shows that the positions are in pairs, if anything does.
    pub fn pairing(&self, plain: &Trial) -> Option<Pairing> {
        let cases = &plain.cases;
        let last_line = cases.last()?.line;
        if self.lines.iter().any(|it| it.number <= last_line && it.line.names_goal()) {
            return Some(Pairing::Labels);
        }
        let pairs = cases.len() / 2;
        if 2 * cases.chunks_exact(2).filter(|pair| is_pair(&pair[0], &pair[1])).count() <= pairs {
            return None;
        }
        let gaps = Vec::from_iter(cases.windows(2).map(|it| lines_between(&it[0], &it[1])));
        let within = gaps.iter().step_by(2).max()?;
        let are_apart = pairs > 1 && gaps.iter().skip(1).step_by(2).all(|between| between > within);
        match are_apart {
            true if *within == 0 => Some(Pairing::Gaps),
            _ => (are_apart || self.counts_pairs(plain)).then_some(Pairing::Turns),
        }
    }

    /// Whether the number on the first line is half the number of positions, and not their size.
    fn counts_pairs(&self, plain: &Trial) -> bool {
        let first = self.lines.iter().find(|it| Some(it.number) == self.plain.outline.count_line);
        let Some(Kind::Number(count)) = first.map(|it| it.line.kind) else { return false };
        let is_size = plain.evidence.pieces == count.saturating_mul(plain.cases.len());
        self.first_part.is_whole_file && plain.cases.len() == count.saturating_mul(2) && !is_size
    }

    /// Whether there is just one case, with nothing to compare it with.
    pub fn is_alone(&self, plain: &Trial) -> bool {
        plain.cases.len() == 1 && self.plain.outline.count_line.is_none()
    }

    fn first_lines(&self, plain: &Trial) -> impl Iterator<Item = &NumberedLine> {
        self.lines.iter().filter(|it| plain.cases.iter().any(|case| case.line == it.number))
    }

    /// Whether most cases are only numbers, in at most one bracket. Words and brackets are not
    /// passed over unless the user says so.
    pub fn has_only_numbers(&self, plain: &Trial) -> bool {
        let is_numbers = |it: &&NumberedLine| {
            let text = &it.line.text;
            words(text).all(|word| {
                word.contains(char::is_numeric) && !word.starts_with(char::is_alphabetic)
            }) && text.matches(OPENERS).count() < 2
        };
        2 * self.first_lines(plain).filter(is_numbers).count() > plain.cases.len()
    }

    /// Whether the first numbers count the cases: from 0 or 1, or else through at least three.
    pub fn counts_lines(&self, plain: &Trial) -> bool {
        let firsts = Vec::from_iter(self.first_lines(plain).filter_map(first_number));
        let steps =
            firsts.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        let is_from_start = matches!(firsts[..], [0 | 1, ..]) && steps + 1 == plain.cases.len();
        is_from_start || (steps > 1 && 3 * steps >= 2 * plain.cases.len())
    }

    /// Whether the first number of most cases is how many others there are.
    pub fn counts_pieces(&self, plain: &Trial) -> bool {
        let is_counted = |it: &&NumberedLine| first_number(it) == Some(word_count(it) as u32 - 1);
        !self.is_alone(plain)
            && 3 * self.first_lines(plain).filter(is_counted).count() > 2 * plain.cases.len()
    }

    /// The last title, if it is divided as the first case is and so names its columns.
    pub fn heading(&self, plain: &Trial) -> Option<&NumberedLine> {
        let title =
            self.lines.iter().take_while(|it| it.number < self.plain.outline.first_line).last();
        let width = self.first_lines(plain).next().map(word_count);
        title.filter(|title| Some(word_count(title)) == width)
    }

    /// The heading, if it numbers the columns out of order, as `p1,p10,p11,p2` does.
    pub fn shuffled_heading(&self, plain: &Trial) -> Option<&str> {
        let text = &self.heading(plain)?.line.text;
        let names = Vec::from_iter(
            words(text).map(|name| name.split_at(name.trim_end_matches(char::is_numeric).len())),
        );
        let goes_back = |pair: &[(&str, &str)]| {
            pair[0].0 == pair[1].0 && whole_number(pair[0].1) > whole_number(pair[1].1)
        };
        names.windows(2).any(goes_back).then_some(text)
    }

    /// Whether tabs, bars, quotes or brackets show where each list ends.
    pub fn has_marked_cells(&self) -> bool {
        self.lines
            .last()
            .is_some_and(|last| last.line.text.contains(['\t', '|', '"', '[', '(', '{']))
    }

    /// Whether there are several lines with one piece each, which may well be one stack.
    pub fn is_one_column(&self, plain: &Trial) -> bool {
        let is_piece =
            |it: &NumberedLine| matches!(it.line.pieces[..], [_]) && !it.line.text.contains(',');
        let body = self.lines.iter().filter(|it| it.number >= self.plain.outline.first_line);
        !plain.cases.is_empty() && body.clone().count() > 1 && body.clone().all(is_piece)
    }
}

fn first_number(line: &NumberedLine) -> Option<u32> {
    whole_number(words(&line.line.text).next()?)
}

fn word_count(line: &NumberedLine) -> usize {
    words(&line.line.text).count()
}

fn is_pair(start: &Case, goal: &Case) -> bool {
    let (Ok(start), Ok(goal)) = (&start.written, &goal.written) else { return false };
    is_goal_of(&start.puzzle, &start.position, &goal.position)
}

fn lines_between(first: &Case, second: &Case) -> usize {
    let rows = first.written.as_ref().map_or(1, |case| case.position.lines().count());
    second.line.saturating_sub(first.line + rows)
}
