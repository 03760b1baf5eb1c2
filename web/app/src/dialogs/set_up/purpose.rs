/// What the positions are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    /// A set to play through.
    Practise,
    AddToLesson,
    ChangeInLesson,
}
