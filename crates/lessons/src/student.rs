use crate::Seed;

/// A random number that tells one student's work from another's, whatever they are called.
pub type StudentId = u32;

/// Whose work a code holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    pub id: StudentId,
    pub name: String,
    pub seed: Seed,
}
