use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

#[derive(PartialEq)]
pub struct Bar {
    /// The label, which no other bar of the chart may share.
    pub label: String,
    pub value: u32,
    pub onclick: Option<Callback<MouseEvent>>,
}

#[derive(PartialEq, Properties)]
pub struct BarChartProps {
    pub bars: Vec<Bar>,
    /// Where the scale ends.
    pub most: u32,
}

#[component]
pub fn BarChart(BarChartProps { bars, most }: &BarChartProps) -> Html {
    let language = use_language();
    let bar = |Bar { label, value, onclick }: &Bar| {
        let thousandths = 1000 * u64::from(*value) / u64::from(*most).max(1);
        let content = html! {
            <>
                <span>{ label }</span>
                <i ~style={format!("--share:{thousandths}")} />
                <b>{ t!(language, explore_count, count = *value) }</b>
            </>
        };
        match onclick {
            Some(onclick) => {
                html! {
                    <button key={&**label} class="bar" type="button" {onclick}>{ content }</button>
                }
            }
            None => html! { <div key={&**label} class="bar">{ content }</div> },
        }
    };
    html! { <div class="bars">{ for bars.iter().map(bar) }</div> }
}
