//! Results of release 1 that the engine no longer gives. Each test passes against release 1.
//!
//! When one is mended, take away its `#[ignore]`.

use permuzzle_engine::{link, maths::Product};

#[test]
#[ignore = "the name is now decoded before it is compared"]
fn an_escaped_name_is_another_parameter() {
    assert_eq!(link::parameter("pancakes?%67oal=reversed", "goal"), "");
}

#[test]
#[ignore = "a name with no = now counts as an empty value"]
fn a_name_with_no_value_is_skipped() {
    assert_eq!(link::parameter("pancakes?goal&goal=reversed", "goal"), "reversed");
}

#[test]
#[ignore = "the float is now the nearest, as documented; release 1 rounded after each factor"]
fn a_large_product_is_rounded_factor_by_factor() {
    assert_eq!(Product::factorial(26).to_f64(), 4.032914611266056e26);
}
