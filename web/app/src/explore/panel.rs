use std::rc::Rc;

use permuzzle_messages::t;
use permuzzle_player::{Session, hooks::use_game, language::use_language};
use yew::prelude::*;

use super::{
    open_topic::open_topic, topic_article::TopicArticle, topic_controls::TopicControls, topics,
};
use crate::{
    hooks::use_navigator,
    route::{Topic, TopicInputs},
    stores::RouteChange,
};

#[derive(Clone, PartialEq, Properties)]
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
    let language = use_language();
    let puzzle = use_game(session, |game| game.history.start().puzzle().clone());
    let navigator = use_navigator();
    let controls = use_memo((session.clone(), navigator), |(session, navigator)| {
        let session = session.clone();
        let for_history = navigator.clone();
        let for_topic = navigator.clone();
        TopicControls {
            edit_inputs: navigator.changer().reform(RouteChange::TopicInputs),
            keep_inputs: Callback::from(move |()| for_history.keep_in_history()),
            open: Callback::from(move |topic| open_topic(Some(topic), &session, &for_topic)),
        }
    });
    html! {
        <section class="explore" aria-label={t!(language, explore_title)}>
            if let Some(lead) = lead {
                { lead.clone() }
            } else {
                <nav class="topics" aria-label={t!(language, explore_topics)}>
                    for &other in Topic::offered(&puzzle) {
                        <button
                            key={other.id()}
                            type="button"
                            aria-current={(other == *topic).then_some("true")}
                            onclick={controls.open.reform(move |_| other)}
                        >
                            { topics::tab_name(other).text(language) }
                        </button>
                    }
                </nav>
            }
            <TopicArticle {session} topic={*topic} {inputs} controls={(*controls).clone()} />
        </section>
    }
}
