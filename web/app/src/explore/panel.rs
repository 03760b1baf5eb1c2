use std::rc::Rc;

use permuzzle_engine::{Board, History};
use permuzzle_messages::t;
use permuzzle_player::{Input, Session, hooks::use_history, platform::random_seed};
use yew::prelude::*;

use super::{open_topic::open_topic, topic_props::TopicProps, topics};
use crate::{
    components::Button,
    hooks::use_navigator,
    route::{Topic, TopicInputs},
};

#[derive(PartialEq, Properties)]
pub struct ExploreProps {
    pub session: Session,
    pub topic: Topic,
    pub inputs: Rc<TopicInputs>,
    /// What takes the place of the tabs, where only this topic is to be shown.
    #[prop_or_default]
    pub lead: Option<Html>,
}

/// The tabs, and the topic that is open.
#[component]
pub fn Explore(ExploreProps { session, topic, inputs, lead }: &ExploreProps) -> Html {
    let navigator = use_navigator();
    let history = use_history(session);
    let seed = *use_state(random_seed);
    let on_board = use_callback(session.clone(), |board: Board, session| {
        session.send(Input::load(History::new(board)));
    });
    let on_topic = {
        let session = session.clone();
        Callback::from(move |topic| open_topic(Some(topic), &session, &navigator))
    };

    let start = history.start();
    let offered = Topic::offered(start.puzzle());
    let props = TopicProps { session: session.clone(), history: history.clone(), seed, on_board };
    html! {
        <section class="explore" aria-label={t!(explore_title)}>
            if let Some(lead) = lead {
                { lead.clone() }
            } else {
                <nav class="topics" aria-label={t!(explore_topics)}>
                    for &other in offered {
                        <button
                            key={other.id()}
                            type="button"
                            aria-current={(other == *topic).then_some("true")}
                            onclick={on_topic.reform(move |_| other)}
                        >
                            { topics::tab_name(other) }
                        </button>
                    }
                </nav>
            }
            <ContextProvider<Rc<TopicInputs>> context={inputs}>
                <article key={topic.id()}>
                    <h2>{ topics::title(*topic) }</h2>
                    if offered.contains(topic) && topic.can_use(start) {
                        { topics::view(*topic, props) }
                    } else {
                        <p>{ t!(explore_needs_board) }</p>
                        <div class="row">
                            <Button onclick={props.opens(topic.example_link(start.puzzle()))}>
                                { t!(explore_set_one_up) }
                            </Button>
                        </div>
                    }
                </article>
            </ContextProvider<Rc<TopicInputs>>>
        </section>
    }
}
