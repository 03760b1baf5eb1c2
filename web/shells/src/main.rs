//! Prints each of the app's shells as a `<template>`, in the language whose code it is given.

use std::env;

use anyhow::{Context, Result};
use permuzzle_app::{Shell, shells};
use permuzzle_messages::Language;
use permuzzle_translation::Translation;
use yew::{LocalServerRenderer, prelude::*};

type LanguageProvider = ContextProvider<&'static Language>;

#[derive(PartialEq, Properties)]
struct TemplatesProps {
    language: &'static Language,
}

#[component]
fn Templates(&TemplatesProps { language }: &TemplatesProps) -> Html {
    html! {
        for Shell { names, page } in shells(language) {
            <template data-shell={names.join(" ")}>
                <LanguageProvider context={language}>{ page }</LanguageProvider>
            </template>
        }
    }
}

fn main() -> Result<()> {
    let code = env::args().nth(1).context("give a language's code")?;
    let language = Language::named(&code).context("there is no such language")?;
    if language != Language::ENGLISH {
        Translation::new(language, permuzzle_locales::catalogue(&code)?).install();
    }
    let renderer =
        LocalServerRenderer::<Templates>::with_props(TemplatesProps { language }).hydratable(false);
    print!("{}", futures_executor::block_on(renderer.render()));
    Ok(())
}
