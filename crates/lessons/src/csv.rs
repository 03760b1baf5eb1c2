//! A class's results for a spreadsheet.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use permuzzle_engine::Progress;
use permuzzle_messages::{sentence, t};

use crate::{HandIn, MarkedAttempt, Outcome, Received, RefusedCode};

/// `minimums` has one for each column: none if it is impossible, or not yet known.
pub fn results_csv(received: &Received, minimums: &[Option<Progress>]) -> String {
    let mut rows = vec![headings(received)];
    rows.extend(received.hand_ins.iter().map(|hand_in| student_row(hand_in, minimums)));
    for RefusedCode { line, excerpt, error } in &received.refused {
        let mut row = vec![String::new(); rows[0].len() - 1];
        row.push(t!(csv_refused_code, line = *line, excerpt, why = sentence(error.message())));
        rows.push(row);
    }
    write(&rows).expect("writing to memory cannot fail")
}

fn headings(received: &Received) -> Vec<String> {
    let mut row = vec![t!(csv_name), t!(csv_done), t!(csv_perfect)];
    for number in (0..received.columns.len()).map(|index| received.column_name(index)) {
        row.push(t!(csv_result, number = number.clone()));
        row.push(t!(csv_moves, number = number.clone()));
        row.push(t!(csv_minimum, number = number.clone()));
        row.push(t!(csv_note, number));
    }
    row.push(t!(csv_problem));
    row
}

fn student_row(hand_in: &HandIn, minimums: &[Option<Progress>]) -> Vec<String> {
    let answers = || hand_in.answers.iter().zip(minimums.iter().copied());
    let done = answers().filter(|(answer, _)| answer.outcome.is_done()).count();
    let perfect = answers().filter(|(answer, minimum)| answer.outcome.is_perfect(*minimum)).count();
    let mut row = vec![as_text(&hand_in.name), done.to_string(), perfect.to_string()];
    for (MarkedAttempt { attempt, outcome }, minimum) in answers() {
        row.push(outcome.name().text());
        row.push(match outcome {
            Outcome::Solved(count) | Outcome::Unfinished(count) => count.to_string(),
            _ => String::new(),
        });
        row.push(match minimum {
            Some(best) if best.is_exact() => best.found.to_string(),
            Some(best) => t!(csv_best_known, count = best.found),
            None => String::new(),
        });
        row.push(attempt.remark(*outcome).text());
    }
    row.push(hand_in.remark().map(|remark| remark.text()).unwrap_or_default());
    row
}

fn write(rows: &[Vec<String>]) -> io::Result<String> {
    // Without the byte-order mark, Excel misreads any script but its own.
    let mut writer = WriterBuilder::new()
        .flexible(true)
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row)?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}

/// An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphabetic) || name.is_empty() { "" } else { "'" };
    format!("{guard}{name}")
}
