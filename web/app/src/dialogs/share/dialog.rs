use permuzzle_engine::{History, text};
use permuzzle_lessons::{Allow, Challenge, Lesson};
use permuzzle_messages::{message, t};
use permuzzle_player::{GameRecord, components::Picture, platform::prefers_dark};
use permuzzle_scene::{Animation, Backdrop, Scene, game_text};
use yew::prelude::*;

use super::{
    choice::Choice,
    embed_options::EmbedOptions,
    picture_download::PictureDownload,
    picture_preview::PicturePreview,
    pictures::PictureKind,
    snippets::{Options, Snippets},
    use_picture_file::use_picture_file,
};
use crate::{
    components::{Copyable, Dialog, LocalCopyWarning, Portrait, rich_text},
    platform::site,
    route::{LessonRoute, LessonView, PuzzleRoute},
};

#[derive(PartialEq, Properties)]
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
    Picture,
}

/// Which part of the game is shared.
#[derive(Clone, Copy, PartialEq)]
enum GamePart {
    WithMoves,
    Start,
    Now,
}

#[component]
pub fn ShareDialog(ShareDialogProps { route, on_close }: &ShareDialogProps) -> Html {
    let share_as = use_state(|| ShareAs::Link);
    let part = use_state(|| GamePart::WithMoves);
    let options = use_state(Options::default);
    let kind = use_state(|| PictureKind::Png);
    let backdrop = use_state(|| if prefers_dark() { Backdrop::Dark } else { Backdrop::Light });

    let is_as_on_screen =
        *share_as == ShareAs::Link || (*share_as == ShareAs::Picture && kind.is_still());
    let game = shared_game(&route.game, *part, is_as_on_screen);
    let shared = &game.history;
    let pictured = kind.order(&game, *backdrop);
    let file = use_picture_file(pictured.clone().ok().filter(|_| *share_as == ShareAs::Picture));
    let page = site::page_address();
    let folder = site::folder_address();
    let linked = PuzzleRoute { game: game.clone().into(), ..route.clone() };
    let snippets = Snippets { page: &page, folder: &folder, route: &linked, options: *options };

    let mut ways_to_share =
        vec![(ShareAs::Link, t!(share_link)), (ShareAs::Challenge, t!(share_challenge))];
    if !site::is_one_file() {
        ways_to_share
            .extend([(ShareAs::Script, t!(share_script)), (ShareAs::Frame, t!(share_frame))]);
    }
    ways_to_share.push((ShareAs::Picture, t!(share_picture)));
    let parts = vec![
        (GamePart::WithMoves, t!(share_with_moves)),
        (GamePart::Start, t!(share_start)),
        (GamePart::Now, t!(share_now)),
    ];

    let fields = match *share_as {
        ShareAs::Link => html! { <Copyable label={t!(share_link)} value={snippets.link()} /> },
        ShareAs::Challenge => html! {
            <>
                <Copyable label={t!(share_link)} value={format!("{page}{}", challenge(shared))} />
                <p>{ rich_text(message!(share_challenge_advice)) }</p>
            </>
        },
        ShareAs::Script | ShareAs::Frame => html! {
            <>
                <EmbedOptions
                    options={*options}
                    has_moves={!shared.moves().is_empty()}
                    on_change={options.setter().to_callback()}
                />
                if *share_as == ShareAs::Script {
                    <Copyable label={t!(share_html)} value={snippets.script()} />
                } else {
                    <Copyable label={t!(share_html)} value={snippets.frame()} />
                }
            </>
        },
        ShareAs::Picture => html! {
            <>
                <Choice<PictureKind>
                    label={t!(share_kind)}
                    options={PictureKind::named()}
                    chosen={*kind}
                    on_choose={kind.setter().to_callback()}
                />
                <Choice<Backdrop>
                    label={t!(share_theme)}
                    options={vec![
                        (Backdrop::Light, t!(share_theme_light)),
                        (Backdrop::Dark, t!(share_theme_dark)),
                    ]}
                    chosen={*backdrop}
                    on_choose={backdrop.setter().to_callback()}
                />
                if *kind == PictureKind::Gif && pictured.is_ok() {
                    <p class="small-print">{ t!(share_gif_limit, limit = Animation::MOST_MOVES) }</p>
                }
                if let Ok(pictured) = &pictured {
                    <PictureDownload
                        file={file.clone()}
                        file_name={kind.file_name(shared)}
                        alt={game_text(&pictured.history).text()}
                        link={snippets.link()}
                    />
                }
            </>
        },
    };
    let preview = match (*share_as, pictured) {
        (ShareAs::Link, _) => html! {
            <div class="portrait" role="img" aria-label={text::board(shared.current()).text()}>
                <Picture scene={Scene::of_pose(&game.pose())} />
            </div>
        },
        (ShareAs::Challenge, _) => html! { <Portrait board={shared.start().clone()} /> },
        // The key makes a new frame each time: a new address in an old one would add to the
        // browser's history.
        (ShareAs::Script | ShareAs::Frame, _) => html! {
            <iframe
                key={snippets.frame_address()}
                title={t!(share_preview)}
                sandbox="allow-scripts"
                height={snippets.frame_height()}
                src={snippets.frame_address()}
            />
        },
        (ShareAs::Picture, Ok(pictured)) => {
            html! { <PicturePreview {file} alt={game_text(&pictured.history).text()} /> }
        }
        (ShareAs::Picture, Err(why)) => html! { <p>{ why.text() }</p> },
    };
    html! {
        <Dialog class="share" title={t!(share_title)} {on_close}>
            <div class="columns">
                <div class="stacked">
                    <Choice<ShareAs>
                        label={t!(share_as)}
                        options={ways_to_share}
                        chosen={*share_as}
                        on_choose={share_as.setter().to_callback()}
                    />
                    if !route.game.history.moves().is_empty() {
                        <Choice<GamePart>
                            label={t!(share_part)}
                            options={parts}
                            chosen={*part}
                            on_choose={part.setter().to_callback()}
                        />
                    }
                    { fields }
                    <LocalCopyWarning />
                </div>
                <div class={classes!("preview", (*backdrop == Backdrop::Light).then_some("light"))}>{ preview }</div>
            </div>
        </Dialog>
    }
}

/// A game with its moves is shared from its start, unless it is to be as it is on the screen.
fn shared_game(game: &GameRecord, part: GamePart, is_as_on_screen: bool) -> GameRecord {
    let game = &GameRecord { teaching_from: None, ..game.clone() };
    let history = &game.history;
    match part {
        GamePart::WithMoves if is_as_on_screen || history.at() == 0 => game.clone(),
        GamePart::WithMoves => {
            let mut rewound = GameRecord { turn: None, ..game.clone() };
            rewound.history.seek(0);
            rewound
        }
        GamePart::Start => history.restarted(history.start().clone()).into(),
        GamePart::Now => {
            GameRecord::from(history.restarted(history.current().clone())).turned_as(&game.pose())
        }
    }
}

/// A lesson of one position, with no hints and no solver.
fn challenge(history: &History) -> LessonRoute {
    let lesson = Lesson {
        title: t!(share_challenge_title),
        allow: Allow { hints: false, ..Allow::default() },
        challenges: vec![Challenge {
            prompt: t!(share_challenge_prompt),
            ..history.start().clone().into()
        }],
        is_student_copy: false,
    };
    LessonRoute::new(lesson, LessonView::Student)
}
