//! A class's results as a table of typed cells, for a spreadsheet or a gradebook.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use permuzzle_engine::excerpt;
use permuzzle_messages::{Language, Message, message, semicolon_list, sentence};

use crate::{ClassMarks, MarkedAnswer, MarkedRow, Outcome, Received, RefusedCode};

/// A spreadsheet keeps no more digits of a number than this.
const MOST_DIGITS: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Number(u64),
    Text(String),
}

impl Cell {
    fn count(count: Option<usize>) -> Self {
        count.map_or(Self::Empty, |count| Self::Number(count as u64))
    }

    /// A cell needs no marks to isolate its direction, and they would spoil a search or a sort.
    fn worded(message: Message, language: &Language) -> Self {
        let text = message.text(language).replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "");
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }

    /// A reply is a number only if a spreadsheet would show that number just as it was written.
    fn reply(reply: Message, language: &Language) -> Self {
        let cell = Self::worded(reply, language);
        let Self::Text(text) = &cell else { return cell };
        let is_same = |number: &u64| number.to_string() == *text && text.len() <= MOST_DIGITS;
        text.parse().ok().filter(is_same).map_or(cell, Self::Number)
    }
}

/// The headings, a row for each student, and a row for each code that was refused.
pub fn results_table(
    received: &Received,
    marks: &ClassMarks,
    language: &Language,
) -> Vec<Vec<Cell>> {
    let mut rows = vec![headings(received, language)];
    rows.extend(marks.rows.iter().map(|row| student_row(received, row, language)));
    for RefusedCode { line, code, error } in &received.refused {
        let mut row = vec![Cell::Empty; rows[0].len() - 1];
        let why = sentence(error.message());
        row.push(Cell::worded(
            message!(csv_refused_code, line = *line, excerpt = excerpt(code), why),
            language,
        ));
        rows.push(row);
    }
    rows
}

fn headings(received: &Received, language: &Language) -> Vec<Cell> {
    let mut row =
        vec![message!(csv_name), message!(csv_score), message!(csv_done), message!(csv_perfect)];
    for column in received.asked() {
        let number = received.column_name(column);
        row.push(message!(csv_result, number = number.clone()));
        row.push(message!(csv_mark, number = number.clone()));
        if received.columns[column].challenge().question.is_solve() {
            row.push(message!(csv_moves, number = number.clone()));
            row.push(message!(csv_minimum, number = number.clone()));
        } else {
            row.push(message!(csv_answer, number = number.clone()));
        }
        row.push(message!(csv_note, number));
    }
    row.push(message!(csv_problem));
    row.into_iter().map(|heading| Cell::worded(heading, language)).collect()
}

fn student_row(received: &Received, row: &MarkedRow, language: &Language) -> Vec<Cell> {
    let MarkedRow { hand_in, answers, score } = row;
    let percent = |percent: Option<u32>| percent.map_or(Cell::Empty, |it| Cell::Number(it.into()));
    let mut cells = vec![
        Cell::worded(message!(verbatim, text = &hand_in.name), language),
        percent(score.percent),
        Cell::count(Some(score.done)),
        Cell::count(Some(answers.iter().filter(|answer| answer.is_perfect()).count())),
    ];
    for column in received.asked() {
        let challenge = received.challenge(row, column);
        let marked = &answers[column];
        cells.push(Cell::worded(marked.outcome().name(), language));
        cells.push(percent(marked.assessment.credit.map(|credit| credit.percent())));
        if challenge.question.is_solve() {
            cells.extend(moves_and_minimum(marked, language));
        } else {
            let reply = marked.answer().replies.last.as_ref();
            cells.push(
                reply.map_or(Cell::Empty, |reply| Cell::reply(reply.message(challenge), language)),
            );
        }
        cells.push(Cell::worded(marked.answer().remark(marked.outcome()), language));
    }
    let look_alike = hand_in.look_alike.as_ref().map(|alike| alike.why.clone());
    cells.push(Cell::worded(
        semicolon_list(hand_in.remark().into_iter().chain(look_alike)),
        language,
    ));
    cells
}

fn moves_and_minimum(marked: &MarkedAnswer, language: &Language) -> [Cell; 2] {
    let moves = match marked.outcome() {
        Outcome::Solved(count) | Outcome::OverLimit(count) | Outcome::Unfinished(count) => {
            Some(count)
        }
        _ => None,
    };
    let minimum = match marked.minimum {
        Some(best) if !best.is_exact() => {
            Cell::worded(message!(csv_best_known, count = best.found), language)
        }
        minimum => Cell::count(minimum.map(|best| best.found)),
    };
    [Cell::count(moves), minimum]
}

/// The table with commas. No text in it becomes a formula, whatever a spreadsheet splits it on.
pub fn gradebook_csv(table: &[Vec<Cell>]) -> String {
    write_csv(table).expect("writing to memory cannot fail")
}

fn write_csv(table: &[Vec<Cell>]) -> io::Result<String> {
    // Without the byte-order mark, Excel misreads any script but its own.
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in table {
        writer.write_record(row.iter().map(|cell| match cell {
            Cell::Empty => String::new(),
            Cell::Number(number) => number.to_string(),
            Cell::Text(text) => guarded(text),
        }))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}

/// An apostrophe stops a spreadsheet from taking text for a formula, a number or a date. One that
/// splits on another separator ignores our quotes, so a cell may begin after any separator too.
fn guarded(text: &str) -> String {
    let mut guarded = String::from(if text.starts_with(char::is_alphabetic) { "" } else { "'" });
    let mut may_begin_cell = false;
    for c in text.chars() {
        if may_begin_cell && "=+-@＝＋－＠".contains(c) {
            guarded.push('\'');
        }
        may_begin_cell =
            ",;\t\r\n".contains(c) || (may_begin_cell && (c.is_whitespace() || c == '"'));
        guarded.push(c);
    }
    guarded
}
