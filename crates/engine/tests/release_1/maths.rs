//! Counts, permutations and exhaustive searches.

use permuzzle_engine::{
    Move,
    maths::{
        Analysis, Census,
        CensusRefusal::{NoMemory, TooLarge},
        Flood,
        FloodEnd::{Exhausted, Found, OutOfMemory},
        FloodReport, Graph, Invariant, ParityCheck, ParityTally, Permutation, Product, blocks,
        counting, one_swap_repair, pancakes, rim,
    },
    notation::write_list,
    rules::{End, Track},
};

use crate::{Transcript, board, solved};

pub fn write(out: &mut Transcript) {
    counts(out);
    permutations(out);
    searches(out);
    particular_puzzles(out);
}

fn counts(out: &mut Transcript) {
    out.heading("Counts");
    for product in [
        Product::default(),
        Product::of(0),
        Product::power(10, 3),
        Product::factorial(10).times(&Product::of(7)).over(&Product::of(6)),
        Product::power(2, 64),
    ] {
        out.debug(&product.to_string(), (product.digits(), product.to_u64(), product.to_f64()));
    }
    out.say("200!", Product::factorial(200).to_f64());
    for id in ["topspin", "line-8-5", "fifteen", "burnt", "backspin"] {
        let board = solved(id);
        let share =
            format!("{} of {}", counting::reachable(&board), counting::arrangements(&board));
        out.debug(id, (share, counting::has_impossible_positions(&board)));
    }
    for group in counting::alike(&solved("backspin")) {
        out.say(&format!("{group:?}"), group.orders());
    }
}

fn permutations(out: &mut Transcript) {
    out.heading("Permutations");
    let flips = [Move::Flip(End::Top, 2), Move::Flip(End::Top, 3)];
    for permutation in [
        Permutation::between(&[3, 1, 2, 4], &[1, 2, 3, 4]).unwrap(),
        Permutation::of_moves(&board("burnt", "1,2,3"), &flips).unwrap(),
    ] {
        out.debug("counts", (permutation.homes(), permutation.inversions(), permutation.order()));
        out.debug("cycles", (permutation.cycles(), permutation.fewest_swaps()));
    }
    out.debug("listed", Vec::from_iter(ParityCheck::listed(3)));
    out.debug("parity", (ParityCheck::MOST_ITEMS, ParityTally::default()));
    for mut check in [ParityCheck::all(5), ParityCheck::sampled(20, 600, 1)] {
        while !check.advance() {}
        out.json("tally", &(check.tally(), check.share_done()));
    }
    for (id, position) in [("tiles-2x2", "2,1,3,0"), ("pancakes", "3,1,2"), ("books", "2,1,2")] {
        out.json("analysis", &Analysis::of(&board(id, position)));
    }
}

fn searches(out: &mut Transcript) {
    out.heading("Exhaustive searches");
    let three = board("pancakes", "1,2,3");
    let mut census = Census::new(&three, 1).unwrap();
    while !census.advance() {}
    out.json("census", &(census.levels(), census.share_done()));
    out.debug("sizes", (Census::size(&three), Census::size(&solved("fifteen"))));
    for refusal in [TooLarge, NoMemory] {
        out.say(&format!("{refusal:?}"), refusal);
    }

    let graph = Graph::of(&three);
    let nodes = graph.nodes.iter().map(|(board, distance)| (board.pieces(), distance));
    out.debug("nodes", Vec::from_iter(nodes));
    out.debug("edges", (&graph.edges, graph.node_of(&[3, 2, 1])));

    out.say("capacity", Flood::capacity(Track::new(8, 4, false).unwrap(), 100_000));
    out.json("ends", &[Found(String::from("f0")), Exhausted, OutOfMemory]);
    out.json("no report", &FloodReport::default());
    for (id, position, two_sided, bytes) in [
        ("line-8-4", "8..1", true, 100_000),
        ("line-8-4", "8..1", false, 1_000),
        ("line-5-4", "2,1,3,4,5", false, 100_000),
    ] {
        let mut flood = Flood::new(&board(id, position), two_sided, bytes).unwrap();
        while !flood.advance() {}
        out.json("flood", &(flood.report(), format!("{:.3}", flood.share_done())));
    }
}

fn particular_puzzles(out: &mut Transcript) {
    out.heading("Particular puzzles");
    let tiles = board("tiles-2x3", "2,0,1,3,5,4");
    let invariant = Invariant::of(&tiles).unwrap();
    let parts = (&invariant.tiles, invariant.order.homes(), invariant.blank_rows, invariant.width);
    out.debug("invariant", (parts, invariant.counts_rows(), invariant.total()));
    out.debug("repair", one_swap_repair(&tiles));

    let line = board("line-8-4", "8..1");
    out.debug("blocks", (blocks::BLOCK, blocks::SWAP_BLOCKS, [1, 2, 3].map(blocks::formula)));
    out.debug("reversed", (blocks::applies(&line), blocks::block_of(&line, 2)));
    out.debug("whole", blocks::whole(&board("line-8-4", "8,7,6,5,1,2,3,4")));
    out.debug("steps", [1, 2].map(blocks::steps));

    let stack = board("pancakes", "2,4,1,3");
    let flips = pancakes::sink_largest(&stack);
    let (smaller, smaller_flips) = pancakes::without_largest(&stack, &flips).unwrap();
    out.debug("hardest", pancakes::HARDEST);
    out.debug("gaps", pancakes::gaps(&stack));
    out.debug("worst", pancakes::worst_for_the_method(6));
    out.say("sink", write_list(&flips));
    out.debug("without", (smaller.pieces(), smaller_flips));

    let disk = solved("backspin").swapped(15, 18);
    out.debug("rim", (rim::inner_balls_are_home(disk.pieces()), rim::choices(disk.pieces())));
}
