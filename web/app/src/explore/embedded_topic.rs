//! A topic inside `<permuzzle-board>`, where there is no route and no storage.

use std::rc::Rc;

use permuzzle_element::TopicView;
use permuzzle_engine::{Board, excerpt};
use permuzzle_messages::{Message, comma_list, message, t};
use permuzzle_player::Session;
use yew::prelude::*;

use super::{topic_article::TopicArticle, topic_controls::TopicControls, topics};
use crate::{
    components::Button,
    route::{InputsEdit, Topic, TopicInputs},
    stores::SolverCache,
};

/// Unlike an address, a figure is strict: its author is there to mend a mistake.
pub fn read_embedded_topic(
    attribute: &dyn Fn(&str) -> String,
    board: &Board,
) -> Result<TopicView, Message> {
    let id = attribute("explore").trim().to_ascii_lowercase();
    let offered = Topic::offered(board.puzzle());
    let Some(&topic) = offered.iter().find(|topic| topic.id() == id) else {
        let topics = comma_list(offered.iter().map(|topic| topic.id()));
        let puzzle = board.puzzle().to_string();
        return Err(message!(element_bad_topic, puzzle, text = excerpt(&id), topics));
    };
    let given = |name: &str| Some(attribute(name)).filter(|value| !value.is_empty());
    let inputs = Rc::new(TopicInputs::read(&given));
    let taken = inputs.parameters();
    let is_ignored =
        |name: &&str| given(name).is_some() && taken.iter().all(|(other, _)| other != name);
    if let Some(name) = TopicInputs::NAMES.into_iter().find(is_ignored) {
        return Err(message!(element_bad_topic_input, name, text = excerpt(&attribute(name))));
    }
    // The key starts it afresh when an attribute changes.
    let key = format!("{id} {taken:?}");
    Ok(TopicView {
        example: (!topic.can_use(board)).then(|| topic.example_link(board.puzzle())),
        render: Callback::from(move |session| {
            html! { <EmbeddedTopic key={&*key} {session} {topic} inputs={&inputs} /> }
        }),
    })
}

#[derive(PartialEq, Properties)]
struct EmbeddedTopicProps {
    session: Session,
    topic: Topic,
    inputs: Rc<TopicInputs>,
}

#[component]
fn EmbeddedTopic(props: &EmbeddedTopicProps) -> Html {
    let solver_cache = use_reducer(SolverCache::default);
    let topic = use_state(|| props.topic);
    let inputs = use_mut_ref(|| props.inputs.clone());
    let rerender = use_force_update();
    let controls = use_memo((), |()| {
        let inputs = inputs.clone();
        TopicControls {
            edit_inputs: Callback::from(move |edit: InputsEdit| {
                edit(Rc::make_mut(&mut inputs.borrow_mut()));
                rerender.force_update();
            }),
            keep_inputs: Callback::noop(),
            open: topic.setter().to_callback(),
        }
    });
    let authored = props.topic;
    html! {
        <div class="explore">
            // One topic may lead to another, and there are no tabs to come back by.
            if *topic != authored {
                <Button onclick={controls.open.reform(move |_| authored)}>
                    { t!(element_back_to_topic, topic = topics::tab_name(authored)) }
                </Button>
            }
            <ContextProvider<UseReducerHandle<SolverCache>> context={solver_cache}>
                <TopicArticle
                    session={&props.session}
                    topic={*topic}
                    inputs={inputs.borrow().clone()}
                    controls={(*controls).clone()}
                />
            </ContextProvider<UseReducerHandle<SolverCache>>>
        </div>
    }
}
