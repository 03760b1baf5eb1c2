//! A message in the form that a translation takes it, which may be in another wasm module.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Argument, Message, message::Escape, pattern::Parameter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortableMessage {
    pub key: String,
    /// Each with its name.
    pub arguments: Vec<(String, PortableArgument)>,
}

/// An [`Argument`], with the two uses of text told apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PortableArgument {
    Number(i64),
    Decimal(String),
    Variant(String),
    Text(String),
    Message(PortableMessage),
}

impl PortableMessage {
    pub fn new(message: &Message, escape: Escape) -> Self {
        let convert = |(parameter, argument): (&Parameter, &Argument)| {
            let portable = match argument {
                Argument::Number(number) => PortableArgument::Number(*number),
                Argument::Decimal(digits) => PortableArgument::Decimal(digits.clone()),
                Argument::Text(name) if parameter.is_selector => {
                    PortableArgument::Variant(name.clone())
                }
                Argument::Text(text) => PortableArgument::Text(escape(text)),
                Argument::Message(inner) => PortableArgument::Message(Self::new(inner, escape)),
            };
            (parameter.name.into(), portable)
        };
        let arguments = message.entry.parameters.iter().zip(&message.arguments).map(convert);
        Self { key: message.entry.key.into(), arguments: arguments.collect() }
    }
}
