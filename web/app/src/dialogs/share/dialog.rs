use permuzzle_engine::{History, text};
use permuzzle_lessons::{Allow, Challenge, Lesson};
use permuzzle_messages::{Language, message, t};
use permuzzle_player::{components::Picture, language::use_language};
use permuzzle_scene::Scene;
use yew::prelude::*;

use super::{
    choice::Choice,
    embed_panel::EmbedPanel,
    picture_panel::PicturePanel,
    share_layout::ShareLayout,
    shared_game::{GamePart, shared_game},
    use_draft::use_draft,
};
use crate::{
    components::{
        Copyable, Dialog, LinkLanguage, Portrait, PublishedCopy, rich_text, use_shared_address,
    },
    platform::site,
    route::{LessonRoute, LessonView, PuzzleRoute, in_language},
    stores::students_source,
};

#[derive(Clone, PartialEq, Properties)]
pub struct ShareDialogProps {
    pub route: PuzzleRoute,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum ShareAs {
    Link,
    Challenge,
    Script,
    Frame,
    Markdown,
    Picture,
}

#[component]
pub fn ShareDialog(ShareDialogProps { route, on_close }: &ShareDialogProps) -> Html {
    let language = use_language();
    let share_as = use_state(|| ShareAs::Link);
    let part = use_state(|| GamePart::WithMoves);
    let game = shared_game(&route.game, *part, *share_as == ShareAs::Link);
    let (draft, on_change) = use_draft(route, &game.history);
    let shared = PuzzleRoute { game: game.clone().into(), ..route.clone() };
    let page = use_shared_address().page;
    let link_language = use_state(|| None);
    let link_fields = |address: String| {
        html! {
            <>
                <Copyable
                    label={t!(language, share_link)}
                    value={in_language(page.clone() + &address, *link_language)}
                />
                <LinkLanguage chosen={*link_language} on_choose={link_language.setter().to_callback()} />
            </>
        }
    };

    let mut ways_to_share = vec![
        (ShareAs::Link, t!(language, share_link)),
        (ShareAs::Challenge, t!(language, share_challenge)),
    ];
    if !site::is_one_file() {
        ways_to_share.extend([
            (ShareAs::Script, t!(language, share_script)),
            (ShareAs::Frame, t!(language, share_frame)),
        ]);
    }
    ways_to_share.extend([
        (ShareAs::Markdown, t!(language, share_markdown)),
        (ShareAs::Picture, t!(language, share_picture)),
    ]);
    let parts = vec![
        (GamePart::WithMoves, t!(language, share_with_moves)),
        (GamePart::Start, t!(language, share_start)),
        (GamePart::Now, t!(language, share_now)),
    ];

    let panel = match *share_as {
        ShareAs::Link => {
            let label = text::board(game.history.current()).text(language);
            let preview = html! {
                <div class="portrait" role="img" aria-label={label}>
                    <Picture scene={Scene::of_pose(&game.pose(), language)} />
                </div>
            };
            html! {
                <ShareLayout {preview}>
                    { link_fields(shared.to_string()) }
                </ShareLayout>
            }
        }
        ShareAs::Challenge => html! {
            <ShareLayout preview={html! { <Portrait board={game.history.start().clone()} /> }}>
                { link_fields(challenge(&game.history, language).to_string()) }
                <p>{ rich_text(message!(share_challenge_advice), language) }</p>
            </ShareLayout>
        },
        ShareAs::Script | ShareAs::Frame => html! {
            <EmbedPanel {shared} {draft} {on_change} is_frame={*share_as == ShareAs::Frame} />
        },
        ShareAs::Markdown | ShareAs::Picture => html! {
            <PicturePanel
                route={route.clone()}
                part={*part}
                {draft}
                {on_change}
                is_markdown={*share_as == ShareAs::Markdown}
            />
        },
    };
    html! {
        <Dialog class="share" title={t!(language, share_title)} {on_close}>
            <PublishedCopy />
            <div class="row share-ways">
                <Choice<ShareAs>
                    label={t!(language, share_as)}
                    options={ways_to_share}
                    chosen={*share_as}
                    on_choose={share_as.setter().to_callback()}
                />
                if !route.game.history.moves().is_empty() {
                    <Choice<GamePart>
                        label={t!(language, share_part)}
                        options={parts}
                        chosen={*part}
                        on_choose={part.setter().to_callback()}
                    />
                }
            </div>
            { panel }
        </Dialog>
    }
}

/// A lesson of one position, with no hints and no solver.
fn challenge(history: &History, language: &Language) -> LessonRoute {
    let lesson = Lesson {
        title: t!(language, share_challenge_title),
        allow: Allow { hints: false, ..Allow::default() },
        challenges: vec![Challenge {
            prompt: t!(language, share_challenge_prompt),
            ..history.start().clone().into()
        }],
        ..Lesson::default()
    };
    LessonRoute::new(students_source(&lesson), LessonView::Student)
}
