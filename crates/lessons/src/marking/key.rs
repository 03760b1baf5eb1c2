//! The answer to each kind of question, for the teacher.

use permuzzle_engine::{Constraint, Solver, maths::counting, notation::write_brackets, text};
use permuzzle_messages::{message, sentence, sentences};
use permuzzle_robot::Robot;
use permuzzle_solver::{Finding, Task, TaskKind};

use super::{
    KeyEntry, Why,
    construct::cycled,
    cycles, generators,
    number::{reachable, reading_order},
};
use crate::{
    Challenge, Findings, Need, Question, SolutionRequest, SolutionState, paper::position_on_paper,
};

impl Challenge {
    /// The entry in the answer key, or `None` until the solver has found what it needs. `need` says
    /// whether a solution's length will do.
    pub fn key(&self, need: Need, findings: &Findings) -> Option<KeyEntry> {
        if let Some(fault) = self.fault() {
            return Some(KeyEntry::unanswerable(sentence(fault)));
        }
        let board = &self.board;
        Some(match &self.question {
            Question::Solve { .. } | Question::FewestMoves => self.solution_key(need, findings)?,
            Question::Possible => {
                let why = Why::sound(board).map(|why| sentence(why.message(board)));
                let verdict = message!(key_possible, is_possible = board.is_solvable());
                sentences([verdict].into_iter().chain(why)).into()
            }
            Question::Predict { .. } => {
                let moves = self.sequence().ok()?.moves;
                let end = board.after(&moves)?;
                let text = message!(key_position, position = position_on_paper(board, &end));
                KeyEntry { position: Some(end), moves, ..text.into() }
            }
            Question::Inversions => {
                message!(key_inversions, count = reading_order(board)?.inversions()).into()
            }
            Question::Order { .. } => {
                let order = self.sequence().ok()?.permutation(board)?.order();
                message!(key_order, order).into()
            }
            Question::Reachable { .. } => match &reachable(self, findings)? {
                Ok(count) => {
                    message!(key_reachable, count, all = &counting::arrangements(board)).into()
                }
                Err(why) => KeyEntry::unanswerable(why.clone()),
            },
            Question::BuildPosition { distance } => self.position_key(*distance, findings)?,
            Question::BuildHardest => match findings.census(board)? {
                [] => KeyEntry::unanswerable(message!(minimum_failed)),
                levels @ [.., hardest] => {
                    let moves = text::move_count(board.puzzle(), levels.len() - 1);
                    let example = self.example(&hardest.examples)?;
                    let counted = message!(key_hardest, count = hardest.count, moves);
                    KeyEntry { text: sentences([counted, example.text.clone()]), ..example }
                }
            },
            Question::BuildSequence { .. } => self.sequence_key(findings)?,
            Question::Cycles { .. } => {
                message!(verbatim, text = write_brackets(&cycles::wanted(self)?)).into()
            }
            Question::BuildMoves { count, invented } => {
                let order = generators::wanted(board, count, *invented).ok()?;
                generators::key(board, order, *invented, findings)?
            }
            Question::Choice { choices, right: Some(right), .. } => {
                message!(verbatim, text = &choices[right - 1].text).into()
            }
            Question::Choice { .. } | Question::Text => message!(key_unmarked).into(),
            Question::Page { .. } | Question::Wall { .. } => sentences([]).into(),
            Question::Robot { burnt } => {
                KeyEntry { robot: Some(Robot::largest_first(*burnt)), ..message!(key_robot).into() }
            }
        })
    }

    fn solution_key(&self, need: Need, findings: &Findings) -> Option<KeyEntry> {
        let solution = findings.solution(&self.shortest(need));
        if !solution.meets(need) {
            return None;
        }
        let summary = solution.summary(self.board.puzzle());
        let warning = match (&self.question, &solution) {
            (Question::FewestMoves, SolutionState::Known { length, .. }) if !length.is_exact() => {
                Some(message!(key_not_proved))
            }
            (Question::Solve { within: Some(limit), .. }, SolutionState::Known { length, .. })
                if length.at_least > *limit =>
            {
                Some(message!(key_limit_too_low))
            }
            (_, SolutionState::Impossible) if !self.may_be_called_impossible() => {
                Some(message!(key_moves_too_few))
            }
            _ => None,
        };
        let key = match warning {
            Some(warning) => KeyEntry::unanswerable(message!(key_with_warning, summary, warning)),
            None => summary.into(),
        };
        Some(KeyEntry { moves: solution.moves().unwrap_or_default().into(), ..key })
    }

    fn position_key(&self, distance: usize, findings: &Findings) -> Option<KeyEntry> {
        let constraint = Constraint::Distance(u32::try_from(distance).unwrap_or(u32::MAX));
        let task = Task::new(&self.board, TaskKind::Generate { constraint, count: 1, seed: 0 });
        let Finding::Generated(generated) = findings.get(task)? else {
            return Some(KeyEntry::unanswerable(message!(minimum_failed)));
        };
        let why_none = generated.remark.map(|remark| sentence(remark.message(self.board.puzzle())));
        Some(
            self.example(&generated.positions)
                .unwrap_or(KeyEntry::unanswerable(sentences(why_none))),
        )
    }

    fn example(&self, positions: &[String]) -> Option<KeyEntry> {
        let example = self.board_at(positions.first()?).ok()?;
        let text =
            message!(key_example_position, position = position_on_paper(&self.board, &example));
        Some(KeyEntry { position: Some(example), ..text.into() })
    }

    fn sequence_key(&self, findings: &Findings) -> Option<KeyEntry> {
        let to_cycle = cycled(&self.board, &self.named_pieces()?)?;
        match findings.solution(&SolutionRequest::new(&to_cycle, Solver::Fast, Need::Moves)) {
            SolutionState::Pending => None,
            SolutionState::Known { moves: Some(moves), .. } => {
                let count = text::move_count(to_cycle.puzzle(), moves.len());
                Some(KeyEntry { moves, ..message!(key_example_sequence, moves = count).into() })
            }
            _ => Some(KeyEntry::unanswerable(message!(minimum_failed))),
        }
    }
}
