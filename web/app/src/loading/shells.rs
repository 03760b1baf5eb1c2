//! The still pages that the build writes into index.html.

use permuzzle_engine::{
    Board, Goal, Puzzle,
    registry::{TOYS, Variant},
};
use permuzzle_messages::t;
use permuzzle_player::components::Picture;
use permuzzle_scene::{Frame, Pose, Stage};
use yew::prelude::*;

use super::puzzle_frame::PuzzleFrame;
use crate::{
    components::PageHeader,
    pages::{HomeView, LessonNameForm},
    records::Records,
};

pub struct Shell {
    /// The addresses that it is for: what comes between `#` and `?`, or the first word of that.
    /// `home` is for Home, and `other` for any address that has no shell of its own.
    pub names: Vec<String>,
    pub page: Html,
}

/// Every shell. Of two with the same name, the first counts.
pub fn shells() -> Vec<Shell> {
    let named = |name: &str, page| Shell { names: vec![name.into()], page };
    let mut shells = vec![
        named("home", home()),
        named("challenges", titled(t!(challenges_title))),
        named("teach", titled(t!(teach_title))),
        named("learn", titled(t!(learn_title))),
        named("robot", titled(t!(robot_title))),
        named("other", titled(t!(shell_loading))),
    ];
    let variants = TOYS.iter().flat_map(|toy| toy.variants);
    shells.extend(variants.map(|it| Shell { names: names_of(it), page: outline(it.puzzle()) }));
    shells
}

fn home() -> Html {
    html! {
        <ContextProvider<Records> context={Records::default()}>
            <HomeView><LessonNameForm /></HomeView>
        </ContextProvider<Records>>
    }
}

fn titled(title: String) -> Html {
    html! {
        <div class="page">
            <PageHeader {title} />
            <main><p class="loading">{ t!(shell_loading) }</p></main>
        </div>
    }
}

fn names_of(variant: &Variant) -> Vec<String> {
    let first_word = variant.id.split('-').next();
    let other_name = Some("fifteen").filter(|name| name.parse() == Ok(variant.puzzle()));
    [Some(variant.id), first_word, other_name].into_iter().flatten().map(String::from).collect()
}

/// A puzzle's shell. The link's own position is not known here, so the style sheet leaves only the
/// shapes' edges.
fn outline(puzzle: Puzzle) -> Html {
    let board = Board::solved(puzzle, Goal::Ascending, None).expect("a variant has a usual size");
    let scene = Stage::new(&board, 2.0).draw(&Pose::new(&board), &Frame::default());
    html! {
        <PuzzleFrame {puzzle}>
            <div class="player outline">
                <div class="status-bar" />
                <div class="stage"><div class="board still"><Picture {scene} /></div></div>
                <div class="panel"><p class="caption">{ t!(shell_loading) }</p></div>
                <div class="controls" />
            </div>
        </PuzzleFrame>
    }
}
