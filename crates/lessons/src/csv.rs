//! A class's results for a spreadsheet.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use permuzzle_engine::{Progress, words::sentence};

use crate::{Outcome, Received};

/// `minimums` has one for each challenge: none if it is impossible, or not yet known.
pub fn results_csv(received: &Received, minimums: &[Option<Progress>]) -> String {
    let mut heads = vec!["Name".into(), "Done".into(), "Perfect".into()];
    for number in 1..=minimums.len() {
        heads.extend(["Result", "Moves", "Minimum", "Note"].map(|name| format!("{name} {number}")));
    }
    heads.push("Problem".into());
    let mut rows = vec![heads];
    for hand_in in &received.hand_ins {
        let answers = || hand_in.answers.iter().zip(minimums);
        let done = answers().filter(|((_, outcome), _)| outcome.is_done()).count();
        let perfect =
            answers().filter(|((_, outcome), minimum)| outcome.is_perfect(**minimum)).count();
        let mut row = vec![as_text(&hand_in.name), done.to_string(), perfect.to_string()];
        for ((attempt, outcome), minimum) in answers() {
            let moves = match outcome {
                Outcome::Solved(count) | Outcome::Unfinished(count) => count.to_string(),
                _ => String::new(),
            };
            let minimum = minimum.map(|best| {
                format!("{}{}", if best.is_exact() { "" } else { "best known " }, best.found)
            });
            row.extend([
                outcome.name().into(),
                moves,
                minimum.unwrap_or_default(),
                attempt.remark(*outcome),
            ]);
        }
        row.push(String::new());
        rows.push(row);
    }
    for (line, words, flag) in &received.flagged {
        let mut row = vec![String::new(); rows[0].len() - 1];
        row.push(format!("Line {line} ({words}): {}", sentence(flag)));
        rows.push(row);
    }
    write(&rows).expect("writing to memory cannot fail")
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
