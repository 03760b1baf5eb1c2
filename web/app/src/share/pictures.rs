//! A game as an image file. The browser turns our SVG into pixels.

use gloo_file::{Blob, ObjectUrl};
use js_sys::Promise;
use permuzzle_engine::History;
use permuzzle_scene::{Animation, figure};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::gif_writer::GifWriter;

/// Phones refuse a larger canvas.
const MOST_PIXELS: f64 = 16e6;

#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    pub name: &'static str,
    pub extension: &'static str,
    pub shows_moves: bool,
}

pub const FORMATS: [Format; 5] = [
    Format { name: "PNG", extension: "png", shows_moves: false },
    Format { name: "SVG", extension: "svg", shows_moves: false },
    Format { name: "Steps, PNG", extension: "png", shows_moves: true },
    Format { name: "Steps, SVG", extension: "svg", shows_moves: true },
    Format { name: "Animated GIF", extension: "gif", shows_moves: true },
];

/// `go_on` hears the share that is done, and says whether the file is still wanted.
pub async fn make(
    history: &History,
    format: Format,
    go_on: &dyn Fn(f32) -> bool,
) -> Result<ObjectUrl, JsValue> {
    match format.extension {
        "svg" => Ok(svg_address(&figure(history))),
        "png" => {
            let (canvas, _) = paint(&figure(history), 2.0).await?;
            let blob = Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)));
            Ok(JsFuture::from(blob).await?.dyn_into::<web_sys::Blob>()?.into())
        }
        _ => animate(&Animation::of(history).ok_or(JsValue::NULL)?, go_on).await,
    }
}

async fn animate(film: &Animation, go_on: &dyn Fn(f32) -> bool) -> Result<ObjectUrl, JsValue> {
    let pixels = async |index: usize| {
        let (svg, hundredths) = film.frame(index);
        let (canvas, context) = paint(&svg, 1.0).await?;
        let (width, height) = (canvas.width() as u16, canvas.height() as u16);
        let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0;
        Ok::<_, JsValue>((pixels, hundredths, width, height))
    };
    // Some colours, such as the spatula's, show only in mid-move.
    let (mut sample, _, width, height) = pixels(0).await?;
    sample.extend(pixels(film.frames().min(16) / 2).await?.0);
    let failed = |_| JsValue::NULL;
    let mut writer = GifWriter::new(width, height, &sample).map_err(failed)?;
    for index in 0..film.frames() {
        if !go_on(index as f32 / film.frames() as f32) {
            return Err(JsValue::NULL);
        }
        let (pixels, hundredths, ..) = pixels(index).await?;
        writer.add(&pixels, hundredths).map_err(failed)?;
    }
    let gif = writer.finish().map_err(failed)?;
    Ok(Blob::new_with_options(gif.as_slice(), Some("image/gif")).into())
}

fn svg_address(svg: &str) -> ObjectUrl {
    Blob::new_with_options(svg, Some("image/svg+xml")).into()
}

/// On white, since a host may put anything behind a clear picture.
async fn paint(
    svg: &str,
    scale: f64,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let (address, image) = (svg_address(svg), HtmlImageElement::new()?);
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;
    let [width, height] = [image.natural_width(), image.natural_height()].map(f64::from);
    let scale = scale.min((MOST_PIXELS / (width * height)).sqrt());
    let canvas: HtmlCanvasElement =
        gloo::utils::document().create_element("canvas")?.unchecked_into();
    canvas.set_width((scale * width) as u32);
    canvas.set_height((scale * height) as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, scale * width, scale * height);
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        scale * width,
        scale * height,
    )?;
    Ok((canvas, context))
}
