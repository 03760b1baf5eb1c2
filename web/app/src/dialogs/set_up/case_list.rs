//! The cases in a text that holds many positions.

use permuzzle_engine::{
    Board, Error, Goal, History,
    cases::{Case, Entry, Reader, Reading, Refusal},
};
use permuzzle_lessons::limits::CHALLENGES;
use permuzzle_messages::{Message, message, sentence};

use super::typed_position::TypedPosition;

#[derive(PartialEq)]
pub struct CaseList {
    /// The form as it was filled in with the whole text.
    source: TypedPosition,
    cases: Vec<Case>,
    /// Clauses on how the text was read, and on what was skipped.
    pub notes: Vec<Message>,
    /// Why the text is not read unless the user gives its shape, if it is not.
    pub refusal: Option<Refusal>,
}

/// As many cases as a lesson can hold, from one of them on.
#[derive(Default)]
pub struct CaseSet {
    pub games: Vec<History>,
    /// The lines of the bad cases that were passed over.
    pub bad_lines: Vec<usize>,
}

impl CaseList {
    /// The cases, or `None` if the text is one position or is mostly not positions at all.
    pub fn of(source: &TypedPosition) -> Option<Self> {
        // A long text that is nothing of the kind should be refused at once.
        const BYTES_TRIED: usize = 10_000;
        source.board().err()?;
        let text = &source.position;
        let end = (0..=text.len().min(BYTES_TRIED)).rfind(|&end| text.is_char_boundary(end))?;
        let beginning = Self::read(source, &text[..end]);
        // A column of single pieces is one stack, whose own error says more.
        let is_file = |refusal: &Refusal| refusal.why != message!(error_one_column);
        let are_cases = beginning.is_mostly_good()
            || beginning.refusal.as_ref().is_some_and(is_file)
            || source.case_shape.is_some();
        are_cases.then(|| if end < text.len() { Self::read(source, text) } else { beginning })
    }

    fn read(source: &TypedPosition, text: &str) -> Self {
        let read = |shape| {
            Reader::new(source.puzzle().ok())
                .with_switches(source.switches)
                .with_shape(shape)
                .finish(text)
        };
        let unaided = read(None);
        let refusal = unaided.as_ref().err().cloned();
        let entries = source.case_shape.clone().map_or(unaided, |shape| read(Some(shape)));
        let mut list =
            Self { source: source.clone(), cases: Vec::new(), notes: Vec::new(), refusal };
        for entry in entries.unwrap_or_default() {
            match entry {
                Entry::Case(case) => list.cases.push(case),
                Entry::Note { line, text } => {
                    list.notes.push(message!(error_on_line, line, error = text))
                }
            }
        }
        list
    }

    /// The ways to read the text, if there is more than one.
    pub fn readings(&self) -> &[Reading] {
        self.refusal.as_ref().map_or(&[], |refusal| &refusal.readings)
    }

    fn is_mostly_good(&self) -> bool {
        const CASES_TRIED: usize = 20;
        let tried = self.len().min(CASES_TRIED);
        // A case that is only unclear can be settled once it is chosen.
        let is_good = |case: &&Case| match self.board(case) {
            Ok(board) => board.pieces().len() > 1,
            Err(error) => tried > 1 && !error.rewrites().is_empty(),
        };
        let good = self.cases[..tried].iter().filter(is_good).count();
        2 * good > tried || good > 1
    }

    /// Whether it was made from this text, read in this way.
    pub fn is_of(&self, source: &TypedPosition) -> bool {
        let mut source = source.clone();
        source.case_number.clone_from(&self.source.case_number);
        source == self.source
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Whether the cases could begin with a number without that showing.
    pub fn may_be_numbered(&self) -> bool {
        self.source.like.has_any_size() && self.refusal.is_none()
    }

    /// The index that a typed number stands for.
    pub fn index(&self, number: &str) -> Option<usize> {
        number.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < self.len())
    }

    pub fn line(&self, index: usize) -> usize {
        self.cases[index].line
    }

    /// The form filled in with one case as it was written, or a sentence on why it cannot be.
    pub fn typed(&self, index: usize) -> Result<TypedPosition, Message> {
        let Case { line, written } = &self.cases[index];
        let refuse = |error: &Error| {
            sentence(message!(error_on_line, line = *line, error = error.message()))
        };
        let written = written.as_ref().map_err(refuse)?;
        let like = Board::solved(written.puzzle.clone(), Goal::Ascending, None)
            .map_err(|it| refuse(&it))?;
        let goal = if written.goal.is_empty() { &self.source.goal_text() } else { &written.goal };
        let mut typed = TypedPosition::of(&like.with_disk_colours(self.source.disk_colours));
        typed.switches = self.source.switches;
        typed.goal = Goal::called(goal.trim()).unwrap_or(Goal::Listed(Vec::new()));
        if let Goal::Listed(_) = typed.goal {
            typed.listed.clone_from(goal);
        }
        // It is not the user's own text, so that the whole text is the one that is kept.
        typed.rewrite_position(written.position.clone());
        Ok(typed)
    }

    pub fn set_from(&self, first: usize) -> CaseSet {
        const MOST_TRIED: usize = 5 * CHALLENGES;
        let mut set = CaseSet::default();
        for case in self.cases.iter().skip(first).take(MOST_TRIED) {
            match self.board(case) {
                _ if set.games.len() == CHALLENGES => break,
                Ok(board) => set.games.push(History::new(board)),
                Err(_) => set.bad_lines.push(case.line),
            }
        }
        set
    }

    fn board(&self, case: &Case) -> Result<Board, Error> {
        case.parse(&self.source.goal_text(), self.source.switches)?
            .board
            .with_only(&self.source.only)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(id: &str, text: &str) -> Option<CaseList> {
        let like = Board::solved(id.parse().unwrap(), Goal::Ascending, None).unwrap();
        let mut typed = TypedPosition::of(&like);
        typed.type_position(text.into());
        CaseList::of(&typed)
    }

    #[test]
    fn one_position_is_no_list_even_with_a_slip() {
        for (id, text) in [
            ("pancakes", "3 2\n4 1"),
            ("pancakes", "3\n2\nfour\n1"),
            ("pancakes", "4\n3\n2\n4\n1"),
            ("burnt", "3 +1 +2 +3"),
            ("tiles-2x2", "1 2\n2 0"),
        ] {
            assert!(list(id, text).is_none(), "{text}");
        }
    }

    #[test]
    fn a_case_brings_its_own_puzzle_and_goal() {
        let list =
            list("fifteen", "books\t1 2\treversed\nnonsense\ntiles-2x2\t1201\t1120").unwrap();
        assert_eq!(list.typed(0).unwrap().board().unwrap().target(), [2, 1]);
        assert!(list.typed(1).unwrap_err().to_string().starts_with("On line 2, this row has"));
        assert_eq!(list.typed(2).unwrap().board().unwrap().target(), [1, 1, 2, 0]);
        let set = list.set_from(0);
        assert_eq!((set.games.len(), set.bad_lines), (2, vec![2]));
    }

    #[test]
    fn a_text_with_two_shapes_has_no_cases_until_one_is_chosen() {
        let asking = list("pancakes", "1 3 1 2\n2 2 3 1").unwrap();
        assert!(asking.readings().len() == 2 && asking.len() == 0);
        let mut source = asking.source.clone();
        source.case_shape = Some(asking.readings()[1].shape.clone());
        let chosen = CaseList::of(&source).unwrap();
        assert_eq!(chosen.typed(1).unwrap().board().unwrap().pieces(), [2, 3, 1]);
        assert_eq!(chosen.readings(), asking.readings());
    }

    #[test]
    fn a_table_of_one_row_is_a_case_and_not_one_long_stack() {
        for text in ["start,end\n\"3,1,2\",\"2,1,3\"", "id,stack,goal\n1,[3, 1, 2],[2, 1, 3]"] {
            let board = list("pancakes", text).unwrap().typed(0).unwrap().board().unwrap();
            assert_eq!((board.pieces(), board.target()), (&[3, 1, 2][..], &[2, 1, 3][..]));
        }
    }

    #[test]
    fn a_set_is_no_larger_than_a_lesson() {
        let list = list("pancakes", &"2 1 3\n".repeat(50)).unwrap();
        assert_eq!([0, 45].map(|first| list.set_from(first).games.len()), [CHALLENGES, 5]);
    }
}
