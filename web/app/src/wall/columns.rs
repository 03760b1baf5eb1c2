use std::{cell::Cell, rc::Rc};

use permuzzle_engine::{Board, notation::write_list};
use permuzzle_messages::{Language, t};
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use permuzzle_wall::{Card, Column, Evidence, Heading, Parity, Showing, Subject, called_out};
use yew::prelude::*;

use crate::{components::Portrait, hooks::use_gradual_count};

/// Roughly how many times as wide as high the columns' room is on a projector, in cards.
const ROOM_ASPECT: f32 = 2.7;
const MOST_IN_A_LINE: usize = 13;
const PICTURES_A_FRAME: usize = 8;
/// A position with more pieces is not written under its picture.
const MOST_WRITTEN: usize = 9;

#[derive(PartialEq, Properties)]
pub struct ColumnsProps {
    pub subject: Subject,
    pub showing: Rc<Showing>,
    /// The position of the last entry.
    pub latest: Option<Board>,
    pub shows_parity: bool,
    pub on_open: Callback<Board>,
}

/// The columns. Each is as many lanes wide as it needs for the pictures to be as large as they can be.
#[component]
pub fn Columns(props: &ColumnsProps) -> Html {
    let language = use_language();
    let columns = &props.showing.columns;
    let is_banded = columns.len() > MOST_IN_A_LINE;
    let tallest = columns.iter().map(|column| column.cards.len()).max().unwrap_or_default();
    let rows =
        if is_banded { tallest.div_ceil(MOST_IN_A_LINE) } else { best_rows(columns, tallest) };
    // The missing come a few at a time, so that a slow machine still answers.
    let unfound =
        columns.iter().flat_map(|column| &column.cards).filter(|it| it.evidence.is_none());
    let to_draw =
        Cell::new(use_gradual_count(props.showing.step, unfound.count(), PICTURES_A_FRAME));
    let column = |column: &Column| {
        let heading = column.heading.message(&props.subject).text(language);
        let card = |card: &Card| {
            let is_latest = props.latest.as_ref() == Some(&card.board) && card.evidence.is_some();
            let is_drawn =
                card.evidence.is_some() || to_draw.replace(to_draw.get().saturating_sub(1)) > 0;
            html! {
                <FindCard
                    key={write_list(card.board.pieces())}
                    card={card.clone()}
                    {is_latest}
                    {is_drawn}
                    shows_parity={props.shows_parity}
                    on_open={&props.on_open}
                />
            }
        };
        let is_apart =
            matches!(column.heading, Heading::Uncounted | Heading::Untried | Heading::Missing);
        html! {
            <div
                key={format!("{:?}", column.heading)}
                class={classes!("column", column.is_hardest.then_some("hardest"), is_apart.then_some("apart"))}
                style={format!("--lanes:{}", lanes(column, rows))}
                role="group"
                aria-label={heading.clone()}
            >
                <h2>
                    { heading }
                    if column.is_hardest {
                        { " " }<small>{ t!(language, wall_hardest) }</small>
                    }
                </h2>
                <div class="finds">{ for column.cards.iter().map(card) }</div>
                if column.unshown > 0 {
                    <p>{ t!(language, wall_unshown, count = column.unshown) }</p>
                }
            </div>
        }
    };
    html! {
        <div class={classes!("wall-columns", is_banded.then_some("banded"))} style={format!("--rows:{rows}")}>{ for columns.iter().map(column) }</div>
    }
}

fn lanes(column: &Column, rows: usize) -> usize {
    column.cards.len().div_ceil(rows).max(1)
}

/// The number of rows at which the whole wall is smallest beside its room.
fn best_rows(columns: &[Column], tallest: usize) -> usize {
    let extent = |&rows: &usize| {
        let lanes: usize = columns.iter().map(|column| lanes(column, rows)).sum();
        lanes.max((rows as f32 * ROOM_ASPECT) as usize)
    };
    (2..=tallest.max(2)).min_by_key(extent).unwrap_or(2)
}

#[derive(PartialEq, Properties)]
struct FindCardProps {
    card: Card,
    is_latest: bool,
    is_drawn: bool,
    shows_parity: bool,
    on_open: Callback<Board>,
}

#[component]
fn FindCard(
    FindCardProps { card, is_latest, is_drawn, shows_parity, on_open }: &FindCardProps,
) -> Html {
    let language = use_language();
    let Card { board, evidence, flag } = card;
    let parity = shows_parity.then(|| Parity::of(board)).flatten();
    let class = classes!(
        "find",
        evidence.is_none().then_some("unfound"),
        (*evidence == Some(Evidence::Claimed)).then_some("claimed"),
        is_latest.then_some("latest")
    );
    // Tiles are easier to read from their picture.
    let is_written = board.puzzle().grid().is_none() && board.pieces().len() <= MOST_WRITTEN;
    let opened = board.clone();
    html! {
        <button type="button" {class} aria-haspopup="dialog" onclick={on_open.reform(move |_| opened.clone())}>
            if *is_drawn {
                <Portrait board={board.clone()} />
            } else {
                <div class="portrait" aria-busy="true" />
            }
            <span class="called">
                <bdi aria-hidden="true" translate="no">{ is_written.then(|| called_out(board)) }</bdi>
                { badge(*evidence, language) }
            </span>
            if let Some(Parity { sum, is_odd, .. }) = parity {
                <span class={classes!("parity", is_odd.then_some("odd"))}>
                    <bdi dir="ltr">{ sum }</bdi>{ " " }
                    { if is_odd { t!(language, engine_odd) } else { t!(language, engine_even) } }
                </span>
            }
            if let Some(flag) = flag {
                <span class="flag">{ flag.message().text(language) }</span>
            }
        </button>
    }
}

fn badge(evidence: Option<Evidence>, language: &Language) -> Html {
    let (mark, meaning) = match evidence {
        Some(Evidence::None) => return Html::default(),
        Some(Evidence::Claimed) => (html! { "?" }, t!(language, wall_claimed)),
        Some(Evidence::Checked) => {
            (html! { <Icon kind={IconKind::Done} /> }, t!(language, wall_checked))
        }
        None => (Html::default(), t!(language, wall_not_found)),
    };
    html! { <><b aria-hidden="true">{ mark }</b><span class="unseen">{ meaning }</span></> }
}

/// What the marks on the cards mean.
#[component]
pub fn Legend() -> Html {
    let language = use_language();
    html! {
        <p class="wall-legend" aria-hidden="true">
            <span><b><Icon kind={IconKind::Done} /></b>{ t!(language, wall_checked) }</span>
            <span class="claimed"><b>{ "?" }</b>{ t!(language, wall_claimed) }</span>
        </p>
    }
}
