use permuzzle_lessons::Seed;
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::NumberField,
    hooks::use_navigator,
    pages::lesson::view_props::ViewProps,
    route::LessonRoute,
    stores::{OpenLesson, RouteChange},
};

/// The field for the sheet's number, where students get their own positions. Each number is another
/// sheet, with a key of its own.
#[component]
pub fn SheetNumber(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let on_input = use_navigator().changer().reform({
        let route = open.route.clone();
        move |typed: String| {
            let sheet = if typed.is_empty() { 0 } else { typed.parse().unwrap_or(route.sheet) };
            RouteChange::Lesson(LessonRoute { sheet, ..route.clone() })
        }
    });
    html! {
        if open.lesson.has_own_positions() {
            <NumberField
                label={t!(language, paper_sheet_number)}
                placeholder={t!(language, paper_own_sheet)}
                value={if open.route.sheet == 0 { String::new() } else { open.route.sheet.to_string() }}
                min=0
                max={usize::from(Seed::MAX)}
                {on_input}
            />
        }
    }
}

/// The lesson's title, with the sheet's number if it has one.
pub fn sheet_title(open: &OpenLesson, language: &Language) -> String {
    match open.route.sheet {
        0 => open.lesson.heading(language),
        number => t!(language, paper_numbered_title, title = open.lesson.heading(language), number),
    }
}
