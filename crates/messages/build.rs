//! Compiles locales/en into Rust: for each message, a struct whose fields are its arguments.

use std::{env, error::Error, fs, path::PathBuf};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
};
use permuzzle_locales::{ENGLISH, FOLDER, ListedLanguage, catalogue, languages};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}/{ENGLISH}");
    println!("cargo::rerun-if-changed={FOLDER}/languages.toml");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("keys.rs"), compile_catalogue(&catalogue(ENGLISH)?)?)?;
    let rows: String = languages()?.iter().map(compile_language).collect();
    fs::write(out_dir.join("languages.rs"), format!("&[{rows}]"))?;
    Ok(())
}

fn compile_language(ListedLanguage { code, name, direction }: &ListedLanguage) -> String {
    format!("Language {{ code: {code:?}, name: {name:?}, direction: {direction:?} }},")
}

fn compile_catalogue(source: &str) -> Result<String, String> {
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| errors[0].to_string())?;
    let compile = |entry: &Entry<&str>| match entry {
        Entry::Message(message) if message.attributes.is_empty() => {
            let pattern = message.value.as_ref().ok_or("a message has no text")?;
            compile_message(message.id.name, pattern)
        }
        other => Err(format!("terms and attributes are not supported: {other:?}")),
    };
    resource.body.iter().map(compile).collect()
}

fn compile_message(key: &str, pattern: &Pattern<&str>) -> Result<String, String> {
    let mut compiler = PatternCompiler::default();
    let parts = compiler.pattern(pattern).map_err(|why| format!("{key}: {why}"))?;
    let names = &compiler.arguments;
    let fields: String = names.iter().map(|name| format!("pub {name}: Argument,")).collect();
    let values: String = names.iter().map(|name| format!("self.{name},")).collect();
    Ok(format!(
        "pub struct {key} {{ {fields} }}
        impl {key} {{
            pub const KEY: &str = {key:?};
            #[inline]
            pub fn message(self) -> Message {{
                const ENTRY: &Entry = &Entry {{ key: {key:?}, names: &{names:?}, english: {parts} }};
                Message::new(ENTRY, [{values}])
            }}
        }}\n"
    ))
}

/// Writes a pattern as a slice of `Part`s, and numbers its arguments as it meets them.
#[derive(Default)]
struct PatternCompiler<'a> {
    arguments: Vec<&'a str>,
}

impl<'a> PatternCompiler<'a> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<String, String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            parts.push(match element {
                PatternElement::TextElement { value } => format!("Part::Text({value:?})"),
                PatternElement::Placeable { expression } => self.placeable(expression)?,
            });
        }
        Ok(format!("&[{}]", parts.join(", ")))
    }

    fn placeable(&mut self, expression: &Expression<&'a str>) -> Result<String, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                let text = fluent_syntax::unicode::unescape_unicode_to_string(value);
                Ok(format!("Part::Text({text:?})"))
            }
            Expression::Inline(inline) => Ok(format!("Part::Argument({})", self.argument(inline)?)),
            Expression::Select { selector, variants } => {
                let selector = self.argument(selector)?;
                let variants = self.variants(variants)?;
                Ok(format!("Part::Select({selector}, {variants})"))
            }
        }
    }

    /// The default variant goes last, where it is taken if no other matches.
    fn variants(&mut self, variants: &[Variant<&'a str>]) -> Result<String, String> {
        let mut variants = variants.to_vec();
        variants.sort_by_key(|variant| variant.default);
        let mut compiled = Vec::new();
        for variant in &variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            let parts = self.pattern(&variant.value)?;
            compiled.push(format!("Variant {{ key: {key:?}, parts: {parts} }}"));
        }
        Ok(format!("&[{}]", compiled.join(", ")))
    }

    fn argument(&mut self, expression: &InlineExpression<&'a str>) -> Result<String, String> {
        let unsupported = || format!("this is not supported: {expression:?}");
        let (style, variable) = match expression {
            InlineExpression::FunctionReference { id, arguments } => {
                let options = Vec::from_iter(arguments.named.iter().map(|named| named.name.name));
                let style = match (id.name, &options[..]) {
                    ("NUMBER", []) => "Grouped",
                    ("NUMBER", ["type"]) => "Ordinal",
                    ("CAPITALISE", []) => "Capitalised",
                    _ => return Err(unsupported()),
                };
                (style, arguments.positional.first())
            }
            _ => ("Plain", Some(expression)),
        };
        let Some(InlineExpression::VariableReference { id }) = variable else {
            return Err(unsupported());
        };
        if !self.arguments.contains(&id.name) {
            self.arguments.push(id.name);
        }
        let index = self.arguments.iter().take_while(|&&name| name != id.name).count();
        Ok(format!("Reference {{ index: {index}, style: Style::{style} }}"))
    }
}
