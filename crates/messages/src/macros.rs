/// The [`Message`](crate::Message) with a key, given each of its arguments by name:
/// `message!(key, count = 3)`. As in a struct literal, `count` alone is short for `count = count`.
#[macro_export]
macro_rules! message {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::keys::$key { $($name: $crate::message!(@argument $name $($value)?)),* }.message()
    };
    (@argument $name:ident) => { $crate::Argument::from($name) };
    (@argument $name:ident $value:expr) => { $crate::Argument::from($value) };
}

/// A message as text in a language, ready to show: `t!(language, key, count = 3)`.
#[macro_export]
macro_rules! t {
    ($language:expr, $($message:tt)*) => { $crate::message!($($message)*).text($language) };
}
