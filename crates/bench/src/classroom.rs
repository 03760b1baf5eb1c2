//! How long the robot takes over every stack, and Results over a large class.

use anyhow::{Context, Result, bail};
use permuzzle_engine::{Job, Language, Solver};
use permuzzle_lessons::{
    Attempt, Challenge, Lesson, Question, Replies, Reply, Student, Submission, Why, catalog,
};
use permuzzle_robot::{Robot, TrialResult};
use permuzzle_solver::{Finding, Task};
use serde_json::json;

use crate::runners;

const STUDENTS: u16 = 300;
const QUESTIONS: usize = 30;

/// The table of robots' trials. Each is timed on a new worker, start-up included.
pub fn robots() -> Result<String> {
    let rows = [
        ("largest first", Robot::largest_first(false), false),
        ("largest first, burnt", Robot::largest_first(true), true),
        (
            "the first out of order to the top",
            "until,under-a-bigger,above,under,end".parse()?,
            false,
        ),
    ];
    let tasks = rows.iter().map(|(_, robot, is_burnt)| Task::try_robot(robot, *is_burnt));
    let run = runners::chromium(tasks.collect(), true)?;
    let mut table = String::from("| Robot | Up to | Worst case | Chromium |\n|---|---|---|---|\n");
    for (((name, ..), finding), millis) in rows.iter().zip(&run.findings).zip(&run.millis) {
        let Finding::Trial(TrialResult::Sorts { worst, .. }) = finding else {
            bail!("{name}: {finding:?}")
        };
        let flips = worst.last().context("no stack was tried")?.flips;
        table += &format!("| {name} | {} | {flips} | {millis:.0} ms |\n", worst.len());
    }
    Ok(table)
}

/// Times Results on a class in which everybody answers the ready lessons' first questions.
pub fn results() -> Result<String> {
    let ready =
        catalog::lessons().into_iter().flat_map(|entry| entry.lesson(Language::ENGLISH).challenges);
    let challenges = ready.filter(|challenge| challenge.question.takes_answer()).take(QUESTIONS);
    let lesson = Lesson { challenges: challenges.collect(), ..Lesson::default() };
    let mut codes = Vec::new();
    for student in 1..=STUDENTS {
        let answers =
            lesson.challenges.iter().map(|it| answer(&it.for_seed(student), student.into()));
        let name = format!("Student {student}");
        let student = Student { id: student.into(), name, seed: student };
        codes.push(lesson.code(&student, &Vec::from_iter(answers))?);
    }
    runners::node("results.js", &json!({ "link": lesson.link(), "codes": codes }).to_string())
}

/// A simulated student's answer. Solves are by the method, and replies vary by student.
fn answer(challenge: &Challenge, student: usize) -> Submission {
    let board = &challenge.board;
    let reply = match &challenge.question {
        Question::Solve { .. } => {
            let job = Job::new(board, Solver::Method, 0.0);
            let moves =
                Vec::from_iter(job.iter().flat_map(|job| Vec::from_iter(job.solution().moves())));
            return Attempt { calls_impossible: job.is_err(), moves, ..Attempt::default() }.into();
        }
        Question::Possible => {
            let reasons = Why::offered(board);
            let why = Some(reasons[student % reasons.len()]);
            Reply::Verdict { is_possible: Some(student.is_multiple_of(2)), why }
        }
        Question::Choice { choices, .. } => Reply::Choice(1 + student % choices.len()),
        Question::Text => {
            Reply::Text(format!("Student {student} writes a sentence of about this length here."))
        }
        Question::Robot { .. } => {
            let program = format!("repeat-{},biggest,under,unsorted,end", 1 + student % 12);
            Reply::Robot(program.parse().expect("it is a robot"))
        }
        question if question.is_notation() => Reply::Notation(format!("(1 {})", 2 + student % 3)),
        question if question.is_number() => Reply::Number((student % 15).to_string()),
        _ => Reply::Position(board.scrambled(student as u64).pieces().into()),
    };
    let mut replies = Replies::default();
    replies.add(reply);
    replies.into()
}
