use std::rc::Rc;

use permuzzle_engine::{Puzzle, registry::toy_of, text};
use permuzzle_messages::t;
use yew::prelude::*;

use crate::route::{Topic, TopicInputs, new_game_address};

#[derive(PartialEq, Properties)]
pub struct VariantTabsProps {
    pub puzzle: Puzzle,
    pub topic: Option<Topic>,
    pub inputs: Rc<TopicInputs>,
}

/// A link to a new game of each of the toy's variants, with Explore still open if it is now.
#[component]
pub fn VariantTabs(VariantTabsProps { puzzle, topic, inputs }: &VariantTabsProps) -> Html {
    let variants = toy_of(*puzzle).variants;
    html! {
        if variants.len() > 1 {
            <nav aria-label={t!(puzzle_variants)}>
                for variant in variants {
                    <a
                        href={new_game_address(
                            variant.puzzle(),
                            topic.and_then(|topic| topic.for_variant(variant)),
                            inputs,
                        )}
                        aria-current={variant.covers(*puzzle).then_some("page")}
                    >
                        { text::variant_name(variant).text() }
                    </a>
                }
            </nav>
        }
    }
}
