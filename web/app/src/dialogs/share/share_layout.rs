use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ShareLayoutProps {
    pub preview: Html,
    /// What there is to copy or save, where that belongs under the preview.
    #[prop_or_default]
    pub output: Html,
    /// The choices and fields.
    pub children: Html,
}

#[component]
pub fn ShareLayout(ShareLayoutProps { preview, output, children }: &ShareLayoutProps) -> Html {
    html! {
        <div class="columns">
            <div class="stacked">{ children.clone() }</div>
            <div class="stacked shared">
                <div class="preview">{ preview.clone() }</div>
                { output.clone() }
            </div>
        </div>
    }
}
