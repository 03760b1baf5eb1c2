use permuzzle_messages::t;
use permuzzle_player::{language::use_language, platform::prefers_dark};
use permuzzle_scene::{Animation, Backdrop, game_text};
use yew::prelude::*;

use super::{
    choice::Choice,
    draft::{FigureDraft, MoveSource},
    figure::SharedFigure,
    figure_fields::FigureFields,
    picture_download::PictureDownload,
    picture_preview::PicturePreview,
    pictures::{PictureKind, PictureOrder},
    share_layout::ShareLayout,
    shared_game::{GamePart, shared_game},
    snippets::{linked_picture, markdown},
    use_picture_file::use_picture_file,
    use_solved_figure::{Unready, use_solved_figure},
};
use crate::{
    components::{Copyable, use_shared_address},
    route::PuzzleRoute,
};

#[derive(PartialEq, Properties)]
pub struct PicturePanelProps {
    pub route: PuzzleRoute,
    pub part: GamePart,
    pub draft: FigureDraft,
    pub on_change: Callback<FigureDraft>,
    pub is_markdown: bool,
}

/// A figure as an image file, with HTML or Markdown to put it in a page.
#[component]
pub fn PicturePanel(
    PicturePanelProps { route, part, draft, on_change, is_markdown }: &PicturePanelProps,
) -> Html {
    let language = use_language();
    let page = use_shared_address().page;
    let chosen_kind = use_state(|| None);
    let backdrop = use_state(|| if prefers_dark() { Backdrop::Dark } else { Backdrop::Light });
    let is_stepped = draft.source != MoveSource::Game;
    let kind =
        chosen_kind.unwrap_or(if is_stepped { PictureKind::StepsPng } else { PictureKind::Png });

    let game = shared_game(&route.game, *part, kind.is_still());
    let figure = SharedFigure::new(&game, draft, &route.inputs, language);
    let order = use_solved_figure(figure, |_| !kind.is_still()).and_then(|figure| {
        Ok((kind.order(&figure, *backdrop, language).map_err(Unready::Refused)?, figure))
    });
    let ordered = order.as_ref().ok().map(|(order, _)| order.clone());
    let file_name = use_memo(ordered.clone(), |order| order.as_ref().map(PictureOrder::file_name));
    let file = use_picture_file(ordered);

    let is_drawn = order.is_ok();
    let (preview, output) = match order {
        Ok((order, figure)) => {
            let alt = game_text(&order.walkthrough.history).text(language);
            let file_name = (*file_name).clone().unwrap_or_default();
            let linked =
                PuzzleRoute { game: figure.record.into(), topic: draft.topic, ..route.clone() };
            let link = format!("{page}{linked}");
            let steps = order.walkthrough.steps.iter().filter(|_| *is_markdown);
            let captions = Vec::from_iter(steps.map(|step| step.caption.clone()));
            let output = html! {
                <>
                    if let Some(quality) = figure.quality {
                        <p>{ quality.text(language) }</p>
                    }
                    <PictureDownload file={file.clone()} file_name={file_name.clone()} />
                    if *is_markdown {
                        <Copyable
                            label={t!(language, share_markdown)}
                            value={markdown(&link, &file_name, &alt, &captions)}
                        />
                    } else {
                        <Copyable label={t!(language, share_alt_text)} value={alt.clone()} />
                        <Copyable label={t!(language, share_link)} value={link.clone()} />
                        <Copyable
                            label={t!(language, share_html)}
                            value={linked_picture(&link, &file_name, &alt)}
                        />
                    }
                </>
            };
            (html! { <PicturePreview {file} {alt} {captions} /> }, output)
        }
        Err(why) => (why.view(language), Html::default()),
    };
    html! {
        <ShareLayout {preview} {output}>
            <Choice<PictureKind>
                label={t!(language, share_kind)}
                options={PictureKind::named(language)}
                chosen={kind}
                on_choose={chosen_kind.setter().to_callback().reform(Some)}
            />
            <Choice<Backdrop>
                label={t!(language, share_theme)}
                options={vec![
                    (Backdrop::Light, t!(language, share_theme_light)),
                    (Backdrop::Dark, t!(language, share_theme_dark)),
                ]}
                chosen={*backdrop}
                on_choose={backdrop.setter().to_callback()}
            />
            if kind == PictureKind::Gif && is_drawn {
                <p class="small-print">
                    { t!(language, share_gif_limit, limit = Animation::MOST_MOVES) }
                </p>
            }
            <FigureFields draft={draft.clone()} history={game.history} is_live=false {on_change} />
        </ShareLayout>
    }
}
