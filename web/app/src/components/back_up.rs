use permuzzle_messages::t;
use permuzzle_player::{components::Button, language::use_language};
use yew::prelude::*;

use crate::{
    platform::{dates, files},
    stores::{back_up, backed_up_at, use_records, use_stored},
};

/// The button that saves all lessons and results as one file, and when that was last done.
#[component]
pub fn BackUp() -> Html {
    let language = use_language();
    let records = use_records();
    let last = use_stored(backed_up_at);
    let save = move |_| {
        let now = dates::now();
        let name = t!(language, backup_file_name, day = dates::iso_day(now));
        files::save(&name, "json", "application/json", back_up(&records, now).write().as_bytes());
    };
    let said = match last {
        Some(time) => t!(language, backup_last, time = dates::day_and_time(time, language)),
        None => t!(language, backup_never),
    };
    html! {
        <>
            <Button ignores_double_click=true onclick={save}>
                { t!(language, backup_button) }
            </Button>
            <span class="small-print" aria-live="polite">{ said }</span>
        </>
    }
}
