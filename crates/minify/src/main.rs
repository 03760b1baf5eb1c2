//! Minifies standard input to standard output. It is apart from xtask so that only a release build
//! waits for these libraries to compile.

use std::io::{self, Write};

use anyhow::{Result, anyhow, bail};
use clap::Parser;
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use oxc::{
    allocator::Allocator,
    codegen::{Codegen, CodegenOptions},
    minifier::{Minifier, MinifierOptions},
    span::SourceType,
};

#[derive(Parser)]
enum Language {
    /// A classic script
    Js,
    /// An ES module
    Module,
    /// A style sheet
    Css,
}

fn main() -> Result<()> {
    let language = Language::parse();
    let source = io::read_to_string(io::stdin())?;
    let minified = match language {
        Language::Js => script(&source, SourceType::cjs())?,
        Language::Module => script(&source, SourceType::mjs())?,
        Language::Css => styles(&source)?,
    };
    Ok(io::stdout().write_all(minified.as_bytes())?)
}

fn script(source: &str, kind: SourceType) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = oxc::parser::Parser::new(&allocator, source, kind).parse();
    if let Some(error) = parsed.errors.first() {
        bail!("the script is not valid: {error}");
    }
    // Compression may bring in syntax that is newer than the browsers that we support.
    let options = MinifierOptions { compress: None, ..MinifierOptions::default() };
    let names = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(names.scoping);
    Ok(printer.build(&parsed.program).code)
}

fn styles(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default())
        .map_err(|error| anyhow!("the style sheet is not valid: {error}"))?;
    Ok(sheet.to_css(PrinterOptions { minify: true, ..PrinterOptions::default() })?.code)
}
