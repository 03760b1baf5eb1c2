use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, which is open for as long as it is mounted.
#[component]
pub fn Dialog(DialogProps { title, class, on_close, children }: &DialogProps) -> Html {
    let language = use_language();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        // Closing it before it is removed hands the focus back to where it was.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={node} class={class.clone()} aria-label={title} onclose={on_close.reform(drop)}>
            <div class="title">
                <h2>{ title }</h2>
                <IconButton
                    class="round quiet"
                    icon={IconKind::Close}
                    label={t!(language, dialog_close)}
                    onclick={on_close.reform(drop)}
                />
            </div>
            { children.clone() }
        </dialog>
    }
}
