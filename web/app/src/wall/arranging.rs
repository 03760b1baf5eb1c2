use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_wall::Subject;
use yew::prelude::*;

use super::{entry_form::EntryForm, use_wall::Enter};
use crate::components::{Arranger, Dialog};

#[derive(PartialEq, Properties)]
pub struct ArrangingProps {
    pub subject: Subject,
    pub enter: Enter,
    pub on_close: Callback<()>,
}

/// A dialog in which a find is arranged by hand. It closes once that is on the wall.
#[component]
pub fn Arranging(ArrangingProps { subject, enter, on_close }: &ArrangingProps) -> Html {
    let language = use_language();
    let board = use_state(|| subject.goal.clone());
    let enter = {
        let (enter, on_close) = (enter.clone(), on_close.clone());
        move |call| enter.emit(call).inspect(|_| on_close.emit(()))
    };
    html! {
        <Dialog class="large" title={t!(language, wall_arrange_title)} {on_close}>
            <p>{ t!(language, make_how) }</p>
            <Arranger board={(*board).clone()} on_change={board.setter().to_callback()} />
            <EntryForm subject={subject.clone()} board={(*board).clone()} {enter} />
        </Dialog>
    }
}
