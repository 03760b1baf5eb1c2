//! Which error each bad input gets, and its wording.

use std::fmt::Debug;

use permuzzle_engine::{
    Board, Error, Goal, History, Move, Piece, Puzzle, Solver, cases, limits, link,
    notation::{Switches, read_sequence},
    rules::{self, End},
};

use crate::{Transcript, puzzle, solved};

pub fn write(out: &mut Transcript) {
    names_and_sizes(out);
    positions(out);
    moves(out);
    built_by_a_program(out);
}

fn refused<T: Debug>(out: &mut Transcript, result: Result<T, Error>) {
    let error = result.unwrap_err();
    // A report that walks the chain of sources would say an inner error twice.
    assert!(std::error::Error::source(&error).is_none());
    out.say(&format!("{error:?}"), error);
}

fn names_and_sizes(out: &mut Transcript) {
    out.heading("Bad names and sizes");
    let huge = " ".repeat(limits::TEXT_BYTES + 1);
    for id in [&huge, "cube", "topspin-2-2", "line-8-9", "tiles-13x2"] {
        refused(out, id.parse::<Puzzle>());
    }
    refused(out, "slow".parse::<Solver>());
    refused(out, Board::solved(puzzle("pancakes"), Goal::Ascending, Some(501)));
    refused(out, Board::solved(puzzle("fifteen"), Goal::Ascending, Some(9)));
    refused(out, Board::solved(puzzle("pancakes"), Goal::Listed(vec![2, 1]), Some(3)));
    refused(out, Board::new(puzzle("pancakes"), vec![10_000], Goal::Ascending));
    refused(out, Switches::read("up", ""));
    refused(out, Switches::read("", "gap"));
    refused(out, cases::read("pancakes 2,1", "", Switches::default()));
    refused(out, Goal::read(Puzzle::Backspin, "reversed"));
    for goal in ["sorted", "spiral", "blank-first", "1,2,4"] {
        refused(out, Board::read(puzzle("pancakes"), "3,2,1", goal));
    }
    let fault = link::open("pancakes?position=2,1&moves=2&at=5", 1).unwrap().fault;
    refused(out, fault.map_or(Ok(()), Err));
}

fn positions(out: &mut Transcript) {
    out.heading("Bad positions");
    let seven_reds = "1,1,1,1,4,4,2,2,2,5,5,5,3,3,3,6,6,0,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";
    for (id, text) in [
        ("pancakes", ""),
        ("pancakes", "3,two,1"),
        ("pancakes", "1,10000"),
        ("pancakes", "1,2,.."),
        ("pancakes", "2,4,...,10"),
        ("pancakes", "3,-2,1"),
        ("pancakes", "2,0"),
        ("pancakes", "3 2\n1 ?"),
        ("pancakes", "stack 4 3\n2 1"),
        ("pancakes", "3\n2\n3\n1"),
        ("pancakes", "1,500; 2"),
        ("pancakes", "1 7\n2 9\n3 8"),
        ("books", "3,-2,1"),
        ("burnt", "1 (2) 3"),
        ("line-4-2", "1,2,-3,4"),
        ("line-4-2", "1,2,2,2"),
        ("fifteen", "1"),
        ("fifteen", "1..15"),
        ("fifteen", "1..10,10,12..15,0"),
        ("fifteen", "0..11,21,21,22,23"),
        ("fifteen", "0..11,21..24"),
        ("fifteen", "3x3: 1..8,0"),
        ("tiles-2x3", "1 2 3/0 4 5"),
        ("backspin", seven_reds),
    ] {
        refused(out, Board::read(puzzle(id), text, ""));
    }
}

/// Reads moves and plays them from the goal.
fn play(id: &str, text: &str, switches: Switches) -> Result<(), Error> {
    let board = solved(id);
    let moves = read_sequence(&board, text, &mut Vec::new(), switches)?;
    History::new(board).plan(&moves)
}

fn moves(out: &mut Transcript) {
    out.heading("Bad moves");
    let deep = "(".repeat(33);
    let long = format!("g={}", "f0 ".repeat(700));
    for (id, text) in [
        ("topspin", "f0 3"),
        ("topspin", "(f0 f1)^50001"),
        ("topspin", &deep),
        ("topspin", "f0 (f1"),
        ("topspin", "f1^0"),
        ("topspin", "f1 '"),
        ("topspin", "2g = f0"),
        ("topspin", "conj = f0"),
        ("topspin", "g = ;"),
        ("topspin", &long),
        ("topspin", "comm(f0)"),
        ("line-8-4", "f0 f5"),
        ("line-8-4", "R F"),
        ("line-8-4", "g = f0; g(9)"),
        ("pancakes", "x"),
        ("pancakes", "8"),
        ("pancakes", "g = 2; g(1)"),
        ("books", "3"),
        ("fifteen", "x"),
        ("fifteen", "0"),
        ("fifteen", "1"),
        ("fifteen", "U"),
        ("fifteen", "L9"),
        ("fifteen", "D9"),
        ("fifteen", "R9"),
        ("fifteen", "g = U"),
        ("backspin", "A18"),
        ("backspin", "A17"),
        ("backspin", "B1"),
        ("backspin", "A16'"),
    ] {
        refused(out, play(id, text, Switches::default()));
    }
    refused(out, play("fifteen", "D", Switches { letters_move_blank: true, bottom_first: false }));
    refused(out, History::new(solved("pancakes")).play(Move::Flip(End::Left, 2)));
}

/// Every variant, with fields that the engine itself would never give it.
fn built_by_a_program(out: &mut Transcript) {
    use Error::*;
    use rules::IllegalMove::*;

    out.heading("Errors built by a program");
    let (one, two, three): (usize, usize, usize) = (1, 2, 3);
    let piece: Piece = -4;
    let text = || String::from("TEXT");
    let inner = || Box::new(Empty);
    for error in [
        TextTooLong,
        UnknownPuzzle(text()),
        BeadCount,
        TurntableWidth(one),
        BoardSize,
        PieceCount,
        FixedSize { puzzle: text(), pieces: one },
        Empty,
        NotANumber { item: one, text: text() },
        LabelTooLarge { item: one, text: text() },
        OpenRange(one),
        UnevenRange(one),
        WrongCount { puzzle: text(), found: two, needed: three },
        WrongRow { row: two, found: one, needed: three },
        NegativeSize { item: one, piece, burnt: "BURNT" },
        NegativeLabel { item: one, piece },
        ZeroSize(one),
        WrongPieces(text()),
        OnLine(one, inner()),
        OtherSize { width: one, height: two, puzzle: text() },
        TitleOrPieces(one),
        SizeOrPiece(one),
        OneNumberOrTwo(text()),
        BracketedSize(1_u32),
        NumberedRows,
        NoColumns,
        BadSwitch { name: "NAME", off: "OFF", on: "ON" },
        InGoal(inner()),
        UnknownGoal(text()),
        TileGoal("GOAL"),
        FixedGoal,
        NotAMove { number: one, text: text(), form: "FORM" },
        IllegalMove { number: one, text: text(), why: IsHole },
        NoSlide { number: one, mover: "MOVER", way: "WAY" },
        OtherLetters(inner(), "MOVER"),
        SlidPastEnd(one),
        LettersInName,
        TooManyMoves,
        BracketsTooDeep,
        UnmatchedBracket(one),
        BadRepeat(one),
        StrayMark { mark: '!', at: one },
        BadName(text()),
        NameTaken(text()),
        EmptyDefinition(text()),
        DefinitionLimit,
        BadPair(one),
        NoShift(one),
        ShiftPastEnd { at: one, last: two },
        NoInverse,
        BadAt { text: text(), moves: one },
        UnknownSolver(text()),
    ] {
        out.say("error", error);
    }
    for why in [
        OtherPuzzle,
        PastTrack(one),
        PastStack(one),
        NoSuchTile,
        NotBesideBlank,
        IsHole,
        NotBesideHole,
    ] {
        out.say(&format!("{why:?}"), why);
    }
}
