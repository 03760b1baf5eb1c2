//! Still pictures of boards.

use permuzzle_engine::Board;
use permuzzle_player::components::Picture;
use permuzzle_scene::{Frame, Pose, Scene, Stage};
use yew::prelude::*;

use crate::markup::tag;

pub fn scene(board: &Board) -> Scene {
    Stage::new(board, 1.6).draw(&Pose::new(board), &Frame::default())
}

pub fn is_wide(scene: &Scene) -> bool {
    scene.view.width() > 1.7 * scene.view.height()
}

pub fn portrait(board: &Board, scene: Scene) -> Html {
    tag("div.portrait")
        .set("role", "img")
        .set("aria-label", &permuzzle_engine::text::board(board).text())
        .with(html! { <Picture {scene} /> })
        .into()
}
