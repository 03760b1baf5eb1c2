//! No piece of any puzzle leaves the picture at any moment.

use alloc::vec::Vec;

use permuzzle_engine::{Board, Goal, registry::TOYS};
use permuzzle_messages::Language;

use crate::{Frame, Motion, Point, Pose, Sprite, Stage, geometry::point, shape::Form};

/// Points on the edge of a piece, in the scene.
fn outline(piece: &Sprite) -> Vec<Point> {
    let edge = match piece.body[0].form {
        Form::Rect { rect, .. } => Vec::from_iter(
            [rect.left, rect.right]
                .into_iter()
                .flat_map(|x| [rect.top, rect.bottom].map(|y| point(x, y))),
        ),
        Form::Ellipse { centre, radii } => {
            Vec::from_iter((0..12).map(|hour| centre + Point::polar(radii.x, 30.0 * hour as f32)))
        }
        _ => panic!("a piece's outline is a box or a ball"),
    };
    edge.into_iter().map(|at| piece.at + at.rotated(piece.angle) * piece.scale).collect()
}

fn boards() -> impl Iterator<Item = Board> {
    let registered = TOYS.iter().flat_map(|toy| toy.variants).map(|variant| (variant.id, None));
    let others =
        ["topspin-3-2", "topspin-6-6", "topspin-30-27", "line-3-3", "line-9-2", "tiles-2x5"];
    let stacks = ["pancakes", "burnt", "books", "burnt-books"]
        .into_iter()
        .flat_map(|id| [1, 2, 3, 5, 11].map(|size| (id, Some(size))));
    registered.chain(others.map(|id| (id, None))).chain(stacks).flat_map(|(id, size)| {
        let goals = [Goal::Ascending, Goal::Reversed];
        let solved = goals.map(|goal| Board::solved(id.parse().unwrap(), goal, size));
        solved.into_iter().flatten().flat_map(|board| [board.scrambled(5), board])
    })
}

#[test]
fn every_piece_stays_in_the_picture_through_every_move() {
    for board in boards() {
        let stages = [
            Stage::new(&board, 2.0),
            Stage::for_screen(&board, point(320.0, 480.0)),
            Stage::for_looking(&board, 1.6),
        ];
        let mut pose = Pose::new(&board);
        let mut motions = Vec::from([(pose.clone(), Motion::ShowFace(1))]);
        for mv in board.legal_moves() {
            motions.push((pose.clone(), Motion::Turn(pose.lined_up(mv))));
            pose.turn = pose.lined_up(mv);
            motions.push((pose.clone(), Motion::Play([mv].into())));
        }
        motions.retain(|(pose, motion)| *motion != Motion::Turn(pose.turn));
        for stage in &stages {
            for (pose, motion) in &motions {
                (0..=25).for_each(|step| assert_inside(stage, pose, motion, step as f32 / 25.0));
            }
        }
    }
}

#[test]
fn a_celebration_stays_in_the_picture_and_ends_with_each_piece_where_it_was() {
    for board in boards().filter(Board::is_solved) {
        let (stage, pose) = (Stage::new(&board, 2.0), Pose::new(&board));
        let frame = |celebration| Frame { celebration, ..Frame::default() };
        (0..=25)
            .for_each(|step| assert_frame_inside(&stage, &pose, &frame(Some(step as f32 / 25.0))));
        let corners = |celebration| {
            let sprites = stage.draw(&pose, &frame(celebration), Language::ENGLISH).sprites;
            Vec::from_iter(sprites.iter().filter(|it| it.place.is_some()).flat_map(outline))
        };
        let is_at_rest =
            |t| corners(None).iter().zip(corners(Some(t))).all(|(&a, b)| (a - b).length() < 0.01);
        assert_eq!([0.0, 0.2, 1.0].map(is_at_rest), [true, false, true], "{}", board.puzzle());
    }
}

pub(crate) fn assert_inside(stage: &Stage, pose: &Pose, motion: &Motion, t: f32) {
    assert_frame_inside(
        stage,
        pose,
        &Frame { motion: Some((motion.clone(), t)), ..Frame::default() },
    );
}

fn assert_frame_inside(stage: &Stage, pose: &Pose, frame: &Frame) {
    const ROUNDING: f32 = 0.001;
    let view = stage.view();
    let pieces = stage
        .draw(pose, frame, Language::ENGLISH)
        .sprites
        .into_iter()
        .filter(|it| it.place.is_some());
    for Point { x, y } in pieces.flat_map(|piece| outline(&piece)) {
        let outside = (view.left - x).max(x - view.right).max(view.top - y).max(y - view.bottom);
        let board = pose.board();
        assert!(
            outside < ROUNDING,
            "{} {:?} is {outside} outside in {frame:?}",
            board.puzzle(),
            board.pieces()
        );
    }
}
