//! The controller: one game, and what each thing that the user, the clock or the solver does
//! means for it. The history changes at once; the picture catches up.

mod adviser;
mod animator;
mod caption;
mod hand;
mod script;
#[cfg(test)]
mod tests;

use permuzzle_engine::{
    Board, History, Move, Solver, Verdict, describe_move,
    notation::Definition,
    words::{move_count, sentence},
};
use permuzzle_scene::{Frame, Key, Marks, Motion, Point, Pose, Scene, Stage, Turn};
use permuzzle_solver::{Report, Request};

pub use self::caption::Caption;
use self::{
    adviser::{Adviser, News},
    animator::Animator,
    hand::Hand,
    script::Script,
};

/// Seconds of stillness before each move of a replay, and before a step that has to be read.
const PAUSE: f32 = 0.12;
const READING_PAUSE: f32 = 0.8;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Changes to another game, keeping the user's settings.
    Load(Box<History>),
    Define(Vec<Definition>),
    Mark(Marks),

    /// A pointer goes down; moving less than `slop` from there is still a tap.
    Press {
        at: Point,
        slop: f32,
    },
    PointerMove(Point),
    Release,
    /// The pointer has left the board, or the browser has taken it.
    PointerGone,
    Key(Key),
    Arrange(bool),
    /// Makes these moves at once, and shows them one after another.
    Moves(Vec<Move>),
    /// The same, for a sequence that has been defined.
    Named(usize),
    /// Slides or turns, for free, until this move could be made.
    LineUp(Move),

    Scramble(u64),
    Undo,
    Redo,
    Reset,

    Hint,
    Coach(bool),
    Solver(Solver),
    Solve,
    Cancel,
    TakeBest,
    Report(Report),
    /// Ends all playing and searching.
    Stop,

    Play,
    Pause,
    StepBack,
    StepForward,
    Seek(usize),
    /// As `Seek`, but showing the moves on the way.
    Travel(usize),
    Speed(f32),

    /// This many seconds have passed.
    Tick(f32),
    /// The board's space is now this many times as wide as it is high.
    Resize(f32),
}

pub struct Game {
    pub history: History,
    pub verdict: Verdict,
    pub solver: Solver,
    pub speed: f32,
    pub playing: bool,
    pub arranging: bool,
    pub(crate) adviser: Adviser,
    /// Something that went wrong, shown until the next move.
    pub notice: Option<String>,
    /// Whether a hint or the coach, and whether the solver, has been asked for in this game.
    pub had_hints: bool,
    pub had_solver: bool,
    /// The latest move in words, unless the history has jumped since.
    latest: String,
    stage: Stage,
    aspect: f32,
    animator: Animator,
    hand: Hand,
    script: Option<Script>,
    /// Whether the moves ahead are being watched, and so are narrated.
    watching: bool,
    marks: Marks,
    /// Counts changes to the history.
    revision: u32,
    /// For each run of moves not yet taken, the board before it.
    played: Vec<(Board, Vec<Move>)>,
}

impl Game {
    /// `calm` replaces animation with cuts.
    pub(crate) fn new(history: History, calm: bool) -> Self {
        const USUAL_ASPECT: f32 = 2.0;
        let board = history.current();
        Self {
            verdict: board.verdict(),
            solver: Solver::default(),
            speed: 1.0,
            playing: false,
            arranging: false,
            adviser: Adviser::new(board),
            notice: None,
            had_hints: false,
            had_solver: false,
            latest: String::new(),
            stage: Stage::new(board, USUAL_ASPECT),
            aspect: USUAL_ASPECT,
            animator: Animator::new(pose_of(&history), calm),
            hand: Hand::default(),
            script: None,
            watching: !history.ahead().is_empty(),
            marks: Marks::None,
            revision: 0,
            played: Vec::new(),
            history,
        }
    }

    fn load(&mut self, history: History) {
        self.stage = Stage::new(history.current(), self.aspect);
        (self.script, self.had_hints, self.had_solver) = (None, false, false);
        self.watching = !history.ahead().is_empty();
        self.arranging = false;
        self.history = history;
        self.playing = false;
        self.jumped();
    }

    pub(crate) fn handle(&mut self, input: Input) {
        match input {
            Input::Load(history) => self.load(*history),
            Input::Define(definitions) => {
                self.history.definitions = definitions;
                self.revision += 1;
            }
            Input::Mark(marks) => self.marks = marks,

            Input::Press { at, slop } => self.press(at, slop),
            Input::PointerMove(at) => self.move_pointer(at),
            Input::Release => self.release(),
            Input::PointerGone => self.drop_pointer(),
            Input::Key(key) => self.key(key),
            Input::Arrange(arranging) => {
                self.interrupt();
                self.adviser.cancel();
                (self.arranging, self.hand) = (arranging, Hand::default());
            }
            Input::Moves(moves) => self.make_in_turn(&moves),
            Input::Named(index) => {
                let named = self.history.definitions.get(index);
                self.make_in_turn(&named.map(|named| named.moves.clone()).unwrap_or_default())
            }
            Input::LineUp(mv) => {
                self.interrupt();
                self.animator.show(Motion::Turn(self.animator.pose().lined_up(mv)));
            }

            Input::Scramble(seed) => self.start_at(self.history.start().scrambled(seed)),
            Input::Undo => self.step(false, self.watching),
            Input::Redo => self.step(true, self.watching),
            Input::Reset => self.seek(0, false),

            Input::Hint => {
                self.had_hints = true;
                self.hint()
            }
            Input::Coach(on) => self.adviser.coaching = on,
            Input::Solver(solver) => self.solver = solver,
            Input::Solve => {
                self.had_solver = true;
                self.solve()
            }
            Input::Cancel => self.adviser.cancel(),
            Input::TakeBest => self.adviser.take_best(),
            Input::Report(report) => self.hear(report),
            Input::Stop => {
                self.interrupt();
                self.adviser.coaching = false;
                self.adviser.cancel();
            }

            Input::Play => self.play(),
            Input::Pause => {
                self.playing = false;
                self.animator.stop_resting();
            }
            Input::StepBack => self.step(false, true),
            Input::StepForward => self.step(true, true),
            Input::Seek(at) => self.seek(at, true),
            Input::Travel(at) => {
                self.watching = true;
                self.travel(at)
            }
            Input::Speed(speed) => self.speed = speed,

            Input::Tick(seconds) => self.tick(seconds),
            Input::Resize(aspect) => {
                (self.aspect, self.stage) = (aspect, Stage::new(self.history.current(), aspect))
            }
        }
        self.had_hints |= self.adviser.coaching;
        self.adviser.refresh(self.verdict.solvable && !self.playing && !self.arranging);
    }

    /// The requests that are waiting to go to the solver.
    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.adviser.take_requests()
    }

    pub(crate) fn take_played(&mut self) -> Vec<(Board, Vec<Move>)> {
        std::mem::take(&mut self.played)
    }

    /// Changes with the history, with where the picture will come to rest, and on Play and Pause.
    pub(crate) fn version(&self) -> (u32, Turn, bool) {
        (self.revision, self.animator.resting_turn(), self.playing)
    }

    /// The present position, slid or turned as it will be once the picture is still.
    pub fn resting_pose(&self) -> Pose {
        let mut pose = pose_of(&self.history);
        pose.turn = self.animator.resting_turn();
        pose
    }

    /// Whether it wants [`Input::Tick`].
    pub fn is_moving(&self) -> bool {
        self.playing || self.animator.is_busy()
    }

    /// Solved, and seen to be: the last piece has landed.
    pub fn is_solved(&self) -> bool {
        self.history.current().is_solved() && !self.animator.has_moves_to_show()
    }

    /// Whether the moves being played are a solver's, and not the player's own.
    pub fn is_showing_a_solution(&self) -> bool {
        self.script.is_some() && self.watching
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn scene(&self) -> Scene {
        let pose = self.animator.pose();
        let mut frame = Frame {
            motion: self.animator.motion(),
            cheer: self.animator.cheer(),
            marks: self.marks.clone(),
            ..Frame::default()
        };
        if let Some(step) =
            self.narrated_move().and_then(|index| self.script.as_ref()?.step_at(index))
        {
            frame.focus.clone_from(&step.focus);
        }
        self.hand.show(pose, &mut frame);
        if let Some(mv) = self.adviser.hint().filter(|_| !self.animator.has_moves_to_show()) {
            let moved = pose
                .board()
                .action(mv)
                .into_iter()
                .flat_map(|action| action.moved(pose.ids().len()));
            frame.focus = moved.map(|place| pose.ids()[place]).collect();
            if frame.preview.is_empty() {
                frame.preview = vec![mv];
            }
        }
        self.stage.draw(pose, &frame)
    }

    /// The index of the move being watched: the one under way, or else the next.
    fn narrated_move(&self) -> Option<usize> {
        let index = self
            .history
            .at()
            .saturating_sub(usize::from(self.animator.is_showing_a_step_forward()));
        (self.watching && !self.arranging && index < self.history.moves().len()).then_some(index)
    }

    fn start_at(&mut self, board: Board) {
        self.load(self.history.restarted(board));
    }

    /// Stops a replay, and lets the picture catch up at once.
    fn interrupt(&mut self) {
        self.playing = false;
        self.animator.settle();
    }

    /// Puts the user's own moves next in the history, or says why not.
    fn plan(&mut self, moves: &[Move]) -> bool {
        if self.history.ahead().starts_with(moves) {
            return true;
        }
        self.notice = self.history.plan(moves).err().map(|error| sentence(&error));
        if self.notice.is_none() {
            (self.script, self.watching) = (None, false);
        }
        self.notice.is_none()
    }

    /// Makes moves that go together, and have already been dragged `t` of the way.
    fn make(&mut self, moves: Vec<Move>, t: f32) {
        self.interrupt();
        if self.plan(&moves) {
            self.went(self.history.at() + moves.len(), &moves);
            self.animator.show_moves(moves, t, false);
        }
    }

    fn make_in_turn(&mut self, moves: &[Move]) {
        if self.plan(moves) {
            self.travel(self.history.at() + moves.len());
        }
    }

    fn travel(&mut self, at: usize) {
        self.interrupt();
        let moves = self.history.way_to(at);
        self.went(at, &moves);
        self.animator.show_in_turn(&moves);
    }

    fn step(&mut self, forward: bool, watching: bool) {
        self.interrupt();
        self.watching = watching;
        self.show_step(forward);
    }

    fn show_step(&mut self, forward: bool) {
        let mv =
            if forward { self.history.ahead().first().copied() } else { self.history.undoing() };
        let Some(mv) = mv else { return };
        self.went(if forward { self.history.at() + 1 } else { self.history.at() - 1 }, &[mv]);
        self.animator.show_moves(vec![mv], 0.0, forward);
    }

    /// Moves through the history to `at`, which playing `moves` reaches.
    fn went(&mut self, at: usize, moves: &[Move]) {
        self.played.push((self.history.current().clone(), moves.to_vec()));
        self.latest = match moves {
            &[mv] => describe_move(self.history.current(), mv),
            _ => format!("{}.", move_count(self.history.start().puzzle(), moves.len())),
        };
        self.history.seek(at);
        self.revision += 1;
        self.adviser.follow(moves);
        self.hand.forget_hover();
        (self.notice, self.hand.is_aiming) = (None, false);
        if !self.verdict.solvable {
            // Moves cannot change the verdict, only the counts in its reason.
            self.verdict = self.history.current().verdict();
        }
    }

    fn seek(&mut self, at: usize, watching: bool) {
        (self.playing, self.watching) = (false, watching);
        self.history.seek(at);
        self.jumped();
    }

    /// Catches everything up with a history that has changed by more than a move.
    fn jumped(&mut self) {
        self.revision += 1;
        self.animator.cut_to(pose_of(&self.history));
        self.adviser.restart(self.history.current());
        self.verdict = self.history.current().verdict();
        (self.hand, self.notice, self.latest) = (Hand::default(), None, String::new());
    }

    fn play(&mut self) {
        if self.history.ahead().is_empty() {
            self.seek(0, true);
        }
        self.adviser.cancel();
        (self.playing, self.watching, self.arranging) =
            (!self.history.ahead().is_empty(), true, false);
        self.hand = Hand::default();
    }

    fn tick(&mut self, seconds: f32) {
        self.animator.advance_cheer(seconds);
        let mut left = seconds * if self.watching { self.speed } else { 1.0 };
        loop {
            left = self.animator.advance(&self.stage, left);
            if left <= 0.0 || !self.playing {
                return;
            }
            self.show_step(true);
            self.playing = !self.history.ahead().is_empty();
            if self.playing {
                let to_read = self
                    .script
                    .as_ref()
                    .is_some_and(|script| script.needs_reading(self.history.at()));
                self.animator.rest(if to_read { READING_PAUSE } else { PAUSE });
            }
        }
    }

    /// Whether there is anything for a solver to do; if not, the user is told why.
    fn is_worth_asking(&mut self) -> bool {
        self.interrupt();
        self.arranging = false;
        self.notice =
            (!self.verdict.solvable).then(|| "No moves lead to the goal from here.".into());
        self.verdict.solvable && !self.history.current().is_solved()
    }

    fn solve(&mut self) {
        if self.is_worth_asking() {
            self.adviser.solve(self.solver);
        }
    }

    /// The first press shows a move, and the second makes it.
    fn hint(&mut self) {
        if let Some(mv) = self.adviser.hint() {
            self.make(vec![mv], 0.0);
        } else if self.is_worth_asking() {
            self.adviser.want_hint();
            self.line_up_hint();
        }
    }

    fn line_up_hint(&mut self) {
        if let Some(mv) = self.adviser.hint().filter(|_| !self.hand.is_down()) {
            self.animator.settle();
            self.animator.show(Motion::Turn(self.animator.pose().lined_up(mv)));
        }
    }

    fn hear(&mut self, report: Report) {
        match self.adviser.hear(report) {
            Some(News::Solution(solution)) => match self.history.plan(&solution.moves) {
                Ok(()) => {
                    self.revision += 1;
                    self.animator.settle();
                    self.script =
                        Some(Script::new(self.animator.pose(), self.history.at(), solution));
                    self.play();
                    self.animator.rest(READING_PAUSE / 2.0);
                }
                Err(error) => self.notice = Some(sentence(&error)),
            },
            Some(News::Advice) => self.line_up_hint(),
            Some(News::Trouble(trouble)) => self.notice = Some(trouble),
            None => {}
        }
    }
}

fn pose_of(history: &History) -> Pose {
    Pose::after(history.start(), &history.moves()[..history.at()])
}
