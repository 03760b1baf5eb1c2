//! A learner who has taken the Backspin course.

use permuzzle_engine::{
    Move, Piece,
    rules::{
        HOLE,
        backspin::{FACE_SLOTS, Ring, SLOTS, colour, face, ring},
        hole,
    },
};

use super::Learner;

/// The outer ends of the red, yellow and blue spokes. Each one's partner is a face farther on.
const SPOKES: [usize; 3] = [0, 6, 12];

pub fn solve(me: &mut Learner) {
    for spoke in SPOKES {
        let start = hole(me.pieces());
        let inner = inner_slots(spoke);
        if let Some(depth) = inner.iter().position(|&slot| slot == start) {
            me.recall("course_backspin_ready_because", "along the two lined-up spokes to face A");
            for &slot in inner[depth + 1..].iter().chain([&spoke]) {
                push(me, slot);
            }
        }
    }
    me.recall("course_backspin_alone_practise", "purple, pink and teal, with red, yellow and blue");
    for (index, spoke) in SPOKES.into_iter().enumerate() {
        while let Some(wanted) = next_to_feed(me, spoke) {
            free(me, wanted, &SPOKES[index + 1..]);
            bring_ball(me, wanted, spoke + FACE_SLOTS);
            feed(me, spoke);
        }
    }
    me.recall("course_backspin_alone_practise", "Then do the rim");
    while !me.board().is_solved() {
        fill_hole(me);
    }
}

/// The next colour to feed into a pair of spokes, or `None` once the pair has its four.
fn next_to_feed(me: &Learner, spoke: usize) -> Option<Piece> {
    me.recall("sequence_conveyor_recipe", "two of A's colour, then two of B's");
    let order = [spoke, spoke, spoke + FACE_SLOTS, spoke + FACE_SLOTS].map(colour);
    let inside = inner_slots(spoke).map(|slot| me.pieces()[slot]);
    let fed = (0..=4).rfind(|&fed| inside[..fed].iter().rev().eq(&order[..fed])).unwrap();
    order.get(fed).copied()
}

fn free(me: &mut Learner, wanted: Piece, later_spokes: &[usize]) {
    while rim().all(|slot| me.pieces()[slot] != wanted) {
        me.recall("course_backspin_free_because", "feed them any balls until yours comes out");
        let hides =
            |&spoke: &usize| inner_slots(spoke).iter().any(|&slot| me.pieces()[slot] == wanted);
        let spoke = later_spokes.iter().copied().find(hides).expect("a later pair has the ball");
        feed(me, spoke);
    }
}

fn bring_ball(me: &mut Learner, wanted: Piece, way_in: usize) {
    if me.pieces()[way_in] == wanted {
        return;
    }
    me.recall("course_backspin_ready_because", "Get your ball on to face A and the hole to the");
    let balls = Vec::from_iter(rim().filter(|&slot| me.pieces()[slot] == wanted));
    let mut ball = me.any(balls).unwrap();
    if face(ball) == 1 {
        if face(hole(me.pieces())) == 1 {
            push_any(me, None);
        }
        ball = push(me, ball);
    }
    bring_hole(me, way_in, ball);
    push(me, ball);
}

fn bring_hole(me: &mut Learner, to: usize, spared: usize) {
    while hole(me.pieces()) != to {
        me.recall("course_backspin_ready_because", "To move the hole, push other rim balls");
        if face(hole(me.pieces())) == face(to) {
            push_any(me, Some(spared));
        } else {
            push(me, to);
        }
    }
}

fn feed(me: &mut Learner, spoke: usize) {
    me.recall("sequence_conveyor_recipe", "the hole at the outer end of face A's. Move all five");
    let way_in = spoke + FACE_SLOTS;
    bring_hole(me, spoke, way_in);
    for slot in inner_slots(spoke).into_iter().rev().chain([way_in]) {
        push(me, slot);
    }
}

fn fill_hole(me: &mut Learner) {
    let pieces = me.pieces().to_vec();
    let hole = hole(&pieces);
    let mut balls =
        Vec::from_iter(rim().filter(|&slot| ![HOLE, colour(slot)].contains(&pieces[slot])));
    if balls.iter().any(|&slot| pieces[slot] == colour(hole)) {
        me.recall("course_backspin_push_choice_2", "One of the hole's colour that is out of place");
        balls.retain(|&slot| pieces[slot] == colour(hole));
    } else {
        me.recall("course_backspin_restart_choice_3", "Any ball that is out of place");
    }
    me.recall("course_backspin_relay_because", "only when the other face has no ball for the hole");
    if let Some(ball) = me.any(balls.iter().copied().filter(|&slot| face(slot) != face(hole))) {
        push(me, ball);
        return;
    }
    me.recall("sequence_relay_recipe", "twin, your ball, twin. Then push the same three again");
    let far = || rim().filter(|&slot| face(slot) != face(hole));
    let pairs = far().flat_map(|a| far().map(move |b| [a, b]));
    let [first, second] = me.any(pairs.filter(|&[a, b]| a != b && pieces[a] == pieces[b])).unwrap();
    let mut three = [first, me.any(balls).unwrap(), second];
    if pieces[first] == pieces[three[1]] {
        // The first twin fills the hole, and the ball takes its place, so there is no more to do.
        push(me, first);
        push(me, three[1]);
        return;
    }
    for _ in 0..2 {
        three = three.map(|slot| push(me, slot));
    }
}

/// Pushes through some rim ball of the face that lacks the hole.
fn push_any(me: &mut Learner, spared: Option<usize>) {
    let far = 1 - face(hole(me.pieces()));
    let ball = me.any(rim().filter(|&slot| face(slot) == far && Some(slot) != spared));
    push(me, ball.unwrap());
}

/// Pushes a ball into the hole, and returns the slot that it has gone to.
fn push(me: &mut Learner, slot: usize) -> usize {
    let to = hole(me.pieces());
    me.play(Move::Ball(slot));
    to
}

/// The four inner slots of a pair of spokes, in the order in which a fed ball goes through them.
fn inner_slots(spoke: usize) -> [usize; 4] {
    [spoke + FACE_SLOTS + 1, spoke + FACE_SLOTS + 2, spoke + 2, spoke + 1]
}

fn rim() -> impl Iterator<Item = usize> {
    (0..SLOTS).filter(|&slot| ring(slot) == Ring::Rim)
}
