//! Several players on one device, each with stars of their own.

use permuzzle_courses::COURSES;
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{Button, Dialog, PageHeader, StudentChoice, TextField},
    hooks::use_student_at_work,
    records::Records,
    stores::{Learner, Roster, StudentNumber, use_records, use_stored},
};

#[derive(PartialEq, Properties)]
pub struct WithPlayerProps {
    pub title: AttrValue,
    pub show: Callback<Learner, Html>,
}

/// Shows a page for whoever is playing. Once anybody has given a name, a new tab first asks who that is.
#[component]
pub fn WithPlayer(WithPlayerProps { title, show }: &WithPlayerProps) -> Html {
    let language = use_language();
    let records = use_records();
    let roster = Roster::of_paths(records.clone());
    match use_student_at_work(&roster, true, false) {
        Some(number) => html! {
            <ContextProvider<StudentNumber> context={number}>
                { show.emit(Learner::new(&records, number)) }
            </ContextProvider<StudentNumber>>
        },
        None => html! {
            <div class="page">
                <PageHeader {title} />
                <main class="sheet stacked who">
                    <h2>{ t!(language, players_title) }</h2>
                    <StudentChoice {roster} start_label={t!(language, players_new)} unnamed={unnamed(&records, language)} />
                </main>
            </div>
        },
    }
}

/// A button that says who is playing, and a dialog to let somebody else.
#[component]
pub fn PlayerSwitch() -> Html {
    let language = use_language();
    let records = use_records();
    let roster = Roster::of_paths(records.clone());
    let number = use_context().unwrap_or(StudentNumber::FIRST);
    let name = use_stored(move |records| Roster::of_paths(records.clone()).name_of(number));
    let is_open = use_state(|| false);
    let set_open = is_open.setter().to_callback();
    let close = set_open.reform(|()| false);
    let renamed = roster.clone();
    html! {
        <>
            <Button class="student" onclick={set_open.reform(|_| true)}>
                if name.trim().is_empty() {
                    <bdi>{ t!(language, players_title) }</bdi>
                } else {
                    <bdi translate="no">{ &name }</bdi>{ " " }
                    <small>{ t!(language, players_change) }</small>
                }
            </Button>
            if *is_open {
                <Dialog title={t!(language, players_title)} on_close={&close}>
                    <div class="stacked">
                        <StudentChoice
                            {roster}
                            start_label={t!(language, players_new)}
                            unnamed={unnamed(&records, language)}
                            current={number}
                            on_chosen={close}
                        />
                        <details class="renaming">
                            <summary>{ t!(language, players_rename) }</summary>
                            <TextField
                                label={t!(language, players_name)}
                                value={name}
                                on_input={move |name| renamed.rename(number, name)}
                            />
                        </details>
                    </div>
                </Dialog>
            }
        </>
    }
}

/// Tells a player who has no name by their stars.
fn unnamed(records: &Records, language: &'static Language) -> Callback<StudentNumber, Html> {
    let records = records.clone();
    Callback::from(move |number| {
        let learner = Learner::new(&records, number);
        let count: usize = COURSES.iter().map(|course| learner.stars(course)).sum();
        t!(language, players_unnamed, count).into()
    })
}
