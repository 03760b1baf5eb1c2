//! What can be given to a message as an argument.

use alloc::string::{String, ToString};

use crate::{Argument, Message};

macro_rules! from_whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            /// A number too large to be counted with is kept as its digits.
            fn from(number: $number) -> Self {
                i64::try_from(number).map_or_else(|_| Self::Decimal(number.to_string()), Self::Number)
            }
        }
    )*};
}

from_whole_numbers!(u8, u16, u32, u64, u128, usize, i16, i32);

/// A `bool` chooses between the variants `[yes]` and `[no]`.
impl From<bool> for Argument {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Self> for Argument {
    fn from(argument: &Self) -> Self {
        argument.clone()
    }
}
