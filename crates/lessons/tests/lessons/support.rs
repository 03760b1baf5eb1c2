use permuzzle_engine::{Board, notation::read_moves};
use permuzzle_lessons::{
    Allow, Attempt, Challenge, ClassMarks, Findings, Help, Lesson, MarkedRow, Outcome, Received,
    Replies, Reply, Results, SavedWork, Seed, Student, Submission, Versions, Why,
};
use permuzzle_solver::Service;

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
        prompt: prompt.into(),
        ..Board::read(id.parse().unwrap(), position, goal).unwrap().into()
    };
    let allow = Allow { hints: false, solver: true, minimum: true };
    let challenges = SAMPLE.map(challenge).into();
    Lesson { title: "Año 7 #2: a+b?".into(), allow, challenges, ..Lesson::default() }
}

pub fn attempts() -> Vec<Attempt> {
    let attempt = |(index, [id, .., moves]): (usize, [&str; 5])| Attempt {
        moves: read_moves(&id.parse().unwrap(), moves).unwrap(),
        calls_impossible: matches!(index, 4 | 7),
        help: [Help::None, Help::Hints, Help::Solver][index % 3],
    };
    SAMPLE.into_iter().enumerate().map(attempt).collect()
}

pub fn code(lesson: &Lesson, name: &str) -> String {
    lesson.code(&student(name), &answers(attempts())).unwrap()
}

pub fn answers(attempts: impl IntoIterator<Item = Attempt>) -> Vec<Submission> {
    attempts.into_iter().map(Submission::from).collect()
}

pub fn replies(tries: impl IntoIterator<Item = Reply>) -> Replies {
    let mut replies = Replies::default();
    tries.into_iter().for_each(|reply| replies.add(reply));
    replies
}

/// A challenge from its JSON in a lesson file, less the braces.
pub fn challenge(fields: &str) -> Challenge {
    let file = format!(r#"{{"permuzzle_lesson": 2, "challenges": [{{{fields}}}]}}"#);
    Lesson::from_file(&file).unwrap().challenges.remove(0)
}

pub fn asking(puzzle: &str, position: &str, question: &str) -> Challenge {
    challenge(&format!(r#""puzzle": "{puzzle}", "position": "{position}", "question": {question}"#))
}

/// What something comes to once the solver has done all that it asks for. The solver's clock
/// counts its own readings, so that a busy machine proves as much as an idle one.
pub fn settled<T>(compute: impl Fn(&Findings) -> T) -> T {
    let mut readings = 0..;
    let mut service = Service::new(|| 1e-5 * f64::from(readings.next().unwrap()), 1.0);
    let mut findings = Findings::default();
    loop {
        let value = compute(&findings);
        let wanted = findings.take_wanted();
        if wanted.is_empty() {
            return value;
        }
        for task in wanted {
            findings.insert(&task, service.complete(1, task.clone()).finding);
        }
    }
}

/// The lesson in tests/samples/v2, which has every kind of question.
pub fn every_kind() -> Lesson {
    Lesson::from_file(include_str!("../samples/v2/lesson.json")).unwrap()
}

/// It picks the last of the second challenge's positions.
pub const SEED: Seed = 1;

/// The work on [`every_kind`] of a student who is right in the end, wherever that can be so.
pub fn every_kind_of_work() -> Vec<SavedWork> {
    let lesson = every_kind();
    let moves =
        |index: usize, text| read_moves(lesson.challenges[index].board.puzzle(), text).unwrap();
    let solved = |index: usize, text| {
        let mut work = SavedWork::default();
        let attempt = Attempt { moves: moves(index, text), ..Attempt::default() };
        work.record(&lesson.challenges[index].for_seed(SEED), attempt);
        work
    };
    let replied = |tries: &[Reply]| SavedWork {
        replies: replies(tries.to_vec()),
        draft: tries.last().cloned(),
        ..SavedWork::default()
    };
    let verdict = |why| Reply::Verdict { is_possible: Some(false), why: Some(why) };
    let number = |digits: &str| Reply::Number(digits.into());
    vec![
        solved(0, "3 2"),
        solved(1, "4 2 3"),
        replied(&[verdict(Why::Tried), verdict(Why::OddTotal)]),
        replied(&[Reply::Position(vec![-3, 1, 2])]),
        replied(&[number("3"), number("5"), number("4")]),
        replied(&[number("3")]),
        replied(&[number("5")]),
        replied(&[number("181440")]),
        replied(&[Reply::Position(vec![3, 2, 4, 1])]),
        replied(&[Reply::Position(vec![4, 2, 3, 1])]),
        replied(&[Reply::Moves(moves(10, "f0 f3 f0 f3"))]),
        replied(&[Reply::Choice(1), Reply::Choice(2)]),
        replied(&[Reply::Choice(1)]),
        replied(&[Reply::Text("=Потому что, \"so\"".into())]),
        SavedWork::default(),
        replied(&[Reply::Robot("until,biggest,under,unsorted,end".parse().unwrap())]),
    ]
}

pub fn code_for(lesson: &Lesson, name: &str, work: &[SavedWork]) -> String {
    let answers =
        work.iter().zip(&lesson.challenges).map(|(work, challenge)| work.answer(challenge));
    lesson.code(&Student { seed: SEED, ..student(name) }, &Vec::from_iter(answers)).unwrap()
}

/// Each name has an id of its own.
pub fn student(name: &str) -> Student {
    let id = name.bytes().fold(7_u32, |id, byte| id.wrapping_mul(31).wrapping_add(byte.into()));
    Student { id, name: name.into(), seed: 0 }
}

pub fn lesson_of(challenges: impl IntoIterator<Item = Challenge>) -> Lesson {
    Lesson { challenges: challenges.into_iter().collect(), ..Lesson::default() }
}

pub fn receive(lesson: &Lesson, paste: &str) -> Received {
    lesson.receive(&Results::found_in(paste).unwrap(), &Versions::default())
}

pub fn marks(received: &Received) -> ClassMarks {
    settled(|findings| received.marks(findings))
}

pub fn outcomes(row: &MarkedRow) -> Vec<Outcome> {
    row.answers.iter().map(|answer| answer.outcome()).collect()
}

pub fn numbers(tries: &[&str]) -> Submission {
    replies(tries.iter().map(|typed| Reply::number(typed).unwrap())).into()
}
