use std::rc::Rc;

use permuzzle_engine::text;
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use permuzzle_wall::{KnownNumber, SizeRecord, Subject};
use yew::prelude::*;

use crate::{
    components::{Button, ScrollBox},
    hooks::{use_findings, use_keyed_state},
};

#[derive(PartialEq, Properties)]
pub struct SizeTableProps {
    pub records: Rc<Vec<SizeRecord>>,
    pub subject: Subject,
    pub may_reveal: bool,
}

/// The most that the class has needed at each size, and on request the known numbers under those.
#[component]
pub fn SizeTable(SizeTableProps { records, subject, may_reveal }: &SizeTableProps) -> Html {
    let language = use_language();
    // A size that joins the table must not bring its answer with it.
    let subjects = Vec::from_iter(records.iter().map(|record| record.subject.clone()));
    let is_compared = use_keyed_state::<_, bool>((subjects.clone(), subject.clone()));
    let is_on = is_compared.get();
    let known = use_findings((subjects, is_on), |(subjects, is_on), findings| {
        Vec::from_iter(subjects.iter().filter(|_| *is_on).map(|it| KnownNumber::of(it, findings)))
    });
    html! {
        <div class="across">
            <ScrollBox class="scrolling" label={t!(language, wall_across)}>
                <table>
                    <tr>
                        <th scope="row">{ t!(language, wall_size) }</th>
                        for record in records.iter() {
                            <th scope="col" aria-current={(record.subject == *subject).then_some("true")}>
                                { text::size(&record.subject.goal).text(language) }
                            </th>
                        }
                    </tr>
                    <tr>
                        <th scope="row">{ t!(language, wall_our_most) }</th>
                        for record in records.iter() {
                            <td>
                                { record.most }
                                if !record.is_checked {
                                    <span aria-hidden="true">{ "?" }</span>
                                    <span class="unseen">{ t!(language, wall_claimed) }</span>
                                }
                            </td>
                        }
                    </tr>
                    if is_on {
                        <tr>
                            <th scope="row">{ t!(language, wall_true_most) }</th>
                            for number in known.iter() {
                                <td>{ written(*number, language) }</td>
                            }
                        </tr>
                    }
                </table>
            </ScrollBox>
            if *may_reveal {
                <Button
                    class="quiet"
                    pressed={is_on}
                    ignores_double_click=true
                    onclick={is_compared.setter().reform(move |_| !is_on)}
                >
                    { t!(language, wall_compare) }
                </Button>
            }
        </div>
    }
}

fn written(number: KnownNumber, language: &Language) -> Html {
    match number {
        KnownNumber::Pending => "…".into(),
        KnownNumber::Counted(moves) => moves.into(),
        KnownNumber::Quoted(moves) => {
            html! { <>{ moves }{ " " }<small>{ t!(language, wall_published) }</small></> }
        }
        KnownNumber::NotWorkedOut => html! { <small>{ t!(language, wall_not_worked_out) }</small> },
    }
}
