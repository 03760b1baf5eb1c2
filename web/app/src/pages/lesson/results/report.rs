use std::rc::Rc;

use permuzzle_lessons::{Received, results_csv};
use permuzzle_messages::{message, t};
use yew::prelude::*;

use super::{marks_table::MarksTable, replay::Replay};
use crate::{
    components::{Button, rich_text},
    hooks::SolutionState,
    platform::files,
};

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    /// The lesson's.
    pub title: AttrValue,
    pub received: Rc<Received>,
    /// There is one for each column.
    pub solutions: Rc<Vec<SolutionState>>,
    pub on_replay: Callback<Replay>,
}

/// What the pasted codes came to.
#[component]
pub fn Report(ReportProps { title, received, solutions, on_replay }: &ReportProps) -> Html {
    let is_solving = solutions.contains(&SolutionState::Pending);
    let export = {
        let name = t!(results_file_name, title = title.as_str());
        let minimums = Vec::from_iter(solutions.iter().map(SolutionState::length));
        let received = received.clone();
        move |_| files::save(&name, "csv", "text/csv", &results_csv(&received, &minimums))
    };
    html! {
        <>
            <div class="row">
                <span aria-live="polite">{ summary(received) }</span>
                <Button disabled={received.hand_ins.is_empty() || is_solving} onclick={export}>
                    { t!(results_export) }
                </Button>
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
                <MarksTable {received} {solutions} {on_replay} />
                <p class="small-print">{ t!(results_legend) }</p>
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
