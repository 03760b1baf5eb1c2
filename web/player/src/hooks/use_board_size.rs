use permuzzle_scene::Point;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::{Input, Session};

/// Tells a game, and the style sheet, the size of its board's element, now and whenever that changes.
#[hook]
pub(crate) fn use_board_size(session: &Session, board: &NodeRef) {
    use_effect_with((session.clone(), board.clone()), |(session, board)| {
        let observer = board.cast().and_then(|board| Observer::new(board, session.sender()));
        move || drop(observer)
    });
}

struct Observer {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl Observer {
    fn new(element: HtmlElement, send: Callback<Input>) -> Option<Self> {
        let measured = element.clone();
        let measure = move || {
            let width = measured.client_width();
            let height = measured.client_height();
            if width > 0 && height > 0 {
                set_pixels(&measured, "--board-width", width);
                set_pixels(&measured, "--board-height", height);
                send.emit(Input::Resize(Point { x: width as f32, y: height as f32 }));
            }
        };
        measure();
        let on_resize = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Self { observer, _on_resize: on_resize })
    }
}

fn set_pixels(element: &HtmlElement, property: &str, pixels: i32) {
    let _ = element.style().set_property(property, &format!("{pixels}px"));
}

impl Drop for Observer {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
