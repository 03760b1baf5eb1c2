//! What is typed in the set-up form, kept as text so that a refusal loses nothing.

use std::ops::RangeInclusive;

use permuzzle_engine::{
    Board, Error, Goal, History, Parsed, Piece, Puzzle,
    cases::Shape,
    limits::{BEADS, STACK, TILES_A_SIDE},
    notation::{ParsedMoves, Switches, write_list},
    rules::{HOLE, backspin::DiskColours},
};
use permuzzle_messages::{Message, message};

use super::sketch::{Sketch, UNFILLED, is_listed_backwards};

#[derive(Clone, Debug, PartialEq)]
pub struct TypedPosition {
    /// The kind of puzzle; its size comes from `sizes`.
    pub like: Puzzle,
    pub sizes: [String; 2],
    pub position: String,
    pub goal: Goal,
    /// The text of a listed goal.
    pub listed: String,
    /// The only moves that may be made, or no text for all.
    pub only: String,
    pub moves: String,
    pub switches: Switches,
    /// A Backspin position is typed as it is seen on a disk of these colours.
    pub disk_colours: DiskColours,
    /// Whether the position or the goal is the user's own text, and not one that the form wrote.
    pub is_own_text: bool,
    /// The number of the chosen case, as it was typed, if the position's text holds many.
    pub case_number: String,
    /// How those cases are to be read, if the user has said.
    pub case_shape: Option<Shape>,
    /// Why the sizes typed gave no new position.
    size_error: Option<Error>,
}

/// A number that sets the size.
pub struct SizeField {
    pub label: Message,
    pub range: RangeInclusive<usize>,
}

impl TypedPosition {
    pub fn of(board: &Board) -> Self {
        let sizes =
            board.puzzle().dimensions().unwrap_or([board.pieces().len(), board.sizes().len()]);
        Self {
            like: board.puzzle().clone(),
            sizes: sizes.map(|size| size.to_string()),
            position: layout(board, board.pieces()),
            goal: board.goal().clone(),
            listed: layout(board, board.target()),
            only: write_list(board.only()),
            moves: String::new(),
            switches: Switches::default(),
            disk_colours: board.disk_colours(),
            is_own_text: false,
            case_number: String::new(),
            case_shape: None,
            size_error: None,
        }
    }

    /// Whether there is anything in it that could be lost.
    pub fn has_typing(&self) -> bool {
        self.is_own_text || !self.moves.is_empty()
    }

    pub fn size_fields(&self) -> Vec<SizeField> {
        let field = |label, range| SizeField { label, range };
        match self.like {
            Puzzle::Beads(_) => vec![
                field(message!(set_up_beads), BEADS),
                field(message!(set_up_turntable), 2..=*BEADS.end()),
            ],
            Puzzle::Tiles(_) => vec![
                field(message!(set_up_columns), TILES_A_SIDE),
                field(message!(set_up_rows), TILES_A_SIDE),
            ],
            Puzzle::Stack(stack) => vec![
                field(
                    if stack.shelf { message!(set_up_books) } else { message!(set_up_pancakes) },
                    STACK,
                ),
                field(message!(set_up_different_sizes), STACK),
            ],
            Puzzle::Backspin | Puzzle::Custom(_) => Vec::new(),
        }
    }

    pub fn named_goals(&self) -> &'static [Goal] {
        Goal::named(&self.like)
    }

    pub fn board(&self) -> Result<Board, Error> {
        self.parse().map(|parsed| parsed.board)
    }

    /// The game with its moves still to be played, and how the position and the moves were read.
    pub fn game(&self) -> Result<(History, Vec<Message>), Error> {
        let Parsed { board, note } = self.parse()?;
        let mut history = History::new(board.clone());
        let parsed =
            ParsedMoves::read(&board, &self.moves, &mut history.definitions, self.switches)?;
        history.plan(&parsed.moves)?;
        let of_moves = (!self.moves.trim().is_empty()).then(|| parsed.explanation());
        Ok((history, of_moves.into_iter().chain(note).collect()))
    }

    /// The pieces that were typed, or failing that, any of the size that was.
    pub fn pieces_to_order(&self) -> Result<Board, Error> {
        self.board().or_else(|_| self.scrambled(0))
    }

    /// Changes to another size or variant, keeping what was typed.
    pub fn read_as(&mut self, puzzle: &Puzzle) {
        if let Ok(board) = Board::read(puzzle.clone(), &self.position, "") {
            self.like = puzzle.clone();
            self.sizes = Self::of(&board).sizes;
            self.size_error = None;
        }
    }

    fn parse(&self) -> Result<Parsed, Error> {
        if let Some(error) = &self.size_error {
            return Err(error.clone());
        }
        if self.like.has_colours() {
            return self.disk_colours.parse_board(&self.position);
        }
        let parsed =
            Board::parse(self.puzzle()?, &self.position, &self.goal_text(), self.switches)?;
        Ok(Parsed { board: parsed.board.with_only(&self.only)?, ..parsed })
    }

    pub fn goal_text(&self) -> String {
        if let Goal::Listed(_) = self.goal { self.listed.clone() } else { self.goal.to_string() }
    }

    /// Lists as the goal the tiles that are typed, in order, so that they may repeat.
    pub fn make_tiles_equal(&mut self) {
        if let Ok(board) =
            Board::read(self.puzzle().unwrap_or(self.like.clone()), &self.position, &self.position)
        {
            let mut tiles = board.pieces().to_vec();
            tiles.sort_by_key(|&tile| (tile == HOLE, tile));
            self.goal = Goal::Listed(Vec::new());
            self.listed = layout(&board, &tiles);
        }
    }

    /// A stack takes its size from the position, so its size fields follow what is typed.
    pub fn type_position(&mut self, text: String) {
        self.position = text;
        self.is_own_text = true;
        self.case_number.clear();
        self.case_shape = None;
        self.size_error = None;
        if self.like.has_any_size()
            && let Ok(board) = Board::read(self.like.clone(), &self.position, "")
        {
            self.sizes = Self::of(&board).sizes;
        }
    }

    /// Writes the same position another way, which makes it no more the user's own than it was.
    pub fn rewrite_position(&mut self, text: String) {
        let was_own_text = self.is_own_text;
        self.type_position(text);
        self.is_own_text = was_own_text;
    }

    pub fn write_sketch(&mut self, sketch: &Sketch) {
        let mut places = sketch.places.clone();
        if is_listed_backwards(&self.like, self.switches) {
            places.reverse();
        }
        self.type_position(in_rows(&self.like, &places));
    }

    /// Changes the disk's colours. Balls that the user has copied keep theirs.
    pub fn repaint(&mut self, colours: DiskColours) {
        if let Some(board) = self.board().ok().filter(|_| !self.is_own_text) {
            self.position = layout(&board.clone().with_disk_colours(colours), board.pieces());
        }
        self.disk_colours = colours;
    }

    /// A solved board of the size that is typed, if `board` is not of that puzzle.
    pub fn solved_unless_like(&self, board: &Board) -> Option<Board> {
        let puzzle = self.puzzle().ok().filter(|puzzle| puzzle != board.puzzle())?;
        let size = puzzle.places().unwrap_or(self.numbers()[0]);
        Board::solved(puzzle, Goal::Ascending, Some(size)).ok()
    }

    /// Changes a size, and scrambles a position to fit it. The user's own text is left alone,
    /// unless it is a stack's, which is its size.
    pub fn resize(&mut self, field: usize, text: String, seed: u64) {
        let all_different = self.like.has_any_size() && self.sizes[0] == self.sizes[1];
        if field == 0 && all_different {
            self.sizes[1].clone_from(&text);
        }
        self.sizes[field] = text;
        if self.is_own_text && !self.like.has_any_size() {
            return;
        }
        if matches!(self.goal, Goal::Listed(_)) {
            self.goal = Goal::Ascending;
        }
        match self.scrambled(seed) {
            Ok(board) => {
                *self = Self {
                    sizes: self.sizes.clone(),
                    only: self.only.clone(),
                    moves: self.moves.clone(),
                    switches: self.switches,
                    ..Self::of(&board)
                }
            }
            Err(error) => self.size_error = Some(error),
        }
    }

    /// Shuffles the pieces typed so that they can reach the goal chosen.
    pub fn shuffle(&mut self, seed: u64) {
        if let Ok(board) =
            self.board().map(|board| board.scrambled(seed)).or_else(|_| self.scrambled(seed))
        {
            self.position = layout(&board, board.pieces());
            self.is_own_text = matches!(self.goal, Goal::Listed(_));
            self.size_error = None;
        }
    }

    pub(super) fn numbers(&self) -> [usize; 2] {
        self.sizes.each_ref().map(|size| size.trim().parse().unwrap_or(0))
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle, Error> {
        self.like.resized(self.numbers())
    }

    fn scrambled(&self, seed: u64) -> Result<Board, Error> {
        let scramble = self.scrambled_with_all_moves(seed)?;
        // Moves that do not suit the size are refused when the position is read.
        let restricted = scramble.with_only(&self.only).ok().filter(|it| !it.only().is_empty());
        Ok(restricted.map_or(scramble, |it| it.scrambled(seed)))
    }

    fn scrambled_with_all_moves(&self, seed: u64) -> Result<Board, Error> {
        let [count, sizes] = self.numbers();
        let puzzle = self.puzzle()?;
        if let Goal::Listed(_) = self.goal
            && let Ok(at_goal) = Board::read(puzzle.clone(), &self.listed, &self.listed)
        {
            return Ok(at_goal.scrambled(seed));
        }
        let goal =
            if matches!(self.goal, Goal::Listed(_)) { Goal::Ascending } else { self.goal.clone() };
        match puzzle.has_any_size() {
            true => Board::solved(puzzle, goal, Some(count))?.scrambled_with_sizes(sizes, seed),
            false => Ok(Board::solved(puzzle, goal, None)?
                .scrambled(seed)
                .with_disk_colours(self.disk_colours)),
        }
    }
}

fn layout(board: &Board, pieces: &[Piece]) -> String {
    let seen = board.disk_colours().as_seen(pieces);
    in_rows(board.puzzle(), &Vec::from_iter(seen.into_iter().map(Some)))
}

/// Pieces as one would type them: tiles in rows, and the disk a face to a line.
fn in_rows(puzzle: &Puzzle, places: &[Option<Piece>]) -> String {
    let length = places.len() / puzzle.rows();
    let word = |place: &Option<Piece>| place.map_or(UNFILLED.into(), |piece| piece.to_string());
    let row = |row: &[Option<Piece>]| Vec::from_iter(row.iter().map(word)).join(", ");
    // A comma keeps a lone 12 from being read as 1 and 2.
    let end = if matches!(places, [Some(10..)]) { "," } else { "" };
    Vec::from_iter(places.chunks(length).map(row)).join("\n") + end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(id: &str) -> TypedPosition {
        TypedPosition::of(&Board::solved(id.parse().unwrap(), Goal::Ascending, None).unwrap())
    }

    #[test]
    fn every_variant_reads_back_from_its_form() {
        for variant in permuzzle_engine::registry::TOYS.iter().flat_map(|toy| toy.variants) {
            assert!(typed(variant.id).board().unwrap().is_solved(), "{}", variant.id);
        }
    }

    #[test]
    fn equal_tiles_can_begin_from_the_position_or_from_the_goal() {
        let mut tiles = typed("tiles-2x2");
        tiles.type_position("2 1 0 1".into());
        tiles.make_tiles_equal();
        assert_eq!(tiles.board().unwrap().target(), [1, 1, 2, 0]);
        tiles.listed = "7 0 7 7".into();
        tiles.shuffle(1);
        assert_eq!(tiles.board().unwrap().sizes(), [0, 7]);
    }

    #[test]
    fn typed_beads_outlast_a_change_of_turntable() {
        let mut track = typed("topspin-6-4");
        track.type_position("2 1 3 4 6 5".into());
        track.resize(1, String::new(), 1);
        track.resize(1, "3".into(), 1);
        let board = track.board().unwrap();
        assert_eq!(board.puzzle().to_string(), "topspin-6-3");
        assert_eq!(board.pieces(), [2, 1, 3, 4, 6, 5]);
    }

    #[test]
    fn a_size_on_its_way_to_being_typed_is_refused_until_it_is_whole() {
        let mut stack = typed("pancakes");
        stack.resize(0, String::new(), 1);
        assert_eq!(stack.board(), Err(Error::Invalid(message!(error_piece_count))));
        stack.resize(0, "12".into(), 1);
        assert_eq!(stack.board().unwrap().target(), Vec::from_iter(1..=12));
        stack.resize(1, "3".into(), 1);
        assert_eq!(stack.board().unwrap().target(), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);

        let mut track = typed("topspin");
        track.resize(0, "3".into(), 1);
        assert_eq!(
            track.board(),
            Err(Error::Invalid(message!(error_turntable_width, beads = 3_usize)))
        );
        track.resize(0, "30".into(), 1);
        assert_eq!(track.board().unwrap().puzzle().to_string(), "topspin-30-4");
    }
}
