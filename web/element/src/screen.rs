//! The elements that boards are drawn in. Yew never lets go of one that it has mounted on, so they
//! are taken out of their boards when done with, and used again.

use std::cell::RefCell;

use permuzzle_player::{Controls, Player, Session};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::prelude::*;

thread_local! {
    static SPARE: RefCell<Vec<Screen>> = RefCell::default();
}

pub struct Screen {
    pub element: Element,
    root: AppHandle<Showing>,
}

#[derive(Default, PartialEq, Properties)]
struct ShowingProps {
    game: Option<(Session, Controls)>,
}

struct Showing;

impl Component for Showing {
    type Message = ();
    type Properties = ShowingProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let player = |(session, controls)| html! { <Player {session} {controls} /> };
        context.props().game.clone().map(player).unwrap_or_default()
    }
}

impl Screen {
    pub fn take() -> Self {
        SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let element = gloo::utils::document().create_element("div").unwrap_throw();
            element.set_class_name("view");
            Self { root: yew::Renderer::with_root(element.clone()).render(), element }
        })
    }

    pub fn show(&mut self, session: &Session, controls: Controls) {
        self.root.update(ShowingProps { game: Some((session.clone(), controls)) });
    }

    pub fn give_back(mut self) {
        self.element.remove();
        self.root.update(ShowingProps::default());
        SPARE.with_borrow_mut(|spare| spare.push(self));
    }
}
