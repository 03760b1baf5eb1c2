use std::rc::Rc;

use permuzzle_courses::Day;
use permuzzle_engine::{History, Solver, excerpt, text};
use permuzzle_messages::{message, t};
use permuzzle_player::{
    Exercise,
    ending::{StarRow, Stars},
    language::use_language,
};
use permuzzle_solver::Task;
use yew::prelude::*;

use super::{calendar::Calendar, result::result_text};
use crate::{
    components::{Button, Copyable, Dialog, PageHeader, use_shared_address},
    hooks::{Start, use_keyed_state, use_navigator, use_solver_task},
    pages::starred::{PlayerSwitch, StarredPuzzle, WithPlayer, use_kept_game},
    platform::dates,
    route::{Notice, Route},
    stores::{Learner, use_stored},
};

#[derive(Clone, PartialEq, Properties)]
pub struct DailyPageProps {
    /// The date in the address, if there is one.
    pub date: Rc<str>,
}

#[component]
pub fn DailyPage(DailyPageProps { date }: &DailyPageProps) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    // Midnight does not take a game away from under the player.
    let today = *use_memo(navigator.visit, |_| dates::today());
    let asked = dates::read_day(date).filter(|&day| day <= today);
    let mistake = (asked.is_none() && !date.is_empty())
        .then(|| message!(daily_bad_date, date = excerpt(date)));
    use_effect_with(navigator, |navigator| {
        mistake.into_iter().for_each(|clause| navigator.set_notice(Some(Notice::bad_link(clause))));
    });
    let day = asked.unwrap_or(today);
    let show = move |learner: Learner| html! { <DailyPuzzle {day} {today} {learner} /> };
    html! { <WithPlayer title={t!(language, daily_title)} {show} /> }
}

#[derive(PartialEq, Properties)]
struct DailyPuzzleProps {
    day: Day,
    today: Day,
    learner: Learner,
}

#[component]
fn DailyPuzzle(&DailyPuzzleProps { day, today, ref learner }: &DailyPuzzleProps) -> Html {
    let language = use_language();
    let address = use_shared_address();
    let board = use_memo(day, |day| day.puzzle());
    let slot = learner.on(day);
    let session = use_kept_game(&slot, || History::new((*board).clone()).into());
    let proof = use_solver_task(Some(Task::solve(&board, Solver::Optimal)), Start::AtOnce);
    let minimum = proof.solution().map(|it| it.progress()).filter(|it| it.is_exact());
    let earned = use_stored({
        let slot = slot.clone();
        move |_| slot.earned().unwrap_or_default()
    });
    let navigator = use_navigator();
    let is_open = use_keyed_state::<_, bool>(navigator.visit);
    let open = is_open.setter().reform(|_| true);

    let date = dates::day_name(
        day,
        &[("weekday", "short"), ("day", "numeric"), ("month", "short")],
        language,
    );
    let task = match minimum {
        Some(minimum) => t!(
            language,
            path_for_three_stars,
            moves = text::move_count(board.puzzle(), minimum.found)
        ),
        None => t!(language, student_prompt),
    };
    let link = (!address.is_local).then(|| format!("{}{}", address.page, Route::Daily("".into())));
    let result = (earned.stars > Stars::None)
        .then(|| result_text(&dates::write_day(day), &board, earned, link.as_deref(), language));
    html! {
        <div class="page playing learning">
            <PageHeader title={t!(language, daily_title)} navigation={html! { <time class="day">{ date }</time> }}>
                <Button onclick={&open}>{ t!(language, daily_days) }</Button>
            </PageHeader>
            <main>
                <StarredPuzzle
                    {session}
                    exercise={Exercise::with_hints()}
                    best={minimum}
                    on_earned={move |earned| slot.award(earned)}
                    brief={html! { <p><StarRow stars={earned.stars} />{ " " }{ task }</p> }}
                    next={html! { <Button class="primary" onclick={open}>{ t!(language, daily_result) }</Button> }}
                />
            </main>
            if is_open.get() {
                <Dialog class="days" title={t!(language, daily_title)} on_close={is_open.setter().reform(|()| false)}>
                    <div class="stacked">
                        if let Some(value) = result {
                            <Copyable label={t!(language, daily_result)} {value} />
                        }
                        <Calendar {day} {today} learner={learner.clone()} />
                        <div class="tools"><PlayerSwitch /></div>
                    </div>
                </Dialog>
            }
        </div>
    }
}
