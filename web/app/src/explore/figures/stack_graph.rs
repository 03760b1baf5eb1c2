use std::rc::Rc;

use permuzzle_engine::{Board, Move, maths::Graph, notation::write_list};
use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use permuzzle_scene::rod_colour;
use yew::prelude::*;

use super::{
    graph_layout::{GraphLayout, SIZE, lay_out},
    neighbourhood::lay_out_neighbourhood,
    svg_values::hex_colour,
};

#[derive(PartialEq, Properties)]
pub struct StackGraphProps {
    pub graph: Rc<Graph>,
    /// Whether it is only the part of a graph that is round its first node.
    pub is_neighbourhood: bool,
    /// The nodes that have been visited, in order.
    pub walk: Vec<usize>,
    pub on_pick: Callback<usize>,
}

/// Stacks of a few pieces, and every flip between them.
#[component]
pub fn StackGraph(
    StackGraphProps { graph, is_neighbourhood, walk, on_pick }: &StackGraphProps,
) -> Html {
    let language = use_language();
    let lay_out = if *is_neighbourhood { lay_out_neighbourhood } else { lay_out };
    let layout = use_memo(graph.clone(), |graph| lay_out(graph));
    let edges = use_memo(graph.clone(), |graph| edges(graph, &layout));
    let walked: String = walk.windows(2).map(|step| layout.curve(step[0], step[1])).collect();
    let transform = |node: usize| {
        let centre = layout.places[node];
        format!(
            "translate({} {}) scale({}e-2)",
            centre.x as i32,
            centre.y as i32,
            2 * layout.radius
        )
    };
    let stacks = message!(graph_stacks, count = graph.nodes.len());
    html! {
        <svg
            class="stack-graph"
            viewBox={format!("0 0 {SIZE} {SIZE}")}
            role="img"
            aria-label={t!(language, graph_description, stacks, flips = graph.edges.len())}
        >
            { (*edges).clone() }
            <path class="walk" d={walked} />
            for (node, (board, distance)) in graph.nodes.iter().enumerate() {
                <g
                    class={classes!("node", (*distance == 0).then_some("origin"))}
                    aria-current={(walk.last() == Some(&node)).then_some("true")}
                    transform={transform(node)}
                    onclick={on_pick.reform(move |_| node)}
                >
                    <title>{ write_list(board.pieces()) }</title>
                    <circle r="50" />
                    { rods(board) }
                    <circle class="badge" cx="42" cy="-38" r="20" />
                    <text x="42" y="-27">{ *distance }</text>
                </g>
            }
        </svg>
    }
}

fn edges(graph: &Graph, layout: &GraphLayout) -> Html {
    let size = |mv| if let Move::Flip(_, size) = mv { size } else { 0 };
    html! {
        for &(from, to, mv) in &graph.edges {
            <path class="edge" d={layout.curve(from, to)} data-flip={size(mv).to_string()} />
        }
    }
}

/// A stack as coloured rods, within a circle of radius 50.
fn rods(board: &Board) -> Html {
    let sizes = board.sizes();
    let count = board.pieces().len() as i32;
    let rod = |(place, &piece): (i32, &i16)| {
        let half_width = 11 + 7 * sizes.partition_point(|&size| size < piece.abs()) as i32;
        let top = 15 * place - 15 * count / 2;
        let crust = if piece < 0 { top } else { top + 10 };
        let [x, width] =
            [-half_width, 2 * half_width].map(|length| AttrValue::from(length.to_string()));
        let fill = hex_colour(rod_colour(piece.unsigned_abs()));
        html! {
            <>
                <rect x={&x} y={top.to_string()} width={&width} height="14" rx="3" {fill} />
                if board.puzzle().is_burnt() {
                    <rect class="crust" {x} y={crust.to_string()} {width} height="4" />
                }
            </>
        }
    };
    (0..).zip(board.pieces()).map(rod).collect()
}
