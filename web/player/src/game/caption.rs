//! What the page says about a game.

use permuzzle_engine::{
    Progress, describe_move,
    words::{move_count, quality},
};

use permuzzle_scene::{Pose, position_text, reach_text};

use super::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// A short heading, often empty.
    pub lead: String,
    pub text: String,
}

fn caption(lead: impl Into<String>, text: impl Into<String>) -> Caption {
    Caption { lead: lead.into(), text: text.into() }
}

impl Game {
    /// It has the word "Solved" exactly when the board is.
    pub fn status(&self) -> String {
        let count = move_count(self.history.start().puzzle(), self.history.at());
        match (self.is_solved(), self.history.at()) {
            (true, 0) => "Solved".into(),
            (true, _) => format!("Solved in {count}"),
            (false, _) => count,
        }
    }

    /// For a screen reader: what was just done, how things stand, and what Enter would do.
    pub(crate) fn announcement(&self) -> String {
        const MOST_READ_OUT: usize = 25;
        if self.playing {
            return String::new();
        }
        let (board, mut pose) = (self.history.current(), Pose::new(self.history.current()));
        pose.turn = self.animator.resting_turn();
        let position = (board.pieces().len() <= MOST_READ_OUT)
            .then(|| format!("Now {}.", position_text(board)));
        let aim = self.hand.aim.map(|mv| format!("Enter will play: {}", describe_move(board, mv)));
        let parts = match self.hand.is_aiming {
            true => [aim, reach_text(&pose), None],
            false => [Some(self.latest.clone()), position, reach_text(&pose)],
        };
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    /// The caption for someone who can only step through the moves.
    pub fn commentary(&self) -> Caption {
        let (count, puzzle) = (self.history.moves().len(), self.history.start().puzzle());
        match (self.narrated_move(), self.is_solved()) {
            (Some(index), _) => self.narration(index),
            _ if count == 0 => caption("", "There are no moves to step through."),
            (_, true) => {
                caption("The end", format!("That is the goal, in {}.", move_count(puzzle, count)))
            }
            (_, false) => caption("The end", format!("That was {}.", move_count(puzzle, count))),
        }
    }

    /// `is_set` is for a position that was set for the player, who cannot scramble it.
    pub(crate) fn caption(&self, is_set: bool) -> Caption {
        let (board, puzzle) = (self.history.current(), self.history.start().puzzle());
        if let Some(search) = self.adviser.awaited_search() {
            let bounds =
                |Progress { at_least, found }| format!("At least {at_least}, found {found}.");
            return caption(
                "Searching",
                search.progress.map_or("Looking for a way…".into(), bounds),
            );
        }
        if self.arranging {
            let turning = if puzzle.is_burnt() { " Tap one twice to turn it over." } else { "" };
            return caption(
                "Arranging",
                format!("Drag a piece on to another, or tap two, to swap them.{turning}"),
            );
        }
        if let Some(mv) = self.adviser.hint() {
            return caption(
                "Hint",
                format!("{} Press Hint again to make the move.", describe_move(board, mv)),
            );
        }
        if let Some(index) = self.narrated_move() {
            return self.narration(index);
        }
        if self.is_solved() {
            return match &self.script {
                Some(script) if self.watching => {
                    caption("The solution", quality(puzzle, script.quality))
                }
                _ if is_set => caption("", "This is the goal."),
                _ if self.history.at() > 0 => caption("Well done!", "Scramble for another."),
                _ => caption("", "This is the goal. Scramble to begin."),
            };
        }
        if self.adviser.coaching && self.verdict.solvable {
            return caption("Coach", self.coaching());
        }
        caption("", if self.hand.uses_keys { self.stage.keys() } else { self.stage.tip() })
    }

    fn narration(&self, index: usize) -> Caption {
        let moves = self.history.moves();
        let scripted =
            self.script.as_ref().and_then(|script| Some((script, script.number_at(index)?)));
        if let Some((script, number)) = scripted {
            let puzzle = self.history.start().puzzle();
            // The method's sentences are long, and its distance from the bound is not its point.
            let quality = match script.is_method && !script.quality.is_exact() {
                true => move_count(puzzle, script.quality.found),
                false => quality(puzzle, script.quality),
            };
            return caption(
                format!("Step {} of {} · {quality}", number + 1, script.steps.len()),
                &script.steps[number].say,
            );
        }
        let mut before = self.history.current().clone();
        if let Some(back) = self.history.undoing().filter(|_| index < self.history.at()) {
            let _ = before.play(back);
        }
        caption(
            format!("Move {} of {}", index + 1, moves.len()),
            describe_move(&before, moves[index]),
        )
    }

    /// Says closer or farther only where the bounds prove it.
    fn coaching(&self) -> String {
        let Some((now, before)) = self.adviser.distances() else { return "Measuring…".into() };
        let change = match before {
            Some(before) if now.found < before.at_least => "Closer! ",
            Some(before) if now.at_least > before.found => "Farther away. ",
            Some(before) if now.is_exact() && now == before => "No closer. ",
            _ => "",
        };
        let most = move_count(self.history.start().puzzle(), now.found);
        match now.is_exact() {
            true => format!("{change}Exactly {most} to go."),
            false => format!("{change}Between {} and {most} to go.", now.at_least),
        }
    }
}
