use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use yew::prelude::*;

use crate::{pages::lesson::standing::Standing, route::LessonView, stores::OpenLesson};

#[derive(PartialEq, Properties)]
pub struct ChallengeLinksProps {
    pub open: OpenLesson,
    pub standings: Vec<Standing>,
}

/// A numbered link to each challenge, with a tick or a star on those that are done.
#[component]
pub fn ChallengeLinks(ChallengeLinksProps { open, standings }: &ChallengeLinksProps) -> Html {
    let language = use_language();
    let link = |(index, &standing): (usize, &Standing)| {
        let number = index + 1;
        let (label, icon) = match standing {
            _ if !open.lesson.challenges[index].question.takes_answer() => {
                (t!(language, student_link_to_read, number), None)
            }
            Standing::ToDo => (t!(language, student_link_to_do, number), None),
            Standing::Done => (t!(language, student_link_done, number), Some(IconKind::Done)),
            Standing::Perfect => (t!(language, student_link_perfect, number), Some(IconKind::Star)),
        };
        html! {
            <a
                href={open.route.at(LessonView::Student, index).to_string()}
                data-state={standing.attribute()}
                aria-label={label}
                aria-current={(index == open.route.index).then_some("true")}
            >
                { number }
                if let Some(kind) = icon { <Icon {kind} /> }
            </a>
        }
    };
    html! {
        if standings.len() > 1 {
            <nav class="steps" aria-label={t!(language, challenges_title)}>
                { for standings.iter().enumerate().map(link) }
            </nav>
        }
    }
}
