use permuzzle_engine::{
    Board, Goal, History, link,
    registry::{TOYS, Variant},
};
use permuzzle_lessons::{Allow, Challenge, Lesson, catalog};
use permuzzle_player::GameRecord;
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

use super::*;

fn variants() -> Vec<&'static Variant> {
    TOYS.iter().flat_map(|toy| toy.variants).collect()
}

fn parse(address: &str) -> Route {
    Route::parse(address, 1).route
}

fn any_board() -> impl Strategy<Value = Board> {
    (select(variants()), any::<Index>(), any::<u64>()).prop_map(|(variant, goal, seed)| {
        let goal = goal.get(Goal::named(&variant.puzzle())).clone();
        Board::solved(variant.puzzle(), goal, None).unwrap().scrambled(seed)
    })
}

prop_compose! {
    fn any_history()(
        start in any_board(),
        moves in vec(any::<Index>(), 0..12),
        at: Index,
    ) -> History {
        let mut history = History::new(start);
        for choice in &moves {
            history.play(*choice.get(&history.current().legal_moves())).unwrap();
        }
        history.seek(at.index(moves.len() + 1));
        history
    }
}

prop_compose! {
    fn any_inputs()(
        swapping in option::of((any::<String>(), vec(any::<(usize, usize)>(), 0..4))),
        items in option::of(TopicInputs::ITEMS),
        check in option::of(TopicInputs::CHECK),
        memory in option::of(select(&TopicInputs::MEMORY)),
        sequence: Option<String>,
        pancakes in option::of(TopicInputs::PANCAKES),
        factor: Option<usize>,
    ) -> TopicInputs {
        let swapping = swapping.map(|(numbers, swaps)| SwapInput { numbers, swaps });
        TopicInputs { swapping, items, check, memory, sequence, pancakes, factor }
    }
}

prop_compose! {
    fn any_puzzle_route()(
        history in any_history(),
        topic: Index,
        inputs in any_inputs(),
        is_presenting: bool,
        is_challenge: bool,
        to_beat: Option<usize>,
    ) -> PuzzleRoute {
        let offered = Topic::offered(history.start().puzzle());
        let topic = offered.get(topic.index(offered.len() + 1)).copied();
        let inputs = topic.map(|_| inputs.into()).unwrap_or_default();
        PuzzleRoute { game: GameRecord::from(history).into(), topic, inputs, is_presenting, is_challenge, to_beat: to_beat.filter(|_| is_challenge) }
    }
}

prop_compose! {
    fn any_lesson()(
        title in ".{0,20}",
        [hints, solver, minimum, is_student_copy] in any::<[bool; 4]>(),
        challenges in vec((any_board(), ".{0,20}"), 0..4),
    ) -> Lesson {
        let challenge = |(board, prompt): (Board, _)| Challenge { prompt, ..board.into() };
        let challenges = challenges.into_iter().map(challenge);
        let allow = Allow { hints, solver, minimum };
        Lesson { title, allow, challenges: challenges.collect(), is_student_copy, ..Lesson::default() }
    }
}

prop_compose! {
    fn any_lesson_route()(
        source in prop_oneof![
            select(catalog::SET_NAMES).prop_map(LessonSource::Set),
            select(catalog::LESSON_NAMES).prop_map(LessonSource::Ready),
            any_lesson().prop_map(|lesson| LessonSource::Link(lesson.link().into())),
        ],
        view in select(&LessonView::ALL),
        index in 0..40_usize,
        draft: Option<DraftId>,
        is_presenting: bool,
    ) -> LessonRoute {
        let route = LessonRoute::new(source, view);
        LessonRoute { is_presenting, ..LessonRoute { draft, ..route }.at(view, index) }
    }
}

fn any_route() -> impl Strategy<Value = Route> {
    prop_oneof![
        1 => select(vec![Route::Home, Route::Daily("".into()), Route::Daily("2027-01-01".into()), Route::Teach]),
        8 => any_puzzle_route().prop_map(Route::Puzzle),
        4 => any_lesson_route().prop_filter("a lesson", |it| !it.is_on_a_path()).prop_map(Route::Lesson),
    ]
}

proptest! {
    #[test]
    fn every_route_is_read_back_from_its_address(route in any_route(), seed: u64) {
        let parsed = Route::parse(&route.to_string(), seed);
        prop_assert_eq!(parsed, ParsedRoute { route, notice: None });
    }

    #[test]
    fn a_mailed_link_opens_the_same_thing(
        route in any_route(),
        ampersand in select(vec!["&", "&amp;", "&amp;amp;", "&amp%3B"]),
        ending in select(vec!["", ".", ")", ").", "),", "].", "!"]),
    ) {
        let mailed = route.to_string().replace('&', ampersand) + ending;
        prop_assert_eq!(Route::parse(&mailed, 1), ParsedRoute { route, notice: None });
    }
}

#[test]
fn an_address_is_written_just_as_it_was_read() {
    let sample = include_str!("../../../../crates/lessons/tests/samples/v1/link.txt").trim();
    for address in [
        "#",
        "#teach",
        "#challenges",
        "#challenges?set=tiles&n=4",
        "#flip?view=notes&n=4&present=1",
        "#burnt?position=-2,1,3&goal=3,-1,2&moves=2,1,3&at=1",
        "#line-8-4?position=1,0,2,3,4,5,6,7&explore=search&present=1",
    ] {
        assert_eq!(parse(address).to_string(), address);
    }
    // A lesson's link passes through unread, and loses nothing on the way.
    let Route::Lesson(route) = parse(&format!("#{sample}&view=key&draft=77")) else { panic!() };
    let LessonSource::Link(link) = &route.source else { panic!() };
    assert_eq!(Lesson::from_link(link), Ok(Lesson::from_link(sample).unwrap()));
    assert!(route.to_string().ends_with("&end&view=key&draft=77"));
}

#[test]
fn a_parameter_can_be_added_to_a_link_that_has_no_query() {
    assert_eq!(parse("#flip&view=results&n=2").to_string(), "#flip?view=results&n=2");
}

#[test]
fn a_robot_is_read_back_from_its_address_and_a_bad_one_says_why() {
    let address = "#robot?program=until,biggest,top-2,end&burnt=1&stack=2,-3,1";
    assert_eq!(parse(address).to_string(), address);
    for (bad, words) in [("program=until", "no end"), ("stack=1,5", "sizes 1 to")] {
        let notice = Route::parse(&format!("#robot?{bad}"), 1).notice;
        assert!(
            matches!(notice, Some(Notice::Error { cause, .. }) if cause.to_string().contains(words))
        );
    }
}

#[test]
fn an_input_that_no_control_could_give_is_ignored() {
    let address = "#fifteen?explore=swaps&items=99&check=x&memory=4096&pancakes=0&swaps=0-1";
    let Route::Puzzle(route) = parse(address) else { panic!() };
    assert_eq!(*route.inputs, TopicInputs::default());
}

#[test]
fn a_new_game_opens_each_topic_on_a_board_that_it_can_use() {
    let inputs = TopicInputs { memory: Some(16), ..TopicInputs::default() };
    for variant in variants() {
        for &topic in Topic::offered(&variant.puzzle()) {
            let address = new_game_address(&variant.puzzle(), &[], Some(topic), &inputs);
            let Route::Puzzle(route) = parse(&address) else { panic!("{address}") };
            let start = route.game.history.start();
            assert_eq!((route.topic, &*route.inputs), (Some(topic), &inputs), "{address}");
            assert!(
                topic.can_use(start) && Topic::offered(start.puzzle()).contains(&topic),
                "{address}"
            );
            assert_eq!(link::read(&topic.example_link(&variant.puzzle()), 1).unwrap().error, None);
        }
    }
}

#[test]
fn a_bracket_of_the_links_own_stays() {
    let plain = parse("#pancakes?position=3,1,2&moves=2,3");
    assert_eq!(parse("#pancakes?position=3,1,2&moves=(2,3)"), plain);
    assert_eq!(parse("#pancakes?position=3,1,2&moves=(2,3))."), plain);
}

#[test]
fn the_slide_and_the_solvers_part_are_in_the_address() {
    let address = "#topspin-6-4?position=4,3,2,1,5,6&moves=f0&at=0&solution=method&from=0&turn=2";
    assert_eq!(parse(address).to_string(), address);
}

#[test]
fn every_stop_of_every_path_has_an_address_that_opens_it() {
    for step in permuzzle_courses::COURSES.iter().flat_map(Stop::all_of) {
        assert_eq!(parse(&step.to_string()), LearnRoute::Stop(step).into());
        assert_eq!(LearnRoute::parse(&step.to_string()[1..]), (LearnRoute::Stop(step), None));
    }
    let (route, notice) = LearnRoute::parse("learn?course=tiles&level=cube");
    assert_eq!((&*route.to_string(), notice.is_some()), ("#learn?course=tiles", true));
}

#[test]
fn each_challenge_of_each_set_is_once_on_a_path_under_the_link_that_it_always_had() {
    let stops = Vec::from_iter(permuzzle_courses::COURSES.iter().flat_map(Stop::all_of));
    for entry in catalog::sets() {
        let set = entry.lesson(permuzzle_messages::Language::ENGLISH);
        for (number, challenge) in (1..).zip(&set.challenges) {
            let link = format!("challenges?set={}&n={number}", entry.name);
            let (LearnRoute::Stop(stop @ Stop::Puzzle(_, puzzle)), None) = LearnRoute::parse(&link)
            else {
                panic!("{link}")
            };
            assert_eq!(puzzle.board(), challenge.board, "{link}");
            assert_eq!(
                puzzle.best,
                catalog::minimum(&challenge.board).map(|it| it.length),
                "{link}"
            );
            assert_eq!(stops.iter().filter(|&&other| other == stop).count(), 1, "{link}");
        }
    }
    assert!(matches!(parse("#challenges?set=tiles&view=key"), Route::Lesson(_)));
}
