//! What the page says about a game.

use permuzzle_engine::{Board, Move, Progress, Puzzle, text};
use permuzzle_messages::{Message, message, sentences};
use permuzzle_scene::Pose;

use super::{
    mode::Mode,
    narration::{NarratedStep, Narration, board_at},
    state::Game,
};

/// The sentence under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub heading: Option<Message>,
    pub text: Message,
    /// How to make the move on the real toy, where the text does not say.
    pub instruction: Option<Message>,
}

impl Caption {
    pub fn headed(heading: Message, text: Message) -> Self {
        Self { heading: Some(heading), text, instruction: None }
    }

    /// The caption for a goal that was reached with moves that were played for the player.
    pub fn done_with_help(puzzle: &Puzzle, count: usize) -> Self {
        let moves = text::move_count(puzzle, count);
        Self::headed(message!(result_with_help), message!(caption_ended, moves))
    }

    fn plain(text: Message) -> Self {
        Self { heading: None, text, instruction: None }
    }
}

impl Game {
    /// The status line, which has the word "Solved" exactly when the board is.
    pub fn status(&self) -> Message {
        let moves = text::move_count(&self.puzzle(), self.history.at());
        match (self.is_solved(), self.history.at()) {
            (true, 0) => message!(status_solved),
            (true, _) => message!(status_solved_in, moves),
            (false, _) => moves,
        }
    }

    /// For a screen reader: what was just done, how things stand, and what Enter would do.
    pub(crate) fn announcement(&self) -> Option<Message> {
        const MOST_READ_OUT: usize = 25;
        if self.is_replaying() {
            return None;
        }
        let board = self.history.current();
        let mut parts = Vec::new();
        if let Some(cursor) = self.cursor_announcement() {
            return Some(cursor);
        }
        let aim = self.pointer.aim.filter(|_| self.pointer.is_aiming);
        if self.pointer.is_aiming {
            let sentence = aim.map(|mv| text::move_sentence(board, mv));
            parts.extend(sentence.map(|sentence| message!(announce_aim, sentence)));
        } else {
            parts.extend(self.last_move.clone());
            if board.pieces().len() <= MOST_READ_OUT {
                parts.push(message!(announce_position, position = text::position(board)));
            }
        }
        parts.extend(self.view.stage.within_reach(&self.resting_pose(), aim));
        Some(sentences(parts))
    }

    /// The caption for someone who can only step through the moves.
    pub fn commentary(&self) -> Caption {
        if let Some(remark) = self.remark() {
            return remark;
        }
        if let Some(index) = self.narrated_move() {
            return self.move_caption(index);
        }
        let count = self.history.moves().len();
        let moves = text::move_count(&self.puzzle(), count);
        let text = match self.is_solved() {
            _ if count == 0 => return Caption::plain(message!(caption_no_moves)),
            true => message!(caption_ended_at_goal, moves),
            false => message!(caption_ended, moves),
        };
        Caption::headed(message!(caption_end_heading), text)
    }

    /// The move that the commentary is about, with the board before it.
    pub fn watched_move(&self) -> Option<(Board, Move)> {
        let index = self.narrated_move()?;
        Some((board_at(&self.history, index), self.history.moves()[index]))
    }

    /// The caption for the game as it stands. In an exercise the player cannot scramble the
    /// position.
    pub(crate) fn caption(&self, is_exercise: bool) -> Caption {
        if let Some(search) = self.awaited_search() {
            let text = match search.progress {
                Some(Progress { at_least, found }) => message!(caption_bounds, at_least, found),
                None => message!(caption_no_bounds_yet),
            };
            return Caption::headed(message!(caption_searching_heading), text);
        }
        if self.is_arranging() {
            let text = match (self.pointer.uses_keys, self.puzzle().is_burnt()) {
                (true, true) => message!(caption_arranging_burnt_by_keys),
                (true, false) => message!(caption_arranging_by_keys),
                (false, true) => message!(caption_arranging_burnt),
                (false, false) => message!(caption_arranging),
            };
            return Caption::headed(message!(caption_arranging_heading), text);
        }
        let help = self.hint_caption().or_else(|| self.review_caption());
        if let Some(caption) = help.or_else(|| self.remark()) {
            return caption;
        }
        let narrated = self.narrated_move().map(|index| self.move_caption(index));
        let is_coaching = self.requests.is_coaching && self.is_solvable() && !self.is_replaying();
        match narrated {
            Some(caption) if is_coaching && !self.history.current().is_solved() => {
                let heading = message!(coach_heading, coaching = self.coaching());
                return Caption { heading: Some(heading), ..caption };
            }
            Some(caption) => return caption,
            None if self.is_solved() => return self.solved_caption(is_exercise),
            None if is_coaching => return Caption::headed(message!(player_coach), self.coaching()),
            None => {}
        }
        let how =
            if self.pointer.uses_keys { self.view.stage.keys() } else { self.view.stage.tip() };
        Caption::plain(sentences(text::only(self.history.start()).into_iter().chain([how])))
    }

    fn remark(&self) -> Option<Caption> {
        self.followed()?.remark.clone().map(Caption::plain)
    }

    fn puzzle(&self) -> Puzzle {
        self.history.start().puzzle().clone()
    }

    fn solved_caption(&self, is_exercise: bool) -> Caption {
        match &self.narration {
            Some(narration) if self.is_watching() => {
                Caption::headed(message!(caption_solution_heading), self.final_quality(narration))
            }
            _ if is_exercise => Caption::plain(message!(caption_goal)),
            _ if self.history.at() == 0 => Caption::plain(message!(caption_scramble_to_begin)),
            _ if self.solutions.iter().any(|moves| moves.from < self.history.at()) => {
                Caption::headed(message!(caption_solver_helped), message!(caption_scramble_to_try))
            }
            _ if self.is_watching() => self.commentary(),
            _ => Caption::plain(message!(caption_goal)),
        }
    }

    /// How good a solution was. It says nothing of the moves that came before it.
    fn final_quality(&self, narration: &Narration) -> Message {
        let Progress { at_least, found } = narration.progress;
        let moves = text::move_count(&self.puzzle(), found);
        match narration.progress.is_exact() {
            _ if narration.from == 0 => text::quality(&self.puzzle(), narration.progress),
            true => message!(caption_shortest_from_there, moves),
            false => message!(caption_unproved_from_there, moves, at_least),
        }
    }

    /// The same, before the move at an index of the history.
    fn quality_at(&self, narration: &Narration, index: usize) -> Message {
        let is_whole_game = narration.from == 0;
        let progress =
            if is_whole_game { narration.progress } else { narration.progress_at(index) };
        let moves = text::move_count(&self.puzzle(), progress.found);
        // The method's sentences are long, and its distance from the bound is not its point.
        let is_count_enough = narration.is_method && !progress.is_exact();
        match (is_whole_game, is_count_enough) {
            (true, true) => moves,
            (true, false) => text::quality(&self.puzzle(), progress),
            (false, true) => message!(caption_from_here, moves),
            (false, false) if progress.is_exact() => message!(caption_shortest_from_here, moves),
            (false, false) => {
                message!(caption_unproved_from_here, moves, at_least = progress.at_least)
            }
        }
    }

    /// The caption for the move at an index of the history.
    fn move_caption(&self, index: usize) -> Caption {
        let moves = self.history.moves();
        let board = board_at(&self.history, index);
        let caption = self.step_caption(index).unwrap_or_else(|| {
            Caption::headed(
                message!(caption_move_heading, number = index + 1, count = moves.len()),
                text::move_sentence(&board, moves[index]),
            )
        });
        let step = self.narration.as_ref().and_then(|narration| narration.step_at(index));
        let says_the_move = step.is_none_or(NarratedStep::says_its_move);
        let mv = moves[index];
        let text = match mv {
            // No sentence knows how far the beads have to slide, so the instruction says the move.
            Move::Turn(_) if says_the_move => sentences(text::flip_gain(&board, mv)),
            _ if says_the_move => return caption,
            _ => caption.text,
        };
        let mut pose = Pose::new(&board);
        pose.turn = match &self.mode {
            Mode::Watching(replay) if self.animator.is_showing_a_step_forward() => {
                replay.turn_before_step
            }
            _ => self.animator.resting_turn(),
        };
        Caption { text, instruction: Some(self.view.stage.instruction(&pose, mv)), ..caption }
    }

    /// The caption for a move, if it is part of a solver's solution.
    fn step_caption(&self, index: usize) -> Option<Caption> {
        let narration = self.narration.as_ref()?;
        let step = narration.number_at(index)?;
        let quality = self.quality_at(narration, index);
        let count = narration.steps.len();
        let heading = message!(caption_step_heading, number = step + 1, count, quality);
        Some(Caption::headed(heading, narration.steps[step].sentence(&self.history)))
    }

    /// The coach's sentence, which says closer or farther only where the bounds prove it.
    fn coaching(&self) -> Message {
        let Some(now) = self.requests.distance() else { return message!(coach_measuring) };
        let change = match self.requests.distance_before_move() {
            Some(before) if now.found < before.at_least => Some(message!(coach_closer)),
            Some(before) if now.at_least > before.found => Some(message!(coach_farther)),
            Some(before) if now.is_exact() && now == before => Some(message!(coach_no_closer)),
            _ => None,
        };
        let moves = text::move_count(&self.puzzle(), now.found);
        let distance = match now.is_exact() {
            true => message!(coach_exactly, moves),
            false => message!(coach_between, at_least = now.at_least, moves),
        };
        sentences(change.into_iter().chain([distance]))
    }
}
