use permuzzle_messages::{message, t};
use yew::prelude::*;

use super::{qr_code::QrCode, view_props::ViewProps};
use crate::{
    components::{Copyable, LocalCopyWarning, rich_text},
    platform::site,
    route::LessonView,
};

/// A lesson's link, to scan, to type or to paste.
#[component]
pub fn SendOut(ViewProps { route, .. }: &ViewProps) -> Html {
    let page = site::page_address();
    let link = format!("{page}{}", route.at(LessonView::Student, 0));
    let address_to_type =
        page.split("://").last().unwrap_or_default().trim_end_matches("index.html");
    html! {
        <div class="sending">
            <QrCode link={link.clone()} />
            <div class="stacked">
                if let Some(entry) = route.entry.filter(|entry| !entry.is_set) {
                    <div class="typed">
                        <p>{ t!(send_go_to) }</p>
                        <b>{ address_to_type }</b>
                        <p>{ t!(send_type_name) }</p>
                        <b class="name">{ entry.name }</b>
                    </div>
                }
                <Copyable label={t!(share_link)} value={link} />
                <p>{ rich_text(message!(send_advice)) }</p>
                <LocalCopyWarning />
            </div>
        </div>
    }
}
