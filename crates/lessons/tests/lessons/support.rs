use permuzzle_engine::{Board, notation::read_moves};
use permuzzle_lessons::{Allow, Attempt, Challenge, Help, Lesson};

const DISK: &str = "1,1,1,4,4,4,2,2,2,5,5,5,3,3,3,6,6,7,0,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";

/// The lesson in tests/samples, with a student's moves: every kind of puzzle, and awkward text.
const SAMPLE: [[&str; 5]; 9] = [
    ["pancakes", "3,2,4,1", "", "Sort it: \"quickly\" & <b>well</b>, 100%.", "2 3 4"],
    ["burnt", "-1,2", "2,-1", "Two lines\nمرحبا 🥞", "1 2 1"],
    ["books", "2,1,4,3", "", "", "L2 R2"],
    ["burnt-books", "1,-2", "", "Ends in a colon:", "R1"],
    ["topspin-6-4", "1,6,3,4,2,5", "", "", "f4 f1"],
    ["line-6-4", "6,5,1,2,3,4", "reversed", "", "f2"],
    ["tiles-3x2", "1,2,3,0,4,5", "", "", "1 2 4 1 2 4 1 2 4 1 2 4 4 5"],
    ["tiles-2x2", "2,1,3,0", "", "", ""],
    ["backspin", DISK, "", "", "A17"],
];

pub fn lesson() -> Lesson {
    let challenge = |[id, position, goal, prompt, _]: [&str; 5]| Challenge {
        board: Board::read(id.parse().unwrap(), position, goal).unwrap(),
        prompt: prompt.into(),
    };
    let allow = Allow { hints: false, solver: true, minimum: true };
    Lesson { title: "Año 7 #2: a+b?".into(), allow, challenges: SAMPLE.map(challenge).into() }
}

pub fn attempts() -> Vec<Attempt> {
    let attempt = |(index, [id, .., moves]): (usize, [&str; 5])| Attempt {
        moves: read_moves(id.parse().unwrap(), moves).unwrap(),
        calls_impossible: matches!(index, 4 | 7),
        help: [Help::None, Help::Hints, Help::Solver][index % 3],
    };
    SAMPLE.into_iter().enumerate().map(attempt).collect()
}

pub fn code(lesson: &Lesson, name: &str) -> String {
    lesson.code(name, &Vec::from_iter(&attempts())).unwrap()
}
