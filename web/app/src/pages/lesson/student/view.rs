use permuzzle_lessons::{Assessment, Challenge, Findings, Need, Outcome, Question, Score};
use permuzzle_messages::{message, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{
    arranged_question::ArrangedQuestion, challenge_links::ChallengeLinks, hand_in_dialog,
    in_lms::LmsState, played_question::PlayedQuestion, question_props::QuestionProps,
    robot_question, seat::Seat, solve_view::SolveView, student_switch::StudentSwitch,
    topic_page::TopicPage,
};
use crate::{
    components::{PageHeader, SolverRetry, fetched},
    hooks::{use_assessments, use_findings, use_keyed_state, use_navigator},
    pages::{lesson::standing::Standing, passing::FetchedMaker},
    route::{LessonRoute, LessonView, Route, Topic},
    stores::{OpenLesson, use_package, use_stored},
};

fetched!(RobotQuestion(QuestionProps) = robot_question::RobotQuestion, in lesson_extras);
fetched!(
    HandInDialog(hand_in_dialog::HandInDialogProps) = hand_in_dialog::HandInDialog,
    in lesson_extras, on_close
);

#[derive(PartialEq, Properties)]
pub struct StudentViewProps {
    pub open: OpenLesson,
    pub seat: Seat,
    /// Whether it is a set of challenges, and not a teacher's lesson.
    pub is_set: bool,
    /// Where a teacher who is trying the lesson out came from.
    pub builder: Option<LessonRoute>,
    pub lms: Option<LmsState>,
}

#[component]
pub fn StudentView(
    StudentViewProps { open, seat, is_set, builder, lms }: &StudentViewProps,
) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    let is_package = use_package().is_some();
    let route = &open.route;
    let (work, index) = (seat.work.clone(), route.index);
    let assessments = use_assessments(&work);
    let standings =
        use_findings((work.clone(), assessments.clone()), |(work, assessments), findings| {
            let assessed = assessments.iter().enumerate();
            Vec::from_iter(
                assessed.map(|(index, it)| standing(work.challenge(index), *it, findings)),
            )
        });
    let saved = use_stored(move |_| work.saved(index));
    let lms_problem = match lms {
        Some(lms) => lms.problem.clone(),
        None => is_package.then(|| message!(lms_not_found)),
    };
    // The question begins again for another challenge or student.
    let opened = format!("{} {index}", seat.student.id);
    let is_handing_in = use_keyed_state::<_, bool>(opened.clone());
    let open_hand_in = is_handing_in.setter().reform(|_| true);

    let challenge = seat.work.challenge(index).clone();
    let is_last = index + 1 == open.lesson.challenges.len();
    let is_done = challenge.question.is_page() || assessments[index].is_done;
    let next = match is_last {
        true => Route::path(None),
        false => Route::Lesson(route.at(LessonView::Student, index + 1)),
    };
    let go_to_next = Callback::from(move |_| navigator.go_to(&next));
    let next_button = html! {
        <IconButton
            class={classes!(is_done.then_some("primary"))}
            icon={if is_last { IconKind::Done } else { IconKind::Next }}
            label={if is_last { t!(language, student_finish) } else { t!(language, student_next) }}
            onclick={if is_last && !is_set { open_hand_in.clone() } else { go_to_next }}
        />
    };
    let topic = Topic::of_page(&challenge);
    let layout = match challenge.question {
        Question::Robot { .. } => None,
        _ => Some(if topic.is_some() { "exploring" } else { "playing" }),
    };
    let props = QuestionProps {
        open: open.clone(),
        seat: seat.clone(),
        work: saved,
        challenge,
        next_button,
    };
    let question = match (&props.challenge.question, topic) {
        (Question::Solve { .. }, _) => {
            html! { <SolveView question={props} is_paused={is_handing_in.get()} /> }
        }
        (_, Some(_)) => html! { <TopicPage key={opened} ..props /> },
        (Question::Wall { .. }, _) => html! {
            <FetchedMaker key={opened} like={props.challenge.board} prompt={props.challenge.prompt} lesson={open.lesson.allow}>
                { props.next_button }
            </FetchedMaker>
        },
        (Question::Robot { .. }, _) => html! { <RobotQuestion key={opened} ..props /> },
        (question, _) if question.is_arranged() => {
            html! { <ArrangedQuestion key={opened} ..props /> }
        }
        _ => html! { <PlayedQuestion key={opened} ..props /> },
    };
    let navigation =
        html! { <ChallengeLinks open={open.clone()} standings={(*standings).clone()} /> };
    html! {
        <div class={classes!("page", layout)}>
            <PageHeader
                title={open.lesson.heading(language)}
                parent={if *is_set { Route::path(None) } else { Route::Home }}
                {navigation}
            >
                if lms.is_some() {
                    <span class="student"><bdi translate="no">{ &seat.student.name }</bdi></span>
                } else {
                    <StudentSwitch seat={seat.clone()} lesson={&open.lesson} />
                }
                if !is_set {
                    <IconButton
                        icon={IconKind::Share}
                        label={t!(language, hand_in_title)}
                        part="lesson_extras"
                        onclick={&open_hand_in}
                    />
                }
            </PageHeader>
            <main>
                <div class="above">
                    if let Some(builder) = builder {
                        <a class="way-back" href={builder.to_string()}>
                            { t!(language, student_back_to_builder) }
                        </a>
                    }
                    if let Some(problem) = lms_problem {
                        <p class="banner saving" role="alert">{ problem.text(language) }</p>
                    }
                    <SolverRetry />
                </div>
                { question }
            </main>
            if is_handing_in.get() {
                <HandInDialog
                    open={open.clone()}
                    seat={seat.clone()}
                    score={assessments.iter().copied().collect::<Score>()}
                    lms={lms.clone()}
                    on_close={is_handing_in.setter().reform(|()| false)}
                />
            }
        </div>
    }
}

/// How the student stands on a challenge. The minimum is worked out only for one that is solved.
fn standing(challenge: &Challenge, assessment: Assessment, findings: &Findings) -> Standing {
    let is_solved = matches!(assessment.outcome, Outcome::Solved(_));
    let solution = is_solved.then(|| findings.solution(&challenge.shortest(Need::Length)));
    Standing::of(assessment, solution.and_then(|solution| solution.length()))
}
