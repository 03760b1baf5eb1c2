//! `permuzzle solve --batch`: an answer for each case, as soon as it is read.

use std::{path::Path, sync::mpsc::RecvTimeoutError, time::Duration};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use permuzzle_engine::{
    Answer, Parsed, Tables,
    cases::{Case, Entry, Reader, Shape},
    notation::Switches,
};
use permuzzle_messages::{Language, Message, t};

use crate::{arguments::Solve, input::Input, output::print_json, solve::solve};

/// A writer that is silent for so long may be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(500);

pub fn run(path: &Path, arguments: &Solve, language: &Language) -> Result<()> {
    let puzzle = arguments.puzzle.as_deref().map(str::parse).transpose()?;
    let shape = arguments.shape.clone().or(arguments.numbered.then(Shape::numbered));
    let mut batch = Batch::new(arguments, language)?;
    let mut reader = Reader::new(puzzle).with_shape(shape).with_switches(batch.switches);
    let pieces = Input::open(path, language)?.pieces();
    loop {
        let piece = match pieces.recv_timeout(PAUSE) {
            Err(RecvTimeoutError::Timeout) => {
                batch.answer_all(reader.pause())?;
                pieces.recv().ok()
            }
            piece => piece.ok(),
        };
        let Some(piece) = piece else { break };
        batch.answer_all(reader.push(&piece?)?)?;
    }
    batch.answer_all(reader.finish("")?)?;
    batch.progress.finish_and_clear();
    ensure!(batch.has_read_case, t!(language, cli_no_cases));
    Ok(())
}

struct Batch<'a> {
    arguments: &'a Solve,
    language: &'a Language,
    switches: Switches,
    tables: Tables,
    /// The count of answers, which is drawn on standard error if that is a terminal.
    progress: ProgressBar,
    has_read_case: bool,
}

impl<'a> Batch<'a> {
    fn new(arguments: &'a Solve, language: &'a Language) -> Result<Self> {
        let style = ProgressStyle::with_template("{elapsed} {prefix} {msg}")?;
        Ok(Self {
            arguments,
            language,
            switches: arguments.listing.switches()?,
            tables: Tables::default(),
            progress: ProgressBar::no_length().with_style(style),
            has_read_case: false,
        })
    }

    fn answer_all(&mut self, entries: Vec<Entry>) -> Result<()> {
        for entry in entries {
            match entry {
                Entry::Case(case) => {
                    let answer = self.answer(&case);
                    self.progress.suspend(|| print_json(&answer))?;
                    self.progress.inc(1);
                }
                Entry::Note { line, text } => self.remark(line, text),
            }
        }
        Ok(())
    }

    fn answer(&mut self, case: &Case) -> Answer {
        let line = case.line;
        self.progress.set_prefix(t!(
            self.language,
            cli_batch_progress,
            number = self.progress.position() + 1,
            line
        ));
        self.progress.set_message("");
        let Solve { goal, only, .. } = self.arguments;
        let restricted =
            |parsed: Parsed| Ok(Parsed { board: parsed.board.with_only(&only.moves)?, ..parsed });
        match case.parse(&goal.text, self.switches).and_then(restricted) {
            Ok(parsed) => {
                self.has_read_case = true;
                parsed.note.into_iter().for_each(|note| self.remark(line, note));
                let report = |_share, bounds| self.progress.set_message(bounds);
                solve(&parsed.board, self.arguments, &mut self.tables, report, self.language)
            }
            Err(error) => Answer::Error {
                reason: t!(self.language, cli_on_line, line, text = error.message()),
            },
        }
    }

    fn remark(&self, line: usize, text: Message) {
        self.progress.suspend(|| eprintln!("{}", t!(self.language, cli_on_line, line, text)));
    }
}
