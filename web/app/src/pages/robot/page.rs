use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use permuzzle_robot::Robot;
use yew::prelude::*;

use crate::{
    components::{Checkbox, Copyable, Dialog, PageHeader, PublishedCopy, use_shared_address},
    hooks::{use_keyed_state, use_navigator},
    records::Plain,
    robot::Workbench,
    route::{RobotRoute, Route},
    stores::{RouteChange, use_records, use_stored},
};

#[derive(Clone, PartialEq, Properties)]
pub struct RobotPageProps {
    pub route: RobotRoute,
}

#[component]
pub fn RobotPage(RobotPageProps { route }: &RobotPageProps) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    let records = use_records();
    let page = use_shared_address().page;
    let kept = use_stored(|records| records.get(&built_last()));
    // An edit takes the place of a robot from before a link or from another tab, so that one stays
    // a link away.
    let displaced = use_keyed_state::<_, Option<Robot>>(navigator.visit);
    let is_sharing = use_keyed_state::<_, bool>(navigator.visit);

    let robot = route.robot.as_ref().or(kept.as_deref()).cloned().unwrap_or_default();
    let shown = RobotRoute { robot: Some(robot.clone()), stack: route.stack.clone() };
    let other =
        kept.as_deref().filter(|kept| is_another(kept, &robot)).cloned().or(displaced.get());
    let other = other.map(|other| RobotRoute { robot: Some(other), ..route.clone() });
    let change = navigator.changer().reform(RouteChange::Robot);
    let on_robot = change.reform({
        let shown = shown.clone();
        let navigator = navigator.clone();
        move |robot: Robot| {
            records.update(&built_last(), |kept| {
                if let Route::Robot(RobotRoute { robot: Some(edited), .. }) =
                    navigator.latest_route()
                    && kept.as_ref().is_some_and(|kept| is_another(kept, &edited))
                {
                    displaced.set(kept);
                }
                Some(robot.clone())
            });
            RobotRoute { robot: Some(robot), ..shown.clone() }
        }
    });
    let on_stack = change.reform({
        let shown = shown.clone();
        move |stack| RobotRoute { stack, ..shown.clone() }
    });
    html! {
        <div class="page robot-page">
            <PageHeader title={t!(language, robot_title)}>
                <IconButton
                    class="quiet"
                    icon={IconKind::Share}
                    label={t!(language, share_title)}
                    onclick={is_sharing.setter().reform(|_| true)}
                />
            </PageHeader>
            <main>
                <div class="brief">
                    <p>{ t!(language, robot_question) }</p>
                    <Checkbox
                        label={t!(language, robot_burnt)}
                        checked={route.stack.puzzle().is_burnt()}
                        on_change={on_stack.reform(RobotRoute::usual_stack)}
                    />
                    if let Some(own) = other {
                        <a class="way-back" href={own.to_string()}>
                            { t!(language, robot_open_own) }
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
                <Dialog
                    title={t!(language, share_title)}
                    on_close={is_sharing.setter().reform(|()| false)}
                >
                    <PublishedCopy />
                    <Copyable
                        label={t!(language, share_link)}
                        value={format!("{page}{shown}")}
                    />
                </Dialog>
            }
        </div>
    }
}

fn built_last() -> Plain<Robot> {
    Plain::new("robot")
}

fn is_another(kept: &Robot, shown: &Robot) -> bool {
    kept != shown && !kept.blocks().is_empty()
}
