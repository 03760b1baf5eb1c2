//! Carrying the sequences that a player has named from one game to another.

use permuzzle_engine::{
    History,
    notation::{Definition, Switches, read_sequence},
};

/// Adds to a game each definition whose name is free, and whose moves its puzzle has.
pub fn carry_names(definitions: &[Definition], to: &mut History) {
    let start = to.start().clone();
    for Definition { name, source, .. } in definitions {
        // One that is refused stays with the game that it came from.
        let text = format!("{name} = {source}");
        let _ = read_sequence(&start, &text, &mut to.definitions, Switches::default());
    }
}
