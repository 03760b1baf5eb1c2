//! The one place where the scene's SVG becomes Yew's. Its tags and attributes are known only at run
//! time, and `html!` cannot take a list of attributes.

use permuzzle_scene::svg::Element;
use yew::{Html, virtual_dom::VTag};

/// The element, with `more_children` after its own.
pub(super) fn svg_element(element: Element, more_children: impl IntoIterator<Item = Html>) -> Html {
    let mut tag = VTag::new(element.tag);
    for (name, value) in element.attributes {
        tag.add_attribute(name, value);
    }
    if !element.text.is_empty() {
        tag.add_child(element.text.into());
    }
    tag.add_children(element.children.into_iter().map(|child| svg_element(child, [])));
    tag.add_children(more_children);
    tag.into()
}
