//! The state of the set-up dialog.

use std::rc::Rc;

use permuzzle_engine::{
    Board, Constraint, Goal, Puzzle, cases::Shape, limits, rules::backspin::DiskColours,
};
use permuzzle_messages::{Message, message, sentence};
use permuzzle_solver::{Task, TaskKind};
use yew::Reducible;

use super::{
    case_list::CaseList,
    copying::{CopyAction, Copying, Touch},
    other_readings::Change,
    purpose::Purpose,
    sketch::{Sketch, UNFILLED},
    typed_position::TypedPosition,
    unfinished::EarlierTyping,
};
use crate::platform::files::FileText;

const MOST_AT_ONCE: u8 = 20;

/// Where the positions come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Typed,
    Distance,
    Waste,
    Hardest,
    OneImpossible,
    Ready,
}

#[derive(Clone, PartialEq)]
pub struct Form {
    pub purpose: Purpose,
    pub source: Source,
    pub typed: TypedPosition,
    pub copying: Copying,
    /// The colours that the user has given the disk in this form, if any.
    pub painted: Option<DiskColours>,
    /// What a button can exchange `typed` for: text that it replaced, or else the board's own.
    pub other: Option<TypedPosition>,
    /// The cases in the user's own text, if it holds many.
    pub cases: Option<Rc<CaseList>>,
    /// Why the file that was just opened, or the case that was just chosen, could not be read.
    pub file_error: Option<Message>,
    /// The generator's two numbers, as they were typed.
    pub moves_wanted: String,
    pub count_wanted: String,
    /// What Make has asked of the solver, or why it could not. Any edit withdraws it.
    pub request: Option<Result<GeneratorRequest, Message>>,
}

#[derive(Clone, PartialEq)]
pub struct GeneratorRequest {
    /// A board with the puzzle, pieces and goal that are wanted.
    pub like: Board,
    pub task: Task,
}

/// An action that needs a scramble brings its own seed.
pub enum FormAction {
    Source(Source),
    Puzzle { puzzle: Puzzle, seed: u64 },
    Size { field: usize, text: String, seed: u64 },
    Goal(Goal),
    ListedGoal(String),
    Position(String),
    Arranged(Board),
    Copy(CopyAction),
    Shuffle { seed: u64 },
    Exchange,
    File(FileText),
    ReadAs(Change),
    Case(String),
    StepCase(isize),
    CaseShape(Option<Shape>),
    BottomFirst(bool),
    Only(String),
    Moves(String),
    LettersMoveBlank(bool),
    MovesWanted(String),
    CountWanted(String),
    Generate { seed: u64 },
    Cancel,
}

impl Form {
    pub fn new(
        board: &Board,
        purpose: Purpose,
        earlier: Option<EarlierTyping>,
        file: Option<FileText>,
    ) -> Self {
        let is_set = purpose == Purpose::Practise;
        let mut form = Self {
            purpose,
            source: if is_set { Source::Distance } else { Source::Typed },
            typed: TypedPosition::of(board),
            copying: Copying::new(board),
            painted: None,
            other: None,
            cases: None,
            file_error: None,
            moves_wanted: "4".into(),
            count_wanted: if is_set { "5" } else { "1" }.into(),
            request: None,
        };
        if let Some(EarlierTyping { typed, is_for_this_board }) = earlier {
            form.other = Some(typed);
            if is_for_this_board {
                form.exchange();
            }
        }
        if let Some(file) = file {
            form.open(file);
        }
        form.follow_text();
        form
    }

    fn follow_text(&mut self) {
        self.copying.follow(&self.typed);
        let known = self.cases.take();
        self.cases = self.typing().and_then(|source| {
            known.filter(|list| list.is_of(source)).or_else(|| CaseList::of(source).map(Rc::new))
        });
    }

    /// Whether the text that is showing is the one that holds many cases.
    pub fn shows_all_cases(&self) -> bool {
        self.cases.is_some() && self.typed.has_typing()
    }

    /// Whether that text is taken as cases of some shape, so that it is not offered as one position.
    pub fn has_case_shapes(&self) -> bool {
        self.shows_all_cases() && self.cases.iter().any(|list| !list.readings().is_empty())
    }

    /// The user's own text, whether it is showing or not.
    pub fn typing(&self) -> Option<&TypedPosition> {
        [&self.typed].into_iter().chain(&self.other).find(|typed| typed.has_typing())
    }

    fn typing_mut(&mut self) -> Option<&mut TypedPosition> {
        [&mut self.typed].into_iter().chain(&mut self.other).find(|typed| typed.has_typing())
    }

    /// Shows one case, and sets the whole text aside.
    fn choose_case(&mut self, number: String) {
        let (Some(list), Some(source)) = (self.cases.clone(), self.typing_mut()) else { return };
        source.case_number.clone_from(&number);
        let source = source.clone();
        match list.index(&number).map(|index| list.typed(index)) {
            Some(Ok(case)) => {
                self.typed = case;
                self.other = Some(source);
            }
            Some(Err(why)) => self.file_error = Some(why),
            None => self.file_error = Some(message!(cases_bad_number, count = list.len())),
        }
    }

    fn step_case(&mut self, by: isize) {
        let (Some(list), Some(source)) = (&self.cases, self.typing()) else { return };
        let index = list.index(&source.case_number).map_or(by.min(0), |index| index as isize + by);
        self.choose_case((index.rem_euclid(list.len().max(1) as isize) + 1).to_string());
    }

    fn shape_cases(&mut self, shape: Option<Shape>) {
        let Some(source) = self.typing_mut() else { return };
        source.case_shape = shape;
        let number = source.case_number.clone();
        self.follow_text();
        if !number.is_empty() {
            self.choose_case(number);
        }
    }

    fn read_as(&mut self, change: Change) {
        match change {
            Change::Puzzle(puzzle) => self.typed.read_as(&puzzle),
            Change::Position(text) => self.overwrite(|typed| typed.rewrite_position(text)),
            Change::EqualTiles => self.typed.make_tiles_equal(),
        }
    }

    fn exchange(&mut self) {
        if let Some(other) = &mut self.other {
            std::mem::swap(&mut self.typed, other);
            self.source = Source::Typed;
        }
    }

    /// Makes a change that may write over the user's text, which can then be put back.
    fn overwrite(&mut self, change: impl FnOnce(&mut TypedPosition)) {
        let before = self.typed.clone();
        change(&mut self.typed);
        if before.has_typing() && before.position != self.typed.position {
            self.other = Some(before);
        }
    }

    fn copy(&mut self, action: CopyAction) {
        let mut copying = self.copying.clone();
        let is_paint = copying.is_painting_areas() && matches!(action, CopyAction::Put(_));
        // One place is a correction, unless the text was not a position that the picture showed.
        let is_shown = self.typed.board().is_ok() || self.typed.position.contains(UNFILLED);
        match matches!(action, CopyAction::Begin) || !is_shown {
            true => self.overwrite(|typed| copying.act(action, typed)),
            false => copying.act(action, &mut self.typed),
        }
        self.copying = copying;
        if is_paint {
            self.painted = Some(self.typed.disk_colours);
        }
    }

    /// A swap is a correction, unless the text was not the position that the picture showed.
    fn arrange(&mut self, board: &Board) {
        let write = |typed: &mut TypedPosition| typed.write_sketch(&Sketch::of(board));
        match self.typed.board() {
            Ok(_) => write(&mut self.typed),
            Err(_) => self.overwrite(write),
        }
    }

    fn open(&mut self, file: FileText) {
        self.source = Source::Typed;
        match file {
            Ok(text) => self.overwrite(|typed| typed.type_position(text)),
            Err(why) => self.file_error = Some(sentence(why)),
        }
    }

    fn choose_source(&mut self, source: Source) {
        self.source = source;
        let suits_several = matches!(source, Source::OneImpossible | Source::Hardest);
        if suits_several && self.count_wanted == "1" && self.purpose != Purpose::ChangeInLesson {
            self.count_wanted = "4".into();
        }
    }

    fn request(&self, seed: u64) -> Result<GeneratorRequest, Message> {
        let like = self.typed.pieces_to_order().map_err(|error| sentence(error.message()))?;
        let constraint = match self.source {
            Source::Hardest => Constraint::Hardest,
            Source::OneImpossible => Constraint::OneImpossible,
            Source::Waste => Constraint::Waste(self.moves_wanted()?),
            _ => Constraint::Distance(self.moves_wanted()?),
        };
        let count = self.count_wanted.trim().parse().ok();
        let count = count.filter(|count| (1..=MOST_AT_ONCE).contains(count));
        let count = count.ok_or_else(|| message!(set_up_bad_count, limit = MOST_AT_ONCE))?;
        Ok(GeneratorRequest {
            task: Task::new(&like, TaskKind::Generate { constraint, count, seed }),
            like,
        })
    }

    fn moves_wanted(&self) -> Result<u32, Message> {
        let moves = self.moves_wanted.trim().parse().ok();
        let moves = moves.filter(|&moves: &u32| (1..=limits::MOVES).contains(&(moves as usize)));
        moves.ok_or_else(|| message!(set_up_bad_moves, limit = limits::MOVES))
    }
}

impl Reducible for Form {
    type Action = FormAction;

    fn reduce(self: Rc<Self>, action: FormAction) -> Rc<Self> {
        let mut form = Self { file_error: None, request: None, ..(*self).clone() };
        match action {
            FormAction::Source(source) => form.choose_source(source),
            FormAction::Puzzle { puzzle, seed } => {
                if let Ok(board) = Board::solved(puzzle, Goal::Ascending, None) {
                    form.overwrite(|typed| *typed = TypedPosition::of(&board.scrambled(seed)));
                }
            }
            FormAction::Size { field, text, seed } => {
                form.overwrite(|typed| typed.resize(field, text, seed))
            }
            FormAction::Goal(goal) => form.typed.goal = goal,
            FormAction::ListedGoal(text) => {
                form.typed.listed = text;
                form.typed.is_own_text = true;
            }
            FormAction::Position(text) => {
                form.typed.type_position(text);
                if form.copying.is_painting_areas() {
                    form.copying.touch = Touch::Filling;
                }
            }
            FormAction::Arranged(board) => form.arrange(&board),
            FormAction::Copy(action) => form.copy(action),
            FormAction::Shuffle { seed } => form.overwrite(|typed| typed.shuffle(seed)),
            FormAction::Exchange => form.exchange(),
            FormAction::File(file) => form.open(file),
            FormAction::ReadAs(change) => form.read_as(change),
            FormAction::Case(number) => form.choose_case(number),
            FormAction::StepCase(by) => form.step_case(by),
            FormAction::CaseShape(shape) => form.shape_cases(shape),
            FormAction::BottomFirst(is_on) => form.typed.switches.bottom_first = is_on,
            FormAction::Only(text) => form.typed.only = text,
            FormAction::Moves(text) => form.typed.moves = text,
            FormAction::LettersMoveBlank(is_on) => form.typed.switches.letters_move_blank = is_on,
            FormAction::MovesWanted(text) => form.moves_wanted = text,
            FormAction::CountWanted(text) => form.count_wanted = text,
            FormAction::Generate { seed } => form.request = Some(form.request(seed)),
            FormAction::Cancel => {}
        }
        form.follow_text();
        form.into()
    }
}
