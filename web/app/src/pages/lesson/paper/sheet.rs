use permuzzle_messages::t;
use yew::prelude::*;

use crate::components::Button;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub title: AttrValue,
    /// What is written across from the title.
    pub subtitle: AttrValue,
    /// For each solution that belongs on it, whether the solver has found it yet.
    #[prop_or_default]
    pub found: Vec<bool>,
    pub children: Html,
}

/// A page to print, with its Print button.
#[component]
pub fn Sheet(SheetProps { title, subtitle, found, children }: &SheetProps) -> Html {
    let found_count = found.iter().filter(|&&is_found| is_found).count();
    let is_pending = found_count < found.len();
    let print = |_| drop(gloo::utils::window().print());
    html! {
        <div class="sheet printable">
            <div class="row">
                if is_pending {
                    <progress
                        aria-label={t!(paper_progress)}
                        max={found.len().to_string()}
                        value={found_count.to_string()}
                    />
                }
                <Button class="primary" disabled={is_pending} onclick={print}>
                    { if is_pending { t!(paper_solving) } else { t!(paper_print) } }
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
