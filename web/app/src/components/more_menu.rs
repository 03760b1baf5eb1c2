//! What the play screen does not show, grouped by what people want to do. Whatever a wide screen
//! has room for is `narrow-only` here.

use permuzzle_messages::t;
use permuzzle_player::{
    Exercise, Game, Session, Tool,
    components::{IconButton, IconKind, SolverChoice, SpeedChoice, ToolButton},
    hooks::use_game,
    language::use_language,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{AppDialogs, Checkbox, Dialog, LanguageButton};
use crate::{
    hooks::{Priority, use_window_event},
    stores::{Settings, Switch, use_records, use_stored},
};

#[derive(Clone, PartialEq, Properties)]
pub struct MoreMenuProps {
    pub session: Session,
    pub exercise: Option<Exercise>,
    pub sound: Switch,
    pub on_close: Callback<()>,
    /// The page's own groups.
    pub children: Html,
}

#[component]
pub fn MoreMenu(
    MoreMenuProps { session, exercise, sound, on_close, children }: &MoreMenuProps,
) -> Html {
    let language = use_language();
    let AppDialogs { open_keys, .. } = use_context().unwrap_or_default();
    let is_watching = use_game(session, Game::is_watching);
    let has_moves = use_game(session, |game| !game.history.moves().is_empty());
    let can_redo = use_game(session, Game::can_redo);
    let in_row = Tool::first_help(exercise.as_ref(), use_game(session, Game::is_teaching));
    let is_allowed = |tool: &Tool| tool.is_allowed(exercise.as_ref());
    let help = Vec::from_iter(
        Tool::FURTHER_HELP.into_iter().filter(is_allowed).filter(|&it| Some(it) != in_row),
    );
    let allows_solver = is_allowed(&Tool::Solve);
    // The second half of a double click on More must not choose whatever has come under it.
    let has_had_a_click = use_mut_ref(|| false);
    let guard = move |click: Event| {
        if click.unchecked_ref::<MouseEvent>().detail() > 1 && !*has_had_a_click.borrow() {
            click.prevent_default();
            click.stop_propagation();
        }
        has_had_a_click.replace(true);
    };
    use_window_event("click", Priority::First, guard.into());
    let on_close = on_close.clone();
    let close = on_close.clone();
    let onclick = move |click: MouseEvent| {
        let Some(target) = click.target_dyn_into::<Element>() else { return };
        let is_choice = matches!(target.closest("button:not([aria-disabled]), a"), Ok(Some(_)));
        // A click outside a modal dialog has the dialog itself as its target.
        if is_choice || target.tag_name() == "DIALOG" {
            close.emit(());
        }
    };
    html! {
        <div {onclick} onkeydown={|key| step_with_arrows(&key).unwrap_or_default()}>
            <Dialog class="more" title={t!(language, more_title)} {on_close}>
                <div class="groups">
                    if allows_solver || !help.is_empty() {
                        <MenuGroup title={t!(language, more_help)}>
                            for tool in help {
                                <ToolButton {session} {tool} class={classes!((tool == Tool::Solve).then_some("narrow-only"))} />
                            }
                            if allows_solver {
                                <SolverChoice {session} />
                            }
                        </MenuGroup>
                    }
                    if has_moves || can_redo {
                        <MenuGroup title={t!(language, more_look_back)} is_narrow_only={is_watching || !has_moves}>
                            <ToolButton {session} tool={Tool::Redo} class="narrow-only" />
                            if is_watching {
                                <ToolButton {session} tool={Tool::Undo} />
                                <SpeedChoice {session} />
                            } else if has_moves {
                                for tool in [Tool::Play, Tool::StepBack, Tool::StepForward] {
                                    <ToolButton {session} {tool} />
                                }
                            }
                        </MenuGroup>
                    }
                    { children.clone() }
                    <MenuGroup title={t!(language, more_settings)}>
                        <SwitchBox switch={*sound} label={t!(language, more_sound)} />
                        if *sound == Switch::Sound {
                            <SwitchBox switch={Switch::Timer} label={t!(language, more_timer)} />
                        }
                        <LanguageButton />
                        <IconButton
                            icon={IconKind::Keys}
                            label={t!(language, keys_title)}
                            part="extras"
                            onclick={open_keys.reform(drop)}
                        />
                    </MenuGroup>
                </div>
            </Dialog>
        </div>
    }
}

/// Has Up and Down move the focus through the menu. In a list of choices they keep their own use.
fn step_with_arrows(key: &KeyboardEvent) -> Option<()> {
    let here: Element = key.target_dyn_into().filter(|it: &Element| it.tag_name() != "SELECT")?;
    let all = here.closest("dialog").ok()??.query_selector_all("button, a, input, select").ok()?;
    let items =
        (0..all.length()).filter_map(|index| all.item(index)?.dyn_into::<HtmlElement>().ok());
    let items = Vec::from_iter(items.filter(|item| item.offset_width() > 0));
    let step = match &*key.key() {
        "ArrowDown" => 1,
        "ArrowUp" => items.len() - 1,
        _ => return None,
    };
    key.prevent_default();
    let index = items.iter().position(|item| **item == here)?;
    items[(index + step) % items.len()].focus().ok()
}

#[derive(PartialEq, Properties)]
pub struct MenuGroupProps {
    pub title: AttrValue,
    /// Whether a wide screen shows all of it already.
    #[prop_or_default]
    pub is_narrow_only: bool,
    pub children: Html,
}

#[component]
pub fn MenuGroup(MenuGroupProps { title, is_narrow_only, children }: &MenuGroupProps) -> Html {
    html! {
        <div role="group" class={classes!(is_narrow_only.then_some("narrow-only"))} aria-label={title}>
            <small aria-hidden="true">{ title }</small>
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SwitchBoxProps {
    switch: Switch,
    label: AttrValue,
}

#[component]
fn SwitchBox(&SwitchBoxProps { switch, ref label }: &SwitchBoxProps) -> Html {
    let records = use_records();
    let checked = use_stored(move |records| Settings(records).is_on(switch));
    html! { <Checkbox {label} {checked} on_change={move |is_on| Settings(&records).turn(switch, is_on)} /> }
}
