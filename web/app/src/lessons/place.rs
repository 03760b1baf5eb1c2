//! Which lesson an address names, and which view of it.

use std::rc::Rc;

use permuzzle_engine::link;
use permuzzle_lessons::{
    Lesson, LessonError as Fault,
    catalog::{self, Entry},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    Build,
    Send,
    Results,
    Worksheet,
    Key,
    Notes,
}

/// Each with its name in a link, and on its tab.
pub const VIEWS: [(View, &str, &str); 7] = [
    (View::Notes, "notes", "Notes"),
    (View::Build, "build", "Build"),
    (View::Send, "send", "Send out"),
    (View::Results, "results", "Results"),
    (View::Worksheet, "worksheet", "Worksheet"),
    (View::Key, "key", "Answer key"),
    (View::Play, "", "Student's view"),
];

#[derive(Clone, PartialEq)]
pub struct Place {
    pub lesson: Rc<Lesson>,
    /// If it is built in.
    pub entry: Option<Entry>,
    pub view: View,
    /// Which challenge, from 0.
    pub index: usize,
    /// The name under which the builder keeps it on this device, once it has.
    pub draft: String,
}

impl Place {
    pub fn of(lesson: Lesson, view: View) -> Self {
        Self { lesson: lesson.into(), entry: None, view, index: 0, draft: String::new() }
    }

    pub fn built_in(entry: Entry) -> Self {
        Self { entry: Some(entry), ..Self::of(entry.lesson(), View::Play) }
    }

    /// None if the fragment names no lesson.
    pub fn read(fragment: &str) -> Option<Result<Self, Fault>> {
        let (subject, parameter) = (link::subject(fragment).trim().to_ascii_lowercase(), |name| {
            link::parameter(fragment, name)
        });
        let named = |entries: Vec<Entry>, name: &str| {
            entries.into_iter().find(|entry| entry.name == name).map(Self::built_in)
        };
        let place = match &*subject {
            "lesson" => Lesson::from_link(fragment).map(|lesson| Self::of(lesson, View::Play)),
            "challenges" => Ok(named(catalog::sets(), &parameter("set"))?),
            name => Ok(named(catalog::lessons(), name)?),
        };
        Some(place.map(|place| {
            let (view, last) = (parameter("view"), place.lesson.challenges.len().saturating_sub(1));
            let view = VIEWS
                .iter()
                .find(|(_, name, _)| *name == view)
                .map_or(View::Play, |(view, ..)| *view);
            let index = parameter("n")
                .parse()
                .map_or(0, |number: usize| number.saturating_sub(1).min(last));
            let draft = parameter("draft")
                .parse()
                .map(|number: u32| number.to_string())
                .unwrap_or_default();
            Self { view, index, draft, ..place }
        }))
    }

    /// What students are given: the shortest address, with its `#`.
    pub fn link(&self) -> String {
        match self.entry {
            Some(entry) if entry.is_set => format!("#challenges?set={}", entry.name),
            Some(entry) => format!("#{}", entry.name),
            None => format!("#{}", self.lesson.link()),
        }
    }

    pub fn address(&self, view: View, index: usize) -> String {
        let name = VIEWS.iter().find(|(other, ..)| *other == view).map_or("", |(_, name, _)| name);
        let number = if index == 0 { String::new() } else { (index + 1).to_string() };
        let draft = if view == View::Play { "" } else { &self.draft };
        [("view", name), ("n", &number), ("draft", draft)]
            .into_iter()
            .fold(self.link(), with_parameter)
    }
}

/// Adds a parameter to an address, unless its value is empty.
pub fn with_parameter(address: String, (name, value): (&str, &str)) -> String {
    match (value, address.contains('?')) {
        ("", _) => address,
        (_, true) => format!("{address}&{name}={value}"),
        (_, false) => format!("{address}?{name}={value}"),
    }
}
