use std::rc::Rc;

use permuzzle_engine::{Puzzle, notation::Definition};
use yew::prelude::*;

use crate::{
    pages::{PuzzleHeader, VariantTabs},
    records::Records,
};

#[derive(PartialEq, Properties)]
pub(super) struct PuzzleFrameProps {
    pub puzzle: Puzzle,
    #[prop_or_default]
    pub size: AttrValue,
    #[prop_or_default]
    pub names: Vec<Definition>,
    #[prop_or_default]
    pub records: Records,
    pub children: Html,
}

/// What a puzzle's page has round its player, without the stores, dialogs or topics behind it.
#[component]
pub(super) fn PuzzleFrame(props: &PuzzleFrameProps) -> Html {
    let puzzle = props.puzzle;
    let names = props.names.clone();
    html! {
        <ContextProvider<Records> context={props.records.clone()}>
            <div class="page playing">
                <PuzzleHeader {puzzle} size={&props.size}>
                    <VariantTabs {puzzle} {names} topic={None} inputs={Rc::default()} />
                </PuzzleHeader>
                <main><div class="play-area">{ props.children.clone() }</div></main>
            </div>
        </ContextProvider<Records>>
    }
}
