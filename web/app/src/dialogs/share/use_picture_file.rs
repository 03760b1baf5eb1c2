use std::{cell::Cell, rc::Rc};

use gloo_file::ObjectUrl;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::pictures::{self, PictureOrder};
use crate::hooks::use_keyed_state;

#[derive(Clone, PartialEq)]
pub enum PictureFile {
    /// The picture is being drawn, and this share is done.
    Drawing(f32),
    /// The file is ready at this address.
    Ready(AttrValue),
    Failed,
}

#[derive(Clone, Default)]
struct PictureProgress {
    share: f32,
    /// How the work ended. The file can be read only for as long as its `ObjectUrl` is kept.
    end: Option<Result<ObjectUrl, ()>>,
}

/// Draws a picture, if one is ordered. The work stops when another picture is asked for.
#[hook]
pub fn use_picture_file(order: Option<PictureOrder>) -> PictureFile {
    let progress = use_keyed_state::<_, PictureProgress>(order.clone());
    let report = progress.setter();
    use_effect_with(order, move |order| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(order) = order {
            spawn_local(draw(order.clone(), is_wanted.clone(), report));
        }
        move || is_wanted.set(false)
    });
    match progress.get() {
        PictureProgress { share, end: None } => PictureFile::Drawing(share),
        PictureProgress { end: Some(Ok(address)), .. } => {
            PictureFile::Ready(address.to_string().into())
        }
        PictureProgress { end: Some(Err(())), .. } => PictureFile::Failed,
    }
}

async fn draw(order: PictureOrder, is_wanted: Rc<Cell<bool>>, report: Callback<PictureProgress>) {
    let on_progress = |share| {
        report.emit(PictureProgress { share, end: None });
        is_wanted.get()
    };
    let file = pictures::make(&order, &on_progress).await;
    report.emit(PictureProgress { share: 1.0, end: Some(file.map_err(drop)) });
}
