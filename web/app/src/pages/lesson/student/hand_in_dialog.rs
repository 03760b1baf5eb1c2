use permuzzle_lessons::{Score, Scoring};
use permuzzle_messages::{message, sentence, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{in_lms::LmsState, name_field::NameField, seat::Seat};
use crate::{
    components::{Button, Copyable, Dialog, ErrorText, QrCode, rich_text},
    stores::{OpenLesson, use_stored},
};

#[derive(Clone, PartialEq, Properties)]
pub struct HandInDialogProps {
    pub open: OpenLesson,
    pub seat: Seat,
    pub score: Score,
    pub lms: Option<LmsState>,
    pub on_close: Callback<()>,
}

/// Gives the student a code for their work, or erases it.
#[component]
pub fn HandInDialog(
    HandInDialogProps { open, seat, score, lms, on_close }: &HandInDialogProps,
) -> Html {
    let language = use_language();
    let is_confirming = use_state(|| false);
    let confirm = is_confirming.setter().to_callback();
    let Seat { roster, number, student, work } = seat.clone();
    let erase = move |_| roster.erase(number);
    let answers = use_stored(move |_| work.answers());
    let code = match open.lesson.code(&student, &answers) {
        _ if student.name.trim().is_empty() => {
            html! { <p class="small-print">{ t!(language, hand_in_needs_name) }</p> }
        }
        Ok(code) => html! {
            <>
                <QrCode
                    text={code.clone()}
                    label={t!(language, hand_in_qr_code)}
                    too_long={t!(language, hand_in_too_long)}
                />
                <Copyable label={t!(language, hand_in_code)} value={code} />
            </>
        },
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
    };
    let is_confirming = *is_confirming;
    let Score { done, asked: count, percent } = *score;
    let has_halves = percent.is_some() && open.lesson.scoring == Scoring::HalfForHelp;
    let rule =
        html! { if has_halves { <p class="small-print">{ t!(language, hand_in_half_marks) }</p> } };
    if let Some(LmsState { is_complete, finish, .. }) = lms {
        return html! {
            <Dialog title={t!(language, hand_in_title)} {on_close}>
                <div class="stacked">
                    if let Some(finish) = finish {
                        <p>{ rich_text(message!(hand_in_to_lms, done, count), language) }</p>
                        <Button class="primary" disabled={*is_complete} onclick={finish.reform(drop)}>
                            { if *is_complete {
                                t!(language, hand_in_completed)
                            } else {
                                t!(language, hand_in_complete)
                            } }
                        </Button>
                        { code }
                        { rule }
                    } else {
                        <p>{ t!(language, lms_review) }</p>
                    }
                </div>
            </Dialog>
        };
    }
    html! {
        <Dialog title={t!(language, hand_in_title)} {on_close}>
            <div class="stacked">
                <p>
                    { rich_text(message!(hand_in_introduction, done, count), language) }
                </p>
                <NameField seat={seat.clone()} label={t!(language, hand_in_name)} autofocus=true />
                { code }
                { rule }
                <div class="row">
                    // The safe choice takes this button's place, so a double click erases nothing.
                    <Button onclick={confirm.reform(move |_| !is_confirming)}>
                        { if is_confirming {
                            t!(language, hand_in_keep)
                        } else {
                            t!(language, hand_in_start_afresh)
                        } }
                    </Button>
                    if is_confirming {
                        <Button onclick={erase}>{ t!(language, hand_in_erase) }</Button>
                    }
                </div>
            </div>
        </Dialog>
    }
}
