use permuzzle_messages::t;
use permuzzle_player::{
    components::{Button, ReloadButton, may_need_reload},
    language::use_language,
};
use yew::prelude::*;

use super::saving_banner::SavingBanner;
use crate::{hooks::use_navigator, route::Notice};

/// What every page says across its top: any trouble with saving, and the location's notice.
#[component]
pub fn NoticeBanner() -> Html {
    let language = use_language();
    let notice = use_context::<Option<Notice>>().flatten();
    let navigator = use_navigator();
    let text = notice.map(|notice| match notice {
        Notice::Error { heading, cause } => html! {
            <p role="alert">
                <strong>{ heading.text(language) }</strong>{ " " }{ cause.text(language) }
                if may_need_reload(&cause) {
                    <ReloadButton />
                }
            </p>
        },
        Notice::Unclear { cause, readings } => html! {
            <p role="alert">
                <strong>{ t!(language, notice_unclear_link) }</strong>{ " " }
                { cause.text(language) }
                <span class="readings">
                    for reading in readings {
                        <a href={reading.address}>{ reading.label.text(language) }</a>
                    }
                </span>
            </p>
        },
        Notice::Remark(remark) => html! { <p>{ remark.text(language) }</p> },
        Notice::OlderLesson(older) => html! {
            <p>
                { t!(language, notice_kept_lesson) }{ " " }
                <a href={older.to_string()}>{ t!(language, notice_open_older) }</a>
            </p>
        },
    });
    html! {
        <div>
            <SavingBanner />
            if let Some(text) = text {
                <div class="banner fault">
                    { text }
                    <Button onclick={move |_| navigator.set_notice(None)}>
                        { t!(language, notice_dismiss) }
                    </Button>
                </div>
            }
        </div>
    }
}
