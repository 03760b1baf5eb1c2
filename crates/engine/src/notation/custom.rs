//! Reading the definition of a custom puzzle.
//!
//! ```text
//! definition = move { ";" move }
//! move       = name "=" { "(" { place } ")" }
//! ```

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::characters::plain;
use crate::{
    maths::group::move_set,
    rules::{Custom, Layout},
    values::{
        Error, Move, NamedMove, PlaceMap, excerpt, invalid, limits, whole_number, write_list,
    },
};

pub(super) const PREFIX: &str = "custom:";

/// A custom puzzle that has an id of its own.
pub(super) struct Preset {
    pub id: &'static str,
    pub definition: &'static str,
    pub layout: Layout,
}

struct DefinedMove {
    name: NamedMove,
    /// Places, counted from 0.
    cycles: Vec<Vec<u8>>,
}

impl Preset {
    pub fn read(&self) -> Result<Custom, Error> {
        Ok(Custom { id: self.id.into(), layout: Some(self.layout), ..read(self.definition)? })
    }
}

/// Reads what follows [`PREFIX`].
pub(super) fn read(text: &str) -> Result<Custom, Error> {
    let text = String::from_iter(text.chars().map(plain));
    let mut defined: Vec<DefinedMove> = Vec::new();
    let mut rest = text.trim_start_matches(is_between_moves);
    while !rest.is_empty() {
        if defined.len() == limits::CUSTOM_MOVES {
            return Err(invalid!(error_custom_moves));
        }
        let (next, after) = read_move(rest)?;
        if defined.iter().any(|other| other.name == next.name) {
            return Err(invalid!(error_custom_name_twice, name = next.name.to_string()));
        }
        defined.push(next);
        rest = after.trim_start_matches(is_between_moves);
    }
    let last = defined.iter().flat_map(|it| it.cycles.concat()).max();
    let places = usize::from(last.ok_or_else(|| invalid!(error_custom_empty))?) + 1;
    let mut moves = Vec::new();
    for DefinedMove { name, cycles } in &defined {
        let map = PlaceMap::of_cycles(places, cycles);
        moves.push((Move::Named(*name), map));
        moves.extend((map != map.inverse()).then(|| (Move::Named(name.inverse()), map.inverse())));
    }
    Ok(Custom {
        id: format!(
            "{PREFIX}{}",
            Vec::from_iter(defined.iter().map(DefinedMove::written)).join(";")
        ),
        layout: None,
        move_set: move_set(moves.iter().map(|&(mv, _)| mv).collect(), &moves),
        moves,
    })
}

fn is_between_moves(c: char) -> bool {
    c.is_whitespace() || ";,".contains(c)
}

/// The move that a text begins with, and the rest of the text.
fn read_move(text: &str) -> Result<(DefinedMove, &str), Error> {
    let (written, rest) = text.split_at(text.find(['=', ';', '(']).unwrap_or(text.len()));
    let Some(mut rest) = rest.strip_prefix('=').map(str::trim_start) else {
        return Err(invalid!(error_custom_form, text = excerpt(text)));
    };
    // GAP and Pascal write `:=`.
    let name = read_name(written.trim_end_matches(':').trim())?;
    let mut cycles: Vec<Vec<u8>> = Vec::new();
    let not_cycles = || invalid!(error_custom_cycles, name = name.to_string());
    if !rest.starts_with('(') {
        return Err(not_cycles());
    }
    while let Some(opened) = rest.strip_prefix('(') {
        let (inside, after) =
            opened.split_once(')').filter(|it| !it.0.contains('(')).ok_or_else(not_cycles)?;
        let mut cycle = Vec::new();
        for word in
            inside.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty())
        {
            let place = read_place(name, word)?;
            if cycles.iter().chain([&cycle]).any(|cycle| cycle.contains(&place)) {
                return Err(invalid!(
                    error_custom_repeat,
                    name = name.to_string(),
                    place = usize::from(place) + 1
                ));
            }
            cycle.push(place);
        }
        cycles.extend((!cycle.is_empty()).then_some(cycle));
        rest = after.trim_start();
    }
    Ok((DefinedMove { name, cycles }, rest))
}

fn read_name(text: &str) -> Result<NamedMove, Error> {
    NamedMove::called(text).ok_or_else(|| match text.ends_with('\'') {
        true => invalid!(error_custom_prime, name = excerpt(text)),
        false => invalid!(error_custom_name, name = excerpt(text)),
    })
}

fn read_place(name: NamedMove, word: &str) -> Result<u8, Error> {
    let (name, text) = (name.to_string(), excerpt(word));
    match whole_number(word).map(|number| number as usize) {
        None => Err(invalid!(error_custom_not_place, name, text)),
        Some(0) => Err(invalid!(error_custom_zero, name)),
        Some(place) if place > limits::CUSTOM_PLACES => {
            Err(invalid!(error_custom_places, name, text))
        }
        Some(place) => Ok(place as u8 - 1),
    }
}

impl DefinedMove {
    fn written(&self) -> String {
        let list =
            |cycle: &Vec<u8>| write_list(&Vec::from_iter(cycle.iter().map(|place| place + 1)));
        format!("{}=({})", self.name, Vec::from_iter(self.cycles.iter().map(list)).join(")("))
    }
}
