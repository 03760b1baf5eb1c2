//! The lesson that an address names. The app writes only the students' copy into an address, and
//! a teacher's page takes the answers from the lesson that is kept.

use std::rc::Rc;

use permuzzle_lessons::{
    Challenge, Lesson, LessonError, Versions,
    catalog::{self, Entry},
};
use permuzzle_messages::Language;

use super::{Collection, KeptLesson, KeptResults, Lessons, migrations::first_version};
use crate::{
    records::Records,
    route::{LessonRoute, LessonSource, LessonView},
};

/// What an address holds of a lesson. One from a colleague, or of format version 1 or 2, has it whole.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkedLesson {
    pub lesson: Rc<Lesson>,
    /// The lesson's entry in the catalog, if it comes with the app.
    pub entry: Option<Entry>,
}

/// A lesson as a page shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenLesson {
    /// What the address should be.
    pub route: LessonRoute,
    pub lesson: Rc<Lesson>,
    pub entry: Option<Entry>,
}

impl LinkedLesson {
    /// A lesson or a set that comes with the app.
    pub fn of_entry(entry: Entry, language: &Language) -> Self {
        Self { lesson: entry.lesson(language).into(), entry: Some(entry) }
    }

    pub fn read(source: &LessonSource, language: &Language) -> Result<Self, LessonError> {
        let named = |entries: Vec<Entry>, name: &str| {
            entries.into_iter().find(|entry| entry.name == name).ok_or(LessonError::Damaged)
        };
        Ok(match source {
            LessonSource::Ready(name) => Self::of_entry(named(catalog::lessons(), name)?, language),
            LessonSource::Set(name) => Self::of_entry(named(catalog::sets(), name)?, language),
            LessonSource::Link(link) => {
                Self { lesson: Lesson::from_link(link)?.into(), entry: None }
            }
        })
    }

    /// The kept lesson that a teacher's page shows in the place of this one.
    pub fn kept(&self, route: &LessonRoute, records: &Records) -> Option<KeptLesson> {
        if route.view == LessonView::Student || self.entry.is_some() {
            return None;
        }
        let lessons = Lessons(records);
        let numbered = route.draft.and_then(|id| lessons.get(Collection::Drafts, id));
        let is_new = self.lesson.challenges.is_empty();
        numbered.or_else(|| (!is_new).then(|| lessons.find(Collection::Drafts, &self.lesson))?)
    }

    /// Whether a teacher has opened a whole lesson, which must be kept before the address can
    /// do without its answers.
    pub fn must_be_kept(&self, route: &LessonRoute) -> bool {
        let has_answers = !self.lesson.is_student_copy && !self.lesson.challenges.is_empty();
        has_answers && self.entry.is_none() && route.view != LessonView::Student
    }

    /// `kept` is what [`Self::kept`] found, and `source_of` is [`students_source`](super::students_source) or a cache of it.
    pub fn open(
        &self,
        route: &LessonRoute,
        kept: Option<&KeptLesson>,
        source_of: impl FnOnce(&Rc<Lesson>) -> LessonSource,
    ) -> OpenLesson {
        let mut route = route.clone();
        let mut lesson = self.lesson.clone();
        if let Some(kept) = kept {
            lesson = kept.lesson.clone();
            route.source = source_of(&lesson);
        } else if self.entry.is_none() {
            // A teacher's own address, on another device, was sent there as the lesson.
            if lesson.is_student_copy && route.draft.is_some() {
                route = route.at(LessonView::Student, 0);
            }
            if route.view == LessonView::Student {
                route.source = source_of(&lesson);
                if !lesson.is_student_copy {
                    lesson = lesson.student_copy().into();
                }
            }
        }
        route.draft = kept.map(|kept| kept.id);
        route.index = route.index.min(lesson.challenges.len().saturating_sub(1));
        OpenLesson { route, lesson, entry: self.entry }
    }
}

impl OpenLesson {
    /// What students are sent.
    pub fn for_students(&self) -> LessonRoute {
        // A set's own name leads to a path, where nothing is handed in.
        let source = match &self.route.source {
            LessonSource::Set(_) => super::students_source(&self.lesson),
            source => source.clone(),
        };
        LessonRoute::new(source, LessonView::Student)
    }

    /// Whether whoever has this open may be shown the answers.
    pub fn is_teachers(&self) -> bool {
        self.route.view != LessonView::Student && !self.lesson.is_student_copy
    }

    /// The challenge that is shown. The lesson must not be empty.
    pub fn challenge(&self) -> &Challenge {
        &self.lesson.challenges[self.route.index]
    }

    /// The record of its results, or `None` for a lesson that is only in the address.
    pub fn results(&self) -> Option<KeptResults> {
        let of_ready = self.entry.map(|entry| KeptResults::of(entry.name));
        of_ready.or(self.route.draft.map(KeptResults::of))
    }

    /// The other versions of it that students may have been sent.
    pub fn versions(&self, records: &Records, language: &Language) -> Rc<Versions> {
        let Some(entry) = self.entry else {
            return self.route.draft.map(|id| Lessons(records).versions(id)).unwrap_or_default();
        };
        let mut versions = Versions::default();
        for earlier in
            first_version(entry, language).iter().chain(&entry.earlier_versions(language))
        {
            versions.add(earlier);
        }
        versions.into()
    }

    /// Keeps an edit of a lesson that is not kept yet, with the versions and the results of that.
    pub fn keep_edited(&self, records: &Records, edited: &KeptLesson, language: &Language) {
        let mut versions = Rc::unwrap_or_clone(self.versions(records, language));
        versions.add(&self.lesson);
        Lessons(records).save(edited);
        Lessons(records).add_versions(edited.id, &versions);
        if let Some(results) = self.results().and_then(|record| records.get(&record)) {
            KeptResults::of(edited.id).add(records, &results);
        }
    }
}
