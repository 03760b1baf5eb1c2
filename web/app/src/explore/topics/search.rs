use permuzzle_engine::maths::{BreadthFirstSearch, blocks::BLOCK, counting};
use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use permuzzle_solver::{Task, TaskKind};
use yew::prelude::*;

use super::search_side::{SearchSide, report};
use crate::{
    components::{Button, rich_text},
    explore::{topic_props::TopicProps, use_topic_input::use_topic_input},
    hooks::{Start, use_solver_task},
    route::{TopicInputs, reversal_link},
};

#[component]
pub fn SearchTopic(props: &TopicProps) -> Html {
    let language = use_language();
    let start = props.history.current();
    let (megabytes, set_megabytes) = use_topic_input(|inputs| &mut inputs.memory);
    let megabytes = megabytes.unwrap_or(64);
    let task =
        |two_sided| Some(Task::new(start, TaskKind::BreadthFirstSearch { two_sided, megabytes }));
    let two_sided = use_solver_task(task(true), Start::AtOnce);
    let one_sided = use_solver_task(task(false), Start::AtOnce);

    let Some(track) = start.puzzle().track() else { return Html::default() };
    let reports = [&one_sided, &two_sided].into_iter().filter_map(report);
    let most = reports.flat_map(|report| report.depths.concat()).max().unwrap_or(1);
    let capacity = BreadthFirstSearch::capacity(track, (megabytes as usize) << 20) / 1000 * 1000;
    let reachable = &counting::reachable(start);
    let session = &props.session;
    html! {
        <>
            <p>{ rich_text(message!(search_introduction), language) }</p>
            <div class="pair">
                <SearchSide
                    title={t!(language, search_one_sided)}
                    task={one_sided}
                    start={start.clone()}
                    {session}
                    {most}
                />
                <SearchSide
                    title={t!(language, search_two_sided)}
                    task={two_sided}
                    start={start.clone()}
                    {session}
                    {most}
                />
            </div>
            <div class="row">
                <span>{ t!(language, search_memory) }</span>
                for choice in TopicInputs::MEMORY {
                    <Button
                        pressed={choice == megabytes}
                        onclick={set_megabytes.reform(move |_| choice)}
                    >
                        { t!(language, search_megabytes, megabytes = choice) }
                    </Button>
                }
            </div>
            <p class="small-print">
                { rich_text(message!(search_capacity, megabytes, capacity, reachable), language) }
            </p>
            <div class="row">
                for blocks in 2..=3 {
                    <Button onclick={props.opens(reversal_link(blocks))}>
                        { t!(language, search_example, beads = BLOCK * blocks) }
                    </Button>
                }
            </div>
        </>
    }
}
