//! The lessons and the made-to-order sets that are kept on this device. Each is kept as its link.

use std::rc::Rc;

use permuzzle_lessons::{BackedUpLesson, Lesson, Versions};

use super::KeptResults;
use crate::{
    records::{Plain, Record, Records},
    route::{DraftId, LessonRoute, LessonSource, LessonView},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collection {
    /// The lessons on the teachers' page.
    Drafts,
    /// The sets on the Challenges page.
    Sets,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptLesson {
    pub collection: Collection,
    pub id: DraftId,
    pub lesson: Rc<Lesson>,
    /// When it was last changed, in milliseconds since 1970. Version 1 kept no time.
    pub edited: Option<u64>,
}

/// What has been deleted since the app was loaded, and so can be put back.
#[derive(Clone, Default, PartialEq)]
pub struct DeletedLessons(pub Vec<BackedUpLesson>);

pub struct Lessons<'a>(pub &'a Records);

/// What an address may hold of a lesson.
pub fn students_source(lesson: &Lesson) -> LessonSource {
    LessonSource::Link(lesson.student_copy().link().into())
}

impl Lessons<'_> {
    pub fn all(&self, collection: Collection) -> impl Iterator<Item = KeptLesson> {
        let names = self.0.names_in(collection.folder()).into_iter();
        names.filter_map(move |name| self.get(collection, name.parse().ok()?))
    }

    pub fn get(&self, collection: Collection, id: DraftId) -> Option<KeptLesson> {
        let lesson = self.0.get(&LessonRecord(collection, id))?;
        Some(KeptLesson { collection, id, lesson, edited: self.0.get(&edited(id)).map(|it| *it) })
    }

    /// The kept lesson that this is, or that this is the students' copy of.
    pub fn find(&self, collection: Collection, lesson: &Lesson) -> Option<KeptLesson> {
        let is_it = |kept: &KeptLesson| match lesson.is_student_copy {
            true => kept.lesson.student_copy() == *lesson,
            false => *kept.lesson == *lesson,
        };
        self.all(collection).filter(is_it).min_by_key(|kept| kept.lesson.is_student_copy)
    }

    /// Keeps a lesson, unless it is kept already, and returns it as it is kept. It takes the place
    /// of its own students' copy, and so has any results that were taken in for that.
    pub fn keep(&self, mut new: KeptLesson) -> KeptLesson {
        if let Some(kept) = self.find(new.collection, &new.lesson) {
            return kept;
        }
        let copy = self.find(new.collection, &new.lesson.student_copy());
        if let Some(copy) = copy.filter(|kept| kept.lesson.is_student_copy) {
            new.id = copy.id;
        }
        self.save(&new);
        new
    }

    /// The lesson that it replaces becomes an earlier version.
    pub fn save(&self, KeptLesson { collection, id, lesson, edited: time }: &KeptLesson) {
        let record = LessonRecord(*collection, *id);
        if let Some(before) = self.0.get(&record) {
            self.change_versions(*id, |versions| versions.add(&before));
        }
        self.0.set(&record, (**lesson).clone());
        self.0.update(&edited(*id), |stored| time.or(stored));
        if *collection == Collection::Drafts && !lesson.is_student_copy {
            self.0.persist();
        }
    }

    pub fn versions(&self, id: DraftId) -> Rc<Versions> {
        self.0.get(&VersionsRecord(id)).unwrap_or_default()
    }

    pub fn add_versions(&self, id: DraftId, more: &Versions) {
        self.change_versions(id, |versions| versions.merge(more));
    }

    fn change_versions(&self, id: DraftId, change: impl FnOnce(&mut Versions)) {
        self.0.update(&VersionsRecord(id), |stored| {
            let mut versions = stored.unwrap_or_default();
            change(&mut versions);
            (versions != Versions::default()).then_some(versions)
        });
    }

    /// A kept lesson with all that belongs to it.
    pub fn backed_up(&self, kept: &KeptLesson) -> BackedUpLesson {
        let results = self.0.get(&KeptResults::of(kept.id)).unwrap_or_default();
        BackedUpLesson {
            id: kept.id,
            is_set: kept.collection == Collection::Sets,
            edited: kept.edited,
            lesson: (*kept.lesson).clone(),
            versions: Rc::unwrap_or_clone(self.versions(kept.id)),
            results: Rc::unwrap_or_clone(results),
        }
    }

    /// Deletes a lesson and its results. Returns all that is needed to restore it.
    pub fn delete(&self, kept: &KeptLesson) -> BackedUpLesson {
        let deleted = self.backed_up(kept);
        self.0.remove(&KeptResults::of(kept.id));
        self.0.remove(&VersionsRecord(kept.id));
        self.0.remove(&edited(kept.id));
        self.0.remove(&LessonRecord(kept.collection, kept.id));
        deleted
    }
}

impl From<&BackedUpLesson> for KeptLesson {
    fn from(backed_up: &BackedUpLesson) -> Self {
        let BackedUpLesson { id, is_set, edited, ref lesson, .. } = *backed_up;
        let collection = if is_set { Collection::Sets } else { Collection::Drafts };
        Self { collection, id, lesson: lesson.clone().into(), edited }
    }
}

impl KeptLesson {
    /// A draft opens in the builder if it can, and a set ready to play.
    pub fn route(&self) -> LessonRoute {
        self.route_to(match self.collection {
            Collection::Drafts if self.lesson.is_student_copy => LessonView::Results,
            Collection::Drafts => LessonView::Build,
            Collection::Sets => LessonView::Student,
        })
    }

    pub fn route_to(&self, view: LessonView) -> LessonRoute {
        let route = LessonRoute::new(students_source(&self.lesson), view);
        LessonRoute { draft: Some(self.id), ..route }.at(view, 0)
    }
}

impl Collection {
    fn folder(self) -> &'static str {
        match self {
            Self::Drafts => "lesson/",
            Self::Sets => "set/",
        }
    }
}

struct LessonRecord(Collection, DraftId);

impl Record for LessonRecord {
    type Value = Lesson;

    fn key(&self) -> String {
        format!("{}{}", self.0.folder(), self.1)
    }

    fn read(&self, text: &str) -> Option<Lesson> {
        Lesson::from_link(text).ok()
    }

    fn write(&self, lesson: &Lesson) -> String {
        lesson.link()
    }
}

struct VersionsRecord(DraftId);

impl Record for VersionsRecord {
    type Value = Versions;

    fn key(&self) -> String {
        format!("versions/{}", self.0)
    }

    fn read(&self, text: &str) -> Option<Versions> {
        Versions::read(text).ok()
    }

    fn write(&self, versions: &Versions) -> String {
        versions.write()
    }
}

fn edited(id: DraftId) -> Plain<u64> {
    Plain::new(format!("edited/{id}"))
}
