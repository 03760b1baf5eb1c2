//! Moves as textbooks of group theory write them: powers, inverses, products and commutators.

use permuzzle_engine::{
    Error, History, link,
    notation::{ParsedMoves, Switches, read_moves, read_sequence, write_list},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

fn parse(id: &str, text: &str) -> Result<ParsedMoves, Error> {
    let board = solved(id, None);
    let parsed = ParsedMoves::read(&board, text, &mut Vec::new(), Switches::default())?;
    History::new(board).plan(&parsed.moves).map(|()| parsed)
}

/// Each text with its moves, and some words of its note; with none, it must need no note.
fn assert_all(id: &str, cases: &[(&str, &str, &str)]) {
    for (text, moves, words) in cases {
        let parsed = parse(id, text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(write_list(&parsed.moves), *moves, "{text}");
        let note = parsed.note().map(|note| note.to_string()).unwrap_or_default();
        assert!(note.contains(words) && note.is_empty() == words.is_empty(), "{text}: {note}");
    }
}

#[test]
fn a_power_or_prime_binds_to_the_last_letter() {
    assert_all(
        "topspin-8-4",
        &[
            ("TR' T", "f0,f1", "last letter"),
            ("TR^-1T", "f0,f1", "last letter"),
            ("TR⁻¹T", "f0,f1", "last letter"),
            ("TL²T", "f0,f2", "last letter"),
            ("TR2'T", "f0,f2", "last letter"),
            ("(TR^-1)^3", "f0,f1,f2", "last letter"),
            ("(TR)' T", "f1,f1", ""),
            ("T R^{-3} T", "f0,f3", ""),
            ("T R**-3 T", "f0,f3", ""),
            ("f0f1^2", "f0,f1,f1", "last letter"),
        ],
    );
    assert_all("tiles-3x3", &[("DR^2", "6,5,4", "last letter"), ("D²R", "6,3,2", "")]);
    let laps = write_list(&Vec::from_iter((0..17).map(|index| format!("f{index}"))));
    assert_all("topspin", &[("(TR^-1)^17", &laps, "17 flips")]);
}

#[test]
fn square_brackets_are_a_commutator_unless_they_are_a_plain_list() {
    assert_all(
        "topspin",
        &[
            ("[R^-2,T]^3", "f2,f0,f2,f0,f2,f0", "is the commutator"),
            ("[R^-3, T]^2", "f3,f0,f3,f0", "is the commutator"),
            ("[R,T]", "f19,f0", "is the commutator"),
            ("x = f0 f1; y = f5; [x, y]", "f0,f1,f5,f1,f0,f5", "is the commutator"),
            ("[f0 f1, f5]", "f0,f1,f5,f1,f0,f5", "is the commutator"),
            ("[[L,T], L]", "f1,f0,f1,f2", "is the commutator"),
            ("comm(f0 f1, f5)", "f0,f1,f5,f1,f0,f5", ""),
            ("[f0,f1]", "f0,f1", "comm(a, b)"),
            ("[\"L\", \"T\"]", "f1", "are a list"),
            ("[L, T, L, T]", "f1,f2", ""),
            ("[L T]^2", "f1,f2", ""),
        ],
    );
    assert_all(
        "tiles-3x3",
        &[("[R, D]", "8,5", "a list"), ("[R^2, D]", "8,7,4,5,6,8", "commutator")],
    );
    assert_all("backspin", &[("a = A16; b = A15; [a, b]", "A16,A15", "")]);
}

#[test]
fn a_product_may_have_marks_between_its_factors() {
    assert_all(
        "topspin",
        &[
            ("T*R^(-2)*T", "f0,f2", "left to right"),
            ("T · L ⋅ T", "f0,f1", "left to right"),
            ("f0.f3", "f0,f3", "left to right"),
            ("f0 f3.", "f0,f3", ""),
        ],
    );
    assert_all("pancakes", &[("R4.R2", "4,2", "left to right"), ("r4 r2r3", "4,2,3", "")]);
}

#[test]
fn letters_may_be_spelt_out() {
    let from_the_top_left = board("tiles-3x3", "0..8", "");
    let read = |text| read_sequence(&from_the_top_left, text, &mut Vec::new(), Switches::default());
    for text in ["left, left, up", "Left Left UP", "['left', 'left', 'up']", "left^2 up"] {
        assert_eq!(read(text).unwrap(), read("L L U").unwrap(), "{text}");
    }
    assert_all("topspin", &[("left flip right right turn", "f1,f19", "")]);
}

#[test]
fn a_name_keeps_its_slides_wherever_it_is_played() {
    assert_all(
        "topspin",
        &[
            ("x = TR^-1; x^3", "f0,f1,f2", "keeps its slides"),
            ("x = R^-2; y = T; [x, y]", "f2,f0", "keeps its slides"),
            ("x = L; y = T; xyx'y'", "f1,f0", "keeps its slides"),
            ("g = F L2 F; f5 g", "f5,f0,f2", "keeps its slides"),
            ("g = F L2 F; g(4) g", "f4,f6,f2,f4", "keeps its slides"),
            ("g = f0 f2; L g R", "f1,f3", ""),
            ("L f2 T", "f2,f2", "whatever slides come before it"),
            ("f5 (LT)^2", "f5,f6,f7", ""),
            ("x = L2; f5 x T", "f5,f7", "keeps its slides"),
        ],
    );
    assert_all("line-8-4", &[("x = L3 F; x^2", "f3,f3", "")]);
    let history = link::read("topspin?moves=x=TL;", 0).unwrap().history;
    let mut names = link::read(&link::write(&history), 0).unwrap().history.definitions;
    let later = read_sequence(history.start(), "x^3", &mut names, Switches::default());
    assert_eq!(write_list(&later.unwrap()), "f0,f1,f2");
}

#[test]
fn a_link_says_how_its_moves_were_read() {
    let note = link::read("topspin-8-4?position=1..8&moves=TR%27+T", 0).unwrap().note.unwrap();
    assert!(note.to_string().contains("in ones. The moves are read as 2 flips (f0 f1): a power"));

    let game = link::read("topspin?moves=x=T*L;x", 0).unwrap();
    assert!(game.note.unwrap().to_string().contains("left to right"));
    assert_eq!(link::read(&link::write(&game.history), 0).unwrap().note, None);
}

#[test]
fn what_has_no_meaning_or_is_too_large_is_refused() {
    let nested = format!("{}T{}", "[L,".repeat(30), "]".repeat(30));
    let names = String::from_iter((0..20).map(|i| format!("a{i} = L^399999;")));
    for (id, text, words) in [
        ("topspin", "T^", "character 2 needs"),
        ("topspin", "T^(-)", "character 2 needs"),
        ("topspin", "T^2^3", "character 4 needs"),
        ("topspin", "T⁰", "a count from 1"),
        ("topspin", "T^R", "a count from 1"),
        ("topspin", "f0..f3", "\"f0..f3\", is not a move"),
        ("pancakes", "3.5", "\"3.5\", is not a move"),
        ("pancakes", "2 ** 3", "character 3 needs"),
        ("pancakes", "R", "is not a move"),
        ("topspin", "up", "is not a move"),
        ("topspin", "(TR)^99999999999999999999", "limit of 100,000"),
        ("topspin", "R⁹⁹⁹⁹⁹⁹⁹⁹⁹", "limit of 100,000"),
        ("topspin", &nested, "limit of 100,000"),
        ("topspin", &names, "limit of 100,000"),
        ("topspin", &"[T,".repeat(33), "limit of 32"),
    ] {
        let error = parse(id, text).expect_err(text).to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}

/// An expression, and the letters that it stands for.
#[derive(Clone, Debug)]
struct Expression {
    text: String,
    letters: String,
}

fn inverse(letters: &str) -> String {
    let opposite = |letter| match letter {
        'L' => 'R',
        'R' => 'L',
        flip => flip,
    };
    letters.chars().rev().map(opposite).collect()
}

fn raised(base: &Expression, power: i32, style: usize) -> Expression {
    let once = if power < 0 { inverse(&base.letters) } else { base.letters.clone() };
    let mark = [format!("^{power}"), format!("^({power})"), format!("^{{{power}}}")];
    Expression {
        text: format!("{}{}", base.text, mark[style]),
        letters: once.repeat(power.unsigned_abs() as usize),
    }
}

fn expressions() -> impl Strategy<Value = Expression> {
    let power = || (prop::sample::select(vec![-3, -2, -1, 1, 2, 3]), 0..3usize);
    let letter = ("[LRT]", power()).prop_map(|(letter, (power, style))| {
        raised(&Expression { text: letter.clone(), letters: letter }, power, style)
    });
    letter.prop_recursive(4, 16, 2, move |inner| {
        let product = (inner.clone(), prop::sample::select(vec!["", " ", "*", "·"]), inner.clone());
        prop_oneof![
            product.prop_map(|(a, mark, b)| Expression {
                text: format!("{}{mark}{}", a.text, b.text),
                letters: a.letters + &b.letters,
            }),
            (inner.clone(), power()).prop_map(|(a, (power, style))| {
                raised(&Expression { text: format!("({})", a.text), ..a }, power, style)
            }),
            (inner.clone(), inner).prop_map(|(a, b)| Expression {
                text: format!("[{},{}]", a.text, b.text),
                letters: [&*a.letters, &b.letters, &inverse(&a.letters), &inverse(&b.letters)]
                    .concat(),
            }),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_expression_is_its_letters_written_out(Expression { text, letters } in expressions()) {
        let written_out = read_moves(&puzzle("topspin"), &letters).unwrap();
        prop_assert_eq!(&read_moves(&puzzle("topspin"), &text).unwrap(), &written_out);
        prop_assert_eq!(read_moves(&puzzle("topspin"), &format!("x = {text}; x")).unwrap(), written_out);
    }
}
