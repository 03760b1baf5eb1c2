//! The elements that boards are drawn in. Yew never lets go of one that it has mounted on, so they
//! are taken out of their boards when done with, and used again.

use std::cell::RefCell;

use permuzzle_messages::t;
use permuzzle_player::crash;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::{AppHandle, Renderer};

use crate::root::{FigureViewProps, Root, RootProps};

thread_local! {
    static SPARE: RefCell<Vec<MountPoint>> = RefCell::default();
    /// The element of every mount point, spare or not.
    static ELEMENTS: RefCell<Vec<Element>> = RefCell::default();
}

pub struct MountPoint {
    pub element: Element,
    root: AppHandle<Root>,
}

impl MountPoint {
    pub fn take() -> Self {
        SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let element = gloo::utils::document().create_element("div").unwrap_throw();
            element.set_class_name("view");
            ELEMENTS.with_borrow_mut(|elements| elements.push(element.clone()));
            crash::on_panic(offer_reload);
            Self { root: Renderer::with_root(element.clone()).render(), element }
        })
    }

    pub fn show(&mut self, figure: FigureViewProps) {
        let _ = self.element.set_attribute("data-controls", figure.controls.name());
        self.root.update(RootProps { figure: Some(figure) });
    }

    pub fn give_back(mut self) {
        self.element.remove();
        self.root.update(RootProps::default());
        SPARE.with_borrow_mut(|spare| spare.push(self));
    }
}

/// Puts an offer to reload in place of every board. They share this module, so a panic stops all.
fn offer_reload() {
    for element in ELEMENTS.take() {
        if let Ok(offer) = crash::reload_offer("div", &t!(player_board_crashed)) {
            element.replace_children_with_node_1(&offer);
        }
    }
}
