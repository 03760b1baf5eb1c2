use std::rc::Rc;

use permuzzle_lessons::{Lesson, LessonError, Received, Versions};
use permuzzle_messages::sentence;
use yew::prelude::*;

use super::{
    inbox::Inbox,
    replay::Replay,
    report::{Report, ReportOptions},
};
use crate::{
    components::{ErrorText, SavingBanner},
    hooks::use_keyed_state,
    pages::lesson::view_props::ViewProps,
    present::{Presentation, Revealable},
    stores::{Lessons, Results, use_store},
};

#[component]
pub fn ResultsView(ViewProps { route }: &ViewProps) -> Html {
    let pasted = use_store::<Results>().pasted(route);
    let versions = use_store::<Lessons>().versions(route);
    let received =
        use_memo((route.lesson.clone(), versions, pasted.clone()), |(lesson, versions, text)| {
            receive(lesson, versions, text)
        });
    let replay = use_keyed_state::<_, Option<Replay>>((route.address.clone(), pasted));
    // These outlast a replay, so that the teacher comes back to the same view.
    let options = use_state(ReportOptions::default);

    if let (Some(shown), Ok(received)) = (replay.get(), &*received) {
        let on_slide =
            replay.setter().reform(move |column| Some(Replay::new(shown.student, column)));
        return html! {
            <Presentation
                slide={shown.slide(received, options.projects_names)}
                inputs={&route.inputs}
                revealable={Revealable::for_route(route)}
                {on_slide}
                on_close={replay.setter().reform(|()| None)}
            />
        };
    }

    let report = match &*received {
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
        Ok(received) => html! {
            <Report
                title={route.lesson.title.clone()}
                {received}
                options={*options}
                on_options={options.setter().to_callback()}
                on_replay={replay.setter().reform(Some)}
            />
        },
    };
    html! {
        <div class="sheet stacked results">
            <SavingBanner />
            <Inbox route={route.clone()} />
            { report }
        </div>
    }
}

fn receive(lesson: &Lesson, versions: &Versions, text: &str) -> Result<Rc<Received>, LessonError> {
    let mut received = lesson.receive(text, versions)?;
    received.hand_ins.sort_by_cached_key(|hand_in| hand_in.name.to_lowercase());
    Ok(received.into())
}
