use permuzzle_engine::{Board, notation::write_list};
use permuzzle_wall::{Call, Change, Subject, Wall};

pub fn subject(parameters: &str) -> Subject {
    Subject::read(&format!("wall?{parameters}")).unwrap()
}

pub fn enter(wall: &mut Wall, typed: &str) -> Change {
    let Call { board, note } = Call::read(typed, &wall.subject.goal).unwrap();
    wall.add(&board, note).unwrap()
}

pub fn wall_with(parameters: &str, calls: &[&str]) -> Wall {
    let mut wall = Wall::new(subject(parameters));
    calls.iter().for_each(|typed| _ = enter(&mut wall, typed));
    wall
}

pub fn written(board: &Board) -> String {
    write_list(board.pieces())
}
