use yew::prelude::*;

use crate::{hooks::use_lesson_file, platform::files::FileText, route::LessonView};

#[derive(Clone, PartialEq, Properties)]
pub struct DroppedLessonProps {
    pub file: FileText,
    pub on_close: Callback<()>,
}

/// Opens a lesson's file that was dropped on a page which has no code for lessons. It shows nothing,
/// and is a component so that the file can wait for that code, or for another try at it.
#[component]
pub fn DroppedLesson(DroppedLessonProps { file, on_close }: &DroppedLessonProps) -> Html {
    let open = use_lesson_file(LessonView::Student);
    let on_close = on_close.clone();
    use_effect_with(file.clone(), move |file| {
        on_close.emit(());
        open.emit(file.clone());
    });
    Html::default()
}
