//! `permuzzle solve --batch`: an answer for each case, as soon as it is read.

use std::path::Path;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use permuzzle_engine::{
    Answer, Tables,
    cases::{Case, Entry, Reader},
    notation::Switches,
};
use permuzzle_messages::{Message, t};

use crate::{arguments::Solve, input::Input, output::print_json, solve::solve};

pub fn run(path: &Path, arguments: &Solve) -> Result<()> {
    let puzzle = arguments.puzzle.as_deref().map(str::parse).transpose()?;
    let mut reader = Reader::new(puzzle).numbered(arguments.numbered);
    let mut input = Input::open(path)?;
    let mut batch = Batch::new(arguments)?;
    while let Some(line) = input.line()? {
        batch.answer_all(match line {
            Ok(line) => reader.push(&line),
            Err(error) => reader.push_unreadable(error),
        })?;
    }
    batch.answer_all(reader.finish())?;
    batch.progress.finish_and_clear();
    if batch.has_skipped && batch.progress.position() == 0 {
        bail!(t!(cli_no_cases));
    }
    Ok(())
}

struct Batch<'a> {
    arguments: &'a Solve,
    switches: Switches,
    tables: Tables,
    /// Counts the answers. It draws on standard error, and only if that is a terminal.
    progress: ProgressBar,
    has_skipped: bool,
}

impl<'a> Batch<'a> {
    fn new(arguments: &'a Solve) -> Result<Self> {
        let style = ProgressStyle::with_template("{elapsed} {prefix} {msg}")?;
        Ok(Self {
            arguments,
            switches: arguments.listing.switches()?,
            tables: Tables::default(),
            progress: ProgressBar::no_length().with_style(style),
            has_skipped: false,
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
                Entry::Skipped { line, why } => {
                    self.has_skipped = true;
                    self.remark(line, why);
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, case: &Case) -> Answer {
        let line = case.line;
        self.progress.set_prefix(t!(
            cli_batch_progress,
            number = self.progress.position() + 1,
            line
        ));
        self.progress.set_message("");
        match case.parse(&self.arguments.goal.text, self.switches) {
            Ok(parsed) => {
                parsed.note.into_iter().for_each(|note| self.remark(line, note));
                let report = |_share, bounds| self.progress.set_message(bounds);
                solve(&parsed.board, self.arguments, &mut self.tables, report)
            }
            Err(error) => Answer::Error { reason: t!(cli_on_line, line, text = error.message()) },
        }
    }

    fn remark(&self, line: usize, text: Message) {
        self.progress.suspend(|| eprintln!("{}", t!(cli_on_line, line, text)));
    }
}
