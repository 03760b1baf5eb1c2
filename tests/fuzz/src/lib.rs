//! What must hold for any text at all, beyond not panicking: whatever is read can be written and
//! read back the same.

use std::sync::LazyLock;

use permuzzle_app::Route;
use permuzzle_engine::{
    Board, Goal, History, Language, Parsed, Puzzle, cases, link,
    notation::{
        Switches, read_cycles, read_moves, read_sequence, write_brackets, write_list,
        write_position,
    },
    rules::backspin::DiskColours,
};
use permuzzle_lessons::{
    Backup, Challenge, Findings, Lesson, Need, Outcome, Question, Reply, Results, SavedWork,
    Student, SuspendData, Versions, gradebook_csv, results_table,
};
use permuzzle_robot::{Robot, RobotRun};
use permuzzle_scene::{Backdrop, Pose, Stage, Walkthrough, WrittenStep, styled_figure};
use permuzzle_wall::{Call, Class, Note, Subject, digits_of, read_way};

const PUZZLES: [&str; 12] = [
    "pancakes",
    "burnt",
    "books",
    "topspin-6-4",
    "line-5-3",
    "tiles-2x2",
    "tiles-3x2",
    "tiles-3x3",
    "fifteen",
    "backspin",
    "custom:T=(1,2);R=(1,2,3,4);R2=(1,3)(2,4)",
    "rings",
];

/// The first character chooses a puzzle and the switches.
fn setting(text: &str) -> Option<(Puzzle, Switches, &str)> {
    let mut rest = text.chars();
    let choice = rest.next()? as usize;
    let switches =
        Switches { bottom_first: choice & 64 != 0, letters_move_blank: choice & 64 != 0 };
    Some((PUZZLES[choice % 16 % PUZZLES.len()].parse().ok()?, switches, rest.as_str()))
}

fn assert_reads_back(board: &Board) {
    let read = Board::parse(
        board.puzzle().clone(),
        &write_position(board.pieces()),
        &board.goal().to_string(),
        Switches::default(),
    );
    // Labels, which a position in letters has, are not part of its list.
    assert_eq!(read.map(|parsed| parsed.board), board.with_labels("", ""));
}

/// One lesson of each version of the formats.
static SAMPLES: LazyLock<[Lesson; 2]> = LazyLock::new(|| {
    [
        include_str!("../../../crates/lessons/tests/samples/v1/link.txt"),
        include_str!("../../../crates/lessons/tests/samples/v2/link.txt"),
    ]
    .map(|link| Lesson::from_link(link.trim()).unwrap())
});

/// It must also be possible to ask each of its questions, and to begin on the key.
fn assert_lesson_reads_back(lesson: &Lesson) {
    assert_eq!(Lesson::from_link(&lesson.link()).as_ref(), Ok(lesson));
    assert_eq!(Lesson::from_file(&lesson.file(&Versions::default())).as_ref(), Ok(lesson));
    for challenge in lesson.challenges.iter().map(|challenge| challenge.for_seed(1)) {
        challenge.asks();
        challenge.options(Language::ENGLISH);
        challenge.key(Need::Length, &Findings::default());
    }
}

/// Anything after a `~` is the goal. A text that is offered in place of another must not
/// raise the same question.
pub fn position(text: &str) {
    let Some((puzzle, switches, text)) = setting(text) else { return };
    let (position, goal) = text.split_once('~').unwrap_or((text, ""));
    match Board::parse(puzzle.clone(), position, goal, switches) {
        Ok(parsed) => assert_reads_back(&parsed.board),
        Err(error) => {
            assert!(error.message().to_string().len() < 1_000);
            for rewrite in error.rewrites() {
                assert_ne!(
                    Board::parse(puzzle.clone(), &rewrite.text, goal, switches),
                    Err(error.clone())
                );
            }
        }
    }
}

/// The first line is a disk's colours, and the rest a position as it is seen on that disk.
pub fn disk(text: &str) {
    let (colours, position) = text.split_once('\n').unwrap_or((text, ""));
    let Ok(colours) = colours.parse::<DiskColours>() else { return };
    assert_eq!(colours.to_string().parse(), Ok(colours));
    if let Ok(Parsed { board, .. }) = colours.parse_board(position) {
        let seen = write_list(&colours.as_seen(board.pieces()));
        assert_eq!(colours.parse_board(&seen), Ok(Parsed { board, note: None }));
    }
}

/// A custom puzzle's definition. Each move must be undone by its inverse, and be in the group.
pub fn definition(text: &str) {
    let puzzle = match format!("custom:{text}").parse::<Puzzle>() {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(error.to_string().len() < 1_000),
    };
    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
    let goal = Board::solved(puzzle.clone(), Goal::Ascending, None).unwrap();
    for mv in goal.legal_moves() {
        assert_eq!(read_moves(&puzzle, &mv.to_string()), Ok(vec![mv]));
        let mut board = goal.clone();
        let back = board.play(mv).unwrap();
        assert!(board.is_solvable());
        board.play(back).unwrap();
        assert_eq!(board, goal);
    }
    let view = Stage::new(&goal, 1.0).view();
    assert!((view.width() * view.height()).is_normal());
}

/// A layout that is taken can be written, read back and drawn.
pub fn layout(text: &str) {
    let Ok(puzzle) = Puzzle::styled("custom:A=(1,2,3);B=(1,4)(2,3)", text, text) else { return };
    assert_eq!(link::read_puzzle(&link::write_puzzle(&puzzle)).as_ref(), Ok(&puzzle));
    let goal = Board::solved(puzzle, Goal::Ascending, None).unwrap();
    let view = Stage::new(&goal, 1.0).view();
    assert!((view.width() * view.height()).is_normal());
}

/// Cycles, and a list of moves in cycles, as a student answers with them.
pub fn cycles(text: &str) {
    if let Ok(read) = read_cycles(text, 12) {
        assert_eq!(
            read_cycles(&write_brackets(&read.from_left), 12).unwrap().from_right,
            read.from_left
        );
    }
    let board = Board::solved(Puzzle::pancakes(false), Goal::Ascending, None).unwrap();
    let question = Question::BuildMoves { count: "6".into(), invented: true };
    let challenge = Challenge { question, ..board.into() };
    let mark = challenge.mark(&Reply::Notation(text.into()), &Findings::default());
    assert!(
        mark.outcome != Outcome::Unchecked
            || challenge.notation_error(text).is_some()
            || text.trim().is_empty()
    );
}

pub fn moves(text: &str) {
    let Some((puzzle, switches, text)) = setting(text) else { return };
    let equal_tiles = Board::solved(puzzle.clone(), Goal::Listed(vec![1, 1, 2, 1, 0, 2]), None);
    let board = equal_tiles.or_else(|_| Board::solved(puzzle.clone(), Goal::Ascending, None));
    let mut history = History::new(board.unwrap());
    if let Ok(moves) =
        read_sequence(&history.start().clone(), text, &mut history.definitions, switches)
    {
        assert_eq!(read_moves(&puzzle, &write_list(&moves)).as_ref(), Ok(&moves));
        let _ = history.plan(&moves);
        assert_eq!(link::read(&link::write(&history), 0).unwrap().history, history);
    }
}

pub fn link(text: &str) {
    if let Ok(opened) = link::read(text, 1) {
        assert!(!link::is_plain(text) || link::read_plain(text, 1).as_ref() == Some(&opened));
        let written = link::write(&opened.history);
        let reopened = link::read(&written, 2).unwrap();
        let start = reopened.history.start();
        let is_plain = !start.puzzle().is_custom() && start.only().is_empty();
        let plain = link::read_plain(&written, 2).map(|game| game.history);
        assert_eq!(plain.as_ref(), is_plain.then_some(&reopened.history));
        assert_eq!((reopened.history, reopened.error), (opened.history, None));
    }
}

pub fn route(text: &str) {
    let route = Route::parse(text, 1).route;
    let reread = Route::parse(&route.to_string(), 2);
    // A stray bead is remarked on however its list is written.
    let is_beads =
        matches!(&route, Route::Puzzle(game) if matches!(game.puzzle(), Puzzle::Beads(_)));
    assert!(reread.notice.is_none() || is_beads);
    assert_eq!(reread.route, route);
}

/// With and without a puzzle. How the text is cut as it arrives makes no difference, and each
/// reading that a refusal offers can be chosen.
pub fn cases(text: &str) {
    let Some((puzzle, switches, text)) = setting(text) else { return };
    for puzzle in [None, Some(puzzle)] {
        let reader = || cases::Reader::new(puzzle.clone()).with_switches(switches);
        let whole = reader().finish(text);
        let mut in_pieces = reader();
        let pieces = text.split_inclusive([',', '\r', '1']).map(|piece| in_pieces.push(piece));
        let pushed = pieces.collect::<Result<Vec<_>, _>>().map(|entries| entries.concat());
        assert_eq!(pushed.and_then(|entries| Ok([entries, in_pieces.finish("")?].concat())), whole);
        let chosen = |reading: cases::Reading| {
            reader().with_shape(Some(reading.shape)).finish(text).unwrap()
        };
        let entries =
            whole.unwrap_or_else(|refusal| refusal.readings.into_iter().flat_map(chosen).collect());
        let cases = Vec::from_iter(entries.into_iter().filter_map(cases::Entry::into_case));
        let boards = cases.iter().flat_map(|case| case.parse("", switches));
        boards.for_each(|parsed| assert_reads_back(&parsed.board));
    }
}

pub fn lesson_link(text: &str) {
    Lesson::from_link(text).iter().for_each(assert_lesson_reads_back);
}

pub fn lesson_file(text: &str) {
    Lesson::from_file(text).iter().for_each(assert_lesson_reads_back);
    let _ = Versions::from_file(text);
}

pub fn work(text: &str) {
    for challenge in SAMPLES.iter().flat_map(|lesson| &lesson.challenges) {
        if let Ok(work) = SavedWork::read(text, challenge) {
            let reread = SavedWork::read(&work.write(), challenge).unwrap();
            assert_eq!(reread.write(), work.write());
            challenge.assess(&work.answer(challenge), Default::default(), &Findings::default());
        }
    }
}

/// Built for fuzzing, the readers pass any checksum, so that what lies behind it is reached.
pub fn codes(text: &str) {
    let Ok(results) = Results::read(text) else { return };
    assert_eq!(Results::read(&results.write()).as_ref(), Ok(&results));
    for lesson in &*SAMPLES {
        let received = lesson.receive(&results, &Versions::default());
        let marks = received.marks(&Findings::default());
        gradebook_csv(&results_table(&received, &marks, Language::ENGLISH));
        received.asked().for_each(|column| drop(received.summary(&marks, column)));
        // A row does not keep its seed, without which its moves would be for other positions.
        for row in marks.rows.iter().filter(|_| !lesson.has_own_positions()) {
            let answers = Vec::from_iter(row.answers.iter().map(|it| it.answer().clone()));
            let student = Student { name: row.hand_in.name.clone(), ..Student::default() };
            let again = Results::read(&lesson.code(&student, &answers).unwrap()).unwrap();
            let again = lesson.receive(&again, &Versions::default()).marks(&Findings::default());
            assert!(again.rows[0].answers.iter().map(|it| it.answer()).eq(&answers));
        }
    }
}

pub fn backup(text: &str) {
    if let Ok(backup) = Backup::read(text) {
        assert_eq!(Backup::read(&backup.write()), Ok(backup));
    }
}

/// As a wall's address, and as what is typed on a wall or on Home.
pub fn call(text: &str) {
    if let Ok(subject) = Subject::read(text) {
        assert_eq!(Subject::read(&format!("?{subject}")), Ok(subject));
    }
    if let Ok(Call { board, .. }) = Call::of_digits(text)
        && let Some(digits) = digits_of(&board)
    {
        assert_eq!(Call::of_digits(&digits).map(|call| call.board), Ok(board));
    }
    for parameters in ["?size=4", "?puzzle=tiles-2x2", "?puzzle=topspin-6-4"] {
        let subject = Subject::read(parameters).expect("it is a wall's address");
        let mut class = Class::default();
        if let Ok(Call { board, note }) = Call::read(text, &subject.goal) {
            let _ = class.change(&subject, |wall| wall.add(&board, note));
        }
        let scramble = subject.goal.scrambled(1);
        if let Ok(moves) = read_way(text, &scramble) {
            assert!(class.change(&subject, |wall| wall.add(&scramble, Note::Moves(moves))).is_ok());
        }
        assert_eq!(Class::read(&class.write()), Some(class));
    }
}

pub fn walls(text: &str) {
    if let Some(class) = Class::read(text) {
        class.walls().iter().for_each(|wall| _ = class.across_sizes(&wall.subject));
        assert_eq!(Class::read(&class.write()), Some(class));
    }
}

/// As a typed number, and as a prompt that may name its position.
pub fn number(text: &str) {
    if let Some(Reply::Number(kept)) = Reply::number(text) {
        assert_eq!(Reply::number(&kept), Some(Reply::Number(kept)));
    }
    let mut challenge = SAMPLES[1].challenges[1].clone();
    challenge.prompt = text.into();
    assert_eq!(challenge.for_seed(1).prompt != text, challenge.names_varied_position());
}

pub fn suspend_data(text: &str) {
    let lesson = &SAMPLES[1];
    let data = SuspendData::read(text, lesson);
    if let Some(bookmark) = &data.bookmark {
        bookmark.grade(lesson, &Findings::default());
        assert!(SuspendData::read(&data.write(lesson), lesson).bookmark.is_some());
    }
}

pub fn robot(text: &str) {
    if let Ok(robot) = text.parse::<Robot>() {
        assert_eq!(robot.to_string().parse().as_ref(), Ok(&robot));
        RobotRun::new(&[2, -3, 1], true).finish(&robot, drop);
        (0..robot.blocks().len()).for_each(|index| drop(robot.without(index)));
    }
}

pub fn versions(text: &str) {
    if let Ok(versions) = Versions::read(text) {
        assert!(versions.lessons().all(|lesson| lesson.check().is_ok()));
        assert_eq!(Versions::read(&versions.write()), Ok(versions));
    }
}

/// A link, and then a line of `moves|highlight|caption` for each step.
pub fn figure(text: &str) {
    let mut lines = text.lines();
    let Ok(linked) = link::read(lines.next().unwrap_or_default(), 1) else { return };
    let step = |line: &str| {
        let mut parts = line.split('|').map(String::from);
        let mut part = || parts.next().unwrap_or_default();
        WrittenStep { moves: part(), highlight: part(), caption: part() }
    };
    let steps = Vec::from_iter(lines.map(step));
    let Ok(read) = Walkthrough::read(linked.history, "", &steps, Switches::default()) else {
        return;
    };
    assert!(read.steps.windows(2).all(|pair| pair[0].moves.end == pair[1].moves.start));
    let start = read.history.start();
    assert_eq!(link::read(&link::write(&read.history), 1).unwrap().history.start(), start);
    // Drawing a large board is slow, and tries no more of the text.
    if start.pieces().len() <= 9 {
        let svg = styled_figure(&read, &Pose::new(start), Backdrop::Light, Language::ENGLISH);
        assert_eq!(svg.matches('<').count(), svg.matches('>').count());
        assert!(!svg.trim_end().contains(char::is_control));
    }
}
