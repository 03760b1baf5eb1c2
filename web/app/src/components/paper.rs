//! Pages to print. They are black on white on the screen too.

use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::Button;

#[derive(PartialEq, Properties)]
pub struct PrintableProps {
    /// For each challenge, whether it is drawn, with all that the solver has to find for it.
    #[prop_or_default]
    pub ready: Vec<bool>,
    /// What goes beside Print.
    #[prop_or_default]
    pub options: Html,
    /// One [`Paper`], or several.
    pub children: Html,
}

/// What is to be printed, under its Print button.
#[component]
pub fn Printable(PrintableProps { ready, options, children }: &PrintableProps) -> Html {
    let language = use_language();
    let ready_count = ready.iter().filter(|&&is_ready| is_ready).count();
    let is_pending = ready_count < ready.len();
    let print = |_| drop(gloo::utils::window().print());
    html! {
        <div class="sheet printable">
            <div class="row">
                { options.clone() }
                if is_pending {
                    <progress
                        aria-label={t!(language, paper_progress)}
                        max={ready.len().to_string()}
                        value={ready_count.to_string()}
                    />
                }
                <Button class="primary" disabled={is_pending} onclick={print}>
                    { if is_pending {
                        t!(language, paper_solving)
                    } else {
                        t!(language, paper_print)
                    } }
                </Button>
            </div>
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PaperProps {
    pub title: AttrValue,
    /// What is written across from the title.
    pub subtitle: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A document that begins on a new sheet.
#[component]
pub fn Paper(PaperProps { title, subtitle, class, children }: &PaperProps) -> Html {
    html! {
        <article class={classes!("paper", class.clone())}>
            <div class="top">
                <h2 dir="auto">{ title }</h2>
                <p>{ subtitle }</p>
            </div>
            { children.clone() }
        </article>
    }
}
