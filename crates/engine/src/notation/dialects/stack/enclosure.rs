//! A bracket or a quote holds a whole stack, so it is closed and no number stands beside it.

use alloc::vec::Vec;
use core::mem;

use permuzzle_messages::message;

use crate::{
    notation::{CLOSERS, Line, OPENERS, words},
    values::{Error, Unclear},
};

/// What has been seen directly inside one bracket or quote, or outside them all.
#[derive(Default)]
struct Level {
    numbers: usize,
    has_list: bool,
}

pub(super) fn check(lines: &[Line]) -> Result<(), Error> {
    let is_mark = |c| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '"';
    let unpaired = || Err(Unclear::error(message!(error_open_list), []));
    let mut level = Level::default();
    let mut outer_levels = Vec::new();
    let mut is_quoted = false;
    for part in lines.iter().flat_map(|line| line.text.split_inclusive(is_mark)) {
        level.numbers += words(part).count();
        level.check()?;
        is_quoted ^= part.ends_with('"');
        if part.ends_with(OPENERS) || (is_quoted && part.ends_with('"')) {
            outer_levels.push(mem::take(&mut level));
        } else if part.ends_with(is_mark) {
            let is_list = level.has_list || level.numbers > 1;
            match outer_levels.pop() {
                Some(outer) => level = Level { has_list: outer.has_list || is_list, ..outer },
                None if level.numbers > 0 => return unpaired(),
                None => {}
            }
        }
    }
    let is_open = !outer_levels.is_empty() && !is_quoted;
    if is_open && level.numbers > 0 { unpaired() } else { level.check() }
}

impl Level {
    fn check(&self) -> Result<(), Error> {
        match self.has_list && self.numbers > 0 {
            true => Err(Unclear::error(message!(error_beside_list), [])),
            false => Ok(()),
        }
    }
}
