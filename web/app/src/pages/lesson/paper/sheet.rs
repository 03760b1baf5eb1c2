use permuzzle_messages::t;
use yew::prelude::*;

use crate::components::Button;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub title: AttrValue,
    /// What is written across from the title.
    pub subtitle: AttrValue,
    /// Whether the solver has yet to find something that belongs on it.
    #[prop_or_default]
    pub is_pending: bool,
    pub children: Html,
}

/// A page to print, with its Print button.
#[component]
pub fn Sheet(SheetProps { title, subtitle, is_pending, children }: &SheetProps) -> Html {
    let print = |_| drop(gloo::utils::window().print());
    html! {
        <div class="sheet printable">
            <div class="row">
                <Button class="primary" disabled={*is_pending} onclick={print}>
                    { if *is_pending { t!(paper_solving) } else { t!(paper_print) } }
                </Button>
            </div>
            <article class="paper">
                <div class="top">
                    <h2 dir="auto">{ title }</h2>
                    <p>{ subtitle }</p>
                </div>
                { children.clone() }
            </article>
        </div>
    }
}
