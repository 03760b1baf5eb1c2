//! Puzzles, goals, boards and moves.

use permuzzle_engine::{
    Action::{Reverse, Slide},
    Board,
    Goal::{self, Ascending, BlankFirst, Listed, Reversed, Spiral},
    Move::{self, Ball, Flip, Tile, Turn},
    Puzzle::{self, Backspin, Beads, Tiles},
    limits,
    notation::{write_list, write_position},
    registry::{TOYS, toy_of},
    rules::{
        self,
        Direction::{self, Down, Left, Right, Up},
        End, Grid, HOLE, Stack, Track,
        backspin::{
            self,
            Ring::{Centre, Middle, Rim},
            SlotName,
        },
    },
};

use crate::{Transcript, board, puzzle, solved};

const BURNT: Puzzle = Puzzle::Stack(Stack { shelf: false, burnt: true });
const FIRST_TOY: &str = TOYS[0].name;

pub fn write(out: &mut Transcript) {
    constants(out);
    registry(out);
    shapes(out);
    goals(out);
    moves(out);
    scrambles(out);
}

fn constants(out: &mut Transcript) {
    use End::{Left as LeftEnd, Right as RightEnd, Top};
    use limits::*;

    out.heading("Constants");
    out.debug("sizes", [BEADS, TILES_A_SIDE, STACK]);
    out.debug("text", (LABEL, TEXT_BYTES, MOVES, BRACKET_DEPTH));
    out.debug("names", (NAMES, NAME_LENGTH, DEFINITION_BYTES));
    out.debug("census", (CENSUS_ARRANGEMENTS, CENSUS_PIECES));
    out.debug("hole and slots", (HOLE, backspin::FACE_SLOTS, backspin::SLOTS));
    out.debug("directions", Direction::ALL.map(|way| (way, way.opposite())));
    // Programs index arrays by these.
    out.debug("direction numbers", [Up, Down, Left, Right].map(|way| way as usize));
    out.debug("end numbers", [Top, LeftEnd, RightEnd].map(|end| end as usize));
    out.debug("ring numbers", [Rim, Middle, Centre].map(|ring| ring as usize));
}

fn registry(out: &mut Transcript) {
    out.heading("Registry");
    out.say("first", FIRST_TOY);
    // More toys may follow these.
    for toy in &TOYS[..4] {
        out.debug("toy", toy);
    }
    for id in ["TopSpin", "line-5-3", "fifteen", "tiles-2x3", "pancakes", "burnt-books", "backspin"]
    {
        let puzzle = puzzle(id);
        let toy = toy_of(puzzle);
        let variant = toy.variants.iter().find(|variant| variant.covers(puzzle));
        let usual = variant.map(|variant| variant.puzzle().to_string());
        out.debug(id, (puzzle.to_string(), toy.name, usual, puzzle.places(), puzzle.is_burnt()));
    }
}

fn shapes(out: &mut Transcript) {
    out.heading("Shapes");
    let track = Track::new(8, 3, false).unwrap();
    let grid = Grid::new(4, 3).unwrap();
    for puzzle in [Beads(track), Tiles(grid), BURNT, puzzle("books"), Backspin] {
        let shape = match puzzle {
            Beads(t) => format!("{:?}", (t.beads(), t.window(), t.is_oval(), t.flips())),
            Tiles(g) => format!("{:?}", (g.width(), g.height(), g.cells())),
            Puzzle::Stack(stack) => format!("{stack:?} {:?}", stack.ends()),
            _ => format!("{puzzle:?}"),
        };
        out.say(&puzzle.to_string(), shape);
    }
    out.debug("cells", (grid.cell(1, 2), grid.row_and_column(7), grid.distance(0, 11)));
    out.debug("beside cell 3", Direction::ALL.map(|way| grid.neighbour(3, way)));
    out.debug("round cell 5", Vec::from_iter(grid.neighbours(5)));
    for slot in [0, 1, 2, 17, 25, 35] {
        let place = (backspin::face(slot), backspin::area(slot), backspin::ring(slot));
        let kind = (backspin::is_spoke(slot), backspin::colour(slot));
        let joins = (backspin::are_joined(slot, 1), Vec::from_iter(backspin::neighbours(slot)));
        out.debug(&SlotName(slot).to_string(), (place, kind, joins));
    }
}

fn goals(out: &mut Transcript) {
    out.heading("Goals");
    let tiles = puzzle("tiles-3x2");
    for goal in [Ascending, Reversed, BlankFirst, Spiral, Listed(vec![1, 0, 2, 3, 4, 5])] {
        let text = goal.to_string();
        let board = Board::solved(tiles, goal, None).unwrap();
        let read_back = (Goal::called(&text), Goal::read(tiles, &text));
        out.debug(&format!("{text:?}"), (board.goal(), board.target(), read_back));
    }
    out.debug("default", Goal::default());
    out.debug("named", [tiles, BURNT, Backspin].map(Goal::named));
}

fn moves(out: &mut Transcript) {
    out.heading("Moves");
    let plays: [(Board, Move); 5] = [
        (solved("topspin-5-3"), Turn(4)),
        (solved("tiles-2x2"), Tile(2)),
        (board("burnt", "2,-3,1"), Flip(End::Top, 2)),
        (board("books", "2,1"), Flip(End::Right, 2)),
        (solved("backspin"), Ball(18)),
    ];
    for (mut board, mv) in plays {
        out.say(&board.puzzle().to_string(), write_list(&board.legal_moves()));
        let action = board.action(mv);
        let back = board.play(mv);
        out.debug(&mv.to_string(), (action, back, board.pieces(), board.is_solved()));
    }
    for action in [Reverse { start: 1, len: 3, turn_over: true }, Slide { from: 0, to: 2 }] {
        let mut letters = ['a', 'b', 'c', 'd'];
        let mut pieces = [1, 2, 3, 4];
        action.permute(&mut letters);
        action.apply(&mut pieces);
        out.debug("action", (letters, pieces, Vec::from_iter(action.moved(4))));
    }
    out.debug("places", (rules::hole(&[2, 0, 1]), rules::place_of(&[2, 0, 1], 1)));

    let stack = Board::new(BURNT, vec![5, -2, 5], Reversed).unwrap();
    out.debug("sizes", stack.sizes());
    out.debug("at goal", stack.at_goal().pieces());
    out.debug("swapped", stack.swapped(0, 1).pieces());
    out.debug("turned over", stack.turned_over(2).pieces());
}

fn scrambles(out: &mut Transcript) {
    out.heading("Scrambles");
    let tracks = ["topspin", "topspin-8-3", "topspin-6-5", "line-12-4", "line-5-5", "line-9-7"];
    let others = ["fifteen", "pancakes", "burnt", "books", "burnt-books", "backspin"];
    for id in tracks.into_iter().chain(others) {
        for seed in [1, u64::MAX] {
            out.say(id, write_position(solved(id).scrambled(seed).pieces()));
        }
    }
    out.debug("three sizes", solved("burnt").scrambled_with_sizes(3, 1).unwrap().pieces());
}
