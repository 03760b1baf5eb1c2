use std::rc::Rc;

use permuzzle_lessons::{Challenge, Outcome, SavedWork};
use permuzzle_messages::t;
use permuzzle_player::{
    Caption, Exercise, Game, Input,
    components::{IconButton, IconKind, Player},
    hooks::use_game,
};
use yew::prelude::*;

use super::{
    brief::Brief, challenge_links::ChallengeLinks, hand_in_dialog::HandInDialog,
    student_switch::StudentSwitch, use_challenge::use_challenge,
};
use crate::{
    components::{PageHeader, SavingBanner},
    hooks::{SolutionState, use_keyed_state, use_navigator},
    pages::lesson::{solver_retry::SolverRetry, standing::Standing},
    route::{LessonRoute, LessonView, Route},
    stores::{Collection, Lessons, use_store},
};

#[derive(PartialEq, Properties)]
pub struct StudentViewProps {
    pub route: LessonRoute,
    /// These two have an item for each challenge.
    pub solutions: Rc<Vec<SolutionState>>,
    pub saved: Rc<Vec<SavedWork>>,
    /// Where a teacher who is trying the lesson out came from.
    pub builder: Option<LessonRoute>,
}

#[component]
pub fn StudentView(
    StudentViewProps { route, solutions, saved, builder }: &StudentViewProps,
) -> Html {
    let navigator = use_navigator();
    let lessons = use_store::<Lessons>();
    let is_made_to_order =
        use_memo(route.lesson.clone(), |lesson| lessons.find(Collection::Sets, lesson).is_some());
    let state = use_challenge(route);
    let session = &state.session;
    let is_showing_a_solution = use_game(session, Game::is_showing_a_solution);
    let is_handing_in = use_keyed_state::<_, bool>(session.clone());
    let open_hand_in = is_handing_in.setter().reform({
        let session = session.clone();
        move |_| {
            session.send(Input::Pause);
            true
        }
    });

    let challenges = &route.lesson.challenges;
    let best = Vec::from_iter(challenges.iter().zip(saved.iter()).map(best_outcome));
    let standings = best.iter().zip(solutions.iter());
    let standings =
        Vec::from_iter(standings.map(|(&best, known)| Standing::of(best, known.length())));
    let puzzle = route.challenge().board.puzzle();
    let solution = &solutions[route.index];
    let praise = state.outcome.praise(puzzle, solution.length()).filter(|_| !is_showing_a_solution);
    let allow = route.lesson.allow;
    let exercise = Exercise {
        allows_hints: allow.hints,
        allows_teaching: allow.hints,
        allows_coach: allow.hints && allow.minimum,
        allows_solver: allow.solver,
        praise: praise.map(|praise| Caption::headed(praise.heading, praise.text)),
    };
    let is_last = route.index + 1 == challenges.len();
    let next = Route::Lesson(route.at(LessonView::Student, route.index + 1));
    let go_to_next = Callback::from(move |_| navigator.go_to(&next));
    html! {
        <div class="page playing">
            <PageHeader
                title={route.lesson.heading()}
                parent={if route.is_set() || *is_made_to_order { Route::Challenges } else { Route::Home }}
                navigation={html! { <ChallengeLinks route={route.clone()} {standings} /> }}
            >
                <StudentSwitch route={route.clone()} />
                <IconButton
                    icon={IconKind::Share}
                    label={t!(hand_in_title)}
                    onclick={&open_hand_in}
                />
            </PageHeader>
            <SavingBanner />
            <main>
                if let Some(builder) = builder {
                    <a class="way-back" href={builder.to_string()}>{ t!(student_back_to_builder) }</a>
                }
                <SolverRetry {solutions} />
                <Brief
                    route={route.clone()}
                    state={state.clone()}
                    best={best[route.index]}
                    solution={solution.clone()}
                />
                <div class="play-area">
                    <Player {session} takes_page_keys=true {exercise}>
                        <IconButton
                            class={classes!(state.outcome.is_done().then_some("primary"))}
                            icon={if is_last { IconKind::Done } else { IconKind::Next }}
                            label={if is_last { t!(student_finish) } else { t!(student_next) }}
                            onclick={if is_last { open_hand_in.clone() } else { go_to_next }}
                        />
                    </Player>
                </div>
            </main>
            if is_handing_in.get() {
                <HandInDialog
                    route={route.clone()}
                    {saved}
                    done={best.iter().filter(|outcome| outcome.is_done()).count()}
                    on_close={is_handing_in.setter().reform(|()| false)}
                />
            }
        </div>
    }
}

fn best_outcome((challenge, work): (&Challenge, &SavedWork)) -> Outcome {
    work.answer().replay(&challenge.board).unwrap_or(Outcome::Untried)
}
