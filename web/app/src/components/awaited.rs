//! Components whose code is fetched when they are first shown.

use permuzzle_messages::t;
use permuzzle_player::{
    components::{Button, ErrorText},
    language::use_language,
    part::Absence,
};
use yew::prelude::*;

use super::Dialog;

/// Declares a component that stands for another, which is in a part:
/// `fetched!(pub Name(Props) = path::Name, in part_name)`. A last argument, such as `on_close`, names
/// the prop that closes a dialog or a presentation.
macro_rules! fetched {
    ($vis:vis $name:ident($props:ty) = $inner:ty, in $part:ident $(, $on_close:ident)?) => {
        #[yew::component]
        $vis fn $name(props: &$props) -> yew::Html {
            $crate::app_part!(
                #[allow(non_upper_case_globals, reason = "it is named for the component")]
                static $name: fn(&$props) -> yew::Html = |props| {
                    yew::virtual_dom::VChild::<$inner>::new(props.clone(), None).into()
                },
                in $part
            );
            match permuzzle_player::part::use_part(&$name) {
                Ok(view) => view(props),
                Err(absence) => yew::html! {
                    <$crate::components::Awaited {absence} $(on_close={props.$on_close.clone()})? />
                },
            }
        }
    };
}
pub(crate) use fetched;

#[derive(PartialEq, Properties)]
pub struct AwaitedProps {
    pub absence: Absence,
    /// Closes what was to cover the page, if it was to.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
}

/// What shows in the place of a part that is on its way, or that has failed to come.
#[component]
pub fn Awaited(AwaitedProps { absence, on_close }: &AwaitedProps) -> Html {
    let language = use_language();
    let Absence::Failed { error, retry } = absence else {
        let class = classes!("loading", on_close.is_some().then_some("floating"));
        return html! { <p {class} aria-busy="true">{ t!(language, part_loading) }</p> };
    };
    let failure = html! {
        <div class="not-loaded">
            <ErrorText error={error.clone()} />
            <Button class="primary" onclick={retry.reform(drop)}>{ t!(language, try_again) }</Button>
        </div>
    };
    match on_close {
        Some(on_close) => html! {
            <Dialog title={t!(language, part_not_loaded_title)} {on_close}>{ failure }</Dialog>
        },
        None => failure,
    }
}
