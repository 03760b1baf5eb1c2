//! What a puzzle's page can do besides play. A wide screen has some of it in the header.

use permuzzle_engine::{Board, registry::toy_of, text};
use permuzzle_messages::{Language, t};
use permuzzle_player::{
    components::{Icon, IconButton, IconKind},
    language::use_language,
};
use permuzzle_wall::{Inquiry, Subject};
use yew::prelude::*;

use crate::{
    components::{MenuGroup, PageHeader},
    route::{RobotRoute, Route},
};

#[derive(Clone, Copy, PartialEq)]
pub enum PageTool {
    Explore,
    Present,
    Share,
    SetUp,
}

#[derive(Clone, PartialEq, Properties)]
pub struct PageToolsProps {
    pub start: Board,
    pub is_exploring: bool,
    pub on_press: Callback<PageTool>,
    /// The variants' tabs.
    pub tabs: Html,
}

#[component]
pub fn PuzzleHeader(props: &PageToolsProps) -> Html {
    let language = use_language();
    let title = text::name(props.start.puzzle()).text(language);
    html! {
        <PageHeader {title} navigation={html! { <div class="wide-only">{ props.tabs.clone() }</div> }}>
            // With a topic open, this is how it is closed.
            { props.button(PageTool::Explore, if props.is_exploring { "" } else { "wide-only" }, language) }
            { props.button(PageTool::Share, "wide-only", language) }
            { props.button(PageTool::SetUp, "wide-only", language) }
        </PageHeader>
    }
}

/// The page's groups in More.
#[component]
pub fn PuzzleMenu(props: &PageToolsProps) -> Html {
    let language = use_language();
    let toy = Some(toy_of(props.start.puzzle())).filter(|toy| !toy.variants.is_empty());
    html! {
        <>
            <MenuGroup title={t!(language, more_play_another)}>
                <div class="narrow-only">{ props.tabs.clone() }</div>
                { props.button(PageTool::SetUp, "narrow-only", language) }
                if toy.is_some() {
                    <a href={Route::path(toy).to_string()}>
                        <Icon kind={IconKind::Path} />{ t!(language, path_link) }
                    </a>
                }
                <a href={Route::make(&props.start).to_string()}>
                    <Icon kind={IconKind::Arrange} />{ t!(language, make_title) }
                </a>
            </MenuGroup>
            <MenuGroup title={t!(language, more_show)}>
                { props.button(PageTool::Share, "narrow-only", language) }
                if !props.is_exploring {
                    { props.button(PageTool::Explore, "narrow-only", language) }
                }
                { props.button(PageTool::Present, "", language) }
                <a href={Route::wall(&Subject::new(&props.start, Inquiry::default())).to_string()}>
                    <Icon kind={IconKind::Compare} />{ t!(language, wall_title) }
                </a>
                if props.start.puzzle().has_bottom() {
                    <a href={RobotRoute::default().to_string()}>
                        <Icon kind={IconKind::Play} />{ t!(language, robot_title) }
                    </a>
                }
            </MenuGroup>
        </>
    }
}

impl PageToolsProps {
    fn button(&self, tool: PageTool, class: &'static str, language: &Language) -> Html {
        let (icon, label, part) = match tool {
            PageTool::Explore => (IconKind::Explore, t!(language, explore_title), "topics"),
            PageTool::Present => (IconKind::Present, t!(language, present_button), "present"),
            PageTool::Share => (IconKind::Share, t!(language, share_title), "share"),
            PageTool::SetUp => (IconKind::SetUp, t!(language, set_up_title), "set_up"),
        };
        html! {
            <IconButton
                class={classes!("quiet", class)}
                {icon}
                {label}
                {part}
                pressed={(tool == PageTool::Explore).then_some(self.is_exploring)}
                onclick={self.on_press.reform(move |_| tool)}
            />
        }
    }
}
