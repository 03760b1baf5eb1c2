//! Text that is accepted, and the notes on how it was read.

use permuzzle_engine::{
    Board, cases,
    notation::{
        Reading, Switches, read_moves, read_position, read_sequence, read_written,
        write_definitions, write_list, write_position,
    },
};

use crate::{Transcript, board, puzzle};

const PLAIN: Switches = Switches { bottom_first: false, letters_move_blank: false };
const SWITCHED: Switches = Switches { bottom_first: true, letters_move_blank: true };

pub fn write(out: &mut Transcript) {
    positions(out);
    moves(out);
    case_files(out);
}

fn positions(out: &mut Transcript) {
    out.heading("Positions");
    for (id, text) in [
        ("pancakes", "[3, 1, 2]"),
        ("pancakes", "③①②"),
        ("pancakes", "3 1 2 # mine"),
        ("pancakes", "My stack\n3 1 2"),
        ("pancakes", "stack = [3, 1, 2]"),
        ("pancakes", "4..1"),
        ("pancakes", "40..1"),
        ("pancakes", "3-1-2"),
        ("pancakes", "312"),
        ("pancakes", "3\n3 1 2"),
        ("pancakes", "4 3\n1 2"),
        ("pancakes", "3,,1,2"),
        ("pancakes", "555"),
        ("burnt", "3 1' 2"),
        ("tiles-2x2", "2x2: 1 2 x 3"),
        ("tiles-2x2", "1 2 4 3"),
        ("tiles-2x2", "1,2\n,3"),
        ("fifteen", "123456789abcdef0"),
    ] {
        let reading = Reading::of(puzzle(id), text, PLAIN).unwrap();
        out.debug(&format!("{text:?}"), (&reading.notes, reading.explanation()));
    }
    let (stack, note) = Board::interpret(puzzle("pancakes"), "3 1 2", "1 3 2", SWITCHED).unwrap();
    out.debug("bottom first", (stack.pieces(), stack.target(), note));

    let own = Reading { pieces: vec![2, 1], notes: vec!["one note".into(), "another".into()] };
    out.debug("own notes", own.explanation());
    out.debug("defaults", (Reading::default(), Switches::default()));
    out.debug("switches", Switches::read("Bottom-First", "tile"));
    out.debug("read_position", read_position(puzzle("burnt"), "(+1 −3 −2)"));
    out.debug("read_written", ["3,-2,1", "12,", "3 2 1", ""].map(read_written));
    out.debug("write_position", [write_position(&[12]), write_position(&[3, -2, 1])]);
}

fn moves(out: &mut Transcript) {
    out.heading("Sequences");
    for (id, text) in [
        ("topspin", "f(0) (F2 f19)^2 conj(f1, f2) comm(f3, (f4 f5))'"),
        ("topspin", "L2 F R T"),
        ("books", "l2 R3"),
        ("backspin", "a17,B0"),
    ] {
        out.say(text, write_list(&read_moves(puzzle(id), text).unwrap()));
    }
    let tiles = board("tiles-3x3", "1 2 3 4 0 5 6 7 8");
    for switches in [PLAIN, SWITCHED] {
        out.debug("UL", read_sequence(&tiles, "UL", &mut Vec::new(), switches));
    }
    let mut names = Vec::new();
    let moves = read_sequence(&board("line-8-4", "1..8"), "g = f0  f2; g(1) g'", &mut names, PLAIN);
    out.debug("named", (moves, &names, write_definitions(&names)));
}

fn case_files(out: &mut Transcript) {
    out.heading("Case files");
    let lines = ["", "# comment", "puzzle\tposition", "pancakes\t2,1"];
    out.debug("is_case", lines.map(cases::is_case));
    for line in ["pancakes\t312", "\"books\"\t3,1,2\t2,1,3\tanything"] {
        let (board, note) = cases::read(line, "reversed", PLAIN).unwrap();
        out.debug(&format!("{line:?}"), (board.pieces(), board.goal(), note));
    }
}
