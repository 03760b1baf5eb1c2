//! The compiled English, held against Fluent's own library.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use permuzzle_locales::{ENGLISH, catalogue};
use permuzzle_messages::{Argument, Language, and_list, t};

/// Fluent's own library reads the same files, and must choose the same variants.
#[test]
fn plurals_and_ordinals_are_those_that_fluent_chooses() {
    let mut fluent = FluentBundle::new(vec!["en".parse().unwrap()]);
    fluent.set_use_isolating(false);
    fluent.add_builtins().unwrap();
    fluent.add_resource(FluentResource::try_new(catalogue(ENGLISH).unwrap()).unwrap()).unwrap();
    let by_fluent = |key: &str, name: &'static str, number: usize| {
        let pattern = fluent.get_message(key).unwrap().value().unwrap();
        let arguments = FluentArgs::from_iter([(name, number)]);
        fluent.format_pattern(pattern, Some(&arguments), &mut Vec::new()).to_string()
    };
    for number in 0..130 {
        assert_eq!(
            t!(Language::ENGLISH, set_up_made, count = number),
            by_fluent("set_up_made", "count", number)
        );
        assert_eq!(
            t!(Language::ENGLISH, beads_block_ordinal, number),
            by_fluent("beads_block_ordinal", "number", number)
        );
    }
}

#[test]
fn only_a_number_that_asks_for_it_has_commas() {
    assert_eq!(t!(Language::ENGLISH, explore_count, count = 1_002_030), "1,002,030");
    assert_eq!(t!(Language::ENGLISH, student_best, count = 1_500), "Your best: 1500");
}

#[test]
fn a_decimal_has_commas_only_between_whole_thousands() {
    let written =
        |digits: &str| t!(Language::ENGLISH, verbatim, text = Argument::Decimal(digits.into()));
    let numbers = ["0", "999", "-100", "-1000", "123456", "1234.5678"].map(written);
    assert_eq!(numbers, ["0", "999", "-100", "-1,000", "123,456", "1,234.5678"]);
}

#[test]
fn a_list_of_any_length_keeps_its_order() {
    let lists = [0, 1, 2, 5].map(|count| and_list(1..=count).to_string());
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2, 3, 4 and 5"]);
}
