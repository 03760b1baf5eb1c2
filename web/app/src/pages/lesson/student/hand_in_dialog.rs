use permuzzle_messages::{message, sentence, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::name_field::NameField;
use crate::{
    components::{Button, Copyable, Dialog, ErrorText, rich_text},
    pages::lesson::qr_code::QrCode,
    route::LessonRoute,
    stores::{Games, GamesAction, use_package, use_store},
};

#[derive(PartialEq, Properties)]
pub struct HandInDialogProps {
    pub route: LessonRoute,
    /// How many of the challenges are done.
    pub done: usize,
    pub on_close: Callback<()>,
}

/// Gives the student a code for their work, or erases it.
#[component]
pub fn HandInDialog(HandInDialogProps { route, done, on_close }: &HandInDialogProps) -> Html {
    use_language();
    let games = use_store::<Games>();
    let package = use_package().filter(|package| package.lms.is_some());
    let rerender = use_force_update();
    let is_confirming = use_state(|| false);
    let confirm = is_confirming.setter().to_callback();

    let dispatch = games.dispatcher().to_callback();
    let erase = dispatch.reform({
        let route = route.clone();
        move |_| GamesAction::Erase(route.clone())
    });
    let name = games.name_of(route, games.student(route));
    let saved = games.saved_work(route);
    let answers = saved.iter().zip(&route.lesson.challenges);
    let answers = Vec::from_iter(answers.map(|(work, challenge)| work.answer(challenge)));
    let code = match route.lesson.code(&name, games.seed(route), &answers) {
        _ if name.trim().is_empty() => {
            html! { <p class="small-print">{ t!(hand_in_needs_name) }</p> }
        }
        Ok(code) => html! {
            <>
                <QrCode
                    text={code.clone()}
                    label={t!(hand_in_qr_code)}
                    too_long={t!(hand_in_too_long)}
                />
                <Copyable label={t!(hand_in_code)} value={code} />
            </>
        },
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
    };
    let is_confirming = *is_confirming;
    let count = route.lesson.question_count();
    if let Some(package) = package {
        let is_completed = package.is_completed();
        let complete = move |_| {
            package.complete();
            rerender.force_update();
        };
        return html! {
            <Dialog title={t!(hand_in_title)} {on_close}>
                <div class="stacked">
                    <p>{ rich_text(message!(hand_in_to_lms, done = *done, count)) }</p>
                    <Button class="primary" disabled={is_completed} onclick={complete}>
                        { if is_completed { t!(hand_in_completed) } else { t!(hand_in_complete) } }
                    </Button>
                    { code }
                </div>
            </Dialog>
        };
    }
    html! {
        <Dialog title={t!(hand_in_title)} {on_close}>
            <div class="stacked">
                <p>
                    { rich_text(message!(hand_in_introduction, done = *done, count)) }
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
