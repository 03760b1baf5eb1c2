//! What an answer earns, and that everyone counts alike.

use permuzzle_engine::{Progress, notation::read_moves};
use permuzzle_lessons::{
    Attempt, Bookmark, Challenge, Credit, Help, Reply, SavedWork, Score, Scoring, Submission,
};

use crate::support::*;

fn credit(challenge: &Challenge, answer: impl Into<Submission>) -> Option<Credit> {
    let answer = answer.into();
    let by = |scoring| settled(|findings| challenge.assess(&answer, scoring, findings)).credit;
    let usual = by(Scoring::HalfForHelp);
    let lenient = if usual == Some(Credit::Half) { Some(Credit::Full) } else { usual };
    assert_eq!(by(Scoring::FullMarks), lenient);
    usual
}

fn solve() -> Challenge {
    asking("tiles-2x2", "1,2,0,3", r#"{"solve": {}}"#)
}

fn attempt(moves: &str, help: Help, calls_impossible: bool) -> Attempt {
    Attempt { moves: read_moves(solve().board.puzzle(), moves).unwrap(), help, calls_impossible }
}

#[test]
fn moves_that_were_played_for_the_student_earn_half() {
    let credits = [Help::None, Help::Hints, Help::Played, Help::Solver]
        .map(|help| credit(&solve(), attempt("3", help, false)).unwrap());
    assert_eq!(credits, [Credit::Full, Credit::Full, Credit::Half, Credit::Half]);
    assert_eq!(credit(&solve(), attempt("1", Help::None, false)), Some(Credit::Nothing));
}

#[test]
fn moves_that_were_played_for_the_student_are_not_perfect() {
    let minimum = Some(Progress { at_least: 1, found: 1 });
    let are_perfect = [Help::None, Help::Hints, Help::Played, Help::Solver].map(|help| {
        let answer = attempt("3", help, false).into();
        settled(|findings| solve().assess(&answer, Scoring::FullMarks, findings))
            .is_perfect(minimum)
    });
    assert_eq!(are_perfect, [true, true, false, false]);
}

#[test]
fn a_later_try_earns_half_and_so_does_a_call_that_a_hint_gave_away() {
    let number = asking("pancakes", "2,1,3", r#""fewest_moves""#);
    assert_eq!(credit(&number, numbers(&["1"])), Some(Credit::Full));
    assert_eq!(credit(&number, numbers(&["3", "2", "1"])), Some(Credit::Half));
    assert_eq!(credit(&solve(), attempt("3", Help::None, true)), Some(Credit::Half));
    let impossible = asking("tiles-2x2", "2,1,3,0", r#"{"solve": {}}"#);
    assert_eq!(credit(&impossible, attempt("", Help::None, true)), Some(Credit::Full));
    assert_eq!(credit(&impossible, attempt("", Help::Hints, true)), Some(Credit::Half));
}

#[test]
fn a_shorter_solve_that_earns_less_does_not_replace_the_best() {
    let mut work = SavedWork::default();
    work.record(&solve(), attempt("1 1 3", Help::None, false));
    work.record(&solve(), attempt("3", Help::None, true));
    assert_eq!(credit(&solve(), work.answer(&solve())), Some(Credit::Full));
}

#[test]
fn what_cannot_be_marked_is_left_out_and_may_leave_no_score() {
    let unfinished = asking("pancakes", "2,1,3", r#"{"predict": {"moves": ""}}"#);
    let text = challenge(r#""question": "text""#);
    assert_eq!([credit(&unfinished, numbers(&[])), credit(&text, numbers(&[]))], [None; 2]);
    let hardest = asking("pancakes", "1..4", r#""build_hardest""#);
    assert_eq!(credit(&hardest, numbers(&["1"])), None, "it is not checked");

    let percent = |challenges: Vec<Challenge>, answers: &[Submission]| {
        let lesson = lesson_of(challenges);
        let code = lesson.code(&student("A"), answers).unwrap();
        marks(&receive(&lesson, &code)).rows[0].score.percent
    };
    let solved = attempt("3", Help::None, false).into();
    assert_eq!(percent(vec![hardest, solve()], &[numbers(&["1"]), solved]), Some(100));
    assert_eq!(percent(vec![unfinished, text], &[numbers(&[]), numbers(&[])]), None);
}

#[test]
fn the_student_the_lms_and_results_agree() {
    let mut lesson = every_kind();
    let mut work = every_kind_of_work();
    work[5].replies = replies([Reply::Number("99".into())]);
    work[12].replies = replies([Reply::Choice(2)]);
    let in_results = |lesson: &_, work: &[_]| {
        marks(&receive(lesson, &code_for(lesson, "A", work))).rows[0].score
    };

    // The wrong number is not done. The wrong secret choice is, since the student is told nothing.
    let on_page: Score = settled(|findings| {
        let worked = lesson.student_copy().challenges.into_iter().zip(&work);
        let assess = |(challenge, work): (Challenge, &SavedWork)| {
            challenge.for_seed(SEED).assess(&work.answer(&challenge), lesson.scoring, findings)
        };
        worked.map(assess).collect()
    });
    let by_teacher = in_results(&lesson, &work);
    assert_eq!([on_page, by_teacher].map(|score| (score.done, score.asked)), [(14, 15); 2]);

    // Of 13 marked questions, one is wrong and three took more than one try.
    lesson.challenges.remove(12);
    work.remove(12);
    let bookmark = Bookmark { seed: SEED, work: work.clone(), ..Bookmark::default() };
    let in_lms = settled(|findings| bookmark.grade(&lesson.student_copy(), findings)).percent;
    assert_eq!([in_lms, in_results(&lesson, &work).percent], [Some(81); 2]);
}
