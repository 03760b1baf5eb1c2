//! Each topic's name, title and component.

use permuzzle_messages::t;
use yew::prelude::*;

use super::{
    block_shortcut::BlockShortcutTopic, census::CensusTopic, counting::CountingTopic,
    every_order::EveryOrderTopic, graph::GraphTopic, growth::GrowthTopic,
    hard_stack::HardStackTopic, invariant::InvariantTopic, one_more::OneMoreTopic,
    pancake_numbers::PancakeNumbersTopic, reversal::ReversalTopic, rim::RimTopic,
    search::SearchTopic, spokes::SpokesTopic, stack_shortcut::StackShortcutTopic,
    swaps::SwapsTopic, track_map::TrackMapTopic, workshop::WorkshopTopic,
};
use crate::{explore::topic_props::TopicProps, route::Topic};

pub fn view(topic: Topic, props: TopicProps) -> Html {
    match topic {
        Topic::Invariant => html! { <InvariantTopic ..props /> },
        Topic::Swaps => html! { <SwapsTopic ..props /> },
        Topic::EveryOrder => html! { <EveryOrderTopic ..props /> },
        Topic::TrackMap => html! { <TrackMapTopic ..props /> },
        Topic::Reversal => html! { <ReversalTopic ..props /> },
        Topic::BlockShortcut => html! { <BlockShortcutTopic ..props /> },
        Topic::Search => html! { <SearchTopic ..props /> },
        Topic::StackShortcut => html! { <StackShortcutTopic ..props /> },
        Topic::Graph => html! { <GraphTopic ..props /> },
        Topic::Census => html! { <CensusTopic ..props /> },
        Topic::PancakeNumbers => html! { <PancakeNumbersTopic ..props /> },
        Topic::OneMore => html! { <OneMoreTopic ..props /> },
        Topic::Growth => html! { <GrowthTopic ..props /> },
        Topic::HardStack => html! { <HardStackTopic ..props /> },
        Topic::Workshop => html! { <WorkshopTopic ..props /> },
        Topic::Counting => html! { <CountingTopic ..props /> },
        Topic::Spokes => html! { <SpokesTopic ..props /> },
        Topic::Rim => html! { <RimTopic ..props /> },
    }
}

pub fn tab_name(topic: Topic) -> String {
    match topic {
        Topic::Invariant => t!(invariant_tab),
        Topic::Swaps => t!(swaps_tab),
        Topic::EveryOrder => t!(every_order_tab),
        Topic::TrackMap => t!(track_map_tab),
        Topic::Reversal => t!(reversal_tab),
        Topic::BlockShortcut => t!(block_shortcut_tab),
        Topic::Search => t!(search_tab),
        Topic::StackShortcut => t!(stack_shortcut_tab),
        Topic::Graph => t!(graph_tab),
        Topic::Census => t!(census_tab),
        Topic::PancakeNumbers => t!(pancake_numbers_tab),
        Topic::OneMore => t!(one_more_tab),
        Topic::Growth => t!(growth_tab),
        Topic::HardStack => t!(hard_stack_tab),
        Topic::Workshop => t!(workshop_tab),
        Topic::Counting => t!(counting_tab),
        Topic::Spokes => t!(spokes_tab),
        Topic::Rim => t!(rim_tab),
    }
}

pub fn title(topic: Topic) -> String {
    match topic {
        Topic::Invariant => t!(invariant_title),
        Topic::Swaps => t!(swaps_title),
        Topic::EveryOrder => t!(every_order_title),
        Topic::TrackMap => t!(track_map_title),
        Topic::Reversal => t!(reversal_title),
        Topic::BlockShortcut => t!(block_shortcut_title),
        Topic::Search => t!(search_title),
        Topic::StackShortcut => t!(stack_shortcut_title),
        Topic::Graph => t!(graph_title),
        Topic::Census => t!(census_title),
        Topic::PancakeNumbers => t!(pancake_numbers_title),
        Topic::OneMore => t!(one_more_title),
        Topic::Growth => t!(growth_title),
        Topic::HardStack => t!(hard_stack_title),
        Topic::Workshop => t!(workshop_title),
        Topic::Counting => t!(counting_title),
        Topic::Spokes => t!(spokes_title),
        Topic::Rim => t!(rim_title),
    }
}
