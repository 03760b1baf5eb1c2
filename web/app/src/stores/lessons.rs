//! The lessons and the made-to-order sets that are kept on this device. Each is kept as its link.

use std::{cmp::Reverse, rc::Rc};

use permuzzle_lessons::{Lesson, Versions};
use yew::Reducible;

use super::results::codes_key;
use crate::{
    platform::storage::Storage,
    route::{DraftId, LessonRoute, LessonView, Notice, ParsedRoute, Route},
};

#[derive(Clone, PartialEq)]
pub struct Lessons {
    storage: Storage,
    revision: u32,
    /// What has been deleted since the app was loaded, and so can be put back.
    deleted: Vec<DeletedLesson>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    /// On the teachers' page.
    Drafts,
    /// On the Challenges page.
    Sets,
}

#[derive(Clone, PartialEq)]
pub struct KeptLesson {
    pub collection: Collection,
    pub id: DraftId,
    pub lesson: Rc<Lesson>,
    /// When it was last changed, in milliseconds since 1970. Release 1 kept no time.
    pub edited: Option<u64>,
}

#[derive(Clone, PartialEq)]
struct DeletedLesson {
    kept: KeptLesson,
    /// Each key that it had, with its value.
    records: Vec<(String, String)>,
}

pub enum LessonsAction {
    /// `before` is what it was made from, whose versions it takes on.
    Save {
        kept: KeptLesson,
        before: Option<LessonRoute>,
    },
    /// Its results go with it.
    Delete(KeptLesson),
    Restore(DraftId),
    SetAsideDamaged,
    ChangedInAnotherTab,
}

impl Lessons {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0, deleted: Vec::new() }
    }

    /// The latest is first. Those that can still be put back keep their places.
    pub fn list(&self, collection: Collection) -> Vec<KeptLesson> {
        let deleted = self.deleted.iter().map(|deleted| deleted.kept.clone());
        let deleted = deleted.filter(|kept| kept.collection == collection);
        let mut all = Vec::from_iter(self.stored(collection).chain(deleted));
        all.sort_by_key(|kept| Reverse((kept.edited, kept.id)));
        all
    }

    pub fn is_deleted(&self, id: DraftId) -> bool {
        self.deleted.iter().any(|deleted| deleted.kept.id == id)
    }

    /// The number of a kept lesson that is just the same.
    pub fn find(&self, collection: Collection, lesson: &Lesson) -> Option<DraftId> {
        self.stored(collection).find(|kept| *kept.lesson == *lesson).map(|kept| kept.id)
    }

    pub fn draft(&self, id: DraftId) -> Option<Rc<Lesson>> {
        self.read(Collection::Drafts, id).map(|kept| kept.lesson)
    }

    pub fn versions(&self, route: &LessonRoute) -> Versions {
        let text = route.draft.and_then(|id| self.storage.get(&versions_key(id)));
        let mut versions = text.and_then(|text| Versions::read(&text).ok()).unwrap_or_default();
        if let Some(entry) = route.entry {
            versions.add(&entry.first_version());
        }
        versions
    }

    /// A teacher's address, as from Back or a bookmark, opens the lesson as it was last kept. So
    /// does a teacher's view of the students' link, in the browser that has the lesson.
    pub fn as_kept(&self, mut parsed: ParsedRoute) -> ParsedRoute {
        let Route::Lesson(route) = &mut parsed.route else { return parsed };
        if route.view == LessonView::Student || route.entry.is_some() {
            return parsed;
        }
        match route.draft.and_then(|id| self.draft(id)) {
            Some(kept) if kept != route.lesson => {
                let linked = LessonRoute { draft: None, ..route.clone() };
                parsed.notice = Some(Notice::OlderLesson(linked));
                *route = route.with_lesson(Rc::unwrap_or_clone(kept));
            }
            None if route.lesson.is_student_copy => {
                let drafts = self.stored(Collection::Drafts);
                let sources = drafts.filter(|kept| kept.lesson.student_copy() == *route.lesson);
                if let Some(kept) = sources.min_by_key(|kept| kept.lesson.is_student_copy) {
                    route.draft = Some(kept.id);
                    *route = route.with_lesson(Rc::unwrap_or_clone(kept.lesson));
                }
            }
            None if !route.lesson.challenges.is_empty() => {
                route.draft = self.find(Collection::Drafts, &route.lesson).or(route.draft);
            }
            _ => {}
        }
        parsed
    }

    fn stored(&self, collection: Collection) -> impl Iterator<Item = KeptLesson> {
        let read = move |key: String| self.read(collection, key.split_once('/')?.1.parse().ok()?);
        self.storage.keys(collection.folder()).into_iter().filter_map(read)
    }

    fn read(&self, collection: Collection, id: DraftId) -> Option<KeptLesson> {
        let lesson = Lesson::from_link(&self.storage.get(&collection.key(id))?).ok()?.into();
        let edited = self.storage.get(&edited_key(id)).and_then(|millis| millis.parse().ok());
        Some(KeptLesson { collection, id, lesson, edited })
    }

    fn save(&self, kept: &KeptLesson, before: Option<LessonRoute>) {
        self.storage.set(&kept.collection.key(kept.id), &kept.lesson.link());
        if let Some(millis) = kept.edited {
            self.storage.set(&edited_key(kept.id), &millis.to_string());
        }
        if let Some(before) = before {
            let mut versions = self.versions(&before);
            versions.add(&before.lesson);
            let key = versions_key(kept.id);
            self.storage.set_aside_unless(&key, |text| Versions::read(text).is_ok());
            self.storage.set(&key, &versions.write());
        }
    }

    fn delete(&mut self, kept: KeptLesson) {
        let id = kept.id;
        let keys = [kept.collection.key(id), edited_key(id), versions_key(id), codes_key(id)];
        let record = |key: String| Some((key.clone(), self.storage.get(&key)?));
        let records = Vec::from_iter(keys.into_iter().filter_map(record));
        records.iter().for_each(|(key, _)| self.storage.remove(key));
        if !records.is_empty() {
            self.deleted.push(DeletedLesson { kept, records });
        }
    }
}

impl Reducible for Lessons {
    type Action = LessonsAction;

    fn reduce(self: Rc<Self>, action: LessonsAction) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..(*self).clone() };
        match action {
            LessonsAction::Save { kept, before } => self.save(&kept, before),
            LessonsAction::Delete(kept) => next.delete(kept),
            LessonsAction::Restore(id) => {
                for deleted in next.deleted.extract_if(.., |deleted| deleted.kept.id == id) {
                    deleted.records.iter().for_each(|(key, value)| self.storage.set(key, value));
                }
            }
            LessonsAction::SetAsideDamaged => {
                for key in self.storage.keys(Collection::Drafts.folder()) {
                    self.storage.set_aside_unless(&key, |text| Lesson::from_link(text).is_ok());
                }
            }
            LessonsAction::ChangedInAnotherTab => {}
        }
        next.into()
    }
}

impl KeptLesson {
    /// A draft opens in the builder if it can, and a set ready to play.
    pub fn route(&self) -> LessonRoute {
        let route = LessonRoute::new((*self.lesson).clone(), LessonView::Student);
        match self.collection {
            Collection::Drafts => {
                let can_build = !self.lesson.is_student_copy;
                let view = if can_build { LessonView::Build } else { LessonView::Results };
                LessonRoute { draft: Some(self.id), ..route }.at(view, 0)
            }
            Collection::Sets => route,
        }
    }
}

impl Collection {
    fn folder(self) -> &'static str {
        match self {
            Self::Drafts => "lesson/",
            Self::Sets => "set/",
        }
    }

    fn key(self, id: DraftId) -> String {
        format!("{}{id}", self.folder())
    }
}

fn edited_key(id: DraftId) -> String {
    format!("edited/{id}")
}

fn versions_key(id: DraftId) -> String {
    format!("versions/{id}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(id: DraftId, title: &str, edited: Option<u64>) -> KeptLesson {
        let lesson = Lesson { title: title.into(), ..Lesson::default() }.into();
        KeptLesson { collection: Collection::Drafts, id, lesson, edited }
    }

    fn keeping(drafts: &[KeptLesson]) -> Rc<Lessons> {
        drafts.iter().cloned().fold(Lessons::new(Storage::default()).into(), |lessons, kept| {
            lessons.reduce(LessonsAction::Save { kept, before: None })
        })
    }

    #[test]
    fn the_latest_is_listed_first_and_one_from_release_1_last() {
        let lessons =
            keeping(&[draft(1, "A", Some(5)), draft(2, "B", Some(9)), draft(3, "C", None)]);
        let ids = lessons.list(Collection::Drafts).into_iter().map(|kept| kept.id);
        assert_eq!(Vec::from_iter(ids), [2, 1, 3]);
    }

    #[test]
    fn an_old_address_opens_the_lesson_as_it_was_last_kept() {
        let [old, new] = ["Old", "New"].map(|title| draft(7, title, None));
        let lessons = keeping(&[old.clone(), new.clone()]);
        let parsed = lessons.as_kept(Route::parse(&old.route().to_string(), 1));
        assert_eq!(parsed.route, Route::Lesson(new.route()));
        let linked = LessonRoute { draft: None, ..old.route() };
        assert_eq!(parsed.notice, Some(Notice::OlderLesson(linked)));
    }

    #[test]
    fn only_the_browser_that_has_a_lesson_opens_the_key_from_the_students_link() {
        let kept = draft(7, "Mine", None);
        let address = format!("{}&view=key", kept.route().for_students());
        let opens_key = |lessons: Rc<Lessons>| {
            let route = lessons.as_kept(Route::parse(&address, 1)).route;
            matches!(route, Route::Lesson(route) if route.is_teachers())
        };
        assert!(opens_key(keeping(&[kept])) && !opens_key(keeping(&[])));
    }

    #[test]
    fn a_code_for_a_ready_lesson_as_release_1_had_it_is_still_taken() {
        let route = LessonRoute::parse("flip").unwrap().unwrap();
        let code = include_str!("../../../../crates/lessons/tests/samples/flip-code-v1.txt");
        let received = route.lesson.receive(code, &keeping(&[]).versions(&route)).unwrap();
        assert_eq!(received.given_count(0), 6);
        assert_eq!(received.hand_ins[0].answers[3].replayed, permuzzle_lessons::Outcome::Solved(3));
    }

    #[test]
    fn damaged_versions_are_copied_before_they_are_written_over() {
        let kept = draft(7, "A", Some(5));
        let lessons = keeping(std::slice::from_ref(&kept));
        lessons.storage.set(&versions_key(7), "{torn");
        let lessons = lessons.reduce(LessonsAction::Save { before: Some(kept.route()), kept });
        assert_eq!(lessons.storage.get("unread/versions/7").as_deref(), Some("{torn"));
    }

    #[test]
    fn deleting_takes_the_results_too_and_restoring_brings_them_back() {
        let kept = draft(7, "A", Some(5));
        let lessons = keeping(std::slice::from_ref(&kept));
        lessons.storage.set(&codes_key(7), "PZ1-…");
        let before = lessons.storage.keys("");
        let lessons = lessons.reduce(LessonsAction::Delete(kept));
        assert!(lessons.storage.keys("").is_empty() && lessons.is_deleted(7));
        let lessons = lessons.reduce(LessonsAction::Restore(7));
        assert!(lessons.storage.keys("") == before && !lessons.is_deleted(7));
    }
}
