use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::svg_values::path_through;

/// The edges of the plot, within a picture of 430 by 276.
const LEFT: i32 = 36;
const RIGHT: i32 = 358;
const TOP: i32 = 12;
const BOTTOM: i32 = 232;
const RULE_EVERY: usize = 5;
const LINE_CLASSES: [&str; 4] = ["first", "second", "third", "fourth"];

#[derive(PartialEq)]
pub struct Series {
    /// A formula, which is the same in every language.
    pub name: &'static str,
    /// The values, beginning with that for one pancake.
    pub values: Vec<f32>,
    /// How many of its points are drawn solid, if its points are drawn; the rest are hollow.
    pub solid: Option<usize>,
}

#[derive(PartialEq, Properties)]
pub struct LineChartProps {
    pub description: AttrValue,
    /// The lines, from the one that ends highest to the one that ends lowest.
    pub series: Vec<Series>,
    /// Where the scale ends.
    pub most: i32,
    /// A number of pancakes to pick out.
    #[prop_or_default]
    pub marked: Option<usize>,
}

/// Lines against the number of pancakes, each named at its end.
#[component]
pub fn LineChart(LineChartProps { description, series, most, marked }: &LineChartProps) -> Html {
    let language = use_language();
    let count = series[0].values.len();
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as i32 / (count as i32 - 1);
    let y = |value: f32| BOTTOM - ((BOTTOM - TOP) as f32 * value.max(0.0) / *most as f32) as i32;
    let label = |class: &'static str, x: i32, y: i32, text: String| {
        html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> }
    };
    // A name that would overlap the one above is pushed down.
    let mut first_free_y = 0;
    let lines = LINE_CLASSES.into_iter().zip(series).map(|(class, series)| {
        let points = Vec::from_iter((0..count).map(|index| (x(index), y(series.values[index]))));
        let name_y = (points[count - 1].1 + 5).max(first_free_y);
        first_free_y = name_y + 15;
        html! {
            <g {class} data-solid={series.solid.map(|_| "true")}>
                <path d={path_through(points.clone())} />
                { label("", RIGHT + 9, name_y, series.name.into()) }
                if let Some(solid) = series.solid {
                    for (index, (x, y)) in points.into_iter().enumerate() {
                        <circle
                            class={classes!((index >= solid).then_some("hollow"))}
                            cx={x.to_string()}
                            cy={y.to_string()}
                            r="4"
                        />
                    }
                }
            </g>
        }
    });
    html! {
        <svg class="chart" viewBox="0 0 430 276" role="img" aria-label={description}>
            { label("middle", (LEFT + RIGHT) / 2, BOTTOM + 38, t!(language, explore_pancakes_n)) }
            for value in (0..=*most).step_by(RULE_EVERY) {
                <path
                    class="rule"
                    d={path_through([(LEFT, y(value as f32)), (RIGHT, y(value as f32))])}
                />
                { label("end", LEFT - 10, y(value as f32) + 5, value.to_string()) }
            }
            for index in (0..count).step_by(2) {
                { label("middle", x(index), BOTTOM + 20, (index + 1).to_string()) }
            }
            if let Some(pancakes) = marked {
                <path
                    class="marker"
                    d={path_through([(x(pancakes - 1), TOP), (x(pancakes - 1), BOTTOM)])}
                />
            }
            { for lines }
        </svg>
    }
}
