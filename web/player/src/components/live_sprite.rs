use std::{cell::RefCell, rc::Rc};

use permuzzle_scene::Sprite;
use yew::prelude::*;

use super::picture::sprite_group;

/// A sprite that renders its own view when it changes, so that its picture need not.
#[derive(Clone)]
pub(super) struct LiveSprite(Rc<Shared>);

struct Shared {
    sprite: RefCell<Sprite>,
    rerender: RefCell<Option<UseForceUpdateHandle>>,
}

impl PartialEq for LiveSprite {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl LiveSprite {
    pub fn new(sprite: Sprite) -> Self {
        Self(Rc::new(Shared { sprite: sprite.into(), rerender: RefCell::default() }))
    }

    pub fn key(&self) -> (&'static str, u16) {
        self.0.sprite.borrow().key
    }

    pub fn set(&self, sprite: Sprite) {
        if *self.0.sprite.borrow() == sprite {
            return;
        }
        self.0.sprite.replace(sprite);
        if let Some(rerender) = &*self.0.rerender.borrow() {
            rerender.force_update();
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LiveSpriteViewProps {
    pub sprite: LiveSprite,
}

#[component]
pub(super) fn LiveSpriteView(LiveSpriteViewProps { sprite }: &LiveSpriteViewProps) -> Html {
    let rerender = use_force_update();
    sprite.0.rerender.replace(Some(rerender));
    sprite_group(&sprite.0.sprite.borrow())
}
