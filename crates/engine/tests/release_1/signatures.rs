//! The type of every function and constant, and the fields of every all-public struct.
//!
//! A function that takes or returns an `impl Trait` has no pointer type that can be written, so the
//! other modules call it instead. They also import and build every variant of every enum.
#![allow(clippy::type_complexity)]

use std::{fmt::Display, ops::RangeInclusive};

use permuzzle_engine::{
    Action, Answer, Board, Error, Found, Goal, Guide, History, Job, Made, Move, Order, Piece,
    Progress, Puzzle, Reason, Solution, Solver, SpokenStep, Step, Tables, Verdict, Wish, cases,
    describe_move, excerpt, limits,
    link::{self, Opened},
    maths::{
        Analysis, Census, CensusRefusal, Cycle, Flood, FloodEnd, FloodReport, Graph, Invariant,
        Level, ParityCheck, ParityTally, Permutation, Product,
        blocks::{self, Whole},
        counting::{self, Alike},
        one_swap_repair, pancakes, rim,
    },
    notation::{self, Definition, Reading, Switches},
    registry::{self, Toy, Variant},
    rules::{
        self, Direction, End, Grid, IllegalMove, Stack, Track,
        backspin::{self, Ring, SlotName},
    },
    words,
};

const _: i16 = 0 as Piece;

const _: fn(Puzzle) -> Option<usize> = Puzzle::places;
const _: fn(Puzzle) -> bool = Puzzle::is_burnt;

const _: fn(Puzzle, &str) -> Result<Goal, Error> = Goal::read;
const _: fn(&str) -> Option<Goal> = Goal::called;
const _: fn(Puzzle) -> &'static [Goal] = Goal::named;

const _: fn(Puzzle, Vec<Piece>, Goal) -> Result<Board, Error> = Board::new;
const _: fn(Puzzle, &str, &str) -> Result<Board, Error> = Board::read;
const _: fn(Puzzle, &str, &str, Switches) -> Result<(Board, Option<String>), Error> =
    Board::interpret;
const _: fn(Puzzle, Goal, Option<usize>) -> Result<Board, Error> = Board::solved;
const _: fn(&Board) -> Board = Board::at_goal;
const _: fn(&Board) -> Puzzle = Board::puzzle;
const _: fn(&Board) -> &Goal = Board::goal;
const _: fn(&Board) -> &[Piece] = Board::target;
const _: fn(&Board) -> &[Piece] = Board::pieces;
const _: fn(&Board) -> Vec<Piece> = Board::sizes;
const _: fn(&Board) -> bool = Board::is_solved;
const _: fn(&Board) -> Verdict = Board::verdict;
const _: fn(&Board, Move) -> Result<Action, IllegalMove> = Board::action;
const _: fn(&mut Board, Move) -> Result<Move, IllegalMove> = Board::play;
const _: fn(&Board) -> Vec<Move> = Board::legal_moves;
const _: fn(&Board, usize, usize) -> Board = Board::swapped;
const _: fn(&Board, usize) -> Board = Board::turned_over;
const _: fn(&Board, u64) -> Board = Board::scrambled;
const _: fn(&Board, usize, u64) -> Result<Board, Error> = Board::scrambled_with_sizes;

const _: fn(Board) -> History = History::new;
const _: fn(&History, Board) -> History = History::restarted;
const _: fn(&History) -> &Board = History::start;
const _: fn(&History) -> &Board = History::current;
const _: fn(&History) -> &[Move] = History::moves;
const _: fn(&History) -> usize = History::at;
const _: fn(&History) -> &[Move] = History::ahead;
const _: fn(&History) -> Option<Move> = History::undoing;
const _: fn(&History, &[Move]) -> Result<(), Error> = History::check;
const _: fn(&mut History, &[Move]) -> Result<(), Error> = History::plan;
const _: fn(&mut History, Move) -> Result<(), Error> = History::play;
const _: fn(&mut History, usize) = History::seek;
const _: fn(&History, usize) -> Vec<Move> = History::way_to;
const _: fn(History) -> Vec<Definition> = |history| history.definitions;

const _: fn(&Board) -> Guide = Guide::new;
const _: fn(&Guide) -> &Board = Guide::board;
const _: fn(&Guide) -> Option<Move> = Guide::next_move;
const _: fn(&Guide) -> Option<Progress> = Guide::distance;
const _: fn(&mut Guide, &[Move], usize) = Guide::learn;
const _: fn(&mut Guide, Move) = Guide::follow;

const _: [Solver; 3] = Solver::ALL;
const _: fn(Solver) -> f64 = Solver::usual_seconds;
const _: fn(Progress) -> bool = Progress::is_exact;
const _: fn(&Board, Solver, f64) -> Result<Job, Verdict> = Job::new;
const _: fn(&Job) -> &Board = Job::board;
const _: fn(&Job) -> Solver = Job::solver;
const _: fn(&mut Job, &mut Tables, fn() -> f64, f64) -> bool = Job::advance;
const _: fn(&Job) -> Progress = Job::progress;
const _: fn(&Job) -> Solution = Job::solution;
const _: fn(&Job, f64) -> Answer = Job::answer;
const _: fn(&Job, f64) -> (Found, Vec<Vec<usize>>) = Job::found;
const _: fn(Solver, &Found) -> bool = Answer::is_at_limit;
const _: fn(&Step, &Board) -> String = Step::say;
const _: fn(&Board, Move) -> String = describe_move;
const _: fn(&str) -> String = excerpt;

const _: f64 = Order::USUAL_SECONDS;
const _: fn(&Board, Wish, usize, u64) -> Order = Order::new;
const _: fn(&mut Order, &mut Tables, &mut dyn FnMut() -> f64) -> bool = Order::advance;
const _: fn(&Order) -> Made = Order::made;

const _: fn(&str) -> bool = cases::is_case;
const _: fn(&str, &str, Switches) -> Result<(Board, Option<String>), Error> = cases::read;

const _: [RangeInclusive<usize>; 3] = [limits::BEADS, limits::TILES_A_SIDE, limits::STACK];
const _: [u32; 2] = [limits::LABEL, limits::CENSUS_ARRANGEMENTS];
const _: [usize; 3] = [limits::TEXT_BYTES, limits::MOVES, limits::BRACKET_DEPTH];
const _: [usize; 2] = [limits::NAMES, limits::NAME_LENGTH];
const _: [usize; 2] = [limits::DEFINITION_BYTES, limits::CENSUS_PIECES];

const _: fn(&History) -> String = link::write;
const _: fn(&History) -> (Puzzle, Vec<(&'static str, String)>) = link::parameters;
const _: fn(&str, &str) -> String = link::parameter;
const _: fn(&str) -> String = link::subject;
const _: fn(&str, u64) -> Result<Opened, Error> = link::open;
const _: fn(&str, &dyn Fn(&str) -> String, u64) -> Result<Opened, Error> = link::open_parts;
const _: fn(&str) -> String = link::encode;
const _: fn(&str) -> String = link::decode;

const _: fn(&str, &str) -> Result<Switches, Error> = Switches::read;
const _: fn(Puzzle, &str, Switches) -> Result<Reading, Error> = Reading::of;
const _: fn(&Reading) -> Option<String> = Reading::explanation;
const _: fn(Puzzle, &str) -> Result<Vec<Piece>, Error> = notation::read_position;
const _: fn(&str) -> Option<Vec<Piece>> = notation::read_written;
const _: fn(Puzzle, &str) -> Result<Vec<Move>, Error> = notation::read_moves;
const _: fn(&Board, &str, &mut Vec<Definition>, Switches) -> Result<Vec<Move>, Error> =
    notation::read_sequence;
const _: fn(&[Move]) -> String = notation::write_list::<Move>;
const _: fn(&[Piece]) -> String = notation::write_position;
const _: fn(&[Definition]) -> String = notation::write_definitions;

const _: &[Toy] = registry::TOYS;
const _: fn(Puzzle) -> &'static Toy = registry::toy_of;
const _: fn(&Variant) -> Puzzle = Variant::puzzle;
const _: fn(&Variant, Puzzle) -> bool = Variant::covers;

const _: Piece = rules::HOLE;
const _: fn(&[Piece]) -> usize = rules::hole;
const _: fn(&[Piece], Piece) -> usize = rules::place_of;
const _: fn(rules::Move) -> Move = std::convert::identity;
const _: fn(rules::Action) -> Action = std::convert::identity;
const _: fn(Action, &mut [char]) = Action::permute::<char>;
const _: fn(Action, &mut [Piece]) = Action::apply;
const _: fn(usize, usize, bool) -> Result<Track, Error> = Track::new;
const _: [fn(Track) -> usize; 3] = [Track::beads, Track::window, Track::flips];
const _: fn(Track) -> bool = Track::is_oval;
const _: fn(Stack) -> &'static [End] = Stack::ends;
const _: [Direction; 4] = Direction::ALL;
const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(usize, usize) -> Result<Grid, Error> = Grid::new;
const _: [fn(Grid) -> usize; 3] = [Grid::width, Grid::height, Grid::cells];
const _: [fn(Grid, usize, usize) -> usize; 2] = [Grid::cell, Grid::distance];
const _: fn(Grid, usize) -> (usize, usize) = Grid::row_and_column;
const _: fn(Grid, usize, Direction) -> Option<usize> = Grid::neighbour;

const _: [usize; 2] = [backspin::FACE_SLOTS, backspin::SLOTS];
const _: [fn(usize) -> usize; 2] = [backspin::face, backspin::area];
const _: fn(usize) -> bool = backspin::is_spoke;
const _: fn(usize) -> Ring = backspin::ring;
const _: fn(usize) -> Piece = backspin::colour;
const _: fn(usize, usize) -> bool = backspin::are_joined;
const _: fn(usize) -> SlotName = SlotName;
const _: fn(SlotName) -> usize = |SlotName(slot)| slot;

const _: fn(Puzzle, usize) -> String = words::move_count;
const _: fn(Puzzle, Progress) -> String = words::quality;
const _: fn(usize, &str) -> String = words::counted;
const _: fn(u64) -> String = words::thousands;
const _: fn(&dyn Display) -> String = words::sentence;
const _: fn(String) -> String = words::capital;
const _: fn(Piece) -> &'static str = words::colour_name;
const _: fn(&[Piece]) -> String = words::list::<Piece>;
const _: fn(usize) -> String = words::times;
const _: fn(bool) -> &'static str = words::parity;

const _: fn(&Board) -> Analysis = Analysis::of;
const _: fn(&Board, u64) -> Result<Census, CensusRefusal> = Census::new;
const _: fn(&Board) -> Result<u32, CensusRefusal> = Census::size;
const _: fn(&Census) -> &[Level] = Census::levels;
const _: fn(&Census) -> f64 = Census::share_done;
const _: fn(&mut Census) -> bool = Census::advance;
const _: fn(&Board, bool, usize) -> Option<Flood> = Flood::new;
const _: fn(Track, usize) -> usize = Flood::capacity;
const _: fn(&Flood) -> &FloodReport = Flood::report;
const _: fn(&Flood) -> f64 = Flood::share_done;
const _: fn(&mut Flood) -> bool = Flood::advance;
const _: fn(&Board) -> Graph = Graph::of;
const _: fn(&Graph, &[Piece]) -> Option<usize> = Graph::node_of;
const _: fn(&Board) -> Option<Invariant> = Invariant::of;
const _: fn(&Invariant) -> bool = Invariant::counts_rows;
const _: fn(&Invariant) -> usize = Invariant::total;
const _: fn(&Board) -> Option<(usize, usize)> = one_swap_repair;

const _: usize = ParityCheck::MOST_ITEMS;
const _: fn(usize) -> ParityCheck = ParityCheck::all;
const _: fn(usize, u64, u64) -> ParityCheck = ParityCheck::sampled;
const _: fn(&mut ParityCheck) -> bool = ParityCheck::advance;
const _: fn(&ParityCheck) -> ParityTally = ParityCheck::tally;
const _: fn(&ParityCheck) -> f64 = ParityCheck::share_done;

const _: fn(&[Piece], &[Piece]) -> Option<Permutation> = Permutation::between;
const _: fn(&Board, &[Move]) -> Result<Permutation, IllegalMove> = Permutation::of_moves;
const _: fn(&Permutation) -> &[usize] = Permutation::homes;
const _: fn(&Permutation) -> usize = Permutation::inversions;
const _: fn(&Permutation) -> Vec<Cycle> = Permutation::cycles;
const _: fn(&Permutation) -> Vec<(usize, usize)> = Permutation::fewest_swaps;
const _: fn(&Permutation) -> u128 = Permutation::order;

const _: fn(usize, usize) -> Product = Product::power;
const _: [fn(usize) -> Product; 2] = [Product::of, Product::factorial];
const _: [fn(Product, &Product) -> Product; 2] = [Product::times, Product::over];
const _: fn(&Product) -> Option<u64> = Product::to_u64;
const _: fn(&Product) -> f64 = Product::to_f64;
const _: fn(&Product) -> String = Product::digits;

const _: usize = blocks::BLOCK;
const _: [usize; 6] = blocks::SWAP_BLOCKS;
const _: fn(&Board) -> bool = blocks::applies;
const _: fn(usize) -> Vec<Step> = blocks::steps;
const _: fn(usize) -> usize = blocks::formula;
const _: fn(&Board, Piece) -> usize = blocks::block_of;
const _: fn(&Board) -> Vec<Whole> = blocks::whole;

const _: fn(&Alike) -> Product = Alike::orders;
const _: fn(&Board) -> Vec<Alike> = counting::alike;
const _: [fn(&Board) -> Product; 2] = [counting::arrangements, counting::reachable];
const _: fn(&Board) -> bool = counting::has_impossible_positions;
const _: fn(Track) -> Product = counting::one_in;
const _: fn(Track) -> String = counting::why;

const _: [(usize, &str); 19] = pancakes::HARDEST;
const _: fn(&Board) -> Vec<usize> = pancakes::gaps;
const _: fn(usize) -> Vec<Piece> = pancakes::worst_for_the_method;
const _: fn(&Board) -> Vec<Move> = pancakes::sink_largest;
const _: fn(&Board, &[Move]) -> Option<(Board, Vec<Move>)> = pancakes::without_largest;

const _: fn(&[Piece]) -> bool = rim::inner_balls_are_home;
const _: fn(&[Piece]) -> Vec<(usize, u8)> = rim::choices;

/// Takes a struct apart and builds it again, which fails if a field is added, renamed or retyped.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn($name) -> $name = |$name { $($field),* }| {
            $(let $field: $type = $field;)*
            $name { $($field),* }
        };
    };
}

fields! { Found {
    moves: Vec<String>,
    length: usize,
    optimal: bool,
    lower_bound: usize,
    steps: Vec<SpokenStep>,
    millis: f64,
} }
fields! { SpokenStep { say: String, moves: Vec<String> } }
fields! { Solution { steps: Vec<Step>, lower_bound: usize } }
fields! { Step { reason: Reason, moves: Vec<Move>, focus: Vec<usize> } }
fields! { Progress { at_least: usize, found: usize } }
fields! { Verdict { solvable: bool, reason: String } }
fields! { Opened { history: History, fault: Option<Error>, reading: Option<String> } }
fields! { Switches { bottom_first: bool, letters_move_blank: bool } }
fields! { Reading { pieces: Vec<Piece>, notes: Vec<String> } }
fields! { Definition { name: String, source: String, moves: Vec<Move> } }
fields! { Toy { name: &'static str, summary: &'static str, variants: &'static [Variant] } }
fields! { Variant { name: &'static str, id: &'static str } }
fields! { Stack { shelf: bool, burnt: bool } }
fields! { Analysis {
    position: Vec<Piece>,
    goal: Vec<Piece>,
    solvable: bool,
    reason: String,
    inversions: Option<usize>,
    swaps: Option<usize>,
    cycles: Option<Vec<Vec<Piece>>>,
    gaps: Option<usize>,
    repair: Option<[Piece; 2]>,
    arrangements: String,
    reachable: String,
} }
fields! { Level { count: u32, examples: Vec<String> } }
fields! { FloodReport { depths: [Vec<u32>; 2], end: Option<FloodEnd> } }
fields! { Graph { nodes: Vec<(Board, usize)>, edges: Vec<(usize, usize, Move)> } }
fields! { Invariant { tiles: Vec<Piece>, order: Permutation, blank_rows: usize, width: usize } }
fields! { ParityTally { both_even: u64, both_odd: u64, disagreeing: u64 } }
fields! { Cycle { places: Vec<usize>, turns_over: bool } }
fields! { Whole { start: usize, block: usize, name: String } }
fields! { Alike { kinds: Vec<Piece>, each: usize } }
