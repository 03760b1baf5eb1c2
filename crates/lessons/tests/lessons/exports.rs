//! The table of results, and the CSV for a gradebook.

use permuzzle_lessons::{Cell, Reply, gradebook_csv, results_table};
use permuzzle_messages::Language;

use crate::support::*;

/// The table of one student who answers a number rightly, and writes a text.
fn table(name: &str, text: &str) -> Vec<Vec<Cell>> {
    let number = asking("pancakes", "2,4,1,3", r#""fewest_moves""#);
    let lesson = lesson_of([number, challenge(r#""question": "text""#)]);
    let answers = [numbers(&["3", "4"]), replies([Reply::Text(text.into())]).into()];
    let received = receive(&lesson, &(lesson.code(&student(name), &answers).unwrap() + "\nPZ1-A"));
    results_table(&received, &marks(&received), Language::ENGLISH)
}

#[test]
fn a_number_is_a_number_and_a_name_is_text() {
    let table = table("007", "4");
    assert_eq!([&table[1][0], &table[1][1]], [&Cell::Text("007".into()), &Cell::Number(50)]);
    assert_eq!(
        Vec::from_iter(gradebook_csv(&table).replace('"', "").lines()),
        [
            "\u{feff}Name,Score,Done,Perfect,Result 1,Mark 1,Answer 1,Note 1,Result 2,Mark 2,Answer 2,Note 2,Problem",
            "'007,50,2,0,right,50,4,'2 tries,answered,,4,,",
            ",,,,,,,,,,,,Line 2 (PZ1-A): This code is damaged: ask for it again.",
        ]
    );
}

#[test]
fn no_text_becomes_a_formula_whatever_the_spreadsheet_splits_on() {
    for text in
        ["=1+1", "ok;=1+1", "ok, @SUM(1)", "ok;\"-1\"", "ok\n+1", "ok\t=1", "a; ;\u{2068}=1"]
    {
        let csv = gradebook_csv(&table(text, text));
        for cell in csv.split([',', ';', '\t', '\n', '\r']) {
            let start = cell.trim_start_matches([' ', '"']);
            assert!(!start.starts_with(['=', '+', '-', '@']), "{cell} in {csv}");
        }
    }
    assert!(gradebook_csv(&table("B, \"C\"", "x = 1")).contains(r#""B, ""C""","#));
}
