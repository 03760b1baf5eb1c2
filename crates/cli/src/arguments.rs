use std::{ffi::OsString, path::PathBuf};

use clap::{Args, Parser, Subcommand};
use permuzzle_engine::{Board, Error, Order, Puzzle, Solver, limits, notation::Switches};

/// Solve, analyse, scramble and draw permutation puzzles.
#[derive(Parser)]
#[command(name = "permuzzle", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

const AFTER_HELP: &str = "\
Puzzles: topspin, topspin-N-K, line-N-K, fifteen, tiles-WxH, pancakes, burnt, books, burnt-books, backspin
Exit status: 0 answered, 1 unsolvable, 2 bad input, 3 out of time or memory";

#[derive(Subcommand)]
pub enum Command {
    /// Find moves that solve a position
    Solve(Solve),
    /// Say whether a position can be solved, with its inversions, swaps and cycles
    Analyze(Analyze),
    /// Count the positions at each distance from the goal
    Census(Census),
    /// Print a random solvable position
    Scramble(Scramble),
    /// Write a position, or the steps of some moves, as an SVG file
    Draw(Draw),
}

#[derive(Args)]
pub struct Solve {
    /// A puzzle id, such as pancakes or tiles-3x3
    #[arg(required_unless_present = "batch")]
    pub puzzle: Option<String>,
    /// The pieces, such as 3,2,4,1
    #[arg(required_unless_present_any = ["batch", "file"])]
    pub position: Option<String>,
    #[command(flatten)]
    pub listing: Listing,
    /// Read the position from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    pub file: Option<PathBuf>,
    /// Solve each line of a tab-separated file (puzzle, position, goal), printing JSON
    #[arg(long, value_name = "PATH", conflicts_with_all = ["puzzle", "position", "file"])]
    pub batch: Option<PathBuf>,
    #[command(flatten)]
    pub goal: GoalText,
    /// method (one to learn), fast (the shortest in the time) or optimal (proved shortest)
    #[arg(long, default_value_t)]
    pub solver: Solver,
    /// How long to search [default: 1 for fast, 60 for optimal]
    #[arg(long, value_parser = seconds)]
    pub seconds: Option<f64>,
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Analyze {
    /// A puzzle id, such as pancakes or tiles-3x3
    pub puzzle: String,
    /// The pieces, such as 3,2,4,1
    pub position: String,
    #[command(flatten)]
    pub listing: Listing,
    #[command(flatten)]
    pub goal: GoalText,
    /// Print the analysis as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Census {
    /// A puzzle id, such as pancakes, topspin-8-4 or tiles-3x3
    pub puzzle: String,
    /// How many pancakes or books [default: 7]
    #[arg(long)]
    pub size: Option<usize>,
    /// The pieces, such as 1,2,3,3,4,4,5
    #[arg(long, value_name = "LIST", conflicts_with = "size")]
    pub pieces: Option<String>,
    /// Print the counts as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Scramble {
    /// A puzzle id, such as pancakes or tiles-3x3
    pub puzzle: String,
    /// How many pancakes or books [default: 7]
    #[arg(long)]
    pub size: Option<usize>,
    #[command(flatten)]
    pub goal: GoalText,
    /// The same seed gives the same position [default: a random one]
    #[arg(long)]
    pub seed: Option<u64>,
    /// A position whose shortest solution is proved to have exactly this many moves
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=limits::MOVES as i64))]
    pub distance: Option<u32>,
    /// How long to look for one
    #[arg(long, value_parser = seconds, requires = "distance", default_value_t = Order::USUAL_SECONDS)]
    pub seconds: f64,
}

#[derive(Args)]
pub struct Draw {
    /// A puzzle id, such as pancakes or tiles-3x3
    pub puzzle: String,
    /// The pieces, such as 3,2,4,1
    pub position: String,
    #[command(flatten)]
    pub goal: GoalText,
    #[command(flatten)]
    pub listing: Listing,
    /// What U, D, L and R move on a board of tiles
    #[arg(long, value_parser = ["tile", "blank"], default_value = "tile")]
    pub letters: String,
    /// Draw the position after each of these moves too
    #[arg(long, default_value = "", hide_default_value = true)]
    pub moves: String,
    /// The file to write; - is standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct GoalText {
    /// A list of the pieces, reversed, or for tiles blank-first or spiral [default: ascending]
    #[arg(long = "goal", value_name = "GOAL", default_value = "", hide_default_value = true)]
    pub text: String,
}

#[derive(Args)]
pub struct Listing {
    /// How a stack of pancakes and its goal are listed
    #[arg(long, value_parser = ["top-first", "bottom-first"], default_value = "top-first")]
    pub order: String,
}

impl Listing {
    pub fn switches(&self) -> Result<Switches, Error> {
        Switches::read(&self.order, "")
    }

    /// Says on standard error how a position was read, if it was not plain.
    pub fn read(&self, puzzle: Puzzle, position: &str, goal: &GoalText) -> Result<Board, Error> {
        let (board, reading) = Board::interpret(puzzle, position, &goal.text, self.switches()?)?;
        if let Some(reading) = reading {
            eprintln!("{reading}");
        }
        Ok(board)
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds =
        text.trim().parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("it must be a number of seconds, 0 or more")
}

impl Arguments {
    /// A position such as `-1,2` would be taken for options. A leading space, which every reader
    /// skips, tells it apart and leaves mistyped options to be reported as such.
    pub fn read() -> Self {
        Self::parse_from(std::env::args_os().map(|argument| match argument.as_encoded_bytes() {
            [b'-', b'0'..=b'9', ..] => OsString::from_iter([" ".into(), argument]),
            _ => argument,
        }))
    }
}
