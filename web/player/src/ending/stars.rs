use permuzzle_engine::Progress;
use permuzzle_messages::t;
use yew::prelude::*;

use crate::{
    Hints,
    components::{Icon, IconKind},
    language::use_language,
};

/// What a puzzle has earned. Each star needs the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    #[default]
    None,
    Solved,
    /// No hint made a move.
    Alone,
    /// The moves were the fewest, or where that is not proved, within a tenth of the best known.
    Fewest,
}

impl Stars {
    pub const ALL: [Self; 4] = [Self::None, Self::Solved, Self::Alone, Self::Fewest];

    /// The stars for a win in `count` moves, given what is known of the best way.
    pub fn of_win(count: usize, hints: Hints, best: Option<Progress>) -> Self {
        match best {
            _ if hints == Hints::Played => Self::Solved,
            Some(best) if count <= Self::most_for_all(best) => Self::Fewest,
            _ => Self::Alone,
        }
    }

    /// The stars for saying rightly that a puzzle cannot be done. Any hint gives that away.
    pub fn of_right_call(hints: Hints) -> Self {
        if hints == Hints::None { Self::Fewest } else { Self::Solved }
    }

    /// The most moves that earn every star.
    pub fn most_for_all(best: Progress) -> usize {
        if best.is_exact() { best.found } else { best.found + best.found / 10 }
    }

    pub fn count(self) -> usize {
        self as usize
    }
}

#[derive(PartialEq, Properties)]
pub struct StarRowProps {
    pub stars: Stars,
}

/// Three stars, of which those that are earned are filled in.
#[component]
pub fn StarRow(&StarRowProps { stars }: &StarRowProps) -> Html {
    let language = use_language();
    html! {
        <span class="stars" role="img" aria-label={t!(language, stars_label, count = stars.count())}>
            for star in &Stars::ALL[1..] {
                <i class={classes!((*star <= stars).then_some("earned"))}>
                    <Icon kind={IconKind::Star} />
                </i>
            }
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_third_star_is_for_the_minimum_or_for_near_the_best_known() {
        let proved = Some(Progress { at_least: 20, found: 20 });
        let known = Some(Progress { at_least: 15, found: 20 });
        for (count, hints, best, stars) in [
            (20, Hints::None, proved, 3),
            (20, Hints::Seen, proved, 3),
            (20, Hints::Played, proved, 1),
            (21, Hints::None, proved, 2),
            (19, Hints::None, known, 3),
            (22, Hints::None, known, 3),
            (23, Hints::None, known, 2),
            (1, Hints::None, None, 2),
        ] {
            assert_eq!(Stars::of_win(count, hints, best).count(), stars, "{count} {hints:?}");
        }
    }
}
