//! The values that the four articles state, and each tool against exhaustive search.

use permuzzle_engine::{
    Analysis, Board, History, Job, Language, Move, Piece, Solver, Tables,
    maths::{
        BreadthFirstEnd, BreadthFirstReport, BreadthFirstSearch, Census, CensusRefusal, Graph,
        Invariant, Level, ParityCheck, ParityTally, Permutation, Product, blocks, counting,
        one_swap_repair, pancakes, rim,
    },
    notation::{read_moves, write_list, write_position},
    rules::Track,
};

use crate::support::*;

fn sorting(items: &[Piece]) -> Permutation {
    let mut sorted = items.to_vec();
    sorted.sort();
    Permutation::between(items, &sorted).unwrap()
}

fn census(board: &Board) -> Vec<Level> {
    let mut census = Census::new(board, 5).unwrap();
    while !census.advance() {}
    census.levels().to_vec()
}

fn counts(board: &Board) -> Vec<u32> {
    census(board).iter().map(|level| level.count).collect()
}

fn breadth_first(board: &Board, two_sided: bool, bytes: usize) -> BreadthFirstReport {
    let mut search = BreadthFirstSearch::new(board, two_sided, bytes).unwrap();
    while !search.advance() {}
    search.report().clone()
}

fn moves_by(board: &Board, solver: Solver) -> Vec<Move> {
    let mut job = Job::new(board, solver, f64::INFINITY).unwrap();
    job.advance(&mut Tables::default(), || 0.0, f64::INFINITY);
    job.solution().moves().collect()
}

fn after(board: &Board, moves: &[Move]) -> Board {
    let mut history = History::new(board.clone());
    history.plan(moves).unwrap();
    history.seek(moves.len());
    history.current().clone()
}

#[test]
fn three_swaps_sort_3_4_5_2_1() {
    let (mut items, permutation) = ([3, 4, 5, 2, 1], sorting(&[3, 4, 5, 2, 1]));
    let swapped = permutation.fewest_swaps().into_iter().map(|(a, b)| {
        items.swap(a, b);
        (items[a], items[b])
    });
    assert_eq!(Vec::from_iter(swapped), [(1, 3), (2, 4), (3, 5)]);
    assert_eq!(permutation.inversions(), 7);
    let cycles = permutation.cycles().into_iter().map(|cycle| cycle.places);
    assert_eq!(Vec::from_iter(cycles), [vec![0, 2, 4], vec![1, 3]]);
    assert_eq!(Permutation::between(&[1, 1, 2], &[1, 1, 2]), None);
}

#[test]
fn the_table_of_four_has_these_swaps_and_inversions() {
    let column = |count: fn(&Permutation) -> usize| -> String {
        ParityCheck::listed(4).map(|items| count(&sorting(&items)).to_string()).collect()
    };
    assert_eq!(column(|permutation| permutation.fewest_swaps().len()), "011221122332231223322132");
    assert_eq!(column(Permutation::inversions), "011223122334233445344556");
}

#[test]
fn every_swap_changes_the_inversions_by_one_and_twice_those_between() {
    for items in ParityCheck::listed(5) {
        for (a, b) in (0..5).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut swapped = items.clone();
            swapped.swap(a, b);
            let is_between = |&&item: &&Piece| (item > items[a]) != (item > items[b]);
            let change = sorting(&items).inversions().abs_diff(sorting(&swapped).inversions());
            assert_eq!(change, 1 + 2 * items[a + 1..b].iter().filter(is_between).count());
        }
    }
}

#[test]
fn the_two_parities_agree_on_all_of_ten_and_on_samples_of_25() {
    let run = |mut check: ParityCheck| {
        while !check.advance() {}
        check.tally()
    };
    let half = 1_814_400;
    assert_eq!(
        run(ParityCheck::all(10)),
        ParityTally { both_even: half, both_odd: half, disagreeing: 0 }
    );
    let tally = run(ParityCheck::sampled(25, 1000, 1));
    assert!(tally.both_even + tally.both_odd == 1000 && tally.both_odd.abs_diff(500) < 80);
}

#[test]
fn the_invariant_is_even_exactly_on_boards_that_can_be_solved_and_one_swap_repairs_the_rest() {
    for goal in small_boards().iter().filter(|goal| Invariant::of(goal).is_some()) {
        let reached = distances(goal);
        for board in arrangements(goal) {
            let is_even = Invariant::of(&board).unwrap().total().is_multiple_of(2);
            assert_eq!(is_even, reached.contains_key(board.pieces()), "{board:?}");
            let (a, b) = one_swap_repair(&board).unwrap();
            assert_ne!(is_even, reached.contains_key(board.swapped(a, b).pieces()));
        }
    }
    let loyd = Analysis::of(&board("fifteen", "1..13,15,14,0", ""), Language::ENGLISH);
    assert_eq!(
        (loyd.inversions, loyd.solvable, loyd.repair),
        (Some(1), Some(false), Some([15, 14]))
    );
    let near = Analysis::of(&board("fifteen", "1..10,0,11,13,14,15,12", ""), Language::ENGLISH);
    assert_eq!((near.inversions, near.swaps, near.solvable), (Some(3), Some(2), Some(true)));
}

#[test]
fn the_block_reversal_takes_the_flips_of_its_formula() {
    let counted = (1..=14).map(|k| {
        let start = board(&format!("line-{}-4", 4 * k), &format!("0..{}", 4 * k - 1), "reversed");
        let moves: Vec<Move> = blocks::steps(k).into_iter().flat_map(|step| step.moves).collect();
        assert!(after(&start, &moves).is_solved() && moves.len() == blocks::formula(k));
        moves.len()
    });
    assert_eq!(
        Vec::from_iter(counted),
        [1, 6, 21, 36, 65, 90, 133, 168, 225, 270, 341, 396, 481, 546]
    );
}

#[test]
fn the_blocks_bubble_as_their_letters_say() {
    let trace = |k: usize| {
        let mut line =
            board(&format!("line-{}-4", 4 * k), &format!("0..{}", 4 * k - 1), "reversed");
        Vec::from_iter(blocks::steps(k).iter().map(|step| {
            line = after(&line, &step.moves);
            blocks::whole(&line).into_iter().map(|block| block.name).collect::<String>()
        }))
    };
    assert_eq!(trace(3), ["AC′B′", "CA′B′", "CBA", "C′BA", "C′B′A", "C′B′A′"]);
    assert_eq!(trace(4), ["ABD′C′", "ADB′C′", "ADCB", "D′A′CB", "D′C′AB", "D′C′B′A′"]);
}

#[test]
fn both_breadth_first_searches_find_a_shortest_way_or_prove_that_there_is_none() {
    for goal in
        small_boards().iter().filter(|goal| BreadthFirstSearch::new(goal, false, 0).is_some())
    {
        let distances = distances(goal);
        for board in arrangements(goal).iter().step_by(37) {
            for two_sided in [false, true] {
                match (
                    breadth_first(board, two_sided, 1 << 18).end.unwrap(),
                    distances.get(board.pieces()),
                ) {
                    (BreadthFirstEnd::Found(moves), Some(&distance)) => {
                        let moves = read_moves(board.puzzle(), &moves).unwrap();
                        assert!(moves.len() == distance && after(board, &moves).is_solved());
                    }
                    (end, distance) => {
                        assert_eq!((end, distance), (BreadthFirstEnd::Exhausted, None))
                    }
                }
            }
        }
    }
}

#[test]
fn only_the_two_sided_search_reverses_twelve_beads_in_32_megabytes() {
    let line = board("line-12-4", "0..11", "reversed");
    let (one, two) = (breadth_first(&line, false, 32 << 20), breadth_first(&line, true, 32 << 20));
    assert_eq!(
        (one.end, &one.depths[0][..3]),
        (Some(BreadthFirstEnd::OutOfMemory), &[1, 9, 57][..])
    );
    assert!(
        matches!(two.end, Some(BreadthFirstEnd::Found(moves)) if moves.split(',').count() == 15)
    );
    assert_eq!(one.depths[0][..8], two.depths[1][..8]);
}

#[test]
fn a_census_agrees_with_exhaustive_search_and_so_do_its_examples() {
    for goal in small_boards() {
        let (distances, levels) = (distances(&goal), census(&goal));
        let rotations =
            if goal.puzzle().to_string().starts_with("topspin") { goal.pieces().len() } else { 1 };
        let total: u32 = levels.iter().map(|level| level.count).sum();
        assert_eq!(total as usize * rotations, distances.len(), "{goal:?}");
        assert_eq!(counting::reachable(&goal).to_u64(), Some(total.into()), "{goal:?}");
        assert_eq!(
            counting::arrangements(&goal).to_f64() as usize * rotations,
            arrangements(&goal).len()
        );
        for (distance, level) in levels.iter().enumerate() {
            let count = distances.values().filter(|&&other| other == distance).count();
            assert_eq!(level.count as usize * rotations, count, "{goal:?}");
            assert_eq!(level.examples.len(), level.count.min(24) as usize);
            for example in &level.examples {
                assert_eq!(
                    distances[Board::read(
                        goal.puzzle().clone(),
                        example,
                        &goal.goal().to_string()
                    )
                    .unwrap()
                    .pieces()],
                    distance
                );
            }
        }
    }
}

#[test]
fn censuses_match_published_counts() {
    let ten = [1, 9, 72, 575, 3963, 22825, 106461, 377863, 919365, 1309756, 814678, 73232];
    assert_eq!(counts(&solved("pancakes", Some(10))), ten);
    assert_eq!(counts(&solved("burnt", Some(5))), [1, 5, 20, 80, 280, 680, 1214, 1127, 389, 40, 4]);
    let eight_puzzle = counts(&solved("tiles-3x3", None));
    assert_eq!((eight_puzzle.len() - 1, eight_puzzle[31]), (31, 2));
    assert_eq!(counts(&solved("pancakes", Some(8)))[9..], [455]);
    let mut hardest = census(&solved("pancakes", Some(4))).pop().unwrap().examples;
    hardest.sort();
    assert_eq!(hardest, ["2,4,1,3", "3,1,4,2", "4,2,3,1"]);
}

#[test]
fn a_census_past_its_limit_is_refused() {
    assert_eq!(Census::size(&solved("pancakes", Some(12))), Ok(479_001_600));
    for (id, size) in
        [("pancakes", Some(13)), ("burnt", Some(500)), ("fifteen", None), ("backspin", None)]
    {
        assert_eq!(Census::size(&solved(id, size)), Err(CensusRefusal::TooLarge));
    }
}

#[test]
fn the_share_of_each_small_track_is_what_a_census_reaches() {
    for (n, k) in
        (3..=9).flat_map(|n| (2..=n).map(move |k| (n, k))).chain([(10, 5), (10, 9), (11, 9)])
    {
        for kind in ["topspin", "line"].into_iter().skip(usize::from(n == 11)) {
            let goal = solved(&format!("{kind}-{n}-{k}"), None);
            let reached = counts(&goal).into_iter().map(u64::from).sum();
            assert_eq!(counting::reachable(&goal).to_u64(), Some(reached), "{kind}-{n}-{k}");
        }
    }
    let one_in = |n, k, oval| counting::one_in(Track::new(n, k, oval).unwrap()).to_string();
    assert_eq!([one_in(20, 4, true), one_in(19, 4, true), one_in(20, 4, false)], ["1", "2", "2"]);
    assert_eq!([one_in(12, 9, true), one_in(14, 9, true)], ["924", "6,864"]);
}

#[test]
fn each_hardest_stack_needs_its_pancake_number() {
    for (n, (number, stack)) in (1..).zip(pancakes::HARDEST) {
        let stack = board("pancakes", stack, "");
        assert_eq!((stack.pieces().len(), moves_by(&stack, Solver::Optimal).len()), (n, number));
        if n <= 9 {
            assert_eq!(census(&stack).len() - 1, number);
        }
    }
    assert!(pancakes::HARDEST.windows(2).all(|pair| (0..=2).contains(&(pair[1].0 - pair[0].0))));
}

#[test]
fn the_usual_method_takes_2n_minus_3_at_worst() {
    let flips = |board: &Board| moves_by(board, Solver::Method).len();
    for n in 2..=30 {
        let stack = board("pancakes", &write_position(&pancakes::worst_for_the_method(n)), "");
        assert_eq!(flips(&stack), 2 * n - 3);
    }
    assert_eq!(arrangements(&solved("pancakes", Some(6))).iter().map(flips).max(), Some(9));
    let stack = board("pancakes", "3,5,4,2,1", "");
    assert_eq!((flips(&stack), moves_by(&stack, Solver::Optimal).len()), (6, 3));
    assert_eq!(pancakes::gaps(&stack), [0, 2, 4]);
}

#[test]
fn gaps_never_outnumber_the_flips_needed() {
    for goal in small_boards() {
        for (pieces, distance) in distances(&goal) {
            assert!(pancakes::gaps(&arranged(&goal, &pieces)).len() <= distance, "{pieces:?}");
        }
    }
}

#[test]
fn one_more_pancake_costs_from_none_to_two_flips() {
    for stack in arrangements(&solved("pancakes", Some(5))) {
        let sinking = pancakes::sink_largest(&stack);
        assert!(sinking.len() <= 2 && after(&stack, &sinking).pieces()[4] == 5);
        let moves = moves_by(&stack, Solver::Optimal);
        let (smaller, fewer) = pancakes::without_largest(&stack, &moves).unwrap();
        assert!(
            fewer.len() <= moves.len() && after(&smaller, &fewer).is_solved(),
            "{}",
            write_list(&moves)
        );
    }
}

#[test]
fn the_graph_of_four_has_24_stacks_with_three_flips_each() {
    let graph = Graph::of(&solved("pancakes", Some(4)));
    assert_eq!((graph.nodes.len(), graph.edges.len(), graph.nodes[23].1), (24, 36, 4));
    for (from, to, mv) in graph.edges {
        assert_eq!(after(&graph.nodes[from].0, &[mv]), graph.nodes[to].0);
    }
}

#[test]
fn backspin_has_the_published_number_of_positions() {
    let disk = solved("backspin", None);
    assert_eq!(counting::arrangements(&disk).to_string(), "64,084,265,679,291,581,935,411,200,000");
    let factors = counting::alike(&disk).into_iter().map(|group| (group.each, group.kinds.len()));
    assert_eq!(Vec::from_iter(factors), [(6, 3), (3, 5), (2, 1)]);
    assert_eq!(Product::power(18, 22).digits(), 18u128.pow(22).to_string());
    assert_eq!([Product::factorial(0), Product::of(1000)].map(|n| n.to_string()), ["1", "1,000"]);
}

#[test]
fn the_rim_preferences_alone_can_go_in_circles() {
    let mut disk = solved("backspin", None).swapped(0, 3);
    let mut seen = Vec::new();
    while !seen.contains(&disk) {
        assert!(rim::inner_balls_are_home(disk.pieces()) && !disk.is_solved());
        seen.push(disk.clone());
        let (slot, _) =
            rim::choices(disk.pieces()).into_iter().min_by_key(|&(_, rank)| rank).unwrap();
        disk.play(Move::Ball(slot)).unwrap();
    }
}
