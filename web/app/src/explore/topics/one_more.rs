use permuzzle_engine::{Move, Solution, Solver, maths::pancakes, text};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::watch::on_watch;
use crate::{
    components::{Button, rich_text},
    explore::{
        parts::{Callout, Race, TaskControls, TitledGame},
        topic_props::TopicProps,
        use_pancake_number::use_pancake_number,
        use_solution::use_solution,
    },
    history::with_moves_ahead,
    route::PLAIN_PANCAKES,
};

#[component]
pub fn OneMoreTopic(props: &TopicProps) -> Html {
    let language = use_language();
    let stack = props.history.current();
    let n = stack.pieces().len() - 1;
    let largest = stack.target()[n];
    let sinking = pancakes::sink_largest(stack);
    let mut sunk = with_moves_ahead(stack, &sinking);
    sunk.seek(sinking.len());
    let rest = pancakes::without_largest(sunk.current(), &[]).map(|(rest, _)| rest);
    let number = use_pancake_number(n, props.seed);
    let rest_task = use_solution(rest, Solver::Optimal);
    let whole_task = use_solution(Some(stack.clone()), Solver::Optimal);

    let at_most_two_more = |solution: &Solution| {
        let rest = Vec::from_iter(solution.moves());
        let moves = [&sinking[..], &rest].concat();
        let message = message!(
            one_more_sum,
            sinking = flips(&sinking),
            largest,
            rest = flips(&rest),
            total = moves.len(),
            n,
            number = number.message(),
            most = number.flips + 2,
        );
        html! {
            <>
                <Callout {message} />
                <div class="row">
                    <Button onclick={on_watch(&props.session, with_moves_ahead(stack, &moves))}>
                        { t!(language, one_more_act_out) }
                    </Button>
                </div>
            </>
        }
    };
    let never_fewer = |solution: &Solution| {
        let moves = Vec::from_iter(solution.moves());
        let (smaller, fewer) = pancakes::without_largest(stack, &moves)?;
        let games = [
            TitledGame {
                title: t!(language, one_more_all, count = n + 1, moves = flips(&moves)),
                history: with_moves_ahead(stack, &moves),
            },
            TitledGame {
                title: t!(language, one_more_without, largest, moves = flips(&fewer)),
                history: with_moves_ahead(&smaller, &fewer),
            },
        ];
        Some(html! { <Race {games} /> })
    };
    html! {
        <>
            { rich_text(message!(about_one_more_upper), language) }
            if let Some(solution) = rest_task.solution() {
                { at_most_two_more(solution) }
            }
            <TaskControls task={rest_task.clone()} />
            { rich_text(message!(about_one_more_lower), language) }
            if let Some(race) = whole_task.solution().and_then(never_fewer) {
                { race }
            }
            <TaskControls task={whole_task.clone()} />
        </>
    }
}

fn flips(moves: &[Move]) -> Message {
    text::move_count(&PLAIN_PANCAKES, moves.len())
}
