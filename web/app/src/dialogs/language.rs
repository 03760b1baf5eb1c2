use permuzzle_messages::{Language, message, t};
use permuzzle_player::language::use_language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    components::{Button, Dialog, ErrorText, rich_text},
    platform::languages,
};

#[derive(Clone, PartialEq, Properties)]
pub struct LanguageDialogProps {
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Picking {
    Idle,
    Loading,
    Failed,
}

/// The list of languages. It stays open after a pick, so that its note can be read in the new one.
#[component]
pub fn LanguageDialog(LanguageDialogProps { on_close }: &LanguageDialogProps) -> Html {
    let language = use_language();
    let picking = use_state(|| Picking::Idle);
    let set_picking = picking.setter();
    let pick = Callback::from(move |picked: &'static Language| {
        let set_picking = set_picking.clone();
        set_picking.set(Picking::Loading);
        spawn_local(async move {
            let is_loaded = languages::pick(picked).await;
            set_picking.set(if is_loaded { Picking::Idle } else { Picking::Failed });
        });
    });
    html! {
        <Dialog class="languages" title={t!(language, language_title)} {on_close}>
            <div class="stacked">
                // The names stay in their places when the page is mirrored.
                <div class="names" dir="ltr" translate="no">
                    for offered in Language::ALL {
                        <Button
                            pressed={offered == language}
                            ignores_double_click=true
                            onclick={pick.reform(move |_| offered)}
                        >
                            <bdi lang={offered.code}>{ offered.name }</bdi>
                        </Button>
                    }
                </div>
                <small aria-live="polite">
                    if *picking == Picking::Loading { { t!(language, part_loading) } }
                </small>
                if *picking == Picking::Failed {
                    <ErrorText error={message!(language_not_loaded)} />
                }
                <p>{ t!(language, language_machine_translated) }</p>
                <p class="small-print">
                    { rich_text(message!(language_how_to_correct), language) }
                </p>
            </div>
        </Dialog>
    }
}
