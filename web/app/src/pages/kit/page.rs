use std::rc::Rc;

use permuzzle_engine::{Solver, registry::toy_of, text};
use permuzzle_lessons::{Need, SolutionRequest};
use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    answers::Answers,
    cards::Cards,
    contents::Kit,
    cut_outs::{Rods, Tiles},
    recording_sheet::RecordingSheet,
    sign::Sign,
};
use crate::{
    components::{PageHeader, Paper, Printable, PublishedCopy, SolverRetry, rich_text},
    hooks::{use_solutions, use_title},
    route::Route,
};

const CARDS_A_SHEET: usize = 6;

#[derive(PartialEq, Properties)]
pub struct KitPageProps {
    pub fragment: Rc<str>,
}

/// Each of its papers fits one sheet of A4 or Letter.
#[component]
pub fn KitPage(KitPageProps { fragment }: &KitPageProps) -> Html {
    let language = use_language();
    use_title(Some(t!(language, app_tab_title, page = message!(kit_title))));
    let kit = Kit::of_address(fragment);
    let cards = use_memo(kit, |kit| kit.cards());
    let request = |board| SolutionRequest::new(board, Solver::Optimal, Need::Moves);
    let solutions = use_solutions(cards.iter().map(request).collect());
    let ready = Vec::from_iter(solutions.iter().map(|solution| solution.meets(Need::Moves)));

    let name = |kit: Kit| text::toy_name(toy_of(kit.example().0.puzzle())).text(language);
    let paper = |subtitle: String, content: Html| html! { <Paper class="kit" title={name(kit)} {subtitle}>{ content }</Paper> };
    let navigation = html! {
        <nav aria-label={t!(language, set_up_puzzle)}>
            for other in Kit::ALL {
                <a href={other.address()} aria-current={(other == kit).then_some("page")}>{ name(other) }</a>
            }
        </nav>
    };
    let cut_outs = match kit {
        Kit::Pancakes => html! { <Rods /> },
        Kit::Tiles => html! { <Tiles /> },
    };
    html! {
        <div class="page">
            <PageHeader title={t!(language, kit_title)} parent={Route::Teach} {navigation} />
            <main>
                <div class="sheet stacked before-kit">
                    <p>{ t!(language, kit_introduction) }</p>
                    <PublishedCopy />
                    <SolverRetry />
                </div>
                <Printable {ready}>
                    { paper(t!(language, kit_helper), rich_text(kit.advice(), language)) }
                    { paper(String::new(), html! { <Sign {kit} /> }) }
                    { paper(t!(language, kit_cut_out), cut_outs) }
                    for (sheet, boards) in cards.chunks(CARDS_A_SHEET).enumerate() {
                        { paper(t!(language, kit_cards), html! { <Cards {kit} first={sheet * CARDS_A_SHEET + 1} boards={boards.to_vec()} /> }) }
                    }
                    { paper(t!(language, paper_name), html! { <RecordingSheet cards={cards.len()} puzzle={cards[0].puzzle().clone()} /> }) }
                    { paper(t!(language, kit_answers), html! { <Answers {cards} {solutions} /> }) }
                </Printable>
            </main>
        </div>
    }
}
