//! Each list of positions that a lesson has had, since students may have been sent any of them:
//! `versions?v=1&c=PUZZLE:POSITION:GOAL&c=…&order=0,1&order=…`.

use permuzzle_engine::{
    Board,
    link::{parameter, values},
    notation::{write_list, write_position},
};

use crate::{
    Challenge, Lesson, LessonError,
    error::{VERSION, check_version},
    limits,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Versions {
    /// Each position once, however many versions have it.
    boards: Vec<Board>,
    /// Indices of `boards`.
    orders: Vec<Vec<usize>>,
}

impl Versions {
    pub fn add(&mut self, lesson: &Lesson) {
        let order = lesson.challenges.iter().map(|challenge| self.index_of(&challenge.board));
        let order = Vec::from_iter(order);
        if !order.is_empty() && !self.orders.contains(&order) {
            self.orders.push(order);
        }
    }

    fn index_of(&mut self, board: &Board) -> usize {
        self.boards.iter().position(|known| known == board).unwrap_or_else(|| {
            self.boards.push(board.clone());
            self.boards.len() - 1
        })
    }

    /// Each version, without its words.
    pub fn lessons(&self) -> impl Iterator<Item = Lesson> {
        let challenge = |&index: &usize| Challenge::from(self.boards[index].clone());
        self.orders.iter().map(move |order| Lesson {
            challenges: order.iter().map(challenge).collect(),
            ..Lesson::default()
        })
    }

    pub fn write(&self) -> String {
        let boards = self.boards.iter().map(|board| {
            format!("&c={}:{}:{}", board.puzzle(), write_position(board.pieces()), board.goal())
        });
        let orders = self.orders.iter().map(|order| format!("&order={}", write_list(order)));
        format!("versions?v={VERSION}{}", String::from_iter(boards.chain(orders)))
    }

    pub fn read(text: &str) -> Result<Self, LessonError> {
        check_version(&parameter(text, "v"))?;
        let read_board = |text: String| {
            let (puzzle, rest) = text.split_once(':')?;
            let (position, goal) = rest.split_once(':')?;
            Board::read(puzzle.parse().ok()?, position, goal).ok()
        };
        let boards: Option<Vec<Board>> = values(text, "c").map(read_board).collect();
        let boards = boards.ok_or(LessonError::Damaged)?;
        let read_index = |text: &str| text.parse().ok().filter(|&index| index < boards.len());
        let read_order = |text: String| {
            let order: Vec<usize> = text.split(',').map(read_index).collect::<Option<_>>()?;
            (order.len() <= limits::CHALLENGES).then_some(order)
        };
        let orders: Option<_> = values(text, "order").map(read_order).collect();
        Ok(Self { orders: orders.ok_or(LessonError::Damaged)?, boards })
    }
}
