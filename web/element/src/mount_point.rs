//! The elements that boards are drawn in. Yew never lets go of one that it has mounted on, so they
//! are taken out of their boards when done with, and used again.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use permuzzle_messages::{Language, t};
use permuzzle_player::crash;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::{AppHandle, Renderer};

use crate::root::{FigureViewProps, Root, RootProps};

thread_local! {
    static SPARE: RefCell<Vec<MountPoint>> = RefCell::default();
    /// The element of every mount point, spare or not, with its language.
    static ELEMENTS: RefCell<Vec<(Element, SharedLanguage)>> = RefCell::default();
}

/// The language of a mount point's latest board, which the notice of a panic is in.
type SharedLanguage = Rc<Cell<&'static Language>>;

pub struct MountPoint {
    pub element: Element,
    language: SharedLanguage,
    root: AppHandle<Root>,
}

impl MountPoint {
    pub fn take() -> Self {
        SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let element = gloo::utils::document().create_element("div").unwrap_throw();
            element.set_class_name("view");
            let language = Rc::new(Cell::new(Language::ENGLISH));
            ELEMENTS.with_borrow_mut(|elements| elements.push((element.clone(), language.clone())));
            crash::on_panic(offer_reload);
            Self { root: Renderer::with_root(element.clone()).render(), element, language }
        })
    }

    pub fn show(&mut self, figure: FigureViewProps) {
        let _ = self.element.set_attribute("data-controls", figure.controls.name());
        self.language.set(figure.language);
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
    for (element, language) in ELEMENTS.take() {
        let language = language.get();
        if let Ok(offer) = crash::reload_offer("div", &t!(language, player_board_crashed), language)
        {
            element.replace_children_with_node_1(&offer);
        }
    }
}
