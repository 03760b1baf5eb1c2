use permuzzle_courses::Day;
use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    ending::StarRow,
    language::use_language,
};
use yew::prelude::*;

use crate::{platform::dates, route::Route, stores::Learner};

const DAYS_SHOWN: u32 = 28;

#[derive(PartialEq, Properties)]
pub(super) struct CalendarProps {
    /// The day that is being played.
    pub day: Day,
    pub today: Day,
    pub learner: Learner,
}

/// Four weeks of days, any of which can be played. A day that was missed looks like any other.
#[component]
pub(super) fn Calendar(&CalendarProps { day, today, ref learner }: &CalendarProps) -> Html {
    let language = use_language();
    let next_monday = today.0 + 7 - today.weekday();
    let pages_back = use_state(|| (next_monday - 1 - day.0) / DAYS_SHOWN);
    let first = next_monday.saturating_sub((*pages_back + 1) * DAYS_SHOWN).max(Day::FIRST_MONDAY.0);
    let days = Vec::from_iter((first..first + DAYS_SHOWN).map(Day).filter(|&day| day <= today));
    let turn = |by: i32| {
        let pages_back = pages_back.clone();
        move |_| pages_back.set(pages_back.saturating_add_signed(by))
    };
    let link = |&other: &Day| {
        let href =
            Route::Daily(if other == today { "".into() } else { dates::write_day(other).into() });
        html! {
            <a href={href.to_string()} aria-current={(other == day).then_some("date")}>
                <time class="unseen">{ dates::day_name(other, &[("dateStyle", "full")], language) }</time>
                <span aria-hidden="true">{ dates::write_day(other)[8..].trim_start_matches('0') }</span>
                if let Some(earned) = learner.on(other).earned() { <StarRow stars={earned.stars} /> }
            </a>
        }
    };
    html! {
        <>
            <h3>{ t!(language, daily_days_played, count = learner.days_played()) }</h3>
            <div class="weeks">
                <IconButton
                    class="round quiet"
                    icon={IconKind::StepBack}
                    label={t!(language, daily_earlier)}
                    disabled={first == Day::FIRST_MONDAY.0}
                    onclick={turn(1)}
                />
                <p aria-live="polite">
                    { t!(language, daily_from) }{ " " }
                    <time>{ dates::day_name(Day(first), &[("dateStyle", "medium")], language) }</time>
                </p>
                <IconButton
                    class="round quiet"
                    icon={IconKind::StepForward}
                    label={t!(language, daily_later)}
                    disabled={*pages_back == 0}
                    onclick={turn(-1)}
                />
            </div>
            <div class="calendar">
                for day in (first..first + 7).map(Day) {
                    <time aria-hidden="true">{ dates::day_name(day, &[("weekday", "narrow")], language) }</time>
                }
                { for days.iter().map(link) }
            </div>
        </>
    }
}
