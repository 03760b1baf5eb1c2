//! `#NAME`, `#challenges?set=NAME` or `#lesson?…`, and then
//! `view=…&n=…&sheet=…&draft=…&present=1` and the inputs of a page's Explore topic.

use std::{fmt, rc::Rc};

use permuzzle_engine::link;
use permuzzle_lessons::{
    Challenge, Lesson, LessonError, Seed,
    catalog::{self, Entry},
};

use super::{
    query::{add_parameter, parameter},
    topic_inputs::TopicInputs,
};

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
    /// Whose positions a worksheet or a key has, where students get their own.
    pub sheet: Seed,
    pub inputs: Rc<TopicInputs>,
    /// These two follow from the lesson. They are kept, since each link on a page and each move
    /// needs one, and packing a lesson takes a while.
    pub address: Rc<str>,
    /// What students' work on it is saved under.
    pub work_name: Rc<str>,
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

    /// Whether it shows the answers, so that the students' copy of a lesson does not open it.
    pub fn shows_answers(self) -> bool {
        matches!(self, Self::Build | Self::Key)
    }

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
        let address = format!("#{}", lesson.link());
        let work_name = lesson.fingerprint().to_string();
        Self { view, ..Self::named(lesson.into(), address.into(), work_name.into()) }
    }

    /// Work on it is kept under a name that outlives changes to it.
    pub fn built_in(entry: Entry) -> Self {
        let first_version = (!entry.is_set).then(|| entry.first_version());
        let work_name = match first_version.filter(|first| !first.challenges.is_empty()) {
            Some(first) => first.fingerprint().to_string(),
            None => entry.name.into(),
        };
        let address = match entry.is_set {
            true => format!("#challenges?set={}", entry.name),
            false => format!("#{}", entry.name),
        };
        let route = Self::named(entry.lesson().into(), address.into(), work_name.into());
        Self { entry: Some(entry), ..route }
    }

    /// The student's view of the first challenge.
    fn named(lesson: Rc<Lesson>, address: Rc<str>, work_name: Rc<str>) -> Self {
        Self {
            lesson,
            entry: None,
            view: LessonView::Student,
            index: 0,
            draft: None,
            is_presenting: false,
            sheet: 0,
            inputs: Rc::default(),
            address,
            work_name,
        }
    }

    /// The same view of another lesson, or of another state of this one.
    pub fn with_lesson(&self, lesson: Lesson) -> Self {
        let index = self.index.min(lesson.challenges.len().saturating_sub(1));
        let Self { draft, is_presenting, sheet, .. } = *self;
        Self { index, draft, is_presenting, sheet, ..Self::new(lesson, self.view) }
    }

    /// What students are sent.
    pub fn for_students(&self) -> Self {
        match self.entry {
            Some(entry) => Self::built_in(entry),
            None => Self::new(self.lesson.student_copy(), LessonView::Student),
        }
    }

    /// Whether whoever has this open may be shown the answers.
    pub fn is_teachers(&self) -> bool {
        self.view != LessonView::Student && !self.lesson.is_student_copy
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
        self.sheet = parameter(fragment, "sheet").unwrap_or(0);
        self.inputs = TopicInputs::parse(fragment).into();
        let is_presenting = link::parameter(fragment, "present") == "1";
        Self { is_presenting, ..self.at(view.unwrap_or(LessonView::Student), index) }
    }
}

impl fmt::Display for LessonRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut address = self.address.to_string();
        add_parameter(&mut address, "view", self.view.id());
        add_parameter(&mut address, "n", (self.index > 0).then_some(self.index + 1));
        add_parameter(&mut address, "sheet", (self.sheet > 0).then_some(self.sheet));
        self.inputs.add_to(&mut address);
        add_parameter(&mut address, "draft", self.draft);
        add_parameter(&mut address, "present", self.is_presenting.then_some(1));
        f.write_str(&address)
    }
}
