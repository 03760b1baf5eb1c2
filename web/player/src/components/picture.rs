//! A scene as SVG. Sprites and their shapes are components, so a frame touches only what moved.

use permuzzle_scene::{Scene, Shape, Sprite, svg};
use yew::prelude::*;

use super::svg_element::svg_element;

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

#[derive(PartialEq, Properties)]
struct SpriteViewProps {
    sprite: Sprite,
}

#[component]
fn SpriteView(SpriteViewProps { sprite }: &SpriteViewProps) -> Html {
    html! {
        <g
            transform={sprite.placement()}
            opacity={sprite.fading()}
            data-place={sprite.place.map(|place| place.to_string())}
        >
            <g transform={sprite.rotation()}><Shapes shapes={sprite.body.clone()} /></g>
            <Shapes shapes={sprite.label.clone()} />
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct ShapesProps {
    shapes: Vec<Shape>,
}

#[component]
fn Shapes(ShapesProps { shapes }: &ShapesProps) -> Html {
    shapes.iter().map(|shape| svg_element(shape.element(), [])).collect()
}
