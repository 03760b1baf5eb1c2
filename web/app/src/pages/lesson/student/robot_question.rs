use permuzzle_lessons::{Question, Reply};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{question_props::QuestionProps, use_reply::use_reply, wording::Wording};
use crate::{robot::Workbench, route::RobotRoute};

/// A robot to build. Trying it on every stack gives it as the reply, until one has been right.
#[component]
pub fn RobotQuestion(props: &QuestionProps) -> Html {
    let language = use_language();
    let QuestionProps { challenge, work, next_button, .. } = props;
    let reply = use_reply(props);
    let stack = use_state(|| {
        RobotRoute::usual_stack(challenge.question == Question::Robot { burnt: true })
    });
    let robot = if let Some(Reply::Robot(robot)) = &work.draft {
        robot.clone()
    } else {
        Default::default()
    };
    let is_right = reply.is_right();
    html! {
        <>
            <div class="brief robot-brief">
                <Wording challenge={challenge.clone()} />
                { next_button.clone() }
            </div>
            <Workbench
                {robot}
                stack={(*stack).clone()}
                on_robot={reply.set_draft.reform(Reply::Robot)}
                on_stack={stack.setter().to_callback()}
                on_try={if is_right { Callback::noop() } else { reply.check }}
            >
                if is_right {
                    <p class="banner right">
                        <strong>{ t!(language, student_right) }{ " " }</strong>
                        <span dir="auto">{ &challenge.explanation }</span>
                    </p>
                }
            </Workbench>
        </>
    }
}
