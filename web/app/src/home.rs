use permuzzle_engine::{
    Board, Goal,
    registry::{TOYS, Toy},
};
use permuzzle_player::components::Picture;
use permuzzle_scene::{Frame, Motion, Pose, Scene, Stage};
use yew::prelude::*;

use crate::{
    App, Message,
    markup::{anchor, group, input, sends, tag, text},
    site,
};

/// `typed` is a lesson's name or link, so far.
pub fn page(typed: &str, context: &Context<App>) -> Html {
    let cards = TOYS.iter().map(|toy| {
        let picture = portrait(toy).map(|scene| html! { <Picture {scene} /> });
        let card = anchor("a.card", &format!("#{}", toy.variants[0].id)).maybe(picture);
        card.with(text("h2", toy.name)).with(text("p", toy.summary)).into()
    });
    let name = input("text", typed, context.link().callback(Message::TypeName))
        .set("aria-label", "Lesson name");
    let name = name
        .set("placeholder", "Lesson name")
        .set("autocapitalize", "none")
        .set("spellcheck", "false");
    let form = tag("form").on_submit(sends(context, Message::OpenName)).with(name.into());
    let ways = vec![
        anchor("a.button primary", "#challenges").text("Challenges").into(),
        anchor("a.button", "#teach").text("For teachers").into(),
        form.with(tag("button").set("type", "submit").text("Go").into()).into(),
    ];
    let article = anchor("a", "reversing-beads.html")
        .text("An article with live puzzles, as you can put in your own blog");
    let parts = vec![
        tag("h1").with(tag("i.logo").into()).text("Permuzzle").into(),
        text("p.tagline", "Pick a puzzle. Mix it up, put it right, or watch how it is done."),
        group("div.cards", cards.collect()),
        group("div.row ways", ways),
        tag("p.more").maybe((!site::is_one_file()).then(|| article.into())).into(),
    ];
    group("main.home", parts)
}

/// The toy caught in mid-move.
fn portrait(toy: &Toy) -> Option<Scene> {
    let board = Board::solved(toy.variants[0].puzzle(), Goal::Ascending, None).ok()?.scrambled(11);
    let moves = board.legal_moves();
    let motion = Motion::Play(vec![*moves.get(2).or(moves.first())?]);
    Some(
        Stage::new(&board, 1.5)
            .draw(&Pose::new(&board), &Frame { motion: Some((motion, 0.38)), ..Frame::default() }),
    )
}
