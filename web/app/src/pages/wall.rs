use std::rc::Rc;

use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{Button, PageHeader, SubjectFields},
    hooks::{use_linked_subject, use_navigator, use_title},
    route::Route,
    stores::{Walls, use_records},
    wall::{WallView, use_step},
};

#[derive(PartialEq, Properties)]
pub struct WallPageProps {
    pub fragment: Rc<str>,
}

/// The wall that the address names, or else the one that the class was last at.
#[component]
pub fn WallPage(WallPageProps { fragment }: &WallPageProps) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    let records = use_records();
    use_title(Some(t!(language, app_tab_title, page = message!(wall_title))));
    let latest = || Some(Walls(&records).open()?.class.walls().last()?.subject.clone());
    let subject = use_linked_subject(fragment, || latest().unwrap_or_default());
    let step = use_step(&subject);
    let on_choose = move |subject| navigator.go_to(&Route::wall(&subject));
    let print = |_| drop(gloo::utils::window().print());
    html! {
        <div class="page walled">
            <PageHeader
                title={t!(language, wall_title)}
                parent={Route::Teach}
                navigation={html! { <SubjectFields subject={subject.clone()} {on_choose} has_inquiry=true /> }}
            >
                <Button class="quiet" onclick={print}>{ t!(language, paper_print) }</Button>
            </PageHeader>
            <main><WallView {subject} step={step.get()} on_step={step.setter()} /></main>
        </div>
    }
}
