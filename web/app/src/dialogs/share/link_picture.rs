use permuzzle_engine::text;
use permuzzle_player::{GameRecord, components::Picture, language::use_language};
use permuzzle_scene::{Backdrop, Scene};
use yew::prelude::*;

use super::{
    draft::FigureDraft, figure::SharedFigure, picture_download::PictureDownload,
    pictures::PictureKind, use_picture_file::use_picture_file,
};
use crate::route::{PuzzleRoute, TopicInputs};

#[derive(PartialEq, Properties)]
pub struct LinkPictureProps {
    pub game: GameRecord,
}

/// The board as it stands, and a link that saves it as a PNG.
#[component]
pub fn LinkPicture(LinkPictureProps { game }: &LinkPictureProps) -> Html {
    let language = use_language();
    let order = use_memo((game.clone(), language), |(game, _)| {
        let plain = FigureDraft::of(&PuzzleRoute::new(game.clone()));
        let figure = SharedFigure::new(game, &plain, &TopicInputs::default(), language).ok()?;
        PictureKind::Png.order(&figure, Backdrop::Light, language).ok()
    });
    let file = use_picture_file((*order).clone());
    html! {
        <div class="stacked">
            <div class="portrait" role="img" aria-label={text::board(game.history.current()).text(language)}>
                <Picture scene={Scene::of_pose(&game.pose(), language)} />
            </div>
            if let Some(order) = &*order {
                <PictureDownload {file} file_name={order.file_name()} />
            }
        </div>
    }
}
