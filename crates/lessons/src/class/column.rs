//! A column of Results for each challenge that any student was given.

use crate::{Challenge, Lesson, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Each form in which a student may have had the challenge. The teacher's own is first.
    pub variants: Vec<Challenge>,
    /// Whether only earlier versions of the lesson had it.
    pub is_removed: bool,
    key: String,
    challenge: Challenge,
}

/// Where the answers to one challenge of one version go.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub column: usize,
    /// The index of that challenge's own position among the column's variants.
    pub first_variant: usize,
}

impl Column {
    /// As the teacher set it.
    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    /// One for each of a lesson's challenges.
    pub(super) fn all_of(lesson: &Lesson) -> Vec<Self> {
        let keyed = lesson.challenge_keys().into_iter().zip(&lesson.challenges);
        keyed.map(|(key, challenge)| Self::new(key, challenge, false)).collect()
    }

    fn new(key: String, challenge: &Challenge, is_removed: bool) -> Self {
        let variants = variants_of(challenge).collect();
        Self { variants, is_removed, key, challenge: challenge.clone() }
    }

    /// Finds each challenge of a version its column, and adds a column where there is none.
    pub(super) fn place(columns: &mut Vec<Self>, version: &Lesson) -> Vec<Placement> {
        let keys = version.challenge_keys();
        let mut placements: Vec<Placement> = Vec::new();
        for (key, challenge) in keys.iter().zip(&version.challenges) {
            let same = columns.iter().position(|column| column.key == *key);
            let is_free = |(index, column): &(usize, &Self)| {
                let is_taken = placements.iter().any(|placed| placed.column == *index);
                !column.is_removed && !is_taken && !keys.contains(&column.key)
            };
            let edited = columns.iter().enumerate().filter(is_free).find_map(|(index, column)| {
                Some((index, with_key_of(challenge, &column.challenge)?))
            });
            placements.push(match (same, edited) {
                (Some(column), _) if !columns[column].is_removed => {
                    Placement { column, first_variant: 0 }
                }
                (_, Some((column, rekeyed))) => {
                    let variants = &mut columns[column].variants;
                    let first_variant = variants.len();
                    variants.extend(variants_of(&rekeyed));
                    Placement { column, first_variant }
                }
                (Some(column), None) => Placement { column, first_variant: 0 },
                (None, None) => {
                    columns.push(Self::new(key.clone(), challenge, true));
                    Placement { column: columns.len() - 1, first_variant: 0 }
                }
            });
        }
        placements
    }
}

fn variants_of(challenge: &Challenge) -> impl Iterator<Item = Challenge> {
    (0..=challenge.others.len()).map(|index| challenge.variant(index))
}

/// A multiple choice as it was sent, marked by the choice that is right now. It is `None` unless
/// `now` is the same question with choices added or removed.
fn with_key_of(sent: &Challenge, now: &Challenge) -> Option<Challenge> {
    let mut rekeyed = sent.clone();
    let (
        Question::Choice { choices, right, .. },
        Question::Choice { choices: choices_now, right: right_now, .. },
    ) = (&mut rekeyed.question, &now.question)
    else {
        return None;
    };
    // Removing a choice gives a question a new id, since the others change places.
    let has_same_places = sent.id == now.id;
    if !has_same_places && (sent.prompt != now.prompt || now.prompt.trim().is_empty()) {
        return None;
    }
    *right = right_now.and_then(|number| {
        let choice = choices_now.get(number.checked_sub(1)?)?;
        Some(match choices.iter().position(|sent| sent.text == choice.text) {
            Some(index) => index + 1,
            None if has_same_places && number <= choices.len() => number,
            // Nobody who had this version could pick it.
            None => {
                choices.push(choice.clone());
                choices.len()
            }
        })
    });
    Some(rekeyed)
}
