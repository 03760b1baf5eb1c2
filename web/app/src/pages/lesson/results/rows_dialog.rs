use std::rc::Rc;

use permuzzle_lessons::Received;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::use_results::ResultsEdit;
use crate::components::{Button, Dialog, Select};

#[derive(PartialEq, Properties)]
pub struct RowsDialogProps {
    /// The class's hand-ins, of which there must be at least one.
    pub received: Rc<Received>,
    pub on_edit: Callback<ResultsEdit>,
    pub on_close: Callback<()>,
}

/// Joins any two rows, such as Sam's and Samuel's, or removes one.
#[component]
pub fn RowsDialog(RowsDialogProps { received, on_edit, on_close }: &RowsDialogProps) -> Html {
    let language = use_language();
    let rows = &received.hand_ins;
    let first = use_state(|| 0);
    let second = use_state(|| 1);
    let [chosen, other] = [*first, *second].map(|index: usize| index.min(rows.len() - 1));
    let options = Vec::from_iter(rows.iter().map(|row| row.label().text(language)));
    let does = |edit: ResultsEdit| {
        let on_edit = on_edit.clone();
        on_close.reform(move |_| on_edit.emit(edit.clone()))
    };
    let (codes, senders) = (rows[chosen].codes.clone(), rows[chosen].senders.clone());
    let join = ResultsEdit::Join(&senders | &rows[other].senders);
    html! {
        <Dialog title={t!(language, results_edit_rows)} {on_close}>
            <div class="stacked">
                <div class="row">
                    <label class="field">
                        { t!(language, results_row) }
                        <Select options={options.clone()} {chosen} on_choose={first.setter().to_callback()} />
                    </label>
                    <Button onclick={does(ResultsEdit::Remove { codes, senders })}>
                        { t!(language, results_remove_row) }
                    </Button>
                </div>
                if rows.len() > 1 {
                    <div class="row">
                        <label class="field">
                            { t!(language, results_other_row) }
                            <Select {options} chosen={other} on_choose={second.setter().to_callback()} />
                        </label>
                        <Button disabled={chosen == other} onclick={does(join)}>
                            { t!(language, results_join) }
                        </Button>
                    </div>
                }
            </div>
        </Dialog>
    }
}
