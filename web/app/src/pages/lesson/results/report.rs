use std::rc::Rc;

use permuzzle_lessons::{Outcome, Received, SolutionState, results_csv};
use permuzzle_messages::{Argument, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{by_question::ByQuestion, marks_table::MarksTable, replay::Replay};
use crate::{
    components::{Button, Checkbox, rich_text},
    hooks::use_findings,
    platform::files,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ReportOptions {
    pub is_by_question: bool,
    /// Whether a replay says whose it is.
    pub projects_names: bool,
}

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    /// The lesson's.
    pub title: AttrValue,
    pub received: Rc<Received>,
    pub options: ReportOptions,
    pub on_options: Callback<ReportOptions>,
    pub on_replay: Callback<Replay>,
}

/// What the codes came to.
#[component]
pub fn Report(
    ReportProps { title, received, options, on_options, on_replay }: &ReportProps,
) -> Html {
    use_language();
    let marks = use_findings(received.clone(), |received, findings| received.marks(findings));
    let is_solving = marks.solutions.contains(&Some(SolutionState::Pending))
        || marks.scores.iter().flatten().any(|score| score.outcome == Outcome::Checking);
    let export = {
        let name = t!(results_file_name, title = title.as_str());
        let received = received.clone();
        let marks = marks.clone();
        Callback::from(move |separator| {
            let csv = results_csv(&received, &marks, separator);
            files::save(&name, "csv", "text/csv", csv.as_bytes());
        })
    };
    let cannot_export = received.hand_ins.is_empty() || is_solving;
    let has_decimal_comma = t!(verbatim, text = Argument::Decimal("0.5".into())).contains(',');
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
            <div class="row">
                <span aria-live="polite">{ summary(received) }</span>
                <Button disabled={cannot_export} onclick={export.reform(|_| b',')}>
                    { t!(results_export) }
                </Button>
                if has_decimal_comma {
                    <Button disabled={cannot_export} onclick={export.reform(|_| b';')}>
                        { t!(results_export_semicolons) }
                    </Button>
                }
            </div>
            if !received.refused.is_empty() {
                <ul class="banner flagged">
                    for code in &received.refused {
                        <li>
                            { rich_text(message!(
                                results_refused_code,
                                line = code.line,
                                excerpt = &code.excerpt,
                                why = code.error.message(),
                            )) }
                        </li>
                    }
                </ul>
            }
            if !received.hand_ins.is_empty() {
                <div class="row ways-in">
                    { view_button(false, t!(results_by_student)) }
                    { view_button(true, t!(results_by_question)) }
                    <Checkbox
                        label={t!(results_project_names)}
                        checked={options.projects_names}
                        on_change={on_names}
                    />
                </div>
                if options.is_by_question {
                    <ByQuestion {received} {marks} {on_replay} />
                } else {
                    <MarksTable {received} {marks} {on_replay} />
                    <p class="small-print">{ t!(results_legend) }</p>
                }
            }
        </>
    }
}

fn summary(received: &Received) -> String {
    match (received.hand_ins.len(), received.refused.len()) {
        (0, 0) => t!(results_none),
        (count, 0) => t!(results_checked, hand_ins = message!(results_hand_ins, count)),
        (count, refused) => {
            let hand_ins = message!(results_hand_ins, count);
            t!(results_checked_and_refused, hand_ins, refused)
        }
    }
}
