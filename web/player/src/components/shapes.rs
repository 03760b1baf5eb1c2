use permuzzle_scene::Shape;
use yew::prelude::*;

use super::svg_element::svg_element;

#[derive(PartialEq, Properties)]
pub(super) struct ShapesProps {
    pub shapes: Vec<Shape>,
}

/// Some shapes. This is a component so that those which have not changed are not rendered again.
#[component]
pub(super) fn Shapes(ShapesProps { shapes }: &ShapesProps) -> Html {
    shapes.iter().map(|shape| svg_element(shape.element(), [])).collect()
}
