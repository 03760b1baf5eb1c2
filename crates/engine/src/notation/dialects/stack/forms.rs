//! The ways in which contests and biologists write a stack.

use alloc::{format, string::String};

use permuzzle_messages::message;

use crate::{
    notation::{Source, words},
    values::{Error, excerpt, whole_number},
};

/// `-+-`: pancakes of one size, by which side is up.
pub(super) fn signs_only(source: &mut Source) -> Result<(), Error> {
    // Beside numbers, such a line is a table's border.
    let sizes = source.lines.iter().take(1).filter(|it| whole_number(it.text.trim()).is_some());
    let expected = source.lines.len() - sizes.count();
    let lines = source.last_lines(is_signs);
    if lines.is_empty() || lines.len() < expected {
        return Ok(());
    }
    for line in lines {
        line.text = line.text.matches(['+', '-']).map(|sign| format!("{sign}1 ")).collect();
    }
    source.notes.add(message!(reading_signs));
    Ok(())
}

fn is_signs(line: &str) -> bool {
    line.contains(['+', '-']) && words(line).flat_map(str::chars).all(|c| "+-".contains(c))
}

/// `1w2b`: each size, and whether its white or its burnt side is up.
pub(super) fn side_letters(source: &mut Source) -> Result<(), Error> {
    let lines = source.last_lines(|line| with_signs(line).is_some());
    if lines.is_empty() {
        return Ok(());
    }
    lines.iter_mut().for_each(|line| line.text = with_signs(&line.text).unwrap_or_default());
    source.notes.add(message!(reading_side_letters));
    Ok(())
}

fn with_signs(line: &str) -> Option<String> {
    let signed = |piece: &str| {
        let burnt = piece.strip_suffix(['b', 'B']);
        let size = burnt.or(piece.strip_suffix(['w', 'W']))?;
        whole_number(size).map(|_| format!("{}{size} ", if burnt.is_some() { '-' } else { '+' }))
    };
    words(line).flat_map(|word| word.split_inclusive(char::is_alphabetic)).map(signed).collect()
}

/// `>name` and then `-2 1 $`, as genomes are written.
pub(super) fn genome(source: &mut Source) -> Result<(), Error> {
    if let [first, second, ..] = &source.lines[..]
        && let Some(name) = first.text.trim().strip_prefix('>')
        && !second.text.contains('>')
    {
        source.notes.add(message!(reading_title, title = excerpt(name.trim())));
        source.lines.remove(0);
    }
    for line in source.lines.iter_mut().filter(|line| line.text.trim_end().ends_with('$')) {
        line.text = line.text.replace('$', "/");
        source.notes.add(message!(reading_dollar));
    }
    Ok(())
}
