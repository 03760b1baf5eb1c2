use permuzzle_lessons::{CodeError, Lesson, Results};

use crate::support::*;

fn names(lesson: &Lesson, paste: &str) -> (Vec<String>, Vec<(usize, CodeError)>) {
    let received = receive(lesson, paste);
    let flags = received.refused.into_iter().map(|code| (code.line, code.error));
    (received.hand_ins.into_iter().map(|hand_in| hand_in.name.clone()).collect(), flags.collect())
}

#[test]
fn codes_are_found_in_whatever_surrounds_them_and_a_bad_one_spoils_no_other() {
    let (lesson, mut other) = (lesson(), lesson());
    other.challenges.reverse();
    let [a, b, c, d, e, f] = ["A", "B", "C", "D", "E", "F"].map(|name| code(&lesson, name));
    let stranger = other.code(&student("G"), &answers(attempts().into_iter().rev())).unwrap();
    let paste = format!(
        "Codes look like PZ1-…\n[10:02] A: here {a}10:03 thanks!\n\"B\"\t\"{}\"\n> {}\n> {}\n{}{e}\n{stranger}, again {a}\nPZ4-ABC {}",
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
    assert!(Results::found_in(&"PZ1-A ".repeat(501)).unwrap_err().to_string().contains("500"));
    assert!(Results::found_in(&" ".repeat(2 << 20)).unwrap_err().to_string().contains("1 MB"));
    assert!(lesson().code(&student(&"é".repeat(41)), &[]).unwrap_err().to_string().contains("40"));
}

#[test]
fn of_a_form_only_the_codes_and_their_lines_are_kept() {
    let [a, b] = ["A", "B"].map(|name| code(&lesson(), name));
    let cut_short = &b[..20];
    let form =
        format!("Email,Code\nfirst@example.org,{a} secret\n{cut_short} second@example.org,7B");
    let kept = Results::found_in(&form).unwrap().write();
    let codes = format!(r#"[{{"line":2,"code":"{a}"}},{{"line":3,"code":"{cut_short}"}}]"#);
    assert_eq!(kept, format!(r#"{{"permuzzle_results":3,"codes":{codes},"joins":[]}}"#));
    // Version 2 stored the form itself.
    assert_eq!(Results::read(&form), Results::read(&kept));
}

#[test]
fn a_stored_paste_past_the_limit_keeps_every_code_and_a_later_format_is_refused() {
    let paste = String::from_iter((0..600).map(|name| code(&lesson(), &name.to_string()) + "\n"));
    assert_eq!(Results::read(&paste).unwrap().code_count(), 600);
    assert!(
        Results::read(r#"{"permuzzle_results":4,"new":[]}"#)
            .unwrap_err()
            .to_string()
            .contains("format 4")
    );
}
