//! Cycle notation: in `(a b c)` the piece whose home is place a stands at place b, and so on round.

use alloc::{format, string::String, string::ToString, vec::Vec};

use permuzzle_messages::message;

use super::{
    forms::Source,
    layout::{is_separator, words},
};
use crate::{
    Error, Goal, Piece, Puzzle,
    error::excerpt,
    limits,
    maths::Permutation,
    notation::{Rewrite, Unclear, whole_number, write_list},
    puzzles::dispatch,
    traits::{Notation, Rules},
};

/// Places, counted from 1.
type Cycle = Vec<usize>;

/// The position, if the text is in cycle notation.
pub(super) fn read(source: &mut Source, goal: &Goal) -> Result<Option<Vec<Piece>>, Error> {
    let puzzle = source.puzzle;
    if !source.says_cycles && (source.lines.len() != 1 || !puzzle.takes_listed_goals()) {
        return Ok(None);
    }
    let text = Vec::from_iter(source.lines.iter().map(|line| line.text.trim())).join(" ");
    let cycles = match parse(&text).and_then(|cycles| check(puzzle, goal, cycles)) {
        Ok(cycles) if source.says_cycles || is_surely_cycles(puzzle, &text, &cycles)? => cycles,
        Err(error) if source.says_cycles || is_broken_cycles(puzzle, &text) => return Err(error),
        _ => return Ok(None),
    };
    let count = place_count(puzzle, goal).or(cycles.concat().into_iter().max()).unwrap_or(0);
    let places = Vec::from_iter(1..=count as Piece);
    let standing = product(cycles.iter(), &places);
    let other_way = product(cycles.iter().rev(), &places);
    if standing != other_way {
        return Err(which_way([standing, other_way].map(|it| write_cycles(&it, &places))));
    }
    let usual = dispatch!(puzzle, kind => kind.usual_pieces(count));
    let target = match goal {
        Goal::Listed(listed) if listed.len() == count => listed.clone(),
        Goal::Listed(_) => usual,
        named => puzzle.target(named, &usual)?,
    };
    source.notes.add(message!(reading_cycles));
    Ok(Some(product(cycles.iter(), &target)))
}

/// `(1 2)(3,4)`, `(12)(34)` or `[(1,2),(3,4)]`.
fn parse(text: &str) -> Result<Vec<Cycle>, Error> {
    let not_cycles = || Error::BadCycles(message!(error_not_cycles));
    let mut insides = Vec::new();
    for bracket in text.split_terminator(')') {
        let (before, inside) = bracket.split_once('(').unwrap_or((bracket, ""));
        let is_between = |c| c != '(' && (is_separator(c) || "*·.".contains(c));
        if !before.chars().all(is_between) || inside.contains(['(', '/']) {
            return Err(not_cycles());
        }
        if insides.len() == *limits::STACK.end() {
            return Err(Error::PieceCount);
        }
        insides.extend(words(inside).next().map(|_| inside));
    }
    let has_only_digits = insides.iter().all(|inside| whole_number(inside).is_some());
    let cycle = |inside: &str| -> Option<Cycle> {
        match has_only_digits {
            true => inside.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect(),
            false => words(inside).map(|word| Some(whole_number(word)? as usize)).collect(),
        }
    };
    let is_closed = text.matches('(').count() == text.matches(')').count();
    insides
        .into_iter()
        .map(cycle)
        .collect::<Option<_>>()
        .filter(|_| is_closed)
        .ok_or_else(not_cycles)
}

/// A stack has as many places as its goal lists, or else as the cycles name.
fn place_count(puzzle: Puzzle, goal: &Goal) -> Option<usize> {
    puzzle.places().or(if let Goal::Listed(listed) = goal { Some(listed.len()) } else { None })
}

fn check(puzzle: Puzzle, goal: &Goal, cycles: Vec<Cycle>) -> Result<Vec<Cycle>, Error> {
    let last = place_count(puzzle, goal).unwrap_or(*limits::STACK.end());
    for cycle in &cycles {
        for (index, &place) in cycle.iter().enumerate() {
            if !(1..=last).contains(&place) {
                return Err(Error::BadCycles(message!(error_cycle_place, place, last)));
            }
            if cycle[..index].contains(&place) {
                return Err(Error::BadCycles(message!(error_cycle_repeat, place)));
            }
        }
    }
    Ok(cycles)
}

/// Brackets are also put round lists and rows. It is an error if these could well be either.
fn is_surely_cycles(puzzle: Puzzle, text: &str, cycles: &[Cycle]) -> Result<bool, Error> {
    let numbers = cycles.concat();
    let count = numbers.len();
    let is_distinct = (0..count).all(|index| !numbers[..index].contains(&numbers[index]));
    let is_either = match (puzzle.places(), cycles.len()) {
        _ if cycles.iter().all(|cycle| cycle.len() == 1) => return Ok(false),
        (None, 1) => return Ok(false),
        (None, _) if !is_distinct => return Ok(false),
        (None, _) => true,
        (Some(places), 1) => {
            let is_smaller_list = count > 2 && numbers.iter().all(|&number| number <= count);
            return Ok(count + 1 < places && !is_smaller_list);
        }
        (Some(places), brackets) if puzzle.has_hole() => {
            return Ok(brackets != dispatch!(puzzle, kind => kind.rows()) || count + 1 < places);
        }
        (Some(places), _) => count == places && is_distinct,
    };
    if !is_either {
        return Ok(true);
    }
    Err(Unclear::error(
        message!(error_cycles_or_list, text = excerpt(text)),
        [
            Rewrite { label: message!(rewrite_cycles), text: format!("cycles {text}") },
            Rewrite { label: message!(rewrite_one_list), text: write_list(&numbers) },
        ],
    ))
}

/// Whether a text with a fault is better explained as cycles: several, with too few numbers to be
/// a list, or for a stack counted from 0.
fn is_broken_cycles(puzzle: Puzzle, text: &str) -> bool {
    let digits = text.matches(char::is_numeric).count();
    let is_no_list = match puzzle.places() {
        Some(places) => digits + 1 < places,
        None => words(text).any(|word| word == "0"),
    };
    is_no_list && parse(text).is_ok_and(|cycles| cycles.len() > 1)
}

/// The pieces after each cycle in turn has moved them.
fn product<'a>(cycles: impl Iterator<Item = &'a Cycle>, pieces: &[Piece]) -> Vec<Piece> {
    let mut pieces = pieces.to_vec();
    for cycle in cycles {
        cycle[1..].iter().for_each(|place| pieces.swap(cycle[0] - 1, place - 1));
    }
    pieces
}

fn write_cycles(standing: &[Piece], places: &[Piece]) -> String {
    let permutation = Permutation::between(places, standing).expect("cycles only move the places");
    let mut text = String::new();
    for cycle in permutation.cycles() {
        // A stack takes its size from the last place.
        if cycle.places.len() > 1 || cycle.places == [places.len() - 1] {
            let numbers = cycle.places.iter().map(|place| (place + 1).to_string());
            text += &format!("({})", Vec::from_iter(numbers).join(" "));
        }
    }
    text
}

/// Books disagree on the order in which cycles that share a place act.
fn which_way([from_left, from_right]: [String; 2]) -> Error {
    let question = message!(
        error_cycles_overlap,
        from_left = excerpt(&from_left),
        from_right = excerpt(&from_right),
    );
    Unclear::error(
        question,
        [
            Rewrite { label: message!(rewrite_from_left), text: format!("cycles {from_left}") },
            Rewrite { label: message!(rewrite_from_right), text: format!("cycles {from_right}") },
        ],
    )
}
