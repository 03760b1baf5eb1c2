//! Going through an author's own steps. One that has no moves takes a press of its own.

use permuzzle_scene::CaptionedStep;

use super::state::Game;

impl Game {
    /// The author's own steps, or none once the reader has left them.
    fn author_steps(&self) -> &[CaptionedStep] {
        let followed = self.followed().filter(|authored| authored.has_own_steps());
        followed.map_or(&[], |authored| &authored.walkthrough.steps)
    }

    /// Whether the author's captions say all that there is to say.
    pub fn is_captioned_by_author(&self) -> bool {
        let has_more_to_say = self.is_arranging()
            || self.requests.is_coaching
            || self.requests.hint().is_some()
            || self.awaited_search().is_some();
        !self.author_steps().is_empty() && !has_more_to_say
    }

    /// The index of the step that the board shows: the one that was played last.
    pub fn author_step(&self) -> Option<usize> {
        let authored = self.followed().filter(|authored| authored.has_own_steps())?;
        let played = authored.walkthrough.step_before(self.history.at());
        self.following.still_step.or(played).or(self.is_still_step_here(0).then_some(0))
    }

    /// Whether a step has no moves, and belongs to this point of the history.
    fn is_still_step_here(&self, index: usize) -> bool {
        let at = self.history.at();
        self.author_steps().get(index).is_some_and(|step| step.moves == (at..at))
    }

    fn next_still_step(&self) -> Option<usize> {
        let next = self.author_step().map_or(0, |index| index + 1);
        self.is_still_step_here(next).then_some(next)
    }

    pub fn can_step_back(&self) -> bool {
        self.history.at() > 0 || self.author_step() > Some(0)
    }

    pub fn can_step_forward(&self) -> bool {
        !self.history.ahead().is_empty() || self.next_still_step().is_some()
    }

    pub(super) fn is_at_end_of_author_step(&self) -> bool {
        self.author_steps().iter().any(|step| step.moves.end == self.history.at())
    }

    /// Goes on to the next step if that has no moves, and returns whether it did.
    pub(super) fn enter_still_step(&mut self) -> bool {
        let next = self.next_still_step();
        self.following.still_step = next.or(self.following.still_step);
        next.is_some()
    }

    pub(super) fn step_forward(&mut self) {
        self.interrupt();
        if !self.enter_still_step() {
            self.watch();
            self.step(true);
        }
    }

    pub(super) fn step_back(&mut self) {
        self.interrupt();
        let still = self.author_step().filter(|&index| index > 0 && self.is_still_step_here(index));
        if still.is_none() {
            self.watch();
            self.step(false);
        }
        let before = still.unwrap_or(self.author_steps().len());
        self.following.still_step = (0..before).rfind(|&index| self.is_still_step_here(index));
    }

    /// Plays one step from its beginning.
    pub(super) fn show_author_step(&mut self, index: usize) {
        self.rejoin();
        let Some(moves) = self.author_steps().get(index).map(|step| step.moves.clone()) else {
            return;
        };
        self.stop_teaching();
        self.seek(moves.start);
        self.travel(moves.end);
        self.following.still_step = moves.is_empty().then_some(index);
    }
}
