//! Still pictures with their captions, for `controls="strip"` and for paper. They are built by hand
//! because a page is printed at once, and Yew may put off rendering.

use gloo::utils::document;
use permuzzle_engine::{Board, text};
use permuzzle_messages::Language;
use permuzzle_player::{AuthoredGame, Game};
use permuzzle_scene::{Scene, svg};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

/// The author's game, as a picture for each step.
pub fn of_steps(game: &AuthoredGame, language: &Language) -> Result<Element, JsValue> {
    let pictures = game.walkthrough.strip(&game.record_at(0).pose(), language);
    let is_listed = game.has_own_steps();
    let strip = document().create_element("div")?;
    let width = if pictures[0].scene.is_wide() { "wide" } else { "narrow" };
    strip.set_class_name(&format!("strip {width} {}", if is_listed { "listed" } else { "" }));
    for picture in pictures {
        let figure: HtmlElement = add(&strip, "figure")?.unchecked_into();
        // The script gives the author's captions the same orders.
        let order = picture.step.map_or(0, |index| index + 1);
        figure.style().set_property("--order", &order.to_string())?;
        add_picture(&figure, &picture.scene, &picture.board, language)?;
        if !is_listed || picture.step.is_none() {
            add(&figure, "figcaption")?.set_text_content(Some(&picture.caption));
        }
    }
    add(&strip, "slot")?.set_attribute("name", "steps")?;
    if let Some(remark) = &game.remark {
        add(&strip, "p")?.set_text_content(Some(&remark.text(language)));
    }
    Ok(strip)
}

/// The position that is on the board, alone.
pub fn of_position(game: &Game, language: &Language) -> Result<Element, JsValue> {
    let strip = document().create_element("div")?;
    strip.set_class_name("strip single");
    add_picture(&strip, &game.still_scene(language), game.history.current(), language)?;
    Ok(strip)
}

fn add(parent: &Element, tag: &str) -> Result<Element, JsValue> {
    let child = document().create_element(tag)?;
    parent.append_child(&child)?;
    Ok(child)
}

fn add_picture(
    parent: &Element,
    scene: &Scene,
    board: &Board,
    language: &Language,
) -> Result<(), JsValue> {
    let image = add(parent, "div")?;
    image.set_attribute("role", "img")?;
    image.set_attribute("aria-label", &text::board(board).text(language))?;
    add_svg(&image, &scene.element())
}

fn add_svg(parent: &Element, element: &svg::Element) -> Result<(), JsValue> {
    let child = document().create_element_ns(Some("http://www.w3.org/2000/svg"), element.tag)?;
    element.attributes.iter().try_for_each(|(name, value)| child.set_attribute(name, value))?;
    child.set_text_content(Some(&element.text));
    element.children.iter().try_for_each(|inner| add_svg(&child, inner))?;
    parent.append_child(&child).map(drop)
}
