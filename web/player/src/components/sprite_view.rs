use permuzzle_scene::Sprite;
use yew::prelude::*;

use super::shapes::Shapes;

#[derive(PartialEq, Properties)]
pub(super) struct SpriteViewProps {
    pub sprite: Sprite,
}

#[component]
pub(super) fn SpriteView(SpriteViewProps { sprite }: &SpriteViewProps) -> Html {
    html! {
        <g
            transform={sprite.placement()}
            class={(sprite.key.0 == "hand").then_some("cue")}
            opacity={sprite.fading()}
            data-place={sprite.place.map(|place| place.to_string())}
        >
            <g transform={sprite.rotation()}><Shapes shapes={sprite.body.clone()} /></g>
            <Shapes shapes={sprite.label.clone()} />
        </g>
    }
}
