//! The real catalogues, through the code that words things.

use permuzzle_engine::{Board, Move, Puzzle, maths::Product, rules::backspin::DiskColours, text};
use permuzzle_lessons::{Lesson, Versions, catalog};
use permuzzle_locales::{catalogue, compile};
use permuzzle_messages::{Argument, Language, Message, message, t};
use permuzzle_translation::{Translation, add_words};

fn words_of(catalogue: &str) -> Vec<u8> {
    compile(catalogue).unwrap().into_iter().flat_map(|message| message.bytes).collect()
}

fn load(code: &str) -> &'static Language {
    let language = Language::named(code).unwrap();
    add_words(language, &words_of(&catalogue(code).unwrap()));
    language
}

#[test]
fn counts_take_each_languages_plural_forms() {
    let moves = |count: usize, language| t!(language, engine_move_count, count);
    let language = load("ar");
    let expected =
        ["0 حركة", "حركة واحدة", "حركتان", "3 حركات", "11 حركة", "100 حركة", "103 حركات"];
    assert_eq!([0, 1, 2, 3, 11, 100, 103].map(|count| moves(count, language)), expected);
    let language = load("fr");
    assert_eq!([1, 2].map(|number| t!(language, beads_block_ordinal, number)), ["1er", "2e"]);
    assert_eq!([0, 1, 2].map(|count| moves(count, language)), ["0 coup", "1 coup", "2 coups"]);
    let language = load("es");
    assert_eq!([0, 1].map(|count| moves(count, language)), ["0 movimientos", "1 movimiento"]);
}

#[test]
fn numbers_of_any_size_have_the_languages_separators() {
    for (code, expected) in [
        ("es", ["5040", "51.090.942.171.709.440.000", "6,4"]),
        ("fr", ["5 040", "51 090 942 171 709 440 000", "6,4"]),
        ("zh", ["5,040", "51,090,942,171,709,440,000", "6.4"]),
        ("ar", ["5,040", "51,090,942,171,709,440,000", "6.4"]),
    ] {
        let language = load(code);
        let written = [
            t!(language, explore_count, count = 5040),
            t!(language, verbatim, text = &Product::factorial(21)),
            t!(language, verbatim, text = Argument::Decimal("6.4".into())),
        ];
        assert_eq!(written, expected.map(|number| number.replace(' ', "\u{202f}")));
    }
}

#[test]
fn a_form_is_passed_down_through_a_list_and_can_choose_a_variant() {
    let catalogue = r#"
backspin_red = rojo
    .feminine = roja
    .gender = masculine
backspin_blue = azul
list_comma = { $first }, { $second }
spokes_line_up = { CAPITALISE(FORM($colour, "feminine")) }
spokes_move_hole = { FORM($colour, "gender") ->
    [masculine] el { $colour }
   *[other] { $colour }
}
"#;
    let translation = Translation::new(Language::named("es").unwrap());
    translation.add(&words_of(catalogue));
    let say = |message: Message| message.text_from(&translation, &str::to_string);
    let list = message!(list_comma, first = text::colour(1), second = text::colour(3));
    assert_eq!(say(message!(spokes_line_up, colour = list)), "Roja, azul");
    assert_eq!(say(message!(spokes_line_up, colour = "¿él?")), "¿Él?");
    assert_eq!(say(message!(spokes_move_hole, colour = text::colour(1))), "el rojo");
    assert_eq!(say(message!(spokes_move_hole, colour = text::colour(3))), "azul");
    assert_eq!(say(message!(player_undo)), "Undo", "what a catalogue lacks stays English");
}

#[test]
fn colours_agree_with_their_nouns() {
    let ball = |language| t!(language, spokes_ball, colour = text::colour(6), slot = "A1");
    let language = load("es");
    assert!(ball(language).contains("bola blanca"));
    assert!(DiskColours::default().area_name(15).text(language).contains("blanco"));
    let language = load("fr");
    assert!(ball(language).contains("bille blanche"));
}

#[test]
fn notation_and_users_text_are_isolated_where_directions_mix() {
    let language = load("es");
    assert!(!t!(language, kept_deleted, title = "Año 7").contains('\u{2068}'));
    assert!(t!(language, kept_deleted, title = "درس 7").contains("\u{2068}درس 7\u{2069}"));
    let language = load("ar");
    assert!(t!(language, ask_predict, moves = "f0 f2").contains("\u{2068}f0 f2\u{2069}"));
    let board = Board::read("burnt".parse().unwrap(), "2,-1", "").unwrap();
    let position = text::position(&board).text(language).replace(['\u{2068}', '\u{2069}'], "");
    assert_eq!(position, "\u{2066}2, -1");
}

#[test]
fn a_variant_is_still_chosen_by_its_name_in_a_language_that_isolates_text() {
    let language = load("ar");
    let board = Board::read("tiles-2x2".parse().unwrap(), "0,1,3,2", "").unwrap();
    assert!(text::move_sentence(&board, Move::Tile(1)).text(language).contains("اليسار"));
}

#[test]
fn what_the_engine_keeps_as_english_is_still_found_and_still_displays_so() {
    let language = load("es");
    let error = Board::read("pancakes".parse().unwrap(), "3,0,1", "").unwrap_err();
    assert_eq!(error.to_string(), "item 2 is 0: sizes start at 1");
    assert_ne!(error.message().text(language), error.to_string());
    let toy = permuzzle_engine::registry::toy_of(&Puzzle::Backspin);
    assert_eq!(text::toy_summary(toy).text(language), t!(language, toy_backspin_summary));
}

#[test]
fn a_ready_lesson_is_the_same_lesson_in_every_language() {
    for entry in [catalog::lessons(), catalog::sets()].concat() {
        let english = entry.lesson(Language::ENGLISH);
        for language in &Language::ALL[1..] {
            load(language.code);
            let lesson = entry.lesson(language);
            assert_eq!(lesson.fingerprint(), english.fingerprint());
            assert!(entry.is_set || lesson.challenges[0].prompt != english.challenges[0].prompt);
            assert!(!lesson.file(&Versions::default()).contains("ready_"));
            // A teacher may build on it, so it must be within the limits.
            assert_eq!(Lesson::from_link(&lesson.link()), Ok(lesson));
        }
    }
}
