//! The results that differ from release 1's, because release 1's were wrong.

use permuzzle_engine::{Board, Move, link, maths::Product};

/// Release 1 ignored such a name, though its embed.html, like any browser, decoded it.
#[test]
fn an_escaped_name_is_decoded() {
    assert_eq!(link::parameter("pancakes?%67oal=reversed", "goal"), "reversed");
}

/// Release 1 promised the nearest float, but rounded after each factor.
#[test]
fn a_large_product_is_rounded_once() {
    let product = Product::factorial(26);
    assert_eq!(Ok(product.to_f64()), product.digits().parse());
}

/// Release 1 said 5, since it counted against the rotation that leaves the first bead in place.
#[test]
fn two_swapped_beads_on_an_oval_are_one_swap_away() {
    let board = Board::read("topspin-7-4".parse().unwrap(), "2,1,3..7", "").unwrap();
    assert!(board.verdict().reason.ends_with("Here it takes 1 swap, an odd number."));
}

/// Release 1 said "the red ball", which several balls could be.
#[test]
#[expect(deprecated)]
fn a_ball_that_moves_is_named_by_its_place() {
    let disk = crate::solved("backspin");
    let sentence =
        |a, b, slot| permuzzle_engine::describe_move(&disk.swapped(a, b), Move::Ball(slot));
    assert_eq!(
        sentence(0, 18, 18),
        "Turn the disk until the red ball at the outer end of the purple spoke faces the hole, \
         and push it through."
    );
    assert_eq!(
        sentence(15, 18, 18),
        "Turn the disk until the white ball at the outer end of the purple spoke faces the hole, \
         and push it through, into an area of its own colour."
    );
    assert_eq!(
        sentence(0, 18, 16),
        "Slide the white ball in the middle of the white arc into the hole."
    );
    // The hole is in the middle of a spoke.
    assert_eq!(sentence(1, 17, 0), "Slide the red ball at the outer end of the red spoke inward.");
    assert_eq!(sentence(1, 17, 2), "Slide the red ball at the inner end of the red spoke outward.");
    assert_eq!(
        sentence(1, 17, 19),
        "Turn the disk until the purple ball in the middle of the purple spoke faces the hole, \
         and push it through."
    );
}

/// Release 1 refused such a list, as it still does one with a size missing.
#[test]
fn sizes_may_be_counted_from_zero() {
    assert_eq!(crate::board("pancakes", "1,0").pieces(), [2, 1]);
}
