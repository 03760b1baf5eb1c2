use permuzzle_engine::{
    Board,
    maths::{BreadthFirstEnd, BreadthFirstReport},
    notation::read_moves,
    text,
};
use permuzzle_messages::{Language, message, t};
use permuzzle_player::{Session, language::use_language};
use permuzzle_solver::Finding;
use yew::prelude::*;

use super::watch::on_watch;
use crate::{
    components::{Button, rich_text},
    explore::{
        figures::{Bar, BarChart},
        parts::TaskControls,
    },
    history::with_moves_ahead,
    hooks::SolverTask,
};

#[derive(PartialEq, Properties)]
pub struct SearchSideProps {
    pub title: AttrValue,
    pub task: SolverTask,
    pub start: Board,
    pub session: Session,
    /// Where the chart's scale ends.
    pub most: u32,
}

/// One breadth-first search, as it runs.
#[component]
pub fn SearchSide(SearchSideProps { title, task, start, session, most }: &SearchSideProps) -> Html {
    let language = use_language();
    let progress = |report: &BreadthFirstReport| {
        let seen = message!(search_positions, count = positions_seen(report));
        let mut solution = None;
        let summary = match &report.end {
            None => message!(search_so_far, seen),
            Some(BreadthFirstEnd::OutOfMemory) => message!(search_out_of_memory, seen),
            Some(BreadthFirstEnd::Exhausted) => message!(search_impossible, seen),
            Some(BreadthFirstEnd::Found(moves)) => {
                let moves = read_moves(start.puzzle(), moves).unwrap_or_default();
                solution = Some(with_moves_ahead(start, &moves));
                message!(search_found, moves = text::move_count(start.puzzle(), moves.len()), seen)
            }
        };
        html! {
            <>
                <p>{ rich_text(summary, language) }</p>
                <BarChart bars={bars(report, language)} most={*most} />
                if let Some(solution) = solution {
                    <div class="row">
                        <Button onclick={on_watch(session, solution)}>
                            { t!(language, search_watch) }
                        </Button>
                    </div>
                }
            </>
        }
    };
    html! {
        <section>
            <h3>{ title }</h3>
            if let Some(report) = report(task) {
                { progress(report) }
            }
            <TaskControls task={task.clone()} />
        </section>
    }
}

pub fn report(task: &SolverTask) -> Option<&BreadthFirstReport> {
    match task.finding.as_deref()? {
        Finding::BreadthFirstSearch(report) => Some(report),
        _ => None,
    }
}

/// How many positions a search has seen. Where there is no way, that is the count of the side that
/// ran out, which has seen the most.
fn positions_seen(report: &BreadthFirstReport) -> u64 {
    let total = |levels: &Vec<u32>| levels.iter().copied().map(u64::from).sum::<u64>();
    let [from_start, from_goal] = report.depths.each_ref().map(total);
    match report.end {
        Some(BreadthFirstEnd::Exhausted) => from_start.max(from_goal),
        _ => from_start + from_goal,
    }
}

/// A bar for each level. Those from the start run down to meet those from the goal.
fn bars(
    BreadthFirstReport { depths: [from_start, from_goal], .. }: &BreadthFirstReport,
    language: &Language,
) -> Vec<Bar> {
    let bar = |label, &value: &u32| Bar { label, value, onclick: None };
    let outward = from_start
        .iter()
        .enumerate()
        .map(|(depth, count)| bar(t!(language, search_from_start, depth), count));
    let inward = from_goal
        .iter()
        .enumerate()
        .map(|(depth, count)| bar(t!(language, search_from_goal, depth), count));
    outward.chain(inward.rev()).collect()
}
