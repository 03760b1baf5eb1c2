use std::rc::Rc;

use permuzzle_lessons::SavedWork;
use permuzzle_messages::{message, sentence, t};
use yew::prelude::*;

use super::name_field::NameField;
use crate::{
    components::{Button, Copyable, Dialog, ErrorText, rich_text},
    route::LessonRoute,
    stores::{Games, GamesAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct HandInDialogProps {
    pub route: LessonRoute,
    pub saved: Rc<Vec<SavedWork>>,
    /// How many of the challenges are done.
    pub done: usize,
    pub on_close: Callback<()>,
}

/// Gives the student a code for their work, or erases it.
#[component]
pub fn HandInDialog(
    HandInDialogProps { route, saved, done, on_close }: &HandInDialogProps,
) -> Html {
    let games = use_store::<Games>();
    let is_confirming = use_state(|| false);
    let confirm = is_confirming.setter().to_callback();

    let dispatch = games.dispatcher().to_callback();
    let erase = dispatch.reform({
        let route = route.clone();
        move |_| GamesAction::Erase(route.clone())
    });
    let name = games.name_of(route, games.student(route));
    let answers = Vec::from_iter(saved.iter().map(SavedWork::answer));
    let code = match route.lesson.code(&name, &answers) {
        _ if name.trim().is_empty() => {
            html! { <p class="small-print">{ t!(hand_in_needs_name) }</p> }
        }
        Ok(code) => html! { <Copyable label={t!(hand_in_code)} value={code} /> },
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
    };
    let is_confirming = *is_confirming;
    html! {
        <Dialog title={t!(hand_in_title)} {on_close}>
            <div class="stacked">
                <p>
                    { rich_text(message!(hand_in_introduction, done = *done, count = saved.len())) }
                </p>
                <NameField route={route.clone()} />
                { code }
                <div class="row">
                    // The safe choice takes this button's place, so a double click erases nothing.
                    <Button onclick={confirm.reform(move |_| !is_confirming)}>
                        { if is_confirming { t!(hand_in_keep) } else { t!(hand_in_start_afresh) } }
                    </Button>
                    if is_confirming { <Button onclick={erase}>{ t!(hand_in_erase) }</Button> }
                </div>
            </div>
        </Dialog>
    }
}
