use web_sys::Element;
use yew::NodeRef;

/// Scrolls most of a screen down or up, and returns whether there was any more to show.
pub(super) fn scroll(node: &NodeRef, direction: i32) -> bool {
    let Some(element) = node.cast::<Element>() else { return false };
    let before = element.scroll_top();
    element.set_scroll_top(before + direction * element.client_height() * 4 / 5);
    element.scroll_top() != before
}
