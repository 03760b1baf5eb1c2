//! The still pages that the build writes into index.html.

use permuzzle_engine::{
    Board, Goal, Puzzle,
    registry::{TOYS, Variant},
};
use permuzzle_messages::{Language, t};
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
pub fn shells(language: &Language) -> Vec<Shell> {
    let named = |name: &str, page| Shell { names: vec![name.into()], page };
    let mut shells = vec![
        named("home", home()),
        named("challenges", titled(t!(language, challenges_title), language)),
        named("teach", titled(t!(language, teach_title), language)),
        named("learn", titled(t!(language, learn_title), language)),
        named("robot", titled(t!(language, robot_title), language)),
        named("other", titled(t!(language, shell_loading), language)),
    ];
    let variants = TOYS.iter().flat_map(|toy| toy.variants);
    shells.extend(
        variants.map(|it| Shell { names: names_of(it), page: outline(it.puzzle(), language) }),
    );
    shells
}

fn home() -> Html {
    html! {
        <ContextProvider<Records> context={Records::default()}>
            <HomeView><LessonNameForm /></HomeView>
        </ContextProvider<Records>>
    }
}

fn titled(title: String, language: &Language) -> Html {
    html! {
        <div class="page">
            <PageHeader {title} />
            <main><p class="loading">{ t!(language, shell_loading) }</p></main>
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
fn outline(puzzle: Puzzle, language: &Language) -> Html {
    let board = Board::solved(puzzle, Goal::Ascending, None).expect("a variant has a usual size");
    let scene = Stage::new(&board, 2.0).draw(&Pose::new(&board), &Frame::default(), language);
    html! {
        <PuzzleFrame {puzzle}>
            <div class="player outline">
                <div class="status-bar" />
                <div class="stage"><div class="board still"><Picture {scene} /></div></div>
                <div class="panel"><p class="caption">{ t!(language, shell_loading) }</p></div>
                <div class="controls" />
            </div>
        </PuzzleFrame>
    }
}
