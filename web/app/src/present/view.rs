use crate::markup::icon_button;
use permuzzle_engine::words::move_count;
use permuzzle_player::Controls;
use permuzzle_player::components::IconKind as Icon;
use permuzzle_player::components::Player;
use yew::prelude::*;

use super::{Message, Present, Revealed};
use crate::{
    answers::{Answer, minimum_words},
    markup::{group, select, sends, tag, text, written},
    portrait::{is_wide, portrait, scene},
};

pub fn page(present: &Present, context: &Context<Present>) -> Html {
    let (slide, start, best) =
        (&context.props().slides[present.index], present.start(), &present.solutions[1]);
    let minimum = if present.revealed == Revealed::Nothing {
        String::new()
    } else {
        minimum_words(&start, best)
    };
    let top = vec![text("h1", &slide.heading), written("p", &slide.prompt)];
    let middle = match &present.comparing {
        Some((chosen, Some(lanes))) => {
            let name = |(name, moves): (String, Option<Vec<_>>)| match moves {
                Some(moves) => format!("{name}: {}", move_count(start.puzzle(), moves.len())),
                None => name,
            };
            let names = Vec::from_iter(present.ways(context).into_iter().map(name));
            let names = Vec::from_iter(names.iter().map(String::as_str));
            let menu = |lane: usize| {
                let choose = context.link().callback(move |way| Message::Choose(lane, way));
                select(&names, chosen[lane], choose)
                    .set("aria-label", ["First way", "Second way"][lane])
                    .into()
            };
            lanes.view(vec![menu(0), menu(1)])
        }
        Some((_, None)) => text(
            "p.waiting",
            &minimum_words(&start, if best.minimum().is_some() { &Answer::Awaited } else { best }),
        ),
        None => {
            let goal = start.at_goal();
            let player = html! { <Player session={present.session.clone()} controls={Controls::Board} takes_page_keys=true /> };
            let minimum =
                tag("p.minimum").set("aria-live", "polite").text(&minimum.replace(": ", ":\n"));
            group(
                if is_wide(&scene(&goal)) { "div.shown wide" } else { "div.shown" },
                vec![
                    player,
                    minimum.into(),
                    group("div.aim", vec![text("span", "Goal"), portrait(&goal, scene(&goal))]),
                ],
            )
        }
    };
    let game = present.session.game();
    let said = match best {
        _ if present.comparing.is_some() => String::new(),
        Answer::Impossible if present.revealed == Revealed::Solution => start.verdict().reason,
        _ if game.history.ahead().is_empty() => String::new(),
        // The next move is told only as part of a revealed solution.
        _ if present.revealed < Revealed::Solution => String::new(),
        _ => game.commentary().text.text(),
    };
    let said = tag(if said.len() > 120 { "p.said long" } else { "p.said" })
        .set("aria-live", "polite")
        .text(&said);
    group(
        if present.revealed == Revealed::Solution { "div.present narrated" } else { "div.present" },
        vec![group("div.top", top), middle, said.into(), buttons(present, context)],
    )
}

fn buttons(present: &Present, context: &Context<Present>) -> Html {
    let (allow, slides) = (context.props().allow, context.props().slides.len());
    let control = |icon, name, is_usable, message| {
        icon_button("", icon, name, is_usable, sends(context, message))
    };
    let next = present.next_to_reveal(allow);
    let reveal = if present.revealed == Revealed::Nothing {
        "Reveal minimum (R)"
    } else {
        "Reveal solution (R)"
    };
    let skip = (slides > 1).then(|| {
        control(
            Icon::Next,
            "Next challenge",
            present.index + 1 < slides,
            Message::Slide(present.index + 1),
        )
    });
    let buttons = vec![
        control(Icon::StepBack, "Back", true, Message::Back),
        control(Icon::StepForward, "Forward", true, Message::Forward),
        control(Icon::Hint, reveal, next.is_some(), Message::Reveal),
        control(
            Icon::Compare,
            if present.comparing.is_some() { "One board (C)" } else { "Compare (C)" },
            present.can_compare(allow),
            Message::Compare,
        ),
        skip.unwrap_or_default(),
        control(Icon::Close, "Leave (Esc)", true, Message::Close),
    ];
    group("div.clicker", buttons)
}
