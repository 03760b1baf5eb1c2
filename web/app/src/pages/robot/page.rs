use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use permuzzle_robot::Robot;
use yew::prelude::*;

use crate::{
    components::{Checkbox, Copyable, Dialog, LocalCopyWarning, PageHeader},
    hooks::{use_keyed_state, use_navigator},
    platform::site,
    robot::Workbench,
    route::RobotRoute,
    stores::{RouteChange, use_storage},
};

/// Where the robot that was built last is kept.
const KEY: &str = "robot";

#[derive(PartialEq, Properties)]
pub struct RobotPageProps {
    pub route: RobotRoute,
}

#[component]
pub fn RobotPage(RobotPageProps { route }: &RobotPageProps) -> Html {
    use_language();
    let navigator = use_navigator();
    let storage = use_storage();
    let kept = use_memo(navigator.visit, |_| storage.get(KEY)?.parse::<Robot>().ok());
    // Editing a robot from a link takes the place of one's own, so that one stays a link away.
    let displaced = use_memo(navigator.visit, |_| {
        let linked = route.robot.as_ref()?;
        let robot = (*kept).clone().filter(|kept| kept != linked && !kept.blocks().is_empty())?;
        Some(RobotRoute { robot: Some(robot), ..route.clone() })
    });
    let is_sharing = use_keyed_state::<_, bool>(navigator.visit);

    let robot = route.robot.clone().or((*kept).clone()).unwrap_or_default();
    let shown = RobotRoute { robot: Some(robot.clone()), stack: route.stack.clone() };
    let change = navigator.changer().reform(RouteChange::Robot);
    let on_robot = change.reform({
        let shown = shown.clone();
        move |robot: Robot| {
            storage.set(KEY, &robot.to_string());
            RobotRoute { robot: Some(robot), ..shown.clone() }
        }
    });
    let on_stack = change.reform({
        let shown = shown.clone();
        move |stack| RobotRoute { stack, ..shown.clone() }
    });
    html! {
        <div class="page robot-page">
            <PageHeader title={t!(robot_title)}>
                <IconButton
                    class="quiet"
                    icon={IconKind::Share}
                    label={t!(share_title)}
                    onclick={is_sharing.setter().reform(|_| true)}
                />
            </PageHeader>
            <main>
                <div class="brief">
                    <p>{ t!(robot_question) }</p>
                    <Checkbox
                        label={t!(robot_burnt)}
                        checked={route.stack.puzzle().is_burnt()}
                        on_change={on_stack.reform(RobotRoute::usual_stack)}
                    />
                    if let Some(own) = &*displaced {
                        <a class="way-back" href={own.to_string()}>
                            { t!(robot_open_own) }
                        </a>
                    }
                </div>
                <Workbench
                    key={navigator.visit}
                    {robot}
                    stack={route.stack.clone()}
                    {on_robot}
                    {on_stack}
                />
            </main>
            if is_sharing.get() {
                <Dialog title={t!(share_title)} on_close={is_sharing.setter().reform(|()| false)}>
                    <Copyable
                        label={t!(share_link)}
                        value={format!("{}{shown}", site::page_address())}
                    />
                    <LocalCopyWarning />
                </Dialog>
            }
        </div>
    }
}
