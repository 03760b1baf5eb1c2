//! Prints each of the app's shells as a `<template>`, in the language whose code it is given.

use std::env;

use anyhow::{Context, Result};
use permuzzle_app::{Shell, shells};
use permuzzle_messages::Language;
use permuzzle_translation::Translation;
use yew::{LocalServerRenderer, prelude::*};

#[component]
fn Templates() -> Html {
    html! {
        for Shell { names, page } in shells() {
            <template data-shell={names.join(" ")}>{ page }</template>
        }
    }
}

fn main() -> Result<()> {
    let code = env::args().nth(1).context("give a language's code")?;
    let language = Language::named(&code).context("there is no such language")?;
    if language != Language::ENGLISH {
        Translation::new(language, permuzzle_locales::catalogue(&code)?).install();
    }
    let renderer = LocalServerRenderer::<Templates>::new().hydratable(false);
    print!("{}", futures_executor::block_on(renderer.render()));
    Ok(())
}
