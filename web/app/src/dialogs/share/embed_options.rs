use permuzzle_messages::t;
use permuzzle_player::Controls;
use yew::prelude::*;

use super::{choice::Choice, snippets::Options};

#[derive(PartialEq, Properties)]
pub struct EmbedOptionsProps {
    pub options: Options,
    pub has_moves: bool,
    pub on_change: Callback<Options>,
}

#[component]
pub fn EmbedOptions(
    EmbedOptionsProps { options, has_moves, on_change }: &EmbedOptionsProps,
) -> Html {
    let now = *options;
    let controls = vec![
        (Controls::Full, t!(share_controls_full)),
        (Controls::Board, t!(share_controls_board)),
        (Controls::Player, t!(share_controls_player)),
        (Controls::None, t!(share_controls_none)),
    ];
    let themes = vec![
        (None, t!(share_theme_auto)),
        (Some("light"), t!(share_theme_light)),
        (Some("dark"), t!(share_theme_dark)),
    ];
    html! {
        <>
            <Choice<Controls>
                label={t!(share_controls)}
                options={controls}
                chosen={now.controls}
                on_choose={on_change.reform(move |controls| Options { controls, ..now })}
            />
            <Choice<Option<&'static str>>
                label={t!(share_theme)}
                options={themes}
                chosen={now.theme}
                on_choose={on_change.reform(move |theme| Options { theme, ..now })}
            />
            if *has_moves {
                <Choice<bool>
                    label={t!(share_autoplay)}
                    options={vec![(false, t!(share_autoplay_off)), (true, t!(share_autoplay_on))]}
                    chosen={now.autoplay}
                    on_choose={on_change.reform(move |autoplay| Options { autoplay, ..now })}
                />
            }
        </>
    }
}
