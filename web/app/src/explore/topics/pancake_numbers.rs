use permuzzle_engine::maths::pancakes::HARDEST;
use permuzzle_messages::{Argument, Language, message, sentences, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{Button, Table, rich_text},
    explore::{
        figures::{LineChart, Series},
        topic_props::TopicProps,
        use_census::use_census,
        use_pancake_number::{LARGEST_COUNTED_STACK, PancakeNumber, countable_stack},
    },
    stores::{SolverCache, use_store},
};

/// Up to here the numbers are computed without being asked for.
const QUICKLY_COMPUTED: usize = 10;

#[component]
pub fn PancakeNumbersTopic(props: &TopicProps) -> Html {
    let language = use_language();
    let cache = use_store::<SolverCache>();
    let numbers =
        Vec::from_iter((1..=HARDEST.len()).map(|n| PancakeNumber::of(n, props.seed, &cache)));
    let computed = numbers.iter().take_while(|number| number.is_computed).count();
    // As each census finishes, this moves on to the next size.
    let next_census = use_census(countable_stack(computed + 1), props.seed);

    let offer = (QUICKLY_COMPUTED..LARGEST_COUNTED_STACK)
        .contains(&computed)
        .then(|| message!(pancake_numbers_next, pancakes = computed + 1));
    let headings = vec![
        "n".into(),
        "P(n)".into(),
        t!(language, pancake_numbers_source),
        "2n − 3".into(),
        "15n/14".into(),
        "18n/11".into(),
        t!(language, pancake_numbers_hardest),
    ];
    let row = |(n, number): (usize, &PancakeNumber)| {
        let (_, hardest) = HARDEST[n - 1];
        let source = match number.is_computed {
            true => t!(language, pancake_numbers_computed),
            false => t!(language, pancake_numbers_quoted),
        };
        html! {
            <tr aria-current={(n == props.history.start().pieces().len()).then_some("true")}>
                <td>{ n }</td>
                <td>{ number.flips }</td>
                <td>{ source }</td>
                <td>
                    { if n < 2 {
                        t!(language, pancake_numbers_none)
                    } else {
                        (2 * n - 3).to_string()
                    } }
                </td>
                <td>{ to_one_decimal(15 * n, 14, language) }</td>
                <td>{ to_one_decimal(18 * n, 11, language) }</td>
                <td>
                    <Button
                        class="link"
                        onclick={props.opens(format!("pancakes?position={hardest},"))}
                    >
                        { t!(language, pancake_numbers_play) }
                    </Button>
                </td>
            </tr>
        }
    };
    html! {
        <>
            <p>{ rich_text(message!(pancake_numbers_introduction), language) }</p>
            <LineChart
                description={t!(language, pancake_numbers_chart)}
                series={series(&numbers, computed)}
                most=35
            />
            <p class="small-print">
                { sentences(
                    [message!(pancake_numbers_legend)].into_iter().chain(offer)).text(language,
                ) }
            </p>
            if computed < LARGEST_COUNTED_STACK { { next_census.controls(language) } }
            <p>{ t!(language, pancake_numbers_bounds) }</p>
            <Table label={t!(language, pancake_numbers_table)} {headings}>
                { for (1..).zip(&numbers).map(row) }
            </Table>
        </>
    }
}

fn series(numbers: &[PancakeNumber], computed: usize) -> Vec<Series> {
    let line = |name, value: fn(f32) -> f32| Series {
        name,
        values: (1..=numbers.len()).map(|n| value(n as f32)).collect(),
        solid: None,
    };
    let values = numbers.iter().map(|number| number.flips as f32).collect();
    vec![
        line("2n − 3", |n| 2.0 * n - 3.0),
        line("18n/11", |n| 18.0 / 11.0 * n),
        Series { name: "P(n)", values, solid: Some(computed) },
        line("15n/14", |n| 15.0 / 14.0 * n),
    ]
}

fn to_one_decimal(numerator: usize, denominator: usize, language: &Language) -> String {
    let digits = format!("{:.1}", numerator as f32 / denominator as f32);
    t!(language, verbatim, text = Argument::Decimal(digits))
}
