use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    inbox::Inbox,
    replay::Replay,
    report::{Report, ReportOptions},
    use_results::{ResultsEdit, use_results},
};
use crate::{
    components::{BackUp, Button},
    hooks::{use_findings, use_keyed_state},
    pages::lesson::view_props::ViewProps,
    present::{Presentation, Revealable},
    stores::use_stored,
};

#[component]
pub fn ResultsView(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let results = use_results(open);
    let followed = open.clone();
    let versions = use_stored(move |records| followed.versions(records, language));
    let received = use_memo(
        (open.lesson.clone(), results.kept.clone(), versions),
        |(lesson, results, versions)| lesson.receive(results, versions),
    );
    let marks = use_findings(received.clone(), |received, findings| received.marks(findings));
    let replay = use_keyed_state::<_, Option<Replay>>(received.clone());
    let on_replay = use_memo(received.clone(), |_| replay.setter().reform(Some));
    // These outlast a replay, so that the teacher comes back to the same view.
    let options = use_state(ReportOptions::default);

    if let Some(shown) = replay.get() {
        return html! {
            <Presentation
                slide={shown.slide(&received, &marks, options.projects_names, language)}
                inputs={&open.route.inputs}
                revealable={Revealable::for_lesson(open)}
                on_slide={on_replay.reform(move |column| Replay::new(shown.student, column))}
                on_close={replay.setter().reform(|()| None)}
            />
        };
    }

    let has_codes = results.kept.code_count() > 0;
    // One button does both, so that the focus stays on it.
    let (said, label, action) = match &results.undo {
        Some(undo) if has_codes => {
            (t!(language, results_removed), t!(language, player_undo), undo.clone())
        }
        Some(undo) => (t!(language, results_deleted), t!(language, player_undo), undo.clone()),
        None => (
            t!(language, results_kept),
            t!(language, results_delete),
            results.edit.reform(|()| ResultsEdit::RemoveAll),
        ),
    };
    html! {
        <div class="sheet stacked results">
            <Inbox add={&results.add} />
            <Report
                title={open.lesson.title.clone()}
                {received}
                {marks}
                options={*options}
                on_options={options.setter().to_callback()}
                on_replay={&*on_replay}
                on_edit={&results.edit}
            />
            if has_codes || results.undo.is_some() {
                <div class="row">
                    <span class="small-print" aria-live="polite">{ said }</span>
                    <Button ignores_double_click=true onclick={action.reform(drop)}>{ label }</Button>
                    if has_codes && results.undo.is_some() {
                        <Button ignores_double_click=true onclick={results.edit.reform(|_| ResultsEdit::RemoveAll)}>
                            { t!(language, results_delete) }
                        </Button>
                    }
                </div>
            }
            <div class="row ways-in"><BackUp /></div>
        </div>
    }
}
