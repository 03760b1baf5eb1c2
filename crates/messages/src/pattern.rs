//! A Fluent message in the form that build.rs compiles it to.

pub(crate) struct Entry {
    pub key: &'static str,
    /// The names of the message's arguments, in their order.
    pub names: &'static [&'static str],
    pub english: &'static [Part],
}

pub(crate) enum Part {
    Text(&'static str),
    /// `{ $count }`
    Argument(Reference),
    /// `{ $count -> [one] … *[other] … }`. The last variant is the default.
    Select(Reference, &'static [Variant]),
}

pub(crate) struct Variant {
    pub key: &'static str,
    pub parts: &'static [Part],
}

#[derive(Clone, Copy)]
pub(crate) struct Reference {
    /// Among the message's arguments.
    pub index: u8,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    /// `NUMBER($count)` has commas between its thousands.
    Grouped,
    /// `NUMBER($place, type: "ordinal")` chooses among "1st", "2nd", "3rd" and "4th".
    Ordinal,
    /// `CAPITALISE($clause)` begins with a capital letter.
    Capitalised,
}
