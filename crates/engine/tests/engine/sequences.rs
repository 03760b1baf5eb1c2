//! A sequence is the permutation that it makes of a real toy, and its cycles read back as that.

use permuzzle_engine::{
    Board, Piece,
    maths::Permutation,
    notation::{ParsedMoves, Switches, write_cycles},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

fn parse(board: &Board, text: &str) -> ParsedMoves {
    ParsedMoves::read(board, text, &mut Vec::new(), Switches::default()).unwrap()
}

fn is_odd(permutation: &Permutation) -> bool {
    permutation.fewest_swaps().len() % 2 == 1
}

#[test]
fn the_net_slide_is_part_of_a_sequence() {
    let oval = solved("topspin", None);
    let all_round = Vec::from_iter((1..=20).map(|place| place.to_string())).join(" ");
    for (text, cycles, order, odd) in [
        ("(TR^-1)^17", "(1 3)", 2, true),
        ("a = T L; a^17", "(1 3)", 2, true),
        ("R", &*format!("({all_round})"), 20, true),
        ("L^20", "()", 1, false),
        ("f0", "(1 4)(2 3)", 2, false),
        ("conj(L, f0)", "(2 5)(3 4)", 2, false),
    ] {
        let permutation = parse(&oval, text).permutation(&oval).unwrap();
        assert_eq!(write_cycles(oval.puzzle(), &permutation), format!("cycles {cycles}"), "{text}");
        assert_eq!((permutation.order(), is_odd(&permutation)), (order, odd), "{text}");
    }
}

/// Beads on an oval whose turntable stays over the first places. It knows nothing of the engine.
#[derive(Clone, Debug, PartialEq)]
struct Toy {
    beads: Vec<Piece>,
    window: usize,
}

impl Toy {
    fn after(&self, letters: &str) -> Self {
        let mut toy = self.clone();
        for letter in letters.chars() {
            match letter {
                'L' => toy.beads.rotate_left(1),
                'R' => toy.beads.rotate_right(1),
                _ => toy.beads[..self.window].reverse(),
            }
        }
        toy
    }
}

/// A text with the definitions that it needs, and what an owner of the toy does for it.
#[derive(Clone, Debug)]
struct Written {
    /// Each `#` stands for a name of its own, in the order of `bodies`.
    text: String,
    bodies: Vec<Written>,
    letters: String,
}

impl Written {
    /// A text that names its parts.
    fn of(text: &str, bodies: &[&Self], letters: String) -> Self {
        Self { text: text.into(), bodies: bodies.iter().copied().cloned().collect(), letters }
    }

    /// A text that has its parts written out in it.
    fn around(text: String, parts: &[&Self], letters: String) -> Self {
        Self { text, bodies: parts.iter().flat_map(|part| part.bodies.clone()).collect(), letters }
    }

    fn spelt(&self, definitions: &mut Vec<String>) -> String {
        self.bodies.iter().fold(self.text.clone(), |text, body| {
            let source = body.spelt(definitions);
            let name = format!("n{}", definitions.len());
            definitions.push(format!("{name} = {source};"));
            text.replacen('#', &name, 1)
        })
    }

    fn inverse(&self) -> String {
        let opposite = |letter| match letter {
            'L' => 'R',
            'R' => 'L',
            flip => flip,
        };
        self.letters.chars().rev().map(opposite).collect()
    }
}

fn from_afar(places: usize, letters: &str) -> String {
    format!("{}{letters}{}", "L".repeat(places), "R".repeat(places))
}

fn sequences() -> impl Strategy<Value = Written> {
    let letters = "[LRT]{1,4}".prop_map(|word| Written::of(&word, &[], word.clone()));
    let index = (0..5usize).prop_map(|at| Written::of(&format!("f{at}"), &[], from_afar(at, "T")));
    prop_oneof![letters, index].prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), inner, 0..7usize).prop_map(|(a, b, form)| {
            let (x, y) = (&a.text, &b.text);
            let conjugate = [&*a.letters, &b.letters, &a.inverse()].concat();
            match form {
                0 => Written::of("# #", &[&a, &b], [&*a.letters, &b.letters].concat()),
                1 => Written::of("#(2)", &[&a], from_afar(2, &a.letters)),
                2 => Written::around(format!("({x})^3"), &[&a], a.letters.repeat(3)),
                3 => Written::around(format!("({x})'"), &[&a], a.inverse()),
                4 => Written::around(format!("conj(({x}), ({y}))"), &[&a, &b], conjugate),
                5 => {
                    Written::around(format!("[({x}), ({y})]"), &[&a, &b], conjugate + &b.inverse())
                }
                _ => {
                    let once = from_afar(1, "T") + &a.letters;
                    Written::of("(f1 #)^2", &[&a], once.repeat(2))
                }
            }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sequence_does_what_it_does_to_a_real_oval(
        written in sequences(),
        (count, window) in prop::sample::select(vec![(20, 4), (9, 4), (8, 3), (5, 5)]),
    ) {
        let mut definitions = Vec::new();
        let last = written.spelt(&mut definitions);
        let text = definitions.concat() + &last;
        let oval = solved(&format!("topspin-{count}-{window}"), None);
        let parsed = parse(&oval, &text);
        let permutation = parsed.permutation(&oval).unwrap();
        let fresh = Toy { beads: (1..=count).collect(), window };
        let toy = fresh.after(&written.letters);

        let cycles = write_cycles(oval.puzzle(), &permutation);
        let read_back = Board::read(oval.puzzle().clone(), &cycles, "").unwrap();
        prop_assert_eq!(read_back.pieces(), &toy.beads, "{}", text);

        let repeats = std::iter::successors(Some(toy.clone()), |toy| Some(toy.after(&written.letters)));
        let order = 1 + repeats.take_while(|toy| *toy != fresh).count();
        prop_assert_eq!(permutation.order(), order as u128, "{}", text);

        let crossings = |at: usize| toy.beads[at..].iter().filter(|&&bead| bead < toy.beads[at]).count();
        let inversions: usize = (0..toy.beads.len()).map(crossings).sum();
        prop_assert_eq!(is_odd(&permutation), inversions % 2 == 1, "{}", text);

        let twice = parsed.repeated(2).permutation(&oval).unwrap();
        let read_back = Board::read(oval.puzzle().clone(), &write_cycles(oval.puzzle(), &twice), "").unwrap();
        prop_assert_eq!(read_back.pieces(), toy.after(&written.letters).beads, "{}", text);
    }

    #[test]
    fn the_cycles_of_any_moves_read_back_as_the_position_that_they_make(
        id in prop::sample::select(vec!["pancakes", "burnt", "books", "burnt-books", "line-12-4", "tiles-4x3"]),
        size in 2..14usize,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..5),
    ) {
        let start = solved(id, puzzle(id).places().is_none().then_some(size));
        let mut end = start.clone();
        let moves = Vec::from_iter(choices.iter().map(|choice| {
            let mv = *choice.get(&end.legal_moves());
            end.play(mv).map(|_| mv).unwrap()
        }));
        let permutation = Permutation::of_moves(&start, &moves).unwrap();
        prop_assert_eq!(&Permutation::of_position(&end).unwrap(), &permutation);
        let cycles = write_cycles(start.puzzle(), &permutation);
        prop_assert_eq!(board(id, &cycles, ""), end, "{}", cycles);
    }
}
