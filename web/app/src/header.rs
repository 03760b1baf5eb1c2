//! The top of a page.

use crate::markup::icon_button;
use permuzzle_engine::{Board, Puzzle, registry::toy_of, words::counted};
use permuzzle_player::components::IconKind as Icon;
use yew::prelude::*;

use crate::{
    App, Dialog, Message,
    explore::Topic,
    markup::{anchor, group, sends, tag, text, written},
    storage,
};

/// `up` is where the logo leads, and its name.
pub fn bar(up: (&str, &str), title: &str, middle: Html, tools: Vec<Html>) -> Html {
    let brand = anchor("a.brand", up.0)
        .set("aria-label", up.1)
        .with(tag("i.logo").into())
        .with(text("span", "Permuzzle"));
    group("header", vec![brand.into(), written("h1", title), middle, group("div.tools", tools)])
}

pub fn saving_banner() -> Html {
    tag("div")
        .maybe(storage::trouble().map(|words| crate::markup::alert("p.banner saving", words)))
        .into()
}

/// A toy's variants and tools. Its size is shown on the button that changes it.
pub fn game_bar(board: &Board, topic: Option<&'static Topic>, context: &Context<App>) -> Html {
    let (puzzle, toy) = (board.puzzle(), toy_of(board.puzzle()));
    let variants = toy.variants.iter().map(|variant| {
        let kept = topic
            .and_then(|topic| topic.for_variant(variant))
            .map(|topic| format!("?explore={}", topic.id));
        let link =
            anchor("a", &format!("#{}{}", variant.id, kept.unwrap_or_default())).text(variant.name);
        if variant.covers(puzzle) { link.set("aria-current", "page") } else { link }.into()
    });
    let variants = (toy.variants.len() > 1)
        .then(|| tag("nav").set("aria-label", "Variants").all(variants.collect()).into());
    let tool = |selector, icon: Icon, name, message| {
        tag(selector)
            .set("type", "button")
            .on_click(sends(context, message))
            .with(crate::markup::icon(icon))
            .with(text("span", name))
    };
    let toggled = Topic::offered(puzzle).next().filter(|_| topic.is_none());
    let dialog = |dialog| Message::Dialog(Some(dialog));
    let tools = vec![
        tool("button", Icon::Explore, "Explore", Message::Explore(toggled))
            .set("aria-pressed", &topic.is_some().to_string())
            .into(),
        icon_button(
            "extra",
            Icon::Present,
            "Present",
            true,
            sends(context, Message::Present(true)),
        ),
        icon_button("extra", Icon::Keys, "Keys", true, sends(context, dialog(Dialog::Keys))),
        icon_button("", Icon::Share, "Share", true, sends(context, dialog(Dialog::Share))),
        tool("button.set-up", Icon::SetUp, "Set up", dialog(Dialog::SetUp(None)))
            .with(text("small", &size(board)))
            .into(),
    ];
    bar(("#", "Permuzzle: all puzzles"), toy.name, variants.unwrap_or_default(), tools)
}

fn size(board: &Board) -> String {
    match board.puzzle() {
        Puzzle::Beads(track) => format!("{} beads, flip {}", track.beads(), track.window()),
        Puzzle::Tiles(grid) => format!("{} × {}", grid.width(), grid.height()),
        Puzzle::Stack(stack) => {
            counted(board.pieces().len(), if stack.shelf { "book" } else { "pancake" })
        }
        Puzzle::Backspin => "35 balls".into(),
    }
}
