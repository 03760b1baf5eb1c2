use std::rc::Rc;

use permuzzle_engine::{Board, History};
use permuzzle_messages::t;
use permuzzle_player::{
    Input, Session, hooks::use_history, language::use_language, platform::random_seed,
};
use yew::prelude::*;

use super::{topic_controls::TopicControls, topic_props::TopicProps, topics};
use crate::{
    components::Button,
    route::{Topic, TopicInputs},
};

#[derive(PartialEq, Properties)]
pub struct TopicArticleProps {
    pub session: Session,
    pub topic: Topic,
    pub inputs: Rc<TopicInputs>,
    pub controls: TopicControls,
}

/// One topic, under its title.
#[component]
pub fn TopicArticle(props: &TopicArticleProps) -> Html {
    let language = use_language();
    let TopicArticleProps { session, topic, inputs, controls } = props;
    let history = use_history(session);
    let seed = *use_state(random_seed);
    let on_board = use_callback(session.clone(), |board: Board, session| {
        session.send(Input::load(History::new(board)));
    });
    let start = history.start();
    let props = TopicProps { session: session.clone(), history: history.clone(), seed, on_board };
    html! {
        <ContextProvider<TopicControls> context={controls.clone()}>
            <ContextProvider<Rc<TopicInputs>> context={inputs}>
                <article key={topic.id()}>
                    <h2>{ topics::title(*topic).text(language) }</h2>
                    if Topic::offered(start.puzzle()).contains(topic) && topic.can_use(start) {
                        { topics::view(*topic, props) }
                    } else {
                        <p>{ t!(language, explore_needs_board) }</p>
                        <div class="row">
                            <Button onclick={props.opens(topic.example_link(start.puzzle()))}>
                                { t!(language, explore_set_one_up) }
                            </Button>
                        </div>
                    }
                </article>
            </ContextProvider<Rc<TopicInputs>>>
        </ContextProvider<TopicControls>>
    }
}
