//! Boards and exhaustive search. The unit tests of `search` use this file too.

use std::collections::{HashMap, VecDeque};

use permuzzle_engine::{Board, Goal, Piece, Puzzle};

pub fn puzzle(id: &str) -> Puzzle {
    id.parse().unwrap()
}

pub fn board(id: &str, position: &str, goal: &str) -> Board {
    Board::read(puzzle(id), position, goal).unwrap()
}

pub fn solved(id: &str, size: Option<usize>) -> Board {
    Board::solved(puzzle(id), Goal::Ascending, size).unwrap()
}

pub fn arranged(like: &Board, pieces: &[Piece]) -> Board {
    Board::new(like.puzzle(), pieces.to_vec(), like.goal().clone()).unwrap()
}

/// Small enough to search exhaustively: every variant, with repeats and odd goals among them.
pub fn small_boards() -> Vec<Board> {
    let goals = [
        ("topspin-6-4", ""),
        ("topspin-7-4", "3,1,4,0,5,9,2"),
        ("topspin-6-3", "reversed"),
        ("topspin-7-3", ""),
        ("topspin-5-2", ""),
        ("topspin-5-5", ""),
        ("line-7-4", ""),
        ("line-6-2", "reversed"),
        ("line-7-5", ""),
        ("line-7-3", ""),
        ("line-6-5", ""),
        ("tiles-2x2", "blank-first"),
        ("tiles-3x2", "spiral"),
        ("tiles-2x3", "2,5,0,1,4,3"),
        ("tiles-3x2", "reversed"),
        ("pancakes", "1..6"),
        ("pancakes", "3,6,1,5,2,4"),
        ("pancakes", "1,2,3,3,4,4,5"),
        ("pancakes", "7,2,7,2,9,7"),
        ("burnt", "1..4"),
        ("burnt", "-2,4,-1,3"),
        ("burnt", "1,-2,2,-1,2"),
        ("books", "1..6"),
        ("books", "2,1,2,3,1,4"),
        ("burnt-books", "1..4"),
        ("burnt-books", "3,-1,-3,2"),
    ];
    let at_goal = |(id, goal)| {
        Board::solved(puzzle(id), Goal::read(puzzle(id), goal).unwrap(), None).unwrap()
    };
    goals.map(at_goal).to_vec()
}

/// The exact distance of every solvable position, by breadth-first search from the solved ones.
pub fn distances(goal: &Board) -> HashMap<Vec<Piece>, usize> {
    let turned = |turn| {
        let mut pieces = goal.target().to_vec();
        pieces.rotate_left(turn);
        arranged(goal, &pieces)
    };
    let mut queue: VecDeque<Board> =
        (0..goal.target().len()).map(turned).filter(Board::is_solved).collect();
    let mut distances: HashMap<_, _> =
        queue.iter().map(|board| (board.pieces().to_vec(), 0)).collect();
    while let Some(mut board) = queue.pop_front() {
        let distance = distances[board.pieces()];
        for mv in board.legal_moves() {
            let back = board.play(mv).unwrap();
            if !distances.contains_key(board.pieces()) {
                distances.insert(board.pieces().to_vec(), distance + 1);
                queue.push_back(board.clone());
            }
            board.play(back).unwrap();
        }
    }
    distances
}

/// Every different arrangement of a board's pieces, solvable or not.
pub fn arrangements(like: &Board) -> Vec<Board> {
    let mut pieces: Vec<Piece> = like.pieces().iter().map(|piece| piece.abs()).collect();
    pieces.sort();
    let signings = if like.puzzle().is_burnt() { 1 << pieces.len() } else { 1 };
    let mut boards = Vec::new();
    loop {
        for signs in 0..signings {
            let sign =
                |(i, piece): (usize, &Piece)| if signs >> i & 1 == 1 { -piece } else { *piece };
            boards.push(arranged(like, &Vec::from_iter(pieces.iter().enumerate().map(sign))));
        }
        let Some(i) = pieces.windows(2).rposition(|pair| pair[0] < pair[1]) else { return boards };
        let j = pieces.iter().rposition(|&piece| piece > pieces[i]).unwrap();
        pieces.swap(i, j);
        pieces[i + 1..].reverse();
    }
}
