//! What each drawing must do, and what several of them share.

use alloc::{vec, vec::Vec};

use permuzzle_engine::{Action, Board, Move, text};
use permuzzle_messages::{Language, Message};

use crate::{
    Drag, Key, KeyAction, Marks, Motion, Point, Pose, Rect, Sprite, Turn, celebration::Celebration,
};

/// How one puzzle is drawn and touched. See [`Stage`](crate::Stage) for what each method means.
pub(crate) trait Drawing {
    fn view(&self) -> Rect;
    fn draw(&self, moment: &Moment) -> Vec<Sprite>;
    fn seconds(&self, pose: &Pose, moves: &[Move]) -> f32;
    fn place_at(&self, pose: &Pose, at: Point) -> Option<usize>;
    fn tap(&self, pose: &Pose, at: Point) -> Option<Motion>;
    /// What a drag does. `turn` is where it last left the free movement, so that it can wind on
    /// round.
    fn drag(&self, pose: &Pose, from: Point, to: Point, turn: Turn) -> Option<Drag>;
    fn key(&self, pose: &Pose, aim: Option<Move>, key: Key) -> Option<KeyAction>;
    fn tip(&self) -> Message;
    fn keys(&self) -> Message;

    /// What the next move would act on, where its name does not say. The keys may aim at one.
    fn within_reach(&self, _: &Pose, _: Option<Move>) -> Option<Message> {
        None
    }

    fn instruction(&self, pose: &Pose, mv: Move) -> Message {
        text::move_sentence(pose.board(), mv)
    }

    fn celebration(&self) -> Celebration {
        Celebration::Ripple
    }

    /// The places whose pieces are home.
    fn homes(&self, board: &Board) -> Vec<usize> {
        (0..board.pieces().len()).filter(|&place| is_as_in_goal(board, place)).collect()
    }

    /// Where a piece would be drawn if it were where `other` is.
    fn centre_in_place_of(&self, _piece: &Sprite, other: &Sprite) -> Point {
        other.at
    }

    /// The shape of the hole, if the puzzle has one.
    fn hole(&self, _: &Pose) -> Option<Sprite> {
        None
    }
}

/// What a drawing is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Playing,
    /// Playing on a screen so small that only part of the puzzle should be large.
    CloseUp,
    Looking,
}

/// One instant to draw: `moves` are `t` of the way through.
pub(crate) struct Moment<'a> {
    pub pose: &'a Pose,
    pub turn: Turn,
    /// Which face a close-up shows large, from 0 for face A to 1 for face B.
    pub front: f32,
    pub moves: &'a [Move],
    pub t: f32,
    pub preview: &'a [Move],
    pub marks: &'a Marks,
    /// The language of any words on the pieces, such as the books' titles.
    pub language: &'a Language,
}

/// What each of some moves does, played in order, up to any that is illegal.
pub(crate) fn actions(pose: &Pose, moves: &[Move]) -> Vec<Action> {
    let mut board = pose.board().clone();
    moves.iter().map_while(|&mv| board.action(mv).ok().filter(|_| board.play(mv).is_ok())).collect()
}

/// Where a run of slides takes the piece at `place`, if it moves it.
pub(super) fn slid_to(actions: &[Action], place: usize) -> Option<usize> {
    actions.iter().find_map(|&action| match action {
        Action::Slide { from, to } if from == place => Some(to),
        _ => None,
    })
}

pub(super) fn is_as_in_goal(board: &Board, place: usize) -> bool {
    board.pieces()[place] == board.target()[place]
}

pub(super) fn play(mv: Move) -> Motion {
    Motion::Play(vec![mv])
}

/// All the places. Pieces that never overlap look the same in any order, and this one stays the
/// same from move to move, which spares a page from reordering them.
pub(super) fn in_order_of_id(pose: &Pose) -> impl Iterator<Item = usize> {
    let mut places = vec![0; pose.ids().len()];
    (0..).zip(pose.ids()).for_each(|(place, &id)| places[usize::from(id)] = place);
    places.into_iter()
}
