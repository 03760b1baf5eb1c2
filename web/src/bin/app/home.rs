use permuzzle_engine::{
    Board, Goal,
    registry::{TOYS, Toy},
};
use permuzzle_scene::{Frame, Motion, Pose, Scene, Stage};
use permuzzle_web::Picture;
use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    let cards = TOYS.iter().map(|toy| {
        html! {
            <a class="card" href={format!("#{}", toy.variants[0].id)}>
                if let Some(scene) = portrait(toy) {
                    <Picture {scene} />
                }
                <h2>{ toy.name }</h2>
                <p>{ toy.summary }</p>
            </a>
        }
    });
    html! {
        <>
            <h1><img src="icon.svg" alt="" />{ "Permuzzle" }</h1>
            <p class="tagline">{ "Pick a puzzle. Mix it up, put it right, or watch how it is done." }</p>
            <div class="cards">{ for cards }</div>
            <p class="more"><a href="reversing-beads.html">{ "An article with live puzzles, as you can put in your own blog" }</a></p>
        </>
    }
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
