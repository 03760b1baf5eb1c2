//! Finds the messages that are missing, unused or mismatched.

use std::{collections::BTreeSet, fmt, fs, path::Path};

use anyhow::{Result, anyhow};
use intl_pluralrules::{PluralRuleType, PluralRules};
use regex_lite::Regex;
use unic_langid::LanguageIdentifier;
use walkdir::WalkDir;

use crate::{
    ENGLISH, FOLDER, catalogue,
    folders::parse,
    usage::{Usage, usages},
};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, PartialEq)]
pub enum Problem {
    Missing { key: String },
    Unused { key: String },
    Mismatched { key: String, why: String },
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing { key } => write!(f, "missing     {key}"),
            Self::Unused { key } => write!(f, "unused      {key}"),
            Self::Mismatched { key, why } => write!(f, "mismatched  {key}: {why}"),
        }
    }
}

/// A translation is held against the English, and the English against the code.
pub fn problems(code: &str) -> Result<Vec<Problem>> {
    let english = catalogue(ENGLISH)?;
    match code {
        ENGLISH => unused_by_code(&english),
        _ => compare(&english, &catalogue(code)?, code),
    }
}

/// A key that the code names and the English lacks needs no check: it does not compile.
fn unused_by_code(english: &str) -> Result<Vec<Problem>> {
    // In `t!`, the key comes after the language.
    let in_rust = Regex::new(r#"\b(?:(?:message|invalid)!\(|t!\([^,]+,)\s*(\w+)"#)?;
    let in_quotes = Regex::new(r#""(\w+)""#)?;
    let in_script = Regex::new(r#"\b(start_\w+)"#)?;
    let root = Path::new(FOLDER).join("..");
    let mut used = BTreeSet::new();
    for entry in ["crates", "web"].into_iter().flat_map(|folder| WalkDir::new(root.join(folder))) {
        let path = entry?.into_path();
        let mention = match path.extension().and_then(|extension| extension.to_str()) {
            _ if path.iter().rev().take(3).any(|part| part == "tests") => continue,
            Some("rs") => &in_rust,
            Some("toml") => &in_quotes,
            Some("js") => &in_script,
            _ => continue,
        };
        let source = fs::read_to_string(path)?;
        used.extend(mention.captures_iter(&source).map(|found| found[1].to_string()));
    }
    let (messages, _) = usages(&parse(english)?);
    let unused = messages.into_keys().filter(|&key| !used.contains(key));
    Ok(unused.map(|key| Problem::Unused { key: key.into() }).collect())
}

fn compare(english: &str, translation: &str, code: &str) -> Result<Vec<Problem>> {
    let (english, _) = usages(&parse(english)?);
    let (translated, repeated) = usages(&parse(translation)?);
    let comparer = Comparer {
        categories: plural_categories(code)?,
        forms: translated.values().flat_map(|usage| usage.forms.iter().copied()).collect(),
        // A translation may add <bdi>, to keep a formula's direction.
        tag: Regex::new(r"</?(?:strong|code|em|h\d|ul|ol)\b")?,
    };

    let missing = english.keys().filter(|&key| !translated.contains_key(key));
    let mut problems = Vec::from_iter(missing.map(|&key| Problem::Missing { key: key.into() }));
    for (&key, usage) in &translated {
        let Some(original) = english.get(key) else {
            problems.push(Problem::Unused { key: key.into() });
            continue;
        };
        let mut whys = comparer.mismatches(original, usage);
        whys.extend(repeated.contains(&key).then(|| "it is there twice".into()));
        problems.extend(whys.into_iter().map(|why| Problem::Mismatched { key: key.into(), why }));
    }
    Ok(problems)
}

/// The plural categories that whole numbers of an everyday size fall into.
fn plural_categories(code: &str) -> Result<BTreeSet<String>> {
    let language: LanguageIdentifier = code.parse()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL)
        .map_err(|_| anyhow!("no plural rules are known for {code}"))?;
    let categories = (0..1000).flat_map(|number: u32| rules.select(number));
    Ok(categories.map(|category| format!("{category:?}").to_lowercase()).collect())
}

struct Comparer<'a> {
    categories: BTreeSet<String>,
    /// The forms that any message of the translation has.
    forms: BTreeSet<&'a str>,
    tag: Regex,
}

impl Comparer<'_> {
    fn mismatches(&self, english: &Usage, usage: &Usage) -> Vec<String> {
        let mut whys = Vec::new();
        for argument in usage.arguments().difference(&english.arguments()) {
            whys.push(format!("there is no ${argument}"));
        }
        for argument in english.shown.difference(&usage.arguments()) {
            whys.push(format!("it leaves out ${argument}"));
        }
        for argument in english.arguments() {
            whys.extend(self.variant_mismatches(argument, english, usage));
        }
        for form in usage.forms_wanted.iter().filter(|&form| !self.forms.contains(form)) {
            whys.push(format!("no message has the form .{form}"));
        }
        for name in &usage.unsupported {
            whys.push(format!("{name} cannot be used so"));
        }
        if self.tags(usage) != self.tags(english) {
            whys.push("its HTML tags are not the English ones".into());
        }
        whys
    }

    fn variant_mismatches(&self, argument: &str, english: &Usage, usage: &Usage) -> Vec<String> {
        let is_name = |key: &&str| !PLURAL_CATEGORIES.contains(key) && key.parse::<u32>().is_err();
        let names = BTreeSet::from_iter(english.keys_of(argument).into_iter().filter(is_name));
        let keys = usage.keys_of(argument);
        let mut whys = Vec::new();
        for name in names.difference(&keys) {
            whys.push(format!("${argument} needs the variant [{name}]"));
        }
        for key in keys.iter().copied().filter(is_name).filter(|key| !names.contains(key)) {
            whys.push(format!("${argument} is never [{key}]"));
        }
        let is_plural = keys.iter().any(|&key| key != "other" && PLURAL_CATEGORIES.contains(&key));
        for category in self.categories.iter().filter(|&it| is_plural && !keys.contains(&**it)) {
            whys.push(format!("${argument} needs the plural form [{category}]"));
        }
        whys
    }

    fn tags<'a>(&self, usage: &'a Usage) -> BTreeSet<&'a str> {
        self.tag.find_iter(&usage.text).map(|found| found.as_str()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(english: &str, translation: &str, code: &str) -> Vec<String> {
        compare(english, translation, code).unwrap().iter().map(Problem::to_string).collect()
    }

    #[test]
    fn keys_are_compared() {
        let problems = said("a = A\nb = B", "b = B\nb = B\nc = C", "es");
        assert_eq!(
            problems,
            ["missing     a", "mismatched  b: it is there twice", "unused      c"]
        );
    }

    #[test]
    fn arguments_tags_and_forms_are_compared() {
        let translation = r#"a = { FORM($colour, "plural") } { $cuont } { -term }"#;
        assert_eq!(
            said("a = <strong>{ $count }</strong> { $colour }", translation, "es"),
            [
                "mismatched  a: there is no $cuont",
                "mismatched  a: it leaves out $count",
                "mismatched  a: no message has the form .plural",
                "mismatched  a: term cannot be used so",
                "mismatched  a: its HTML tags are not the English ones",
            ]
        );
    }

    #[test]
    fn a_named_variant_may_not_be_translated() {
        let english = "a = { $way ->\n [left] L\n *[right] R\n}";
        let problems = said(english, &english.replace("[left]", "[gauche]"), "fr");
        assert_eq!(
            problems,
            [
                "mismatched  a: $way needs the variant [left]",
                "mismatched  a: $way is never [gauche]"
            ]
        );
    }

    #[test]
    fn a_plural_needs_each_form_of_its_language() {
        let english = "a = { $count ->\n [one] flip\n *[other] flips\n}";
        assert!(said(english, english, "fr").is_empty());
        assert!(said(english, "a = 次", "zh").is_empty());
        assert_eq!(said(english, english, "ar").len(), 4);
    }
}
