use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::name_field::NameField;
use crate::{
    components::{Button, Dialog},
    route::LessonRoute,
    stores::{Games, GamesAction, Student, use_store},
};

#[derive(PartialEq, Properties)]
pub struct StudentSwitchProps {
    pub route: LessonRoute,
}

/// A button that says whose work is open, and a dialog to open someone else's.
#[component]
pub fn StudentSwitch(StudentSwitchProps { route }: &StudentSwitchProps) -> Html {
    use_language();
    let games = use_store::<Games>();
    let is_open = use_state(|| false);
    let set_open = is_open.setter().to_callback();
    let current = games.student(route);
    let name = |student| match games.name_of(route, student).trim() {
        "" => t!(students_unnamed),
        name => name.into(),
    };
    let opens = |student: Student| {
        let route = route.clone();
        games.dispatcher().to_callback().reform(move |_| GamesAction::Open(route.clone(), student))
    };
    let other = |student: Student| {
        let work = games.work_of(route, student);
        let done = work.iter().filter(|work| work.best.is_some() || work.replies.last.is_some());
        let done = done.count();
        let open = opens(student);
        let onclick = set_open.reform(move |event| {
            open.emit(event);
            false
        });
        html! {
            <Button ignores_double_click=true {onclick}>
                { t!(students_other, name = name(student), done, count = route.lesson.question_count()) }
            </Button>
        }
    };
    let dialog = || {
        let mut others = games.students(route);
        let has_begun = others.remove(&current);
        html! {
            // Another student gets a new dialog, which puts the focus in the name.
            <Dialog
                key={format!("{current:?}")}
                title={t!(students_title)}
                on_close={set_open.reform(|()| false)}
            >
                <div class="stacked">
                    <NameField route={route.clone()} />
                    <div class="row">
                        <Button disabled={!has_begun} onclick={opens(games.new_student(route))}>
                            { t!(students_new) }
                        </Button>
                    </div>
                    <p class="small-print">{ t!(students_advice) }</p>
                    if !others.is_empty() {
                        <h3>{ t!(students_others) }</h3>
                        <div class="row">{ for others.into_iter().map(other) }</div>
                    }
                </div>
            </Dialog>
        }
    };
    html! {
        <>
            <Button class="student" onclick={set_open.reform(|_| true)}>
                <bdi>{ name(current) }</bdi>{ " " }
                <small>{ t!(students_change) }</small>
            </Button>
            if *is_open {
                { dialog() }
            }
        </>
    }
}
