use permuzzle_engine::Board;
use permuzzle_messages::{message, t};
use permuzzle_player::{Controls, language::use_language};
use yew::prelude::*;

use super::{choice::Choice, draft::FigureDraft};
use crate::{components::Select, explore::topic_name, route::Topic};

#[derive(PartialEq, Properties)]
pub struct EmbedFieldsProps {
    pub draft: FigureDraft,
    pub start: Board,
    pub has_moves: bool,
    pub on_change: Callback<FigureDraft>,
}

/// The options that only a live figure has.
#[component]
pub fn EmbedFields(
    EmbedFieldsProps { draft, start, has_moves, on_change }: &EmbedFieldsProps,
) -> Html {
    let language = use_language();
    let controls = vec![
        (Controls::Full, t!(language, share_controls_full)),
        (Controls::Basic, t!(language, share_controls_basic)),
        (Controls::Board, t!(language, share_controls_board)),
        (Controls::Player, t!(language, share_controls_player)),
        (Controls::None, t!(language, share_controls_none)),
        (Controls::Strip, t!(language, share_controls_strip)),
    ];
    let themes = vec![
        (None, t!(language, share_theme_auto)),
        (Some("light"), t!(language, share_theme_light)),
        (Some("dark"), t!(language, share_theme_dark)),
    ];
    let usable = Topic::offered(start.puzzle()).iter().filter(|topic| topic.can_use(start));
    let topics = Vec::from_iter([None].into_iter().chain(usable.copied().map(Some)));
    let topic_names = topics
        .iter()
        .map(|topic| topic.map_or(message!(share_no_topic), topic_name).text(language));
    let topic_names = Vec::from_iter(topic_names);
    let chosen_topic = topics.iter().position(|&topic| topic == draft.topic).unwrap_or(0);
    let set_topic = draft.setter(on_change, |draft| &mut draft.topic);
    html! {
        <>
            <Choice<Controls>
                label={t!(language, share_controls)}
                options={controls}
                chosen={draft.controls}
                on_choose={draft.setter(on_change, |draft| &mut draft.controls)}
            />
            <Choice<Option<&'static str>>
                label={t!(language, share_theme)}
                options={themes}
                chosen={draft.theme}
                on_choose={draft.setter(on_change, |draft| &mut draft.theme)}
            />
            if *has_moves {
                <Choice<bool>
                    label={t!(language, share_autoplay)}
                    options={vec![
                        (false, t!(language, share_autoplay_off)),
                        (true, t!(language, share_autoplay_on)),
                    ]}
                    chosen={draft.autoplay}
                    on_choose={draft.setter(on_change, |draft| &mut draft.autoplay)}
                />
            }
            <label class="field">
                { t!(language, share_topic) }
                <Select
                    options={topic_names}
                    chosen={chosen_topic}
                    on_choose={set_topic.reform(move |index: usize| topics[index])}
                />
            </label>
        </>
    }
}
