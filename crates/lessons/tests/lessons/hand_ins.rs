use permuzzle_lessons::{CodeError, Lesson, LessonError, Versions, results_csv};

use crate::support::*;

fn names(lesson: &Lesson, paste: &str) -> (Vec<String>, Vec<(usize, CodeError)>) {
    let received = lesson.receive(paste, &Versions::default()).unwrap();
    let flags = received.refused.into_iter().map(|code| (code.line, code.error));
    (received.hand_ins.into_iter().map(|hand_in| hand_in.name).collect(), flags.collect())
}

#[test]
fn codes_are_found_in_whatever_surrounds_them_and_a_bad_one_spoils_no_other() {
    let (lesson, mut other) = (lesson(), lesson());
    other.challenges.reverse();
    let [a, b, c, d, e, f] = ["A", "B", "C", "D", "E", "F"].map(|name| code(&lesson, name));
    let stranger = other.code("G", 0, &answers(attempts().into_iter().rev())).unwrap();
    let paste = format!(
        "Codes look like PZ1-…\n[10:02] A: here {a}10:03 thanks!\n\"B\"\t\"{}\"\n> {}\n> {}\n{}{e}\n{stranger}, again {a}\nPZ3-ABC {}",
        b.to_lowercase().replace('0', "o"),
        &c[..20],
        &c[20..],
        &d[..30],
        f.replace('-', "–"),
    );
    let flags = vec![
        (6, CodeError::Damaged),
        (7, CodeError::OtherLesson("G".into())),
        (8, CodeError::Newer),
    ];
    assert_eq!(names(&lesson, &paste), (["A", "B", "C", "E", "F"].map(String::from).into(), flags));
}

#[test]
fn every_changed_or_dropped_character_is_caught() {
    let (lesson, code) = (lesson(), code(&lesson(), "A"));
    for at in 4..code.len() {
        for other in ["", "0", "7", "G", "Z"].into_iter().filter(|&other| other != &code[at..=at]) {
            let damaged = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            assert_eq!(
                names(&lesson, &damaged),
                (vec![], vec![(1, CodeError::Damaged)]),
                "{damaged}"
            );
        }
    }
}

#[test]
fn mending_the_words_of_a_lesson_keeps_its_codes() {
    let mut mended = Lesson { title: "Other".into(), ..lesson() };
    mended.challenges[0].prompt.clear();
    assert_eq!(names(&mended, &code(&lesson(), "A")).0, ["A"]);
}

#[test]
fn limits_are_named() {
    assert_eq!(
        lesson().receive(&"PZ1-A ".repeat(501), &Versions::default()),
        Err(LessonError::TooManyCodes)
    );
    assert_eq!(
        lesson().receive(&" ".repeat(2 << 20), &Versions::default()),
        Err(LessonError::TooLong)
    );
    assert_eq!(lesson().code(&"é".repeat(41), 0, &[]), Err(LessonError::LongName));
}

#[test]
fn names_stay_text_in_the_csv() {
    let mut lesson = lesson();
    lesson.challenges.truncate(1);
    let paste = ["=1+1", "B, \"C\"", "李", "007", "@x"].map(|name| code(&lesson, name)).join("\n")
        + "\n=cmd PZ1-A";
    let received = lesson.receive(&paste, &Versions::default()).unwrap();
    let csv = results_csv(&received, &settled(|findings| received.marks(findings)), b',');
    let rows = Vec::from_iter(csv.split("\r\n"));
    assert_eq!(
        rows[0],
        "\u{feff}\"Name\",\"Done\",\"Perfect\",\"Result 1\",\"Moves 1\",\"Minimum 1\",\"Note 1\",\"Problem\""
    );
    for (row, name) in rows[1..].iter().zip(["'=1+1", "B, \"\"C\"\"", "李", "'007", "'@x"]) {
        assert_eq!(*row, format!("\"{name}\",\"1\",\"1\",\"solved\",\"3\",\"3\",\"\",\"\""));
    }
    assert!(
        rows[6].ends_with(",\"Line 6 (=cmd PZ1-A): This code is damaged: ask for it again.\""),
        "{}",
        rows[6]
    );
}
