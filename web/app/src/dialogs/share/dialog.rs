use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    choice::Choice,
    embed_panel::EmbedPanel,
    link_picture::LinkPicture,
    picture_panel::PicturePanel,
    share_layout::ShareLayout,
    shared_game::{GamePart, shared_game},
    use_draft::use_draft,
};
use crate::{
    components::{
        Button, Copyable, Dialog, LinkLanguage, PassCode, Portrait, PublishedCopy, rich_text,
        use_shared_address,
    },
    platform::site,
    route::{PuzzleRoute, in_language},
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
    // Most people want only the link or the picture.
    let is_for_authors = use_state(|| false);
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
                if *is_for_authors {
                    <LinkLanguage chosen={*link_language} on_choose={link_language.setter().to_callback()} />
                }
            </>
        }
    };

    let mut ways_to_share = vec![
        (ShareAs::Link, t!(language, share_link)),
        (ShareAs::Challenge, t!(language, share_challenge)),
    ];
    if *is_for_authors && !site::is_one_file() {
        ways_to_share.extend([
            (ShareAs::Script, t!(language, share_script)),
            (ShareAs::Frame, t!(language, share_frame)),
        ]);
    }
    if *is_for_authors {
        ways_to_share.extend([
            (ShareAs::Markdown, t!(language, share_markdown)),
            (ShareAs::Picture, t!(language, share_picture)),
        ]);
    }
    let parts = vec![
        (GamePart::WithMoves, t!(language, share_with_moves)),
        (GamePart::Start, t!(language, share_start)),
        (GamePart::Now, t!(language, share_now)),
    ];

    let start = game.history.restarted(game.history.start().clone());
    let played = &route.game;
    let is_own_win = played.history.current().is_solved()
        && played.history.at() > 0
        && played.solver_moves.is_none()
        && start.start() == played.history.start();
    let challenge = PuzzleRoute::challenge(start, is_own_win.then_some(played.history.at()));
    let panel = match *share_as {
        ShareAs::Link => html! {
            <ShareLayout preview={html! { <LinkPicture game={game.clone()} /> }}>
                { link_fields(shared.to_string()) }
            </ShareLayout>
        },
        ShareAs::Challenge => html! {
            <ShareLayout preview={html! { <Portrait board={game.history.start().clone()} /> }}>
                { link_fields(challenge.to_string()) }
                <p>{ rich_text(message!(share_challenge_advice), language) }</p>
                <PassCode {challenge} />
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
                if !*is_for_authors {
                    <Button class="quiet" ignores_double_click=true onclick={move |_| is_for_authors.set(true)}>
                        { t!(language, share_for_authors) }
                    </Button>
                } else if !route.game.history.moves().is_empty() {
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
