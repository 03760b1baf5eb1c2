//! Two edits of one lesson, made without knowing of each other.

use crate::{Challenge, Lesson};

impl Lesson {
    /// This lesson with both sets of changes, or `None` if they changed the same thing.
    pub fn with_both(&self, ours: &Self, theirs: &Self) -> Option<Self> {
        Some(Self {
            title: changed(&self.title, &ours.title, &theirs.title)?.clone(),
            allow: *changed(&self.allow, &ours.allow, &theirs.allow)?,
            scoring: *changed(&self.scoring, &ours.scoring, &theirs.scoring)?,
            challenges: match changed(&self.challenges, &ours.challenges, &theirs.challenges) {
                Some(challenges) => challenges.clone(),
                None => self.challenges_with_both(ours, theirs)?,
            },
            is_student_copy: self.is_student_copy,
        })
    }

    /// The positions may have been changed on one side, and the words on both.
    fn challenges_with_both(&self, ours: &Self, theirs: &Self) -> Option<Vec<Challenge>> {
        let [keys, our_keys, their_keys] = [self, ours, theirs].map(Self::challenge_keys);
        let (ordered, other) = match keys {
            _ if keys == their_keys => (ours, theirs),
            _ if keys == our_keys => (theirs, ours),
            _ => return None,
        };
        let ordered_keys = ordered.challenge_keys();
        let mut merged = ordered.challenges.clone();
        for ((key, before), after) in keys.iter().zip(&self.challenges).zip(&other.challenges) {
            if before != after {
                let index = ordered_keys.iter().position(|ordered| ordered == key)?;
                merged[index] = changed(before, &merged[index], after)?.clone();
            }
        }
        Some(merged)
    }
}

fn changed<'a, T: PartialEq>(before: &T, ours: &'a T, theirs: &'a T) -> Option<&'a T> {
    if ours == before { Some(theirs) } else { (theirs == before || theirs == ours).then_some(ours) }
}
