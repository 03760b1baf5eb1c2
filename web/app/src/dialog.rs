//! A modal dialog, open for as long as it is in the page.

use crate::markup::icon_button;
use permuzzle_player::components::IconKind as Icon;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::markup::{group, text};

pub fn dialog(
    class: &'static str,
    title: &'static str,
    on_close: Callback<()>,
    content: Html,
) -> Html {
    html! { <Dialog {class} {title} {on_close} {content} /> }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    class: &'static str,
    title: &'static str,
    on_close: Callback<()>,
    content: Html,
}

struct Dialog(NodeRef);

impl Component for Dialog {
    type Message = ();
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>().filter(|_| first) {
            let _ = dialog.show_modal();
        }
    }

    /// Closing it before it is removed hands the focus back to where it was.
    fn destroy(&mut self, _: &Context<Self>) {
        self.0.cast().inspect(HtmlDialogElement::close);
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let DialogProps { class, title, on_close, content } = context.props();
        let close = icon_button("round quiet", Icon::Close, "Close", true, on_close.reform(drop));
        html! {
            <dialog ref={&self.0} class={*class} aria-label={*title} onclose={on_close.reform(drop)}>
                { group("div.title", vec![text("h2", title), close]) }
                { content.clone() }
            </dialog>
        }
    }
}
