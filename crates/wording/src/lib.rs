//! The form that a Fluent message is compiled to, in any language. `permuzzle-locales` writes it
//! with postcard while building, and `permuzzle-messages` fills it in.
#![no_std]

extern crate alloc;

use alloc::{boxed::Box, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

/// How one language says one message.
#[derive(Serialize, Deserialize)]
pub struct Wording {
    /// The key comes first, so that it can be read without the rest.
    pub key: String,
    pub pattern: Vec<Element>,
    /// The message's attributes, such as a noun's case or gender.
    pub forms: Vec<Variant>,
}

#[derive(Serialize, Deserialize)]
pub enum Element {
    Text(String),
    Value(Value),
    /// `{ $count -> [one] … *[other] … }`. The last variant is the default.
    Choice {
        selector: Value,
        is_ordinal: bool,
        variants: Vec<Variant>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Variant {
    pub name: String,
    pub pattern: Vec<Element>,
}

#[derive(Serialize, Deserialize)]
pub enum Value {
    /// An argument, by its place among those of the English.
    Argument(u8),
    /// `NUMBER(…)` has the language's separators.
    Number(Box<Value>),
    /// `CAPITALISE(…)` begins with a capital letter.
    Capitalised(Box<Value>),
    /// `FORM(…, "name")` is that form of a message.
    Form(Box<Value>, String),
}
