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
use web_sys::{Element, HtmlDialogElement, HtmlElement};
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
    use_menu_behaviour(on_close);
    let close = on_close.clone();
    let close_on_choice = move |click: MouseEvent| {
        let target = click.target_dyn_into::<Element>();
        if target.and_then(|it| it.closest("button:not([aria-disabled]), a").ok()?).is_some() {
            close.emit(());
        }
    };
    html! {
        <Dialog class="more" title={t!(language, more_title)} {on_close}>
            <div class="groups" onclick={close_on_choice}>
                if allows_solver || !help.is_empty() {
                    <MenuGroup title={t!(language, more_help)}>
                        for tool in help {
                            <ToolButton {session} {tool} class={classes!((tool == Tool::Solve).then_some("narrow-only"))} />
                        }
                        if allows_solver {
                            { captioned(t!(language, player_solver), html! { <SolverChoice {session} /> }) }
                        }
                    </MenuGroup>
                }
                if has_moves || can_redo {
                    <MenuGroup title={t!(language, more_look_back)} is_narrow_only={is_watching || !has_moves}>
                        <ToolButton {session} tool={Tool::Redo} class="narrow-only" />
                        if is_watching {
                            <ToolButton {session} tool={Tool::Undo} />
                        } else if has_moves {
                            for tool in [Tool::Play, Tool::StepBack, Tool::StepForward] {
                                <ToolButton {session} {tool} />
                            }
                        }
                        { captioned(t!(language, player_speed), html! { <SpeedChoice {session} /> }) }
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
    }
}

/// A list of choices, with the name that only a screen reader would otherwise be told.
fn captioned(name: String, choice: Html) -> Html {
    html! { <p class="captioned"><small aria-hidden="true">{ name }</small>{ choice }</p> }
}

/// Has a click outside the menu close it, and the arrow keys move through it.
#[hook]
fn use_menu_behaviour(on_close: &Callback<()>) {
    let on_close = on_close.clone();
    let on_click = move |click: Event| {
        // A modal dialog is itself the target of any click outside it.
        if click.target_dyn_into::<HtmlDialogElement>().is_some() {
            on_close.emit(());
        }
    };
    use_window_event("click", Priority::Last, on_click.into());
    let on_key = |key: Event| step_with_arrows(key.unchecked_ref()).unwrap_or_default();
    use_window_event("keydown", Priority::Last, on_key.into());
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
