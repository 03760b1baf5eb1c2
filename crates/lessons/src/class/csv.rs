//! A class's results for a spreadsheet.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use permuzzle_messages::{sentence, t};

use crate::{ClassMarks, Outcome, Received, RefusedCode, Score};

/// Where decimals are written with a comma, Excel wants a semicolon as the `separator`.
pub fn results_csv(received: &Received, marks: &ClassMarks, separator: u8) -> String {
    let mut rows = vec![headings(received)];
    rows.extend((0..received.hand_ins.len()).map(|student| student_row(received, marks, student)));
    for RefusedCode { line, excerpt, error } in &received.refused {
        let mut row = vec![String::new(); rows[0].len() - 1];
        row.push(t!(csv_refused_code, line = *line, excerpt, why = sentence(error.message())));
        rows.push(row);
    }
    write(&rows, separator).expect("writing to memory cannot fail")
}

fn headings(received: &Received) -> Vec<String> {
    let mut row = vec![t!(csv_name), t!(csv_done), t!(csv_perfect)];
    for column in received.asked() {
        let number = received.column_name(column);
        row.push(t!(csv_result, number = number.clone()));
        if received.columns[column].challenge().question.is_solve() {
            row.push(t!(csv_moves, number = number.clone()));
            row.push(t!(csv_minimum, number = number.clone()));
        } else {
            row.push(t!(csv_answer, number = number.clone()));
        }
        row.push(t!(csv_note, number));
    }
    row.push(t!(csv_problem));
    row
}

fn student_row(received: &Received, marks: &ClassMarks, student: usize) -> Vec<String> {
    let hand_in = &received.hand_ins[student];
    let scores = &marks.scores[student];
    let done = scores.iter().filter(|score| score.outcome.is_done()).count();
    let perfect = scores.iter().filter(|score| score.is_perfect()).count();
    let mut row = vec![as_text(&hand_in.name), done.to_string(), perfect.to_string()];
    for column in received.asked() {
        let challenge = received.challenge(student, column);
        let answer = &hand_in.answers[column].answer;
        let outcome = scores[column].outcome;
        row.push(outcome.name().text());
        if challenge.question.is_solve() {
            row.extend(moves_and_minimum(scores[column]));
        } else {
            let reply = answer.replies.last.as_ref().map(|reply| reply.message(challenge).text());
            row.push(as_text(&reply.unwrap_or_default()));
        }
        row.push(answer.remark(outcome).text());
    }
    row.push(hand_in.remark().map(|remark| remark.text()).unwrap_or_default());
    row
}

fn moves_and_minimum(Score { outcome, minimum }: Score) -> [String; 2] {
    let moves = match outcome {
        Outcome::Solved(count) | Outcome::OverLimit(count) | Outcome::Unfinished(count) => {
            count.to_string()
        }
        _ => String::new(),
    };
    let minimum = match minimum {
        Some(best) if best.is_exact() => best.found.to_string(),
        Some(best) => t!(csv_best_known, count = best.found),
        None => String::new(),
    };
    [moves, minimum]
}

fn write(rows: &[Vec<String>], separator: u8) -> io::Result<String> {
    // Without the byte-order mark, Excel misreads any script but its own.
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| without_isolates(cell)))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}

/// A cell needs no marks to isolate its direction, and they would spoil a search or a sort.
fn without_isolates(text: &str) -> String {
    text.replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "")
}

/// An apostrophe stops a spreadsheet from taking a student's text for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let text = without_isolates(text);
    let guard = if text.starts_with(char::is_alphabetic) || text.is_empty() { "" } else { "'" };
    format!("{guard}{text}")
}
