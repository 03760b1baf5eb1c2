use permuzzle_engine::{
    Board, Puzzle,
    maths::{Census, Level},
    notation::{Switches, write_position},
    rules::Stack,
    text,
};
use permuzzle_messages::{Language, Message, message, sentence, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::use_example::{example_link, use_example};
use crate::{
    components::Button,
    explore::{
        figures::{Bar, BarChart},
        parts::{Callout, PositionField, Slider},
        topic_props::TopicProps,
        use_census::use_census,
    },
};

/// How many hardest positions there may be, for each to get a button.
const MOST_NAMED: u32 = 6;

#[component]
pub fn CensusTopic(props: &TopicProps) -> Html {
    let language = use_language();
    let start = props.history.start();
    let puzzle = start.puzzle();
    let census = use_census(Some(start.clone()), props.seed);
    let play_example = use_example(props);
    let levels = census.levels();
    let bars = Vec::from_iter(levels.iter().cloned().enumerate().map(|(distance, level)| Bar {
        label: text::move_count(puzzle, distance).text(language),
        value: level.count,
        onclick: Some(play_example.reform(move |_| level.clone())),
    }));
    html! {
        <>
            <p>{ t!(language, census_introduction) }</p>
            if let Some(stack) = puzzle.stack() {
                { stack_sizes(stack, props, language) }
            } else {
                <p class="small-print app-only">{ t!(language, census_use_set_up) }</p>
            }
            { census.controls(language) }
            <BarChart
                {bars}
                most={levels.iter().map(|level| level.count).max().unwrap_or(1)}
            />
            if let Some(Level { count, examples }) = census.hardest() {
                <Callout
                    message={message!(
                        census_summary,
                        total = census.total(),
                        moves = text::move_count(puzzle, levels.len() - 1),
                        hardest = *count,
                    )}
                />
                if *count <= MOST_NAMED {
                    <div class="row">
                        for example in examples {
                            <Button onclick={props.opens(example_link(start, example))}>
                                { example }
                            </Button>
                        }
                    </div>
                }
            }
        </>
    }
}

/// The controls that choose a stack's pieces.
fn stack_sizes(stack: Stack, props: &TopicProps, language: &Language) -> Html {
    let start = props.history.start();
    let puzzle = start.puzzle().clone();
    let seed = props.seed;
    let most = if stack.burnt { 9 } else { 12 };
    let goal = props.goal_for_any_size().to_string();
    let read = Callback::from(move |sizes: String| scramble_of(&puzzle, &sizes, &goal, seed));
    let on_sizes = |on_board: Callback<Board>| {
        let read = read.clone();
        Callback::from(move |sizes: String| {
            if let Ok(board) = read.emit(sizes) {
                on_board.emit(board);
            }
        })
    };
    html! {
        <>
            <Slider
                label={t!(language, explore_pieces)}
                range={2..=most}
                value={start.pieces().len().clamp(2, most)}
                on_change={on_sizes(props.on_adjust("pieces")).reform(|count| format!("1..{count}"))}
            />
            <PositionField
                label={t!(language, census_sizes)}
                board={start.clone()}
                write={|board: Board| write_position(board.target())}
                read={&read}
                on_board={props.on_adjust("sizes")}
            >
                <Button onclick={on_sizes(props.on_board.clone()).reform(|_| "1,2,3,3,4,4,5".into())}>
                    <bdi translate="no">{ "1, 2, 3, 3, 4, 4, 5" }</bdi>
                </Button>
            </PositionField>
        </>
    }
}

fn scramble_of(puzzle: &Puzzle, sizes: &str, goal: &str, seed: u64) -> Result<Board, Message> {
    let parsed = Board::parse(puzzle.clone(), sizes, goal, Switches::default());
    let board = parsed.map_err(|error| sentence(error.message()))?.board;
    Census::size(&board).map_err(|refusal| sentence(refusal.message()))?;
    Ok(board.scrambled(seed))
}
