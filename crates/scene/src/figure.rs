//! Standalone SVG files.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use permuzzle_engine::History;
use permuzzle_messages::Language;

use crate::{
    Pose, Shape, Sprite, Walkthrough, game_text,
    geometry::{Rect, point},
    lettering::{is_right_to_left, wrapped},
    paint::Paint,
    svg::{Element, INHERITED, definitions, view_box},
};

const PICTURES_A_ROW: usize = 4;
const LINE_HEIGHT: f32 = 1.3;

/// The kind of page that a file is made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    /// A light page, for which an SVG file is left clear.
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
pub fn figure(history: &History, language: &Language) -> String {
    styled_figure(&history.clone().into(), &Pose::new(history.start()), Backdrop::Light, language)
}

/// The same for a game that may have steps, with its start as `start` shows it.
pub fn styled_figure(
    walkthrough: &Walkthrough,
    start: &Pose,
    backdrop: Backdrop,
    language: &Language,
) -> String {
    let pictures = walkthrough.strip(start, language);
    let view = pictures[0].scene.view;
    let is_captioned = !pictures[0].caption.is_empty();
    let has_sentences = pictures.iter().any(|picture| picture.step.is_some());
    let caption_size = match (is_captioned, has_sentences) {
        (false, _) => 0.0,
        (true, false) => 0.05 * (view.width() + view.height()),
        (true, true) => 0.055 * view.width(),
    };
    let line_width = view.width() / caption_size;
    let cell_width = view.width() + caption_size;

    let mut groups = Vec::new();
    let mut height = 0.0;
    for row in pictures.chunks(PICTURES_A_ROW) {
        let mut most_lines = 0;
        for (column, picture) in row.iter().enumerate() {
            let lines = wrapped(&picture.caption, line_width);
            most_lines = most_lines.max(lines.len());
            let caption = caption_sprite(lines, view, caption_size);
            let mut caption = caption.element();
            if is_right_to_left(&picture.caption) {
                caption.attributes.push(("direction", "rtl".into()));
            }
            let sprites = picture.scene.sprites.iter().map(Sprite::element);
            let corner =
                Sprite::new("panel", point(cell_width * column as f32, height), Vec::new());
            let group = Element::new("g", vec![("transform", corner.placement())]);
            groups.push(group.holding(sprites.chain(is_captioned.then_some(caption))));
        }
        height += view.height() + (1.1 + LINE_HEIGHT * most_lines as f32) * caption_size;
    }

    let columns = pictures.len().min(PICTURES_A_ROW) as f32;
    let right = view.left + cell_width * columns - caption_size;
    document(
        Rect { right, bottom: view.top + height, ..view },
        if pictures.len() == 1 { 640.0 } else { 300.0 * columns },
        game_text(&walkthrough.history).text(language),
        backdrop,
        groups,
    )
}

fn caption_sprite(lines: Vec<String>, view: Rect, size: f32) -> Sprite {
    let line = |(index, text)| {
        Shape::text(point(0.0, LINE_HEIGHT * size * index as f32), size, 0.0, text).fill(Paint::Ink)
    };
    let below = point(view.centre().x, view.bottom + 0.8 * size);
    Sprite::new("caption", below, lines.into_iter().enumerate().map(line).collect())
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
