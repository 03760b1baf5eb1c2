use std::rc::Rc;

use permuzzle_lessons::{Challenge, Lesson};
use permuzzle_messages::t;
use permuzzle_player::{language::use_language, platform::random_seed};
use yew::prelude::*;

use super::edit::Edit;
use crate::{
    components::{Button, Checkbox, TaskProgress},
    hooks::use_findings,
};

#[derive(PartialEq, Properties)]
pub struct OwnPositionsProps {
    pub lesson: Rc<Lesson>,
    pub on_edit: Callback<Edit>,
}

/// The challenges whose other positions are being made.
#[derive(Clone, PartialEq)]
struct WantedPositions {
    challenges: Vec<Challenge>,
    seed: u64,
}

/// The switch that gives each student their own positions, and has the solver make them.
#[component]
pub fn OwnPositions(OwnPositionsProps { lesson, on_edit }: &OwnPositionsProps) -> Html {
    let language = use_language();
    let request = use_state(|| None::<WantedPositions>);
    let has_tried = use_state(|| false);
    let made = use_findings((*request).clone(), |request, findings| {
        let Some(WantedPositions { challenges, seed }) = request else { return Vec::new() };
        let with_others = |challenge: &Challenge| {
            Some(Challenge { others: challenge.make_others(*seed, findings)?, ..challenge.clone() })
        };
        Vec::from_iter(challenges.iter().filter_map(with_others))
    });
    let wanted = request.as_ref().map(|request| request.challenges.len());
    use_effect_with((wanted == Some(made.len())).then(|| made.clone()), {
        let request = request.setter();
        let has_tried = has_tried.setter();
        let on_edit = on_edit.clone();
        move |finished| {
            if let Some(varied) = finished {
                request.set(None);
                has_tried.set(true);
                on_edit.emit(Edit::OwnPositions(varied.to_vec()));
            }
        }
    });

    let lacking = lesson.challenges.iter().filter(|it| it.can_vary() && it.others.is_empty());
    let lacking = Vec::from_iter(lacking.cloned());
    let lacking_count = lacking.len();
    let set_request = request.setter().to_callback();
    let make = set_request.reform(move |()| {
        Some(WantedPositions { challenges: lacking.clone(), seed: random_seed() })
    });
    let cancel = set_request.reform(|()| None);
    let on_change = {
        let make = make.clone();
        let cancel = cancel.clone();
        let on_edit = on_edit.clone();
        let has_tried = has_tried.setter();
        move |is_on| match is_on {
            true => make.emit(()),
            false => {
                has_tried.set(false);
                cancel.emit(());
                on_edit.emit(Edit::SamePositions);
            }
        }
    };
    let is_on = lesson.has_own_positions();
    html! {
        <div class="row own-positions">
            <Checkbox
                label={t!(language, builder_own_positions)}
                checked={is_on || wanted.is_some()}
                {on_change}
            />
            if let Some(wanted) = wanted {
                <TaskProgress
                    label={t!(language, builder_making_positions)}
                    share={made.len() as f64 / wanted.max(1) as f64}
                    on_cancel={cancel}
                />
            } else if is_on && lacking_count > 0 {
                <Button onclick={make.reform(drop)}>
                    { t!(language, builder_make_positions, count = lacking_count) }
                </Button>
            }
            <span class="small-print" aria-live="polite">
                if *has_tried && wanted.is_none() && lacking_count > 0 {
                    { t!(language, builder_positions_lacking) }
                } else if *has_tried && !lesson.challenges.iter().any(Challenge::can_vary) {
                    { t!(language, builder_nothing_to_vary) }
                }
            </span>
        </div>
    }
}
