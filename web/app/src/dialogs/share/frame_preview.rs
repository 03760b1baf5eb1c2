use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use web_sys::HtmlIFrameElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FramePreviewProps {
    pub address: AttrValue,
    pub height: usize,
}

/// `embed.html`, which follows its address without loading again.
#[component]
pub fn FramePreview(FramePreviewProps { address, height }: &FramePreviewProps) -> Html {
    let language = use_language();
    let frame = use_node_ref();
    let first_address = use_state(|| address.clone());
    let shown = use_mut_ref(|| address.clone());
    use_effect_with(address.clone(), {
        let frame = frame.clone();
        move |address| {
            let window = frame.cast().as_ref().and_then(HtmlIFrameElement::content_window);
            // A new `src` would add to the browser's history.
            if let Some(window) = window.filter(|_| shown.replace(address.clone()) != *address) {
                let _ = window.location().replace(address);
            }
        }
    });
    html! {
        <iframe
            ref={frame}
            title={t!(language, share_preview)}
            sandbox="allow-scripts"
            height={height.to_string()}
            src={&*first_address}
        />
    }
}
