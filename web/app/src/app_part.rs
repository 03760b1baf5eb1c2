/// As [`part!`](permuzzle_player::part), for what only the running app uses, and the element does not.
///
/// The splitter makes a chunk for each set of parts that share some code. Each of these parts is made to
/// reach all of the app's first part, which is there anyway, so that this stays in one piece.
macro_rules! app_part {
    ($(#[$doc:meta])* $vis:vis static $name:ident: $type:ty = $value:expr, in $part:ident) => {
        permuzzle_player::part!(
            $(#[$doc])* $vis static $name: $type = $value, in $part, after $crate::start
        );
    };
}
pub(crate) use app_part;
