use permuzzle_messages::{Message, t};
use yew::prelude::*;

use super::Button;
use crate::language::use_language;

/// A page that has stayed open through a release may meet these, and trying again does not help it.
const CURED_BY_RELOAD: [&str; 7] = [
    "part_not_loaded",
    "solver_not_downloaded",
    "solver_other_release",
    "results_no_scanner",
    "language_not_loaded",
    "lesson_error_newer",
    "code_error_newer",
];

#[derive(PartialEq, Properties)]
pub struct ErrorTextProps {
    pub error: Message,
    #[prop_or_default]
    pub class: Classes,
}

/// What has gone wrong, with a way to reload the page if that may cure it.
#[component]
pub fn ErrorText(ErrorTextProps { error, class }: &ErrorTextProps) -> Html {
    let language = use_language();
    html! {
        <p class={classes!("trouble", class.clone())} role="alert">
            <span>{ error.text(language) }</span>
            if may_need_reload(error) {
                <ReloadButton />
            }
        </p>
    }
}

pub fn may_need_reload(error: &Message) -> bool {
    error.includes_any(&CURED_BY_RELOAD)
}

#[component]
pub fn ReloadButton() -> Html {
    let language = use_language();
    let onclick = |_| drop(gloo::utils::window().location().reload());
    html! { <Button class="reload" {onclick}>{ t!(language, player_reload) }</Button> }
}

#[cfg(test)]
mod tests {
    use permuzzle_messages::{message, sentence};
    use permuzzle_solver::Failure;

    use super::*;

    #[test]
    fn a_reload_is_offered_for_what_a_release_causes_and_for_nothing_else() {
        let stopped = |failure: Failure| message!(player_solver_stopped, why = failure.message());
        for error in [
            stopped(Failure::NotDownloaded),
            stopped(Failure::OtherRelease),
            sentence(message!(results_no_scanner)),
            message!(language_not_loaded),
            message!(part_not_loaded),
            sentence(message!(lesson_error_newer, version = 9)),
            sentence(message!(code_error_newer)),
        ] {
            assert!(may_need_reload(&error), "{error}");
        }
        assert!(!may_need_reload(&stopped(Failure::TooManyPositions)));
    }
}
