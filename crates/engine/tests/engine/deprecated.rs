//! Old public names are still at their paths, and give the results that they gave.
#![expect(deprecated)]

use permuzzle_engine::{link::raw_values, notation::read_written, sort_few};

#[test]
fn sort_few_is_stable() {
    let mut words = ["bb", "c", "aa", "a"];
    sort_few(&mut words, |word| word.len());
    assert_eq!(words, ["c", "a", "bb", "aa"]);
}

#[test]
fn read_written_takes_only_the_written_form() {
    assert_eq!(read_written("3,-2,1"), Some(vec![3, -2, 1]));
    assert_eq!(read_written("12,"), Some(vec![12]));
    assert_eq!(read_written("3 2 1"), None);
}

#[test]
fn raw_values_are_not_decoded() {
    let values = Vec::from_iter(raw_values("lesson?c=a+b&cc=1&c=%26#c=2", "c"));
    assert_eq!(values, ["a+b", "%26"]);
}
