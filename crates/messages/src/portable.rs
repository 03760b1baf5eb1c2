//! A message in the form that a translation takes it, which may be in another wasm module.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Argument, Message, message::Escape};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortableMessage {
    pub key: String,
    /// Each with its name.
    pub arguments: Vec<(String, PortableArgument)>,
}

/// Each variant is as in [`Argument`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PortableArgument {
    Number(i64),
    Decimal(String),
    Text(String),
    Message(PortableMessage),
}

impl PortableMessage {
    pub fn new(message: &Message, escape: Escape) -> Self {
        let convert = |(&name, argument): (&&str, &Argument)| {
            let portable = match argument {
                Argument::Number(number) => PortableArgument::Number(*number),
                Argument::Decimal(digits) => PortableArgument::Decimal(digits.clone()),
                Argument::Text(text) => PortableArgument::Text(escape(text)),
                Argument::Message(inner) => PortableArgument::Message(Self::new(inner, escape)),
            };
            (name.into(), portable)
        };
        let arguments = message.entry.names.iter().zip(&message.arguments).map(convert);
        Self { key: message.entry.key.into(), arguments: arguments.collect() }
    }
}
