use std::rc::Rc;

use permuzzle_engine::{Board, Goal};
use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use permuzzle_wall::{Inquiry, Subject};
use yew::prelude::*;

use super::maker::Maker;
use crate::{
    components::{PageHeader, SubjectFields},
    hooks::{use_linked_subject, use_navigator, use_title},
    route::{PLAIN_PANCAKES, Route},
};

#[derive(PartialEq, Properties)]
pub struct MakePageProps {
    pub fragment: Rc<str>,
}

#[component]
pub fn MakePage(MakePageProps { fragment }: &MakePageProps) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    use_title(Some(t!(language, app_tab_title, page = message!(make_title))));
    let subject = use_linked_subject(fragment, || {
        let six = Board::solved(PLAIN_PANCAKES, Goal::Ascending, Some(6));
        Subject::new(&six.expect("six pancakes are within the limits"), Inquiry::default())
    });
    let on_choose = move |subject: Subject| navigator.go_to(&Route::make(&subject.goal));
    html! {
        <div class="page playing learning">
            <PageHeader
                title={t!(language, make_title)}
                navigation={html! { <SubjectFields subject={subject.clone()} {on_choose} /> }}
            />
            <main><Maker key={subject.to_string()} like={subject.goal.clone()} /></main>
        </div>
    }
}
