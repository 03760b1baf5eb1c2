use std::rc::Rc;

use permuzzle_engine::excerpt;
use permuzzle_lessons::{ClassMarks, Received, RefusedCode};
use permuzzle_messages::{Language, Message, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    by_question::ByQuestion, exports::Exports, marks_table::MarksTable, replay::Replay,
    rows_dialog::RowsDialog, use_results::ResultsEdit,
};
use crate::components::{Button, Checkbox, rich_text};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ReportOptions {
    pub is_by_question: bool,
    /// Whether a replay says whose it is.
    pub projects_names: bool,
}

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    /// The lesson's title.
    pub title: AttrValue,
    pub received: Rc<Received>,
    pub marks: Rc<ClassMarks>,
    pub options: ReportOptions,
    pub on_options: Callback<ReportOptions>,
    pub on_replay: Callback<Replay>,
    pub on_edit: Callback<ResultsEdit>,
}

/// What the codes came to.
#[component]
pub fn Report(props: &ReportProps) -> Html {
    let language = use_language();
    let ReportProps { title, received, marks, options, on_options, on_replay, on_edit } = props;
    let is_editing = use_state(|| false);
    let set_editing = is_editing.setter().to_callback();
    let has_rows = !received.hand_ins.is_empty();
    let refused = received.refused.iter().map(|refused| refused.code.clone());
    let dismiss = ResultsEdit::Remove { codes: refused.collect(), senders: Default::default() };
    let options = *options;
    let on_names =
        on_options.reform(move |projects_names| ReportOptions { projects_names, ..options });
    let view_button = |is_by_question, label: String| {
        let onclick = on_options.reform(move |_| ReportOptions { is_by_question, ..options });
        let pressed = options.is_by_question == is_by_question;
        html! { <Button {pressed} {onclick}>{ label }</Button> }
    };
    html! {
        <>
            <div class="row report-head">
                <span aria-live="polite">{ summary(received).text(language) }</span>
                if has_rows {
                    <Exports {title} {received} {marks} />
                }
            </div>
            if !received.refused.is_empty() {
                <div class="banner flagged">
                    <ul>{ for received.refused.iter().map(|code| flag(code, language)) }</ul>
                    <Button onclick={on_edit.reform(move |_| dismiss.clone())}>
                        { t!(language, results_remove_flagged) }
                    </Button>
                </div>
            }
            if has_rows {
                <div class="row ways-in">
                    { view_button(false, t!(language, results_by_student)) }
                    { view_button(true, t!(language, results_by_question)) }
                    <Checkbox
                        label={t!(language, results_project_names)}
                        checked={options.projects_names}
                        on_change={on_names}
                    />
                </div>
                if options.is_by_question {
                    <ByQuestion {received} {marks} {on_replay} />
                } else {
                    <MarksTable {received} {marks} {on_replay} {on_edit} />
                    <p class="small-print">{ t!(language, results_legend) }</p>
                    <div class="row">
                        <Button onclick={set_editing.reform(|_| true)}>
                            { t!(language, results_edit_rows) }
                        </Button>
                    </div>
                }
                if *is_editing {
                    <RowsDialog {received} {on_edit} on_close={set_editing.reform(|()| false)} />
                }
            }
        </>
    }
}

fn flag(RefusedCode { line, code, error }: &RefusedCode, language: &Language) -> Html {
    let said = message!(
        results_refused_code,
        line = *line,
        excerpt = excerpt(code),
        why = error.message()
    );
    html! { <li>{ rich_text(said, language) }</li> }
}

fn summary(received: &Received) -> Message {
    match (received.hand_ins.len(), received.refused.len()) {
        (0, 0) => message!(results_none),
        (count, 0) => message!(results_checked, hand_ins = message!(results_hand_ins, count)),
        (count, refused) => {
            let hand_ins = message!(results_hand_ins, count);
            message!(results_checked_and_refused, hand_ins, refused)
        }
    }
}
