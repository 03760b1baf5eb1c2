//! What the drawing of every registered puzzle must do.

use std::collections::HashSet;

use permuzzle_engine::{Board, Goal, History, Move, registry::TOYS, rules::Direction};
use permuzzle_messages::Language;
use permuzzle_scene::{Drag, Frame, Key, KeyAction, Motion, Point, Pose, Scene, Stage, figure};

/// Every variant, the extremes of size, custom puzzles and equal tiles, scrambled, in a wide space and a tall one.
fn stages() -> Vec<(Stage, Pose)> {
    let registered = TOYS.iter().flat_map(|toy| toy.variants).map(|variant| (variant.id, None));
    let tracks =
        ["topspin-3-2", "topspin-6-6", "topspin-100-4", "topspin-30-27", "line-3-3", "tiles-2x12"];
    let stacks =
        [("burnt", Some(1)), ("burnt-books", Some(1)), ("pancakes", Some(60)), ("books", Some(40))];
    let custom = ["rings", "custom:A=(1,2)", "custom:L=(1,2,3);R=(3,4,5);Swap=(1,64);M=(7,8,9)"];
    let others = tracks.into_iter().chain(custom).map(|id| (id, None));
    let boards = registered.chain(others).chain(stacks).map(|(id, size)| {
        Board::solved(id.parse().unwrap(), Goal::Ascending, size).unwrap().scrambled(5)
    });
    let equal_tiles = Board::read("tiles-3x2".parse().unwrap(), "1 0 1/2 1 2", "1 1 1/2 2 0");
    boards
        .chain([equal_tiles.unwrap()])
        .flat_map(|board| [2.0, 0.5].map(|aspect| (Stage::new(&board, aspect), Pose::new(&board))))
        .collect()
}

fn still(stage: &Stage, pose: &Pose) -> Scene {
    stage.draw(pose, &Frame::default(), Language::ENGLISH)
}

fn moving(stage: &Stage, pose: &Pose, mv: Move, t: f32) -> Scene {
    stage.draw(
        pose,
        &Frame { motion: Some((Motion::Play(vec![mv]), t)), ..Frame::default() },
        Language::ENGLISH,
    )
}

fn pieces(scene: &Scene) -> impl Iterator<Item = &permuzzle_scene::Sprite> {
    scene.sprites.iter().filter(|sprite| sprite.place.is_some())
}

fn assert_same_pieces(a: &Scene, b: &Scene) {
    assert_eq!(pieces(a).count(), pieces(b).count());
    for ours in pieces(a) {
        let theirs = pieces(b).find(|theirs| theirs.key == ours.key).unwrap();
        assert!((ours.at - theirs.at).length() < 0.01, "{ours:?} against {theirs:?}");
        assert!((ours.scale - theirs.scale).abs() < 0.001 && ours.opacity == theirs.opacity);
        assert_eq!(ours.label, theirs.label);
    }
}

#[test]
fn a_move_begins_and_ends_on_the_still_pictures() {
    for (stage, mut pose) in stages() {
        for round in 0..12 {
            let moves = pose.board().legal_moves();
            let mv = moves[(round * 7 + round / 3) % moves.len()];
            pose.turn = pose.lined_up(mv);
            assert_same_pieces(&moving(&stage, &pose, mv, 0.0), &still(&stage, &pose));
            let ended = moving(&stage, &pose, mv, 1.0);
            let halfway = moving(&stage, &pose, mv, 0.45);
            assert_ne!(halfway, still(&stage, &pose));
            assert_eq!(
                HashSet::<_>::from_iter(halfway.sprites.iter().map(|sprite| sprite.key)).len(),
                halfway.sprites.len()
            );
            pose.play(mv);
            assert_same_pieces(&ended, &still(&stage, &pose));
        }
    }
}

#[test]
fn pieces_lie_apart_within_the_view_and_are_found_where_they_are_drawn() {
    for (stage, mut pose) in stages() {
        pose.play(*pose.board().legal_moves().last().unwrap());
        let scene = still(&stage, &pose);
        for piece in pieces(&scene) {
            let (at, view) = (piece.at, scene.view);
            assert!(
                (view.left..view.right).contains(&at.x) && (view.top..view.bottom).contains(&at.y)
            );
            assert_eq!(stage.place_at(&pose, at), piece.place, "{}", pose.board().puzzle());
            assert!(
                pieces(&scene)
                    .all(|other| other.key == piece.key || (other.at - at).length() > 0.92)
            );
        }
    }
}

#[test]
fn tiles_are_drawn_in_the_same_order_after_any_slide() {
    let board = Board::solved("tiles-4x4".parse().unwrap(), Goal::Ascending, None).unwrap();
    let stage = Stage::new(&board, 1.0);
    let order = |moves: &[Move]| {
        let scene = still(&stage, &Pose::after(&board, moves));
        Vec::from_iter(pieces(&scene).map(|tile| tile.key))
    };
    for mv in board.legal_moves() {
        assert_eq!(order(&[mv]), order(&[]), "{mv}");
    }
}

#[test]
fn any_tap_or_drag_makes_only_legal_moves() {
    for (stage, mut pose) in stages() {
        let view = stage.view();
        let spot = |i: usize| Point {
            x: view.left + view.width() * ((i as f32 * 0.754_877).fract() * 1.2 - 0.1),
            y: view.top + view.height() * ((i as f32 * 0.569_84).fract() * 1.2 - 0.1),
        };
        let mut played = 0;
        for i in 0..400 {
            let motion = match stage.drag(&pose, spot(i), spot(3 * i + 1), None) {
                Some(Drag::Playing(moves, _)) if i % 2 == 0 => Some(Motion::Play(moves)),
                Some(Drag::Turning(turn)) if i % 2 == 0 => Some(Motion::Turn(turn.map(f32::round))),
                _ => stage.tap(&pose, spot(i)),
            };
            if let Some(Motion::Play(moves)) = &motion {
                History::new(pose.board().clone()).plan(moves).unwrap();
                played += 1;
            }
            motion.iter().for_each(|motion| pose.finish(motion));
        }
        assert!(played > 0, "{}", pose.board().puzzle());
    }
}

#[test]
fn the_keyboard_reaches_every_legal_move() {
    for (stage, start) in stages() {
        let mut wanted = start.board().legal_moves();
        let (mut states, mut next) = (vec![(start.clone(), None)], 0);
        while !wanted.is_empty() {
            assert!(next < states.len().min(500), "{}: {wanted:?}", start.board().puzzle());
            let (pose, aim) = states[next].clone();
            next += 1;
            for key in Direction::ALL.map(Key::Arrow).into_iter().chain([Key::Enter]) {
                let mut state = (pose.clone(), aim);
                match stage.key(&pose, aim, key) {
                    Some(KeyAction::Start(Motion::Play(moves))) => {
                        wanted.retain(|&mv| mv != moves[0])
                    }
                    Some(KeyAction::Start(turn)) => state.0.finish(&turn),
                    Some(KeyAction::Aim(mv)) => state.1 = Some(mv),
                    None => {}
                }
                if !states.contains(&state) {
                    states.push(state);
                }
            }
        }
    }
}

#[test]
fn a_figure_has_a_panel_for_each_move_up_to_sixty() {
    let mut history =
        History::new(Board::read("pancakes".parse().unwrap(), "3,2,4,1", "").unwrap());
    let flips =
        |text| permuzzle_engine::notation::read_moves(&"pancakes".parse().unwrap(), text).unwrap();
    assert!(
        figure(&history, Language::ENGLISH)
            .contains("<title>A stack of 4 pancakes, top first: 3, 2, 4, 1.</title>")
    );
    history.plan(&flips("2 3 4")).unwrap();
    assert!(
        [">Start<", ">1. Flip 2<", ">3. Flip 4<"].iter().all(|caption| figure(
            &history,
            Language::ENGLISH
        )
        .contains(caption))
    );
    history.plan(&flips("(2 3)^50000")).unwrap();
    assert_eq!(figure(&history, Language::ENGLISH).matches(">After ").count(), 59);
    assert!(figure(&history, Language::ENGLISH).contains(">After 100000"));
}

#[test]
fn a_picture_of_books_has_no_tabs_to_tap() {
    let board = Board::read("books".parse().unwrap(), "3,1,2", "").unwrap();
    let playable = still(&Stage::new(&board, 2.0), &Pose::new(&board));
    let picture = Scene::still(&board, Language::ENGLISH);
    assert!(picture.sprites.len() < playable.sprites.len());
    let numerals = |svg: &str| svg.matches("<text").count();
    assert_eq!(numerals(&figure(&History::new(board), Language::ENGLISH)), 3);
}
