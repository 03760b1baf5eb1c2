//! Every input, and which part of the controller handles it.

use permuzzle_engine::{
    History, Move, Solver,
    notation::{Definition, ParsedMoves},
};
use permuzzle_messages::Message;
use permuzzle_scene::{Key, Marks, Point};
use permuzzle_solver::Report;

use super::{
    authored::AuthoredGame, other_games::Origin, pointer_state::PointerState, state::Game,
};
use crate::{GameRecord, Hints};

/// Something that the user, the clock or the solver has done. A game changes in no other way.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Changes to another game, keeping the user's settings and names. Undo takes it back.
    Load(Box<GameRecord>),
    /// The same, from a control such as a slider. A run of these from one control is undone as one.
    Adjust {
        control: &'static str,
        history: Box<History>,
    },
    /// Changes to another game, and forgets all those before it.
    Begin(Box<GameRecord>),
    /// The same, for a game that the reader can come back to.
    BeginAuthored(Box<AuthoredGame>),
    /// Changes the author's game. A reader who has left it is not disturbed.
    Amend(Box<AuthoredGame>),
    /// Goes back to the author's game, where it was left. Undo can take this back.
    Rejoin,
    /// Plays the author's step with this index.
    AuthorStep(usize),
    /// Takes in moves of this game that were made on another board.
    CatchUp(Box<History>),
    /// Replaces the sequences that the player has named.
    Define(Vec<Definition>),
    Mark(Marks),
    /// Refuses any move but these, on a board that cannot be restricted to them itself.
    AllowOnly(Vec<Move>),

    /// A pointer goes down; moving less than `tap_radius` from there is still a tap.
    Press {
        at: Point,
        tap_radius: f32,
    },
    PointerMove(Point),
    Release,
    /// The pointer has left the board, or the browser has taken it.
    PointerGone,
    Key(Key),
    Arrange(bool),
    /// Makes these moves at once, and shows them one after another.
    Moves(Vec<Move>),
    /// The same, for a sequence as it was written, which may slide the beads too.
    Sequence(ParsedMoves),
    /// The same, for a sequence that has been defined.
    Named(usize),
    /// Slides or turns, for free, until this move could be made.
    LineUp(Move),

    /// Scrambles with this seed.
    Scramble(u64),
    Undo,
    Redo,
    Reset,

    Hint,
    /// Turns Teach me on or off. Turned on again, it plans afresh from the present position.
    Teach(bool),
    /// The code of Teach me has come, or has failed to.
    PlannerLoaded(Result<(), Message>),
    /// Undoes the moves that broke what Teach me had finished.
    TakeBack,
    /// Goes back to the first move that lost ground. It has this index, and the goal was this many
    /// moves away before it.
    Review {
        index: usize,
        to_go: usize,
    },
    Coach(bool),
    Solver(Solver),
    Solve,
    Cancel,
    /// Ends a search with the best solution that it has so far.
    TakeBest,
    Report(Report),
    /// Ends all playing and searching.
    Stop,

    Play,
    Pause,
    StepBack,
    StepForward,
    /// Jumps to where this many moves have been played.
    Seek(usize),
    /// As `Seek`, but showing the moves on the way.
    Travel(usize),
    Speed(f32),

    /// This many seconds have passed.
    Tick(f32),
    /// The board's space is now this many pixels wide and high.
    Resize(Point),
    /// Whether to show a newcomer how to move.
    Cue(bool),
    /// Whether the board takes moves by hand, or is only looked at.
    Playable(bool),
}

/// How much an input may have changed. Most frames need only a picture, or not even that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Changed {
    Nothing,
    Picture,
    Anything,
}

impl Input {
    pub fn load(game: impl Into<GameRecord>) -> Self {
        Self::Load(Box::new(game.into()))
    }
}

impl Game {
    pub(crate) fn handle(&mut self, input: Input) -> Changed {
        let mut changed = Changed::Anything;
        match input {
            Input::Load(record) => self.replace(*record, Origin::Loaded),
            Input::Adjust { control, history } => {
                self.replace((*history).into(), Origin::Adjusted(control));
            }
            Input::Begin(record) => {
                self.forget_all();
                self.open(*record);
            }
            Input::BeginAuthored(authored) => {
                self.forget_all();
                self.set_authored(*authored);
            }
            Input::Amend(authored) => self.set_authored(*authored),
            Input::Rejoin => self.rejoin(),
            Input::AuthorStep(index) => self.show_author_step(index),
            Input::CatchUp(history) => self.catch_up(*history),
            Input::Define(definitions) => {
                self.history.definitions = definitions;
                self.revision += 1;
            }
            Input::Mark(marks) => self.view.marks = marks,
            Input::AllowOnly(moves) => self.allowed_moves = moves,

            Input::Press { at, tap_radius } => self.press(at, tap_radius),
            Input::PointerMove(at) => self.move_pointer(at),
            Input::Release => self.release(),
            Input::PointerGone => self.drop_pointer(),
            Input::Key(key) => self.key(key),
            Input::Arrange(arranging) => {
                self.interrupt();
                self.requests.cancel();
                match arranging {
                    true => self.enter(self.mode.for_arranging()),
                    false => self.stop_arranging(),
                }
                self.pointer = PointerState::default();
            }
            Input::Moves(moves) => self.make_in_turn(&moves),
            Input::Sequence(sequence) => self.make_sequence(&sequence),
            Input::Named(index) => self.make_named(index),
            Input::LineUp(mv) => self.line_up(mv),

            Input::Scramble(seed) => {
                self.replace(GameRecord::scramble(self.history.start(), seed), Origin::Scrambled);
            }
            Input::Undo => self.undo(),
            Input::Redo => self.redo(),
            Input::Reset => self.reset(),

            Input::Hint => self.climb_ladder(),
            Input::Teach(true) => self.start_teaching(),
            Input::Teach(false) => self.stop_teaching(),
            Input::PlannerLoaded(outcome) => self.take_planner(outcome),
            Input::TakeBack => self.take_back(),
            Input::Review { index, to_go } => self.review(index, to_go),
            Input::Coach(on) => {
                self.requests.is_coaching = on;
                if on {
                    self.stop_teaching();
                }
            }
            Input::Solver(solver) => self.solver = solver,
            Input::Solve => {
                self.had_solver = true;
                self.solve()
            }
            Input::Cancel => self.requests.cancel(),
            Input::TakeBest => self.requests.take_best(),
            Input::Report(report) => self.receive(report),
            Input::Stop => {
                self.interrupt();
                self.requests.is_coaching = false;
                self.requests.cancel();
            }

            Input::Play => self.play(),
            Input::Pause => {
                self.set_running(false);
                self.animator.stop_resting();
            }
            Input::StepBack => self.step_back(),
            Input::StepForward => self.step_forward(),
            Input::Seek(at) => self.seek(at),
            Input::Travel(at) => {
                self.stop_teaching();
                self.watch();
                self.travel(at)
            }
            Input::Speed(speed) => self.speed = speed,

            Input::Tick(seconds) => changed = self.tick(seconds),
            Input::Resize(space) => {
                self.view.space = space;
                self.lay_out();
            }
            Input::Cue(is_wanted) => self.view.want_cue(is_wanted),
            Input::Playable(is_playable) => {
                self.view.is_playable = is_playable;
                self.lay_out();
            }
        }
        if self.followed().is_some() {
            self.following.last_at = self.history.at();
        }
        self.refresh_marks();
        if self.requests.is_coaching {
            self.note_hints(Hints::Seen);
        }
        if self.is_solvable() && !self.is_replaying() && !self.is_arranging() {
            self.requests.search_if_needed();
        }
        changed
    }
}
