//! An author's steps, highlights and labels, and the figures made of them.

use permuzzle_engine::{link, notation::Switches};
use permuzzle_messages::Language;
use permuzzle_scene::{Backdrop, Pose, Walkthrough, WrittenStep, figure, styled_figure};

/// Each step is `moves|highlight|caption`.
fn read(fragment: &str, steps: &[&str]) -> Result<Walkthrough, String> {
    let step = |step: &&str| {
        let mut parts = step.split('|').map(String::from);
        let mut part = || parts.next().unwrap_or_default();
        WrittenStep { moves: part(), highlight: part(), caption: part() }
    };
    let history = link::read(fragment, 1).unwrap().history;
    let steps = Vec::from_iter(steps.iter().map(step));
    Walkthrough::read(history, "", &steps, Switches::default()).map_err(|why| why.to_string())
}

#[test]
fn steps_mean_what_their_moves_would_as_one_text() {
    for (game, steps) in [
        ("topspin-8-4?position=1..8", ["g = f0 f1; T R", "T L L", "g T"]),
        ("tiles-3x3?position=1..8,0", ["R D", "", "L U"]),
    ] {
        let whole = link::read(&format!("{game}&moves={}", steps.join(";")), 1).unwrap();
        assert_eq!((read(game, &steps).unwrap().history, None), (whole.history, whole.error));
    }
}

#[test]
fn a_highlight_names_pieces_by_label_number_range_block_or_slot() {
    let ringed = |game, steps: &[&str]| read(game, steps).unwrap().steps.pop().unwrap().focus;
    assert_eq!(ringed("burnt?position=2,-1,3&labels=3,two+words,c", &["|two words, 3"]), [0, 1]);
    assert_eq!(ringed("pancakes?position=2,1,2", &["2", "|2"]), [0, 2]);
    assert_eq!(ringed("line-6-2?position=5..0&blocks=2", &["|A 3..4"]), [4, 5, 1, 2]);
    let disk =
        "backspin?position=1,1,1,4,4,4,2,2,2,5,5,5,3,3,3,6,6,0,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";
    assert_eq!(ringed(disk, &["B0", "|A17"]), [18]);
    let refusal = read("fifteen?", &["", "|0"]).unwrap_err();
    assert_eq!(refusal, "in step 2: there is no piece \"0\" to highlight");
    assert!(read("fifteen?", &[""; 101]).unwrap_err().contains("100"));
}

#[test]
fn a_strip_has_the_start_and_a_picture_for_each_step() {
    let captions = |steps: &[&str]| {
        let walkthrough = read("pancakes?position=3,2,4,1", steps).unwrap();
        let strip = walkthrough.strip(&Pose::new(walkthrough.history.start()), Language::ENGLISH);
        Vec::from_iter(strip.iter().map(|it| format!("{} {:?}", it.caption, it.board.pieces())))
    };
    assert_eq!(captions(&["2 3||Two"]), ["Start [3, 2, 4, 1]", "1. Two [4, 3, 2, 1]"]);
    assert_eq!(captions(&["||Look", "2||One"]), ["1. Look [3, 2, 4, 1]", "2. One [2, 3, 4, 1]"]);
}

#[test]
fn labels_and_captions_are_drawn_as_text_on_every_puzzle() {
    for (game, count) in
        [("line-4-2?", 4), ("tiles-2x2?", 3), ("burnt?", 7), ("burnt-books?", 7), ("backspin?", 9)]
    {
        let labels = vec!["<b>%26"; count].join(",");
        let history = link::read(&format!("{game}labels={labels}"), 1).unwrap().history;
        let svg = figure(&history, Language::ENGLISH);
        assert!(
            svg.matches("&lt;b&gt;&amp;</text>").count() >= count && !svg.contains("<b>"),
            "{game}"
        );
    }
    let caption = "a long caption that cannot possibly fit on one line of the figure <i>";
    let walkthrough = read("tiles-2x2?position=1,2,0,3", &[&format!("3||{caption}")]).unwrap();
    let svg = styled_figure(
        &walkthrough,
        &Pose::new(walkthrough.history.start()),
        Backdrop::Dark,
        Language::ENGLISH,
    );
    assert!(svg.contains(">1. a long caption") && svg.contains("&lt;i&gt;</text>"));
    assert!(!svg.contains("a long caption that cannot possibly"));
}
