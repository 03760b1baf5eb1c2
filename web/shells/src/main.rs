//! Prints each of the app's shells as a `<template>`, for the build to put in index.html.

use permuzzle_app::{Shell, shells};
use yew::{LocalServerRenderer, prelude::*};

#[component]
fn Templates() -> Html {
    html! {
        for Shell { names, page } in shells() {
            <template data-shell={names.join(" ")}>{ page }</template>
        }
    }
}

fn main() {
    let renderer = LocalServerRenderer::<Templates>::new().hydratable(false);
    print!("{}", futures_executor::block_on(renderer.render()));
}
