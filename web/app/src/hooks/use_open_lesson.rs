use std::rc::Rc;

use permuzzle_lessons::Lesson;
use permuzzle_messages::{message, sentence};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{use_keep_lesson, use_navigator};
use crate::{
    route::{LessonRoute, LessonSource, Notice},
    stores::{Collection, LinkedLesson, OpenLesson, RouteChange, students_source, use_stored},
};

/// The lesson that a route names, as it is kept now, or `None` if its link cannot be read. The
/// address follows it, and is left with no more than the students' link holds.
#[hook]
pub fn use_open_lesson(route: &LessonRoute) -> Option<OpenLesson> {
    let navigator = use_navigator();
    let keep = use_keep_lesson(Collection::Drafts);
    // A ready lesson has the words of the reader's language.
    let language = use_language();
    let linked = use_memo((route.source.clone(), language), |(it, language)| {
        LinkedLesson::read(it, language)
    });
    let kept = use_stored({
        let linked = linked.clone();
        let route = route.clone();
        move |records| linked.as_ref().as_ref().ok()?.kept(&route, records)
    });
    // Packing a lesson takes a while, and most renders are for the same one.
    let packed = use_mut_ref(|| None::<(Rc<Lesson>, LessonSource)>);
    let source_of = |lesson: &Rc<Lesson>| {
        let known = packed.take().filter(|(known, _)| known == lesson);
        let source = known.map_or_else(|| students_source(lesson), |(_, source)| source);
        packed.replace(Some((lesson.clone(), source.clone())));
        source
    };
    let open = linked.as_ref().as_ref().ok().map(|it| it.open(route, kept.as_ref(), source_of));

    let wanted = open.as_ref().map(|open| open.route.clone());
    use_effect_with((navigator, route.clone(), wanted), move |(navigator, route, wanted)| {
        let (linked, wanted) = match (&*linked, wanted) {
            (Ok(linked), Some(wanted)) => (linked, wanted),
            (Err(error), _) => {
                let cause = sentence(error.message());
                return navigator
                    .refuse(Notice::Error { heading: message!(notice_bad_lesson), cause });
            }
            (Ok(_), None) => return,
        };
        if linked.must_be_kept(route) {
            match kept {
                None => return drop(keep.emit((*linked.lesson).clone())),
                Some(kept) if kept.lesson != linked.lesson => {
                    let older = LessonRoute { draft: None, ..route.clone() };
                    navigator.set_notice(Some(Notice::OlderLesson(older)));
                }
                Some(_) => {}
            }
        }
        if wanted.view != route.view {
            navigator.set_notice(Some(Notice::Remark(message!(lesson_student_copy))));
            navigator.change(RouteChange::Lesson(wanted.clone()));
        } else if (&wanted.source, wanted.draft) != (&route.source, route.draft) {
            navigator.change(RouteChange::LessonSource(wanted.source.clone(), wanted.draft));
        }
    });
    open
}
