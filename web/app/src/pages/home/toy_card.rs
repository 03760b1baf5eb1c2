use permuzzle_engine::{Board, Goal, Puzzle, registry::Toy, text};
use permuzzle_messages::Language;
use permuzzle_player::{components::Picture, language::use_language};
use permuzzle_scene::{Frame, Motion, Pose, Scene, Stage};
use yew::prelude::*;

use super::door::Door;
use crate::stores::use_stored;

#[derive(PartialEq, Properties)]
pub struct ToyCardProps {
    pub toy: &'static Toy,
}

/// The toy's one door, which leads to its game in progress, or else along its path.
#[component]
pub fn ToyCard(&ToyCardProps { toy }: &ToyCardProps) -> Html {
    let language = use_language();
    let puzzle = toy.variants[0].puzzle();
    let door = use_stored(move |records| Door::of(toy, records));
    html! {
        <a class="card" href={door.href}>
            if let Some(scene) = in_mid_move(&puzzle, language) {
                <Picture {scene} />
            }
            <h2>{ text::toy_name(toy).text(language) }</h2>
            if let Some(onward) = door.onward {
                <p class="onward-line">{ onward.text(language) }</p>
            } else {
                <p>{ text::toy_summary(toy).text(language) }</p>
            }
        </a>
    }
}

pub(super) fn in_mid_move(puzzle: &Puzzle, language: &Language) -> Option<Scene> {
    let board = Board::solved(puzzle.clone(), Goal::Ascending, None).ok()?.scrambled(11);
    let moves = board.legal_moves();
    let motion = Motion::Play(vec![*moves.get(2).or(moves.first())?]);
    let frame = Frame { motion: Some((motion, 0.38)), ..Frame::default() };
    Some(Stage::new(&board, 1.5).draw(&Pose::new(&board), &frame, language))
}
