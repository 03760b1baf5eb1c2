//! Why a file is not read, and the ways in which it might be.

use alloc::{string::ToString, vec::Vec};
use core::fmt;

use permuzzle_messages::{Message, message, semicolon_list};

use super::Shape;

/// Why a whole file is not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// A clause that gives the cause.
    pub why: Message,
    /// The ways to read the file, if the cause is that there are several.
    pub readings: Vec<Reading>,
}

/// One way to read a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What to give [`Reader::with_shape`](super::Reader::with_shape) to choose it.
    pub shape: Shape,
    /// A clause that says what is taken for what.
    pub description: Message,
}

impl Refusal {
    pub(super) fn new(why: Message) -> Self {
        Self { why, readings: Vec::new() }
    }

    /// The cause, and the command line's option for each reading.
    pub fn message(&self) -> Message {
        let option = |Reading { shape, description }: &Reading| {
            message!(cases_option, shape = shape.to_string(), description = description.clone())
        };
        match self.readings.is_empty() {
            true => self.why.clone(),
            false => {
                let options = semicolon_list(self.readings.iter().map(option));
                message!(cases_options, why = self.why.clone(), options)
            }
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl core::error::Error for Refusal {}
