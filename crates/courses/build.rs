//! Turns the files in catalog/ into the tables of src/course.rs, so that a mistake in one, or a key
//! that the message catalogue lacks, stops the build. These types are the files' format.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Course {
    id: String,
    title: Key,
    summary: Key,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    id: String,
    title: Key,
    puzzle: String,
    /// How many pancakes a generated stack has.
    size: Option<usize>,
    /// How many pieces of a generated position are finished already.
    #[serde(default)]
    from: usize,
    /// An aim or idea of Teach me that a generated position must call for, and those it must not.
    needs: Option<Key>,
    #[serde(default)]
    avoids: Vec<Key>,
    /// The task ends when this many pieces are finished, or else when this piece is first. With
    /// neither, it ends at the goal.
    until: Option<usize>,
    until_first: Option<i16>,
    #[serde(default)]
    tries: Vec<Try>,
    why: Option<Why>,
    practice: Option<Practice>,
    /// The puzzles that follow the level on the path.
    #[serde(default)]
    then: Vec<Run>,
}

/// Some challenges of a set in [`SETS`], by their numbers from 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    set: String,
    from: usize,
    to: usize,
}

/// The challenge sets, which a teacher's pages use too. Their own build.rs describes the fields.
const SETS: &str = "../lessons/catalog/sets.toml";

#[derive(Deserialize)]
struct Sets {
    entries: Vec<Set>,
}

#[derive(Deserialize)]
struct Set {
    name: String,
    challenges: Vec<Challenge>,
}

#[derive(Deserialize)]
struct Challenge {
    puzzle: String,
    position: String,
    #[serde(default)]
    goal: String,
    shortest: Option<usize>,
    best_known: Option<String>,
    #[serde(default)]
    impossible: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Try {
    say: Key,
    /// The start, or `None` for a generated one that is the same for everyone.
    position: Option<String>,
    /// The most moves allowed.
    within: Option<usize>,
    /// Why it cannot be done. Every try of a level that has one may be called impossible.
    impossible: Option<Key>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Why {
    ask: Key,
    choices: Vec<Key>,
    /// The index of the right choice.
    right: usize,
    /// What is said after a wrong choice, and after the right one.
    nudge: Key,
    because: Key,
    /// A variant of the engine's `Sequence`, to show with the explanation.
    sequence: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Practice {
    say: Key,
    /// The help that is given with each position.
    rounds: Vec<Help>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Help {
    Guided,
    OnRequest,
    Alone,
}

/// A key of the message catalogue.
#[derive(Deserialize)]
struct Key(String);

impl Key {
    fn words(&self) -> String {
        format!("Words(|| message!({}))", self.0)
    }

    fn name(&self) -> String {
        format!("keys::{}::KEY", self.0)
    }
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=catalog");
    let files = fs::read_dir("catalog")?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = files.collect::<Result<_>>()?;
    paths.sort();
    println!("cargo::rerun-if-changed={SETS}");
    let Sets { entries: sets } = toml::from_str(&fs::read_to_string(SETS)?)?;
    let mut code = String::new();
    for path in paths {
        code += &course(&fs::read_to_string(&path)?, &sets).context(path.display().to_string())?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("courses.rs"), format!("&[{code}]"))?;
    fs::write(out.join("captions.rs"), captions()?)?;
    Ok(())
}

/// Teach me's captions as an enum, so that the tests do not compile until each has a claim.
fn captions() -> Result<String> {
    const FILE: &str = "../../locales/en/teaching.ftl";
    println!("cargo::rerun-if-changed={FILE}");
    let catalogue = fs::read_to_string(FILE)?;
    let lines = catalogue.lines().filter(|line| line.starts_with("teach_"));
    let keys = Vec::from_iter(lines.filter_map(|line| line.split(' ').next()));
    Ok(format!("captions!({});", keys.join(",")))
}

fn course(text: &str, sets: &[Set]) -> Result<String> {
    let Course { id, title, summary, levels } = toml::from_str(text)?;
    let levels: String = levels.iter().map(|it| level(it, sets)).collect::<Result<_>>()?;
    let title = title.words();
    let summary = summary.words();
    Ok(format!("Course {{ id: {id:?}, title: {title}, summary: {summary}, levels: &[{levels}] }},"))
}

fn level(level: &Level, sets: &[Set]) -> Result<String> {
    let Level { id, puzzle, size, from, .. } = level;
    ensure!(level.until.is_none() || level.until_first.is_none(), "{id} has two ends");
    let end = match (level.until, level.until_first) {
        (Some(count), _) => format!("TaskEnd::Finished({count})"),
        (_, Some(piece)) => format!("TaskEnd::First({piece})"),
        _ => "TaskEnd::Solved".into(),
    };
    let needs = optional(level.needs.as_ref().map(Key::name));
    let avoids = Vec::from_iter(level.avoids.iter().map(Key::name)).join(",");
    let may_claim = level.tries.iter().any(|attempt| attempt.impossible.is_some());
    let tries = level.tries.iter().map(|attempt| try_step(attempt, may_claim));
    let practice = level.practice.iter().flat_map(|Practice { say, rounds }| {
        rounds
            .iter()
            .map(|help| format!("Step::Play(Task::practice({}, Help::{help:?})),", say.words()))
    });
    let why = level.why.as_ref().map(why_step).transpose().context(id.clone())?;
    let steps: String = tries.chain(why).chain(practice).collect();
    let title = level.title.words();
    let then: String = level.then.iter().map(|run| puzzles(run, sets)).collect::<Result<_>>()?;
    Ok(format!(
        "Level {{ id: {id:?}, title: {title}, steps: &[{steps}], then: &[{then}], \
         positions: Positions {{ \
         puzzle: {puzzle:?}, size: {size:?}, from: {from}, needs: {needs}, \
         avoids: &[{avoids}], end: {end} }} }},"
    ))
}

fn puzzles(Run { set, from, to }: &Run, sets: &[Set]) -> Result<String> {
    let challenges = &sets.iter().find(|it| it.name == *set).context("no such set")?.challenges;
    let may_claim = challenges.iter().any(|challenge| challenge.impossible);
    let run = challenges.get(from - 1..*to).context("the set has no such challenges")?;
    let puzzle = |(number, challenge): (usize, &Challenge)| {
        let Challenge { puzzle, position, goal, shortest, best_known, .. } = challenge;
        let found = shortest.or(best_known.as_ref().map(|moves| moves.split(' ').count()));
        let at_least = shortest.unwrap_or(1);
        let best = optional(
            found.map(|found| format!("Progress {{ at_least: {at_least}, found: {found} }}")),
        );
        format!(
            "SetPuzzle {{ set: {set:?}, number: {number}, best: {best}, may_claim: {may_claim}, \
             puzzle: {puzzle:?}, position: {position:?}, goal: {goal:?} }},"
        )
    };
    Ok((*from..).zip(run).map(puzzle).collect())
}

fn try_step(Try { say, position, within, impossible }: &Try, may_claim: bool) -> String {
    let say = say.words();
    let start =
        position.as_ref().map_or("Start::Example".into(), |text| format!("Start::Given({text:?})"));
    let impossible = optional(impossible.as_ref().map(Key::words));
    // Teach me would give away whether it can be done.
    let help = if may_claim { Help::Alone } else { Help::OnRequest };
    format!(
        "Step::Play(Task {{ say: {say}, start: {start}, help: Help::{help:?}, within: {within:?}, \
         may_claim: {may_claim}, impossible: {impossible} }}),"
    )
}

fn why_step(why: &Why) -> Result<String> {
    ensure!(why.right < why.choices.len(), "`right` is not one of the choices");
    let [ask, nudge, because] = [&why.ask, &why.nudge, &why.because].map(Key::words);
    let choices = Vec::from_iter(why.choices.iter().map(Key::words)).join(",");
    let sequence = optional(why.sequence.as_ref().map(|name| format!("Sequence::{name}")));
    Ok(format!(
        "Step::Why(Question {{ ask: {ask}, choices: &[{choices}], right: {}, nudge: {nudge}, \
         because: {because}, sequence: {sequence} }}),",
        why.right
    ))
}

fn optional(code: Option<String>) -> String {
    code.map_or("None".into(), |code| format!("Some({code})"))
}
