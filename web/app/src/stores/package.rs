//! A page that is a SCORM package: one lesson, for the student whom an LMS has sent.

use std::{cell::RefCell, rc::Rc};

use gloo::utils::document;
use permuzzle_engine::link::encode;
use permuzzle_lessons::{
    Bookmark, Findings, Grade, Lesson, LmsSession, LmsStudent, Reported, SCORM_LESSON_ID, Student,
    SuspendData,
};
use permuzzle_messages::{Language, Message, message};

use super::LinkedLesson;
use crate::{
    platform::{dates, lms::LmsApi, site},
    records::{Plain, Record, Records},
    route::{LessonRoute, LessonView, ParsedRoute, Route},
};

crate::app_part!(
    /// Reads the package that this page is. It is loaded before the app starts, if the page is one.
    pub static READ_PACKAGE: fn(&Records) -> Option<Package> = Package::of_this_page,
    in package
);

#[derive(PartialEq)]
pub struct Package {
    route: LessonRoute,
    /// The LMS's launch, or `None` if the page was opened by itself. The browser then keeps the
    /// work as usual.
    pub launch: Option<Rc<Launch>>,
}

/// The lesson as an LMS has opened it. The device keeps a copy of the work, under the LMS's id for
/// the student, since the LMS may say that it has what it never got.
pub struct Launch {
    session: RefCell<LmsSession<LmsApi>>,
    lesson: Rc<Lesson>,
    student: LmsStudent,
    device: Records,
    began: u64,
}

impl Package {
    fn of_this_page(device: &Records) -> Option<Self> {
        let link = document().get_element_by_id(SCORM_LESSON_ID)?.get_attribute("content")?;
        let mut route = LessonRoute::parse(&link)?;
        // The link holds its own words, so the language makes no difference.
        let lesson = LinkedLesson::read(&route.source, Language::ENGLISH).ok()?.lesson;
        let launch = LmsApi::connect().map(|lms| Launch::new(lms, lesson, device.clone()));
        let bookmark = launch.as_ref().and_then(|launch| launch.bookmark(&Findings::default()));
        route.index = bookmark.map_or(0, |bookmark| bookmark.index);
        Some(Self { route, launch: launch.map(Rc::new) })
    }

    /// Any address but one of this lesson's challenges opens where the student left off.
    pub fn confine(&self, parsed: ParsedRoute) -> ParsedRoute {
        match &parsed.route {
            Route::Lesson(LessonRoute { source, view: LessonView::Student, .. })
                if *source == self.route.source =>
            {
                parsed
            }
            _ => ParsedRoute { route: Route::Lesson(self.route.clone()), notice: None },
        }
    }
}

impl PartialEq for Launch {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Launch {
    fn new(lms: LmsApi, lesson: Rc<Lesson>, device: Records) -> Self {
        let session = LmsSession::new(lms, (*lesson).clone());
        // A frame that is reloaded may find its session ended, and the LMS silent on who this is.
        let [id, name] = ["lms/id", "lms/name"].map(Plain::<String>::for_this_tab);
        let remembered = || {
            let [id, name] = [&id, &name].map(|it| device.get(it).map(Rc::unwrap_or_clone));
            Some(LmsStudent { id: id?, name: name? }).filter(|_| site::was_reloaded())
        };
        let student = session.student().or_else(remembered).unwrap_or_default();
        let to_remember = session.is_for_credit().then(|| student.clone());
        device.update(&id, |_| to_remember.as_ref().map(|it| it.id.clone()));
        device.update(&name, |_| to_remember.map(|it| it.name));
        let session = session.into();
        Self { session, lesson, student, device, began: dates::now() }
    }

    pub fn is_for_credit(&self) -> bool {
        self.session.borrow().is_for_credit()
    }

    pub fn student(&self) -> Student {
        self.student.for_lesson(&self.lesson)
    }

    /// The work that the LMS and this device have between them, if either has any.
    pub fn bookmark(&self, findings: &Findings) -> Option<Bookmark> {
        let in_lms = self.session.borrow().bookmark().cloned();
        let here = self.copy().and_then(|copy| self.device.get(&copy)).map(Rc::unwrap_or_clone);
        in_lms.into_iter().chain(here).reduce(|a, b| a.merged(b, &self.lesson, findings))
    }

    pub fn keep_copy(&self, bookmark: &Bookmark) {
        if let Some(copy) = self.copy().filter(|_| self.is_for_credit()) {
            self.device.update(&copy, |stored| {
                let both = [bookmark.clone()].into_iter().chain(stored);
                both.reduce(|a, b| a.merged(b, &self.lesson, &Findings::default()))
            });
        }
    }

    pub fn report(&self, bookmark: &Bookmark, grade: &Grade) -> Reported {
        self.session.borrow_mut().report(bookmark, grade)
    }

    pub fn commit(&self) -> bool {
        self.session.borrow_mut().commit()
    }

    pub fn leave(&self) {
        self.session.borrow().finish(dates::now().saturating_sub(self.began) / 1000);
    }

    /// What the student should know from the start.
    pub fn remark(&self) -> Option<Message> {
        let session = self.session.borrow();
        match session.is_for_credit() {
            true => session.has_unread_work().then(|| message!(lms_unread_work)),
            false => Some(message!(lms_review)),
        }
    }

    fn copy(&self) -> Option<DeviceCopy<'_>> {
        (!self.student.id.is_empty()).then_some(DeviceCopy(self))
    }
}

struct DeviceCopy<'a>(&'a Launch);

impl Record for DeviceCopy<'_> {
    type Value = Bookmark;

    fn key(&self) -> String {
        format!("lms/{}/{}", encode(&self.0.student.id), self.0.lesson.fingerprint())
    }

    fn read(&self, text: &str) -> Option<Bookmark> {
        SuspendData::read(text, &self.0.lesson).bookmark
    }

    fn write(&self, bookmark: &Bookmark) -> String {
        SuspendData::from(bookmark.clone()).write(&self.0.lesson)
    }
}
