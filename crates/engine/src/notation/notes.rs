//! What a user is told about how a position was read.

use alloc::vec::Vec;

use permuzzle_messages::Message;

/// Clauses, such as "the empty cell is the blank".
#[derive(Default)]
pub(crate) struct Notes {
    pub clauses: Vec<Message>,
}

impl Notes {
    /// Adds a clause, unless it is there already or there are too many.
    pub fn add(&mut self, clause: Message) {
        const MOST_NOTES: usize = 12;
        if self.clauses.len() < MOST_NOTES && !self.clauses.contains(&clause) {
            self.clauses.push(clause);
        }
    }
}
