//! Standalone SVG files.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use permuzzle_engine::{History, Move, rules::End, text};
use permuzzle_messages::t;

use crate::{
    Frame, Pose, Shape, Sprite, Stage, Turn, game_text,
    geometry::{ORIGIN, Rect, point},
    paint::Paint,
    svg::{Element, INHERITED, definitions, view_box},
};

/// A longer game is shown at this many evenly spaced moments.
const MOST_PANELS: usize = 60;
const PANELS_A_ROW: usize = 4;

/// The kind of page that a file is made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    /// An SVG file is left clear.
    #[default]
    Light,
    Dark,
}

impl Backdrop {
    /// The colour behind the picture.
    pub fn colour(self) -> u32 {
        match self {
            Self::Light => 0xffffff,
            Self::Dark => 0x16151c,
        }
    }

    fn ink(self) -> &'static str {
        match self {
            // A middle grey, since a clear file may lie on any page.
            Self::Light => "#6f6c7d",
            Self::Dark => "#eeecf5",
        }
    }
}

/// The start of a game as an SVG file; if it has moves, a strip with the position after each.
pub fn figure(history: &History) -> String {
    styled_figure(history, Turn::default(), Backdrop::Light)
}

/// The same, with the start slid or turned.
pub fn styled_figure(history: &History, turn: Turn, backdrop: Backdrop) -> String {
    let (start, moves) = (history.start(), history.moves());
    let stage = Stage::for_looking(start, 2.0);
    let view = stage.view();
    let panels = (moves.len() + 1).min(MOST_PANELS);
    let caption_size = if moves.is_empty() { 0.0 } else { 0.05 * (view.width() + view.height()) };
    let cell = point(view.width() + caption_size, view.height() + 2.4 * caption_size);

    let mut pose = Pose::new(start);
    pose.turn = turn;
    let mut played = 0;
    let mut groups = Vec::new();
    for panel in 0..panels {
        let upto = panel * moves.len() / (panels - 1).max(1);
        moves[played..upto].iter().for_each(|&mv| pose.play(mv));
        let caption = match upto - played {
            0 => t!(figure_start),
            1 => move_caption(upto, moves[played]),
            _ => t!(figure_after, moves = text::move_count(start.puzzle(), upto)),
        };
        played = upto;
        let mut sprites = stage.draw(&pose, &Frame::default()).sprites;
        if !moves.is_empty() {
            let below = point(view.centre().x, view.bottom + 0.8 * caption_size);
            sprites.push(Sprite::new(
                "caption",
                below,
                vec![Shape::text(ORIGIN, caption_size, 0.0, caption).fill(Paint::Ink)],
            ));
        }
        let offset =
            point(cell.x * (panel % PANELS_A_ROW) as f32, cell.y * (panel / PANELS_A_ROW) as f32);
        let placement = vec![("transform", Sprite::new("panel", offset, Vec::new()).placement())];
        groups.push(Element::new("g", placement).holding(sprites.iter().map(Sprite::element)));
    }

    let (columns, rows) = (panels.min(PANELS_A_ROW) as f32, panels.div_ceil(PANELS_A_ROW) as f32);
    let whole = Rect {
        right: view.left + cell.x * columns - caption_size,
        bottom: view.top + cell.y * rows,
        ..view
    };
    document(
        whole,
        if moves.is_empty() { 640.0 } else { 300.0 * columns },
        game_text(history).text(),
        backdrop,
        groups,
    )
}

/// A bare number after the step's own number would read as a decimal.
fn move_caption(number: usize, mv: Move) -> String {
    let notation = mv.to_string();
    match mv {
        Move::Flip(End::Top, _) => t!(figure_flip, number, notation),
        Move::Tile(_) => t!(figure_slide, number, notation),
        _ => t!(figure_move, number, notation),
    }
}

pub(crate) fn document(
    view: Rect,
    pixels_wide: f32,
    title: String,
    backdrop: Backdrop,
    content: Vec<Element>,
) -> String {
    let mut attributes = vec![
        ("xmlns", "http://www.w3.org/2000/svg".into()),
        ("viewBox", view_box(view)),
        ("width", pixels_wide.to_string()),
        ("height", libm::ceilf(pixels_wide * view.height() / view.width()).to_string()),
        ("role", "img".into()),
        ("color", backdrop.ink().into()),
    ];
    if backdrop == Backdrop::Dark {
        attributes.push(("style", format!("background:#{:06x}", backdrop.colour())));
    }
    attributes.extend(INHERITED.map(|(name, value)| (name, value.into())));
    let title = Element { text: title, ..Element::new("title", Vec::new()) };
    format!(
        "{}\n",
        Element::new("svg", attributes).holding([title, definitions()].into_iter().chain(content))
    )
}
