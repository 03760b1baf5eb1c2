use permuzzle_engine::text;
use permuzzle_lessons::{Challenge, Need, Question, SolutionState};
use permuzzle_messages::{Message, message, semicolon_list, t};
use permuzzle_player::language::use_language;
use permuzzle_robot::Block;
use yew::prelude::*;

use super::{
    printed_challenge::PrintedChallenge,
    sheet_number::{SheetNumber, sheet_title},
    use_drawn::use_drawn,
};
use crate::{
    components::{Paper, Printable, rich_text},
    explore::topic_name,
    hooks::use_solutions,
    pages::lesson::view_props::ViewProps,
    route::Topic,
};

#[component]
pub fn Worksheet(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let lesson = &open.lesson;
    let mut rules = Vec::new();
    for challenge in &lesson.challenges {
        let rule = text::writing_moves(challenge.board.puzzle());
        let is_in_moves =
            matches!(challenge.question, Question::Solve { .. } | Question::BuildSequence { .. });
        if is_in_moves && !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let need = |challenge: &Challenge| match lesson.allow.minimum && challenge.question.is_solve() {
        true => Need::Length,
        false => Need::Nothing,
    };
    let requests =
        lesson.challenges.iter().map(|it| it.for_seed(open.route.sheet).shortest(need(it)));
    let solutions = use_solutions(requests.collect());
    let may_be_impossible = lesson.minimums_reveal_solvability();
    let note = |index: usize, challenge: &Challenge| match (&challenge.question, &solutions[index])
    {
        (Question::Solve { .. }, _) if may_be_impossible[index] => {
            Some(t!(language, paper_impossible_because))
        }
        (Question::Solve { .. }, known @ SolutionState::Known { .. }) if lesson.allow.minimum => {
            Some(known.summary(challenge.board.puzzle()).text(language))
        }
        (Question::Possible, _) => Some(t!(language, paper_verdict)),
        (Question::Robot { burnt }, _) => Some(blocks_to_use(*burnt).text(language)),
        _ => Topic::of_page(challenge)
            .map(|topic| t!(language, paper_topic, topic = topic_name(topic))),
    };
    let drawn = use_drawn(open);
    let is_ready =
        |index: usize| drawn.get(index).is_some_and(|it| solutions[index].meets(need(it)));
    let ready = Vec::from_iter((0..solutions.len()).map(is_ready));
    html! {
        <Printable {ready} options={html! { <SheetNumber open={open.clone()} /> }}>
            <Paper title={sheet_title(open, language)} subtitle={t!(language, paper_name)}>
                for rule in rules {
                    <p>{ rich_text(rule, language) }</p>
                }
                for (index, challenge) in drawn.iter().enumerate() {
                    <PrintedChallenge {index} challenge={challenge.clone()}>
                        <p class="note">{ note(index, challenge) }</p>
                        for option in challenge.options(language) {
                            <p class="option" dir="auto">{ t!(language, paper_option, option) }</p>
                        }
                        <div class="lines">
                            for _ in 0..lines_for(&challenge.question) {
                                <i />
                            }
                        </div>
                    </PrintedChallenge>
                }
            </Paper>
        </Printable>
    }
}

fn lines_for(question: &Question) -> usize {
    match question {
        Question::Possible | Question::Choice { .. } | Question::Page { .. } => 0,
        Question::Robot { .. } => 8,
        _ if question.is_number() || question.is_notation() || question.is_arranged() => 2,
        _ => 4,
    }
}

fn blocks_to_use(is_burnt: bool) -> Message {
    let blocks = Block::ALL.into_iter().filter(|block| is_burnt || !block.is_only_for_burnt());
    message!(paper_blocks, blocks = semicolon_list(blocks.map(Block::message)))
}
