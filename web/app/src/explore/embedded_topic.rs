//! A topic inside `<permuzzle-board>`, where there is no route and no storage.

use std::rc::Rc;

use permuzzle_messages::t;
use permuzzle_player::{Session, language::use_language};
use yew::prelude::*;

use super::{topic_article::TopicArticle, topic_controls::TopicControls, topics};
use crate::{
    components::Button,
    route::{InputsEdit, Topic, TopicInputs},
    stores::SolverCache,
};

#[derive(PartialEq, Properties)]
pub struct EmbeddedTopicProps {
    pub session: Session,
    pub topic: Topic,
    pub inputs: Rc<TopicInputs>,
}

#[component]
pub fn EmbeddedTopic(props: &EmbeddedTopicProps) -> Html {
    let language = use_language();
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
                    { t!(language, element_back_to_topic, topic = topics::tab_name(authored)) }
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
