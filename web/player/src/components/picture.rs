//! A scene as SVG. Sprites and their shapes are components, so a frame touches only what moved.

use permuzzle_scene::{Scene, svg};
use yew::prelude::*;

use super::{sprite_view::SpriteView, svg_element::svg_element};

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub scene: Scene,
}

#[component]
pub fn Picture(PictureProps { scene }: &PictureProps) -> Html {
    let definitions = use_memo((), |()| svg_element(svg::definitions(), []));
    let sprites = scene.sprites.iter().map(|sprite| {
        let (name, number) = sprite.key;
        html! { <SpriteView key={format!("{name}{number}")} sprite={sprite.clone()} /> }
    });
    html! {
        <svg class="picture" viewBox={svg::view_box(scene.view)} aria-hidden="true">
            { (*definitions).clone() }
            { svg_element(svg::outer_group(), sprites) }
        </svg>
    }
}
