//! `#NAME`, `#challenges?set=NAME` or `#lesson?…`, and then `view=…&n=…&draft=…&present=1`.

use std::{fmt, rc::Rc};

use permuzzle_engine::link;
use permuzzle_lessons::{
    Challenge, Lesson, LessonError,
    catalog::{self, Entry},
};

use super::query::{add_parameter, parameter};

/// The number under which the builder keeps a lesson on this device.
pub type DraftId = u32;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonRoute {
    pub lesson: Rc<Lesson>,
    /// Its entry in the catalog, if it comes with the app.
    pub entry: Option<Entry>,
    pub view: LessonView,
    /// Which challenge is shown, from 0.
    pub index: usize,
    pub draft: Option<DraftId>,
    pub is_presenting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonView {
    Notes,
    Build,
    Send,
    Results,
    Worksheet,
    Key,
    Student,
}

impl LessonView {
    /// In the order of their tabs.
    pub const ALL: [Self; 7] = [
        Self::Notes,
        Self::Build,
        Self::Send,
        Self::Results,
        Self::Worksheet,
        Self::Key,
        Self::Student,
    ];

    /// Its name in an address. The student's view is the one with no name.
    fn id(self) -> Option<&'static str> {
        match self {
            Self::Notes => Some("notes"),
            Self::Build => Some("build"),
            Self::Send => Some("send"),
            Self::Results => Some("results"),
            Self::Worksheet => Some("worksheet"),
            Self::Key => Some("key"),
            Self::Student => None,
        }
    }
}

impl LessonRoute {
    pub fn new(lesson: Lesson, view: LessonView) -> Self {
        Self {
            lesson: lesson.into(),
            entry: None,
            view,
            index: 0,
            draft: None,
            is_presenting: false,
        }
    }

    pub fn built_in(entry: Entry) -> Self {
        Self { entry: Some(entry), ..Self::new(entry.lesson(), LessonView::Student) }
    }

    /// Another view or challenge of the same lesson. A student is never given the draft's number.
    pub fn at(&self, view: LessonView, index: usize) -> Self {
        let draft = self.draft.filter(|_| view != LessonView::Student);
        Self { view, index, draft, is_presenting: false, ..self.clone() }
    }

    /// Whether it is one of the sets on the Challenges page.
    pub fn is_set(&self) -> bool {
        self.entry.is_some_and(|entry| entry.is_set)
    }

    /// The challenge that is shown. The lesson must not be empty.
    pub fn challenge(&self) -> &Challenge {
        &self.lesson.challenges[self.index]
    }

    /// There is none if the fragment names no lesson.
    pub fn parse(fragment: &str) -> Option<Result<Self, LessonError>> {
        let named = |entries: Vec<Entry>, name: &str| {
            entries.into_iter().find(|entry| entry.name == name).map(Self::built_in)
        };
        let route = match &*link::subject(fragment).trim().to_ascii_lowercase() {
            "lesson" => {
                Lesson::from_link(fragment).map(|lesson| Self::new(lesson, LessonView::Student))
            }
            "challenges" => Ok(named(catalog::sets(), &link::parameter(fragment, "set"))?),
            name => Ok(named(catalog::lessons(), name)?),
        };
        Some(route.map(|route| route.with_parameters(fragment)))
    }

    fn with_parameters(mut self, fragment: &str) -> Self {
        let id = link::parameter(fragment, "view");
        let view = LessonView::ALL.into_iter().find(|view| view.id() == Some(&id));
        let number: usize = parameter(fragment, "n").unwrap_or(1);
        let index = number.min(self.lesson.challenges.len()).saturating_sub(1);
        self.draft = parameter(fragment, "draft");
        let is_presenting = link::parameter(fragment, "present") == "1";
        Self { is_presenting, ..self.at(view.unwrap_or(LessonView::Student), index) }
    }
}

impl fmt::Display for LessonRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut address = match self.entry {
            Some(entry) if entry.is_set => format!("#challenges?set={}", entry.name),
            Some(entry) => format!("#{}", entry.name),
            None => format!("#{}", self.lesson.link()),
        };
        add_parameter(&mut address, "view", self.view.id());
        add_parameter(&mut address, "n", (self.index > 0).then_some(self.index + 1));
        add_parameter(&mut address, "draft", self.draft);
        add_parameter(&mut address, "present", self.is_presenting.then_some(1));
        f.write_str(&address)
    }
}
