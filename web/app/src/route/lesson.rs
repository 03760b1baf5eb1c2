//! `#NAME`, `#challenges?set=NAME` or `#lesson?…`, and then
//! `view=…&n=…&sheet=…&draft=…&present=1` and the inputs of a page's Explore topic.
//!
//! The lesson itself is only text here. `OpenLesson` reads it.

use std::{fmt, rc::Rc};

use permuzzle_engine::link;
use permuzzle_lessons::{
    Seed,
    catalog::{LESSON_NAMES, SET_NAMES},
};

use super::{
    query::{add_parameter, parameter},
    topic_inputs::TopicInputs,
};

/// The parameters that belong to a lesson's link, in any version of it, and not to the route.
const LINK_PARAMETERS: [&str; 6] = ["v", "d", "of", "allow", "title", "c"];

/// The number under which a lesson is kept on this device.
pub type DraftId = u32;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonRoute {
    pub source: LessonSource,
    pub view: LessonView,
    /// Which challenge is shown, from 0. It may be past the lesson's end.
    pub index: usize,
    /// The kept lesson that a teacher's page shows, which is where its answers come from.
    pub draft: Option<DraftId>,
    pub is_presenting: bool,
    /// Whose positions a worksheet or a key has, where students get their own.
    pub sheet: Seed,
    pub inputs: Rc<TopicInputs>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonSource {
    /// The name of a ready lesson.
    Ready(&'static str),
    /// The name of a set, which a teacher may print, present or send out.
    Set(&'static str),
    /// A lesson's link, without its `#`.
    Link(Rc<str>),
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
    /// Every view, in the order of their tabs.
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

    /// The view's name in an address, or `None` for the student's view.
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
    /// A view of the first challenge.
    pub fn new(source: LessonSource, view: LessonView) -> Self {
        Self {
            source,
            view,
            index: 0,
            draft: None,
            is_presenting: false,
            sheet: 0,
            inputs: Rc::default(),
        }
    }

    /// Another view or challenge of the same lesson. A student is never given the draft's number.
    pub fn at(&self, view: LessonView, index: usize) -> Self {
        let draft = self.draft.filter(|_| view != LessonView::Student);
        Self { view, index, draft, is_presenting: false, ..self.clone() }
    }

    /// Whether it is a set's puzzle for whoever plays it, which is a stop on a path.
    pub fn is_on_a_path(&self) -> bool {
        matches!(self.source, LessonSource::Set(_))
            && self.view == LessonView::Student
            && !self.is_presenting
    }

    /// The route, or `None` if the fragment names no lesson.
    pub fn parse(fragment: &str) -> Option<Self> {
        let named =
            |names: &[&'static str], name: &str| names.iter().copied().find(|it| *it == name);
        let source = match &*link::subject(fragment).trim().to_ascii_lowercase() {
            "lesson" => LessonSource::Link(link_in(fragment).into()),
            "challenges" => LessonSource::Set(named(SET_NAMES, &link::parameter(fragment, "set"))?),
            name => LessonSource::Ready(named(LESSON_NAMES, name)?),
        };
        let id = link::parameter(fragment, "view");
        let view = LessonView::ALL.into_iter().find(|view| view.id() == Some(&id));
        let view = view.unwrap_or(LessonView::Student);
        Some(Self {
            source,
            view,
            index: parameter(fragment, "n").unwrap_or(1_usize).saturating_sub(1),
            draft: parameter(fragment, "draft").filter(|_| view != LessonView::Student),
            is_presenting: link::parameter(fragment, "present") == "1",
            sheet: parameter(fragment, "sheet").unwrap_or(0),
            inputs: TopicInputs::parse(fragment).into(),
        })
    }
}

/// The lesson's own link, without the route's parameters or any that a site has added.
fn link_in(fragment: &str) -> String {
    let mut pairs = Vec::new();
    for name in LINK_PARAMETERS {
        // Base 64 has underscores, and a link is no longer for passing through here.
        let encoded = link::values(fragment, name).map(|it| link::encode(&it).replace("%5F", "_"));
        pairs.extend(encoded.map(|value| format!("{name}={value}")));
    }
    pairs.extend(link::has_flag(fragment, "end").then(|| "end".into()));
    format!("lesson?{}", pairs.join("&"))
}

impl fmt::Display for LessonRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut address = match &self.source {
            LessonSource::Ready(name) => format!("#{name}"),
            LessonSource::Set(name) => format!("#challenges?set={name}"),
            LessonSource::Link(link) => format!("#{link}"),
        };
        add_parameter(&mut address, "view", self.view.id());
        add_parameter(&mut address, "n", (self.index > 0).then_some(self.index + 1));
        add_parameter(&mut address, "sheet", (self.sheet > 0).then_some(self.sheet));
        self.inputs.add_to(&mut address);
        add_parameter(&mut address, "draft", self.draft);
        add_parameter(&mut address, "present", self.is_presenting.then_some(1));
        f.write_str(&address)
    }
}
