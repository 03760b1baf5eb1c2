use permuzzle_messages::{Language, Message, sentence, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use permuzzle_robot::{Block, Robot};
use yew::prelude::*;

use super::{listing::Listing, palette::BlockPalette};
use crate::components::{Button, ErrorText, Select};

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub robot: Robot,
    pub is_burnt: bool,
    pub lit: Option<usize>,
    pub on_change: Callback<Robot>,
}

/// A robot, with the index of the block that is picked in it.
#[derive(Clone)]
struct Edited {
    robot: Robot,
    picked: Option<usize>,
}

/// The palette, and the instructions that it adds to. A new block goes after the one that is picked.
#[component]
pub(super) fn Editor(EditorProps { robot, is_burnt, lit, on_change }: &EditorProps) -> Html {
    let language = use_language();
    let picked_index = use_state(|| None::<usize>);
    let earlier = use_mut_ref(Vec::<Edited>::new);
    let refusal = use_state(|| None::<Message>);
    let count = robot.blocks().len();
    let picked = picked_index.filter(|&index| index < count);

    let show = on_change.reform({
        let picked_index = picked_index.setter();
        let refusal = refusal.setter();
        move |Edited { robot, picked }| {
            picked_index.set(picked);
            refusal.set(None);
            robot
        }
    });
    let edit = show.reform({
        let earlier = earlier.clone();
        let before = Edited { robot: robot.clone(), picked };
        move |after| {
            earlier.borrow_mut().push(before.clone());
            after
        }
    });
    let on_add = {
        let robot = robot.clone();
        let edit = edit.clone();
        let refusal = refusal.setter();
        let index = picked.map_or(count, |picked| picked + 1);
        move |block| match robot.with_block(index, block) {
            Ok(robot) => edit.emit(Edited { robot, picked: Some(index) }),
            Err(error) => refusal.set(Some(sentence(error.message()))),
        }
    };
    let can_undo = !earlier.borrow().is_empty();
    let undo = move |_| {
        let before = earlier.borrow_mut().pop();
        before.into_iter().for_each(|before| show.emit(before));
    };

    let tool = |icon, label: String, result: Option<Edited>| {
        let disabled = result.is_none();
        let onclick = result.map(|result| edit.reform(move |_| result.clone())).unwrap_or_default();
        html! { <IconButton class="round" {icon} {label} {disabled} {onclick} /> }
    };
    let moved_to = |other: Option<usize>| {
        Some(Edited { robot: robot.swapped(picked?, other?)?, picked: other })
    };
    let moved_up = moved_to(picked.and_then(|index| index.checked_sub(1)));
    let moved_down = moved_to(picked.map(|index| index + 1));
    let removed = picked.map(|index| Edited {
        robot: robot.without(index),
        picked: index.min(robot.partner(index)).checked_sub(1),
    });
    let content = {
        let robot = robot.clone();
        let edit = edit.clone();
        let pick = picked_index.setter().to_callback();
        Callback::from(move |index| {
            block_controls(&robot, index, picked == Some(index), &pick, &edit, language)
        })
    };
    let what_is_picked = picked.map(|index| {
        t!(language, robot_picked, number = index + 1, block = robot.blocks()[index].message())
    });
    html! {
        <>
            <BlockPalette is_burnt={*is_burnt} {on_add} />
            <div class="program">
                <div class="row">
                    <h2>{ t!(language, robot_instructions) }</h2>
                    { tool(IconKind::Up, t!(language, robot_move_up), moved_up) }
                    { tool(IconKind::Down, t!(language, robot_move_down), moved_down) }
                    { tool(IconKind::Close, t!(language, robot_remove), removed) }
                    <IconButton
                        class="round"
                        icon={IconKind::Undo}
                        label={t!(language, player_undo)}
                        disabled={!can_undo}
                        onclick={undo}
                    />
                </div>
                if count == 0 {
                    <p class="no-blocks">{ t!(language, robot_no_blocks) }</p>
                } else {
                    <Listing robot={robot.clone()} lit={*lit} {content} />
                }
                <p class="small-print" aria-live="polite">{ what_is_picked }</p>
                if let Some(error) = (*refusal).clone() {
                    <ErrorText {error} />
                }
            </div>
        </>
    }
}

/// A button that picks a block, and a menu for its number if it has one.
fn block_controls(
    robot: &Robot,
    index: usize,
    is_picked: bool,
    pick: &Callback<Option<usize>>,
    edit: &Callback<Edited>,
    language: &Language,
) -> Html {
    let block = robot.blocks()[index];
    let robot = robot.clone();
    let least = *Block::COUNTS.start();
    let on_choose = edit.reform(move |option: usize| Edited {
        robot: robot.with_count(index, least + option as u8),
        picked: Some(index),
    });
    html! {
        <>
            <Button pressed={is_picked} onclick={pick.reform(move |_| Some(index))}>
                { block.message().text(language) }
            </Button>
            if let Some(count) = block.count() {
                <Select
                    label={t!(language, robot_count, number = index + 1)}
                    options={Vec::from_iter(Block::COUNTS.map(|count| count.to_string()))}
                    chosen={usize::from(count - least)}
                    {on_choose}
                />
            }
        </>
    }
}
