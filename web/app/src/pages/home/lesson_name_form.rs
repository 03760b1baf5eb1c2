use std::rc::Rc;

use permuzzle_engine::excerpt;
use permuzzle_lessons::catalog::LESSON_NAMES;
use permuzzle_messages::{comma_list, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::on_text,
    hooks::{Navigator, use_navigator},
    pages::passing::OpenDigits,
    platform::address_bar,
    route::{LessonRoute, Notice, as_it_was_sent},
};

/// Opens a lesson by its name or its pasted link, or a partner's stack by its digits.
#[component]
pub fn LessonNameForm() -> Html {
    let language = use_language();
    let navigator = use_navigator();
    let typed = use_state(String::new);
    let digits = use_state(|| None::<Rc<str>>);
    let onsubmit = {
        let (typed, digits) = (typed.clone(), digits.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match are_digits(&typed) {
                true => digits.set(Some(typed.as_str().into())),
                false => open(&typed, &navigator),
            }
        }
    };
    html! {
        <form novalidate=true {onsubmit}>
            <input
                type="text"
                dir="auto"
                aria-label={t!(language, home_lesson_name)}
                placeholder={t!(language, home_lesson_name)}
                autocapitalize="none"
                spellcheck="false"
                value={(*typed).clone()}
                oninput={on_text(&typed.setter().into())}
            />
            <button type="submit">{ t!(language, home_go) }</button>
            if let Some(typed) = (*digits).clone() {
                <OpenDigits digits={typed} on_done={move |()| digits.set(None)} />
            }
        </form>
    }
}

/// A link may begin with a number too, as one to a school's own server does.
fn are_digits(typed: &str) -> bool {
    typed.contains(char::is_numeric)
        && !typed.contains('#')
        && !typed.trim().starts_with(char::is_alphabetic)
}

fn open(typed: &str, navigator: &Navigator) {
    let fragment = typed.split_once('#').map_or(typed, |(_, fragment)| fragment);
    let fragment = &as_it_was_sent(fragment.trim());
    // A link that is damaged is followed too, and its page says what is wrong with it.
    if LessonRoute::parse(fragment).is_some() {
        return address_bar::go_to(&format!("#{fragment}"));
    }
    let names = comma_list(LESSON_NAMES.iter().copied());
    navigator.set_notice(Some(Notice::Error {
        heading: message!(home_no_such_lesson),
        cause: message!(home_lesson_names, typed = excerpt(fragment), names),
    }));
}
