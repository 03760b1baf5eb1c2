//! A scene as SVG. Sprites are components, so a frame touches only those that moved.

use permuzzle_scene::{Scene, Shape, Sprite, svg};
use yew::{
    prelude::*,
    virtual_dom::{VTag, VText},
};

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub scene: Scene,
}

#[component]
pub fn Picture(PictureProps { scene }: &PictureProps) -> Html {
    let definitions = use_memo((), |()| node(svg::definitions()));
    let sprites = scene.sprites.iter().map(|sprite| {
        html! { <SpriteView key={format!("{}{}", sprite.key.0, sprite.key.1)} sprite={sprite.clone()} /> }
    });
    let mut group = VTag::new("g");
    svg::INHERITED.into_iter().for_each(|(name, value)| group.add_attribute(name, value));
    group.add_children(sprites);
    html! {
        <svg class="picture" viewBox={svg::view_box(scene.view)} aria-hidden="true">
            { (*definitions).clone() }
            { Html::from(group) }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct SpriteProps {
    sprite: Sprite,
}

#[component]
fn SpriteView(SpriteProps { sprite }: &SpriteProps) -> Html {
    html! {
        <g transform={sprite.placement()} opacity={sprite.fading()} data-place={sprite.place.map(|place| place.to_string())}>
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
    shapes.iter().map(|shape| node(shape.element())).collect()
}

fn node(element: svg::Element) -> Html {
    let mut tag = VTag::new(element.tag);
    element.attributes.into_iter().for_each(|(name, value)| tag.add_attribute(name, value));
    if !element.text.is_empty() {
        tag.add_child(VText::new(element.text).into());
    }
    tag.add_children(element.children.into_iter().map(node));
    tag.into()
}
