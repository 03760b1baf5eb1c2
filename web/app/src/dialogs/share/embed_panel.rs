use permuzzle_engine::Solver;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    draft::{FigureDraft, MoveSource},
    embed_fields::EmbedFields,
    figure::SharedFigure,
    figure_fields::FigureFields,
    frame_preview::FramePreview,
    share_layout::ShareLayout,
    snippets::Snippets,
    use_solved_figure::use_solved_figure,
};
use crate::{
    components::{Copyable, use_shared_address},
    route::PuzzleRoute,
};

#[derive(PartialEq, Properties)]
pub struct EmbedPanelProps {
    /// The page's route, with the part of the game that is shared.
    pub shared: PuzzleRoute,
    pub draft: FigureDraft,
    pub on_change: Callback<FigureDraft>,
    pub is_frame: bool,
}

/// A live figure, as a tag or a frame.
#[component]
pub fn EmbedPanel(
    EmbedPanelProps { shared, draft, on_change, is_frame }: &EmbedPanelProps,
) -> Html {
    let language = use_language();
    let site = use_shared_address();
    let history = &shared.game.history;
    let figure = SharedFigure::new(&shared.game, draft, &shared.inputs, language);
    // The method gives every reader the same moves, and a board that runs it has its captions too.
    let figure = use_solved_figure(figure, |solver| solver != Solver::Method);
    // The preview stays as it was while something is half typed.
    let last_preview = use_mut_ref(Html::default);
    let output = match &figure {
        Ok(figure) => {
            let linked = PuzzleRoute {
                game: figure.record.clone().into(),
                topic: draft.topic,
                ..shared.clone()
            };
            let link = format!("{}{linked}", site.page);
            let snippets = Snippets { folder: &site.folder, link: &link, figure };
            // The preview is of this copy, wherever the snippet leads.
            let here = Snippets { folder: "", ..snippets };
            *last_preview.borrow_mut() = html! {
                <FramePreview address={here.frame_address()} height={here.frame_height()} />
            };
            let value =
                if *is_frame { snippets.frame(language) } else { snippets.script(language) };
            html! {
                <>
                    if let Some(quality) = &figure.quality {
                        <p>{ quality.text(language) }</p>
                    }
                    <Copyable label={t!(language, share_html)} {value} />
                </>
            }
        }
        Err(why) => why.clone().view(language),
    };
    let has_moves = draft.source != MoveSource::Game || !history.moves().is_empty();
    html! {
        <ShareLayout preview={last_preview.borrow().clone()} {output}>
            <EmbedFields
                draft={draft.clone()}
                start={history.start().clone()}
                {has_moves}
                {on_change}
            />
            <FigureFields
                draft={draft.clone()}
                history={history.clone()}
                is_live=true
                {on_change}
            />
        </ShareLayout>
    }
}
