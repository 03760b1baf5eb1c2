use yew::prelude::*;

use crate::{
    records::Plain,
    route::{LessonRoute, LessonView},
    stores::{OpenLesson, use_records},
};

/// The way back from the student's view, if this tab has had the teacher's pages of the same lesson
/// open. A student's link gives no such way, since it would lead to the answers.
#[hook]
pub fn use_builder_route(open: &OpenLesson) -> Option<LessonRoute> {
    let records = use_records();
    let record = Plain::<String>::for_this_tab("teaching");
    let remembered = use_memo((open.route.source.clone(), open.route.view), |(source, view)| {
        let address = records.get(&record).filter(|_| *view == LessonView::Student)?;
        LessonRoute::parse(address.strip_prefix('#')?).filter(|builder| builder.source == *source)
    });
    let builder = open.is_teachers().then(|| open.route.at(LessonView::Build, 0));
    use_effect_with(builder, move |builder| {
        builder.iter().for_each(|builder| records.set(&record, builder.to_string()));
    });
    (*remembered).clone()
}
