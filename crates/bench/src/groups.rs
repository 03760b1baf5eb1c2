//! How long a group's order and a verdict take at the limits, in a browser's worker.

use anyhow::Result;
use permuzzle_engine::{Board, Goal, notation::write_list};
use serde_json::json;

use crate::{definitions, runners};

pub fn table() -> Result<String> {
    let mut rows = Vec::new();
    for (name, id, size, only) in [
        ("100 random moves on 64 places", definitions::jumbles(64, 100)?, None, ""),
        ("2 random moves on 64 places", definitions::jumbles(64, 2)?, None, ""),
        ("63 swaps of neighbours", definitions::neighbours(64), None, ""),
        ("Twiddle, 8 by 8", definitions::twiddle(8, 8), None, ""),
        ("32 blocks of 2", definitions::blocks(2, 32), None, ""),
        ("2 blocks of 32", definitions::blocks(32, 2), None, ""),
        ("128 pancakes, `only=2,127,128`", "pancakes".into(), Some(128), "2,127,128"),
        ("64 burnt, `only=1,63,64`", "burnt".into(), Some(64), "1,63,64"),
    ] {
        let goal = Board::solved(id.parse()?, Goal::Ascending, size)?.with_only(only)?;
        let board = goal.scrambled(1).swapped(0, 2);
        let game = json!({ "puzzle": id, "position": write_list(board.pieces()), "only": only });
        rows.push(json!({ "name": name, "game": game, "solvable": board.is_solvable() }));
    }
    runners::node("groups.js", &json!(rows).to_string())
}
