//! Two-row notation, and the matrices of LaTeX in which it is often written.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::message;

use super::{layout::words, source::Source};
use crate::values::{Piece, is_whole_set, sorted_sizes, whole_number};

/// A text with its `\begin{pmatrix} 1 & 2 \\ 2 & 1 \end{pmatrix}` as rows in a round bracket.
pub(super) fn without_latex(text: &str) -> Option<String> {
    let (before, rest) = text.split_once("\\begin{")?;
    let (_, rest) = rest.split_once("matrix}")?;
    let (body, rest) = rest.split_once("\\end{")?;
    let (_, after) = rest.split_once('}')?;
    let rows = body.replace('\n', " ").replace('&', ",").replace("\\\\", "\n");
    Some(format!("{before}({}){after}", rows.trim()).replace(['$', '\\'], ""))
}

/// Of two rows in one round bracket, the first may only count the places of the second.
pub(super) fn two_rows(source: &mut Source) {
    // A name may have left its bracket on a line of its own.
    let (opening, top, bottom) = match &source.lines[..] {
        [top, bottom] => (top, top, bottom),
        [opening, top, bottom] if words(&opening.text).next().is_none() => (opening, top, bottom),
        _ => return,
    };
    let is_one_bracket =
        opening.text.contains('(') && !top.text.contains(')') && bottom.text.contains(')');
    let size = |word: &str| whole_number(word.trim_start_matches(['+', '-']))?.try_into().ok();
    let sizes = |text| words(text).map(size).collect::<Option<Vec<Piece>>>();
    let (Some(places), Some(pieces)) = (sizes(&top.text), sizes(&bottom.text)) else { return };
    let runs_on = top.text.trim_end().ends_with(',');
    if is_one_bracket && !runs_on && is_whole_set(&places) && sorted_sizes(&pieces) == places {
        source.lines.drain(..source.lines.len() - 1);
        source.lines[0].text.insert(0, '(');
        source.notes.add(message!(reading_two_rows));
    }
}
