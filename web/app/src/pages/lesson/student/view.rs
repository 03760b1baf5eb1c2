use permuzzle_lessons::{Challenge, Findings, Need, Outcome, Question, SavedWork};
use permuzzle_messages::{Message, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{
    arranged_question::ArrangedQuestion, challenge_links::ChallengeLinks,
    hand_in_dialog::HandInDialog, played_question::PlayedQuestion, question_props::QuestionProps,
    robot_question::RobotQuestion, solve_view::SolveView, student_switch::StudentSwitch,
    topic_page::TopicPage,
};
use crate::{
    components::{PageHeader, SavingBanner},
    hooks::{use_findings, use_keyed_state, use_navigator, use_saved_work},
    pages::lesson::{solver_retry::SolverRetry, standing::Standing},
    route::{LessonRoute, LessonView, Route, Topic},
    stores::{Collection, Games, Lessons, use_package, use_store},
};

#[derive(PartialEq, Properties)]
pub struct StudentViewProps {
    pub route: LessonRoute,
    /// Where a teacher who is trying the lesson out came from.
    pub builder: Option<LessonRoute>,
    pub lms_problem: Option<Message>,
}

#[component]
pub fn StudentView(StudentViewProps { route, builder, lms_problem }: &StudentViewProps) -> Html {
    use_language();
    let navigator = use_navigator();
    let games = use_store::<Games>();
    let lessons = use_store::<Lessons>();
    let is_in_lms = use_package().is_some_and(|package| package.lms.is_some());
    let is_made_to_order =
        use_memo(route.lesson.clone(), |lesson| lessons.find(Collection::Sets, lesson).is_some());
    let challenges = use_memo((route.lesson.clone(), games.seed(route)), |(lesson, seed)| {
        Vec::from_iter(lesson.challenges.iter().map(|challenge| challenge.for_seed(*seed)))
    });
    let saved = use_saved_work(route);
    let standings = use_findings((challenges.clone(), saved.clone()), |_, findings| {
        let worked = challenges.iter().zip(saved.iter());
        Vec::from_iter(worked.map(|(challenge, work)| standing(challenge, work, findings)))
    });
    let student = games.student(route);
    // The question begins again for another challenge or student.
    let opened = format!("{} {} {student:?} {}", route.work_name, route.index, games.erasures);
    let is_handing_in = use_keyed_state::<_, bool>(opened.clone());
    let open_hand_in = is_handing_in.setter().reform(|_| true);

    let challenge = challenges[route.index].clone();
    let is_last = route.index + 1 == challenges.len();
    let is_done = challenge.question.is_page() || standings[route.index] != Standing::ToDo;
    let next = Route::Lesson(route.at(LessonView::Student, route.index + 1));
    let go_to_next = Callback::from(move |_| navigator.go_to(&next));
    let next_button = html! {
        <IconButton
            class={classes!(is_done.then_some("primary"))}
            icon={if is_last { IconKind::Done } else { IconKind::Next }}
            label={if is_last { t!(student_finish) } else { t!(student_next) }}
            onclick={if is_last { open_hand_in.clone() } else { go_to_next }}
        />
    };
    let topic = Topic::of_page(&challenge);
    let layout = match challenge.question {
        Question::Robot { .. } => None,
        _ => Some(if topic.is_some() { "exploring" } else { "playing" }),
    };
    let props = QuestionProps {
        route: route.clone(),
        work: saved[route.index].clone(),
        challenge,
        next_button,
    };
    let question = match (&props.challenge.question, topic) {
        (Question::Solve { .. }, _) => {
            html! { <SolveView question={props} is_paused={is_handing_in.get()} /> }
        }
        (_, Some(_)) => html! { <TopicPage key={opened} ..props /> },
        (Question::Robot { .. }, _) => html! { <RobotQuestion key={opened} ..props /> },
        (question, _) if question.is_arranged() => {
            html! { <ArrangedQuestion key={opened} ..props /> }
        }
        _ => html! { <PlayedQuestion key={opened} ..props /> },
    };
    let is_a_set = route.is_set() || *is_made_to_order;
    let navigation =
        html! { <ChallengeLinks route={route.clone()} standings={(*standings).clone()} /> };
    html! {
        <div class={classes!("page", layout)}>
            <PageHeader
                title={route.lesson.heading()}
                parent={if is_a_set { Route::Challenges } else { Route::Home }}
                {navigation}
            >
                if is_in_lms {
                    <span class="student"><bdi>{ games.name_of(route, student) }</bdi></span>
                } else {
                    <StudentSwitch route={route.clone()} />
                }
                <IconButton
                    icon={IconKind::Share}
                    label={t!(hand_in_title)}
                    onclick={&open_hand_in}
                />
            </PageHeader>
            <SavingBanner />
            <main>
                <div class="above">
                    if let Some(builder) = builder {
                        <a class="way-back" href={builder.to_string()}>
                            { t!(student_back_to_builder) }
                        </a>
                    }
                    if let Some(problem) = lms_problem {
                        <p class="banner saving" role="alert">{ problem.text() }</p>
                    }
                    <SolverRetry />
                </div>
                { question }
            </main>
            if is_handing_in.get() {
                <HandInDialog
                    route={route.clone()}
                    done={standings.iter().filter(|&&standing| standing != Standing::ToDo).count()}
                    on_close={is_handing_in.setter().reform(|()| false)}
                />
            }
        </div>
    }
}

/// A student's device works out the minimum only of what has been solved.
fn standing(challenge: &Challenge, work: &SavedWork, findings: &Findings) -> Standing {
    let outcome = work.outcome(challenge, findings);
    let is_solved = matches!(outcome, Outcome::Solved(_));
    let solution = is_solved.then(|| findings.solution(&challenge.shortest(Need::Length)));
    Standing::of(outcome, solution.and_then(|solution| solution.length()))
}
