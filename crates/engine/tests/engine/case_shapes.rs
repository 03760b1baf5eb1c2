//! Known cases, written in every shape: what is read is those cases or a refusal, and never others.

use permuzzle_engine::{
    Board, Goal, Piece, Puzzle,
    cases::{Case, Reader},
    notation::Switches,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::support::*;

/// A puzzle, and the goal that gives its pieces.
const PUZZLES: [(&str, &str); 12] = [
    ("pancakes", "1..3"),
    ("pancakes", "1..5"),
    ("pancakes", "1..12"),
    ("pancakes", "1,2,2,3,3,4"),
    ("books", "20,35,40,70,90"),
    ("burnt", "1..4"),
    ("topspin-6-4", ""),
    ("tiles-2x2", ""),
    ("tiles-3x3", ""),
    ("tiles-2x3", ""),
    ("fifteen", ""),
    ("backspin", ""),
];
const TITLES: [&str; 7] = [
    "",
    "",
    "Week 3\n\n",
    "# made by a script\n",
    "Test cases\nJournal, AI 27, 1985\n",
    "Exported: 2026-01-05\n",
    "Our start positions\n",
];

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// Cells with this between them, and each list with this round it.
    Table {
        delimiter: &'static str,
        marks: [&'static str; 2],
    },
    /// A piece a column, with this between them.
    Numbers(&'static str),
    Json {
        is_list: bool,
        is_pretty: bool,
    },
    /// Each position in its rows, after this heading or line with its size.
    Rows(&'static str),
}

#[derive(Clone, Debug)]
struct File {
    shape: Shape,
    title: &'static str,
    /// The names of the position and the goal, if the columns have names.
    names: Option<[&'static str; 2]>,
    /// What divides the pieces of a list.
    separator: &'static str,
    first_id: Option<usize>,
    has_goals: bool,
    has_lengths: bool,
    has_count: bool,
    line_end: &'static str,
}

fn files() -> impl Strategy<Value = File> {
    let marks = select(vec![["\"", "\""], ["[", "]"], ["\"[", "]\""], ["", ""]]);
    let shape = prop_oneof![
        4 => (select(vec!["\t", ",", ";", " | ", " "]), marks).prop_map(|(delimiter, marks)| Shape::Table { delimiter, marks }),
        3 => select(vec![" ", ",", "\t", ";"]).prop_map(Shape::Numbers),
        1 => any::<[bool; 2]>().prop_map(|[is_list, is_pretty]| Shape::Json { is_list, is_pretty }),
        2 => select(vec!["", "Case 1:\n", "size\n"]).prop_map(Shape::Rows),
    ];
    let names = select(vec![
        None,
        Some(["position", "goal"]),
        Some(["Start", "End"]),
        Some(["from", "to"]),
    ]);
    let first_id = select(vec![None, None, Some(0), Some(1), Some(17)]);
    let parts = (select(&TITLES[..]), names, select(vec![",", " ", ", "]), first_id);
    (shape, parts, any::<[bool; 3]>(), select(vec!["\n", "\r\n", "\r"])).prop_map(
        |(
            shape,
            (title, names, separator, first_id),
            [has_goals, has_lengths, has_count],
            line_end,
        )| {
            File {
                shape,
                title,
                names,
                separator,
                first_id,
                has_goals,
                has_lengths,
                has_count,
                line_end,
            }
        },
    )
}

fn joined(pieces: &[Piece], separator: &str) -> String {
    Vec::from_iter(pieces.iter().map(Piece::to_string)).join(separator)
}

impl File {
    /// The cells of a row, given its index and how to write a list.
    fn cells(&self, index: usize, board: &Board, list: impl Fn(&[Piece]) -> String) -> Vec<String> {
        let id = self.first_id.map(|first| (first + index).to_string());
        let goal = self.has_goals.then(|| list(board.target()));
        let length = self.has_lengths.then(|| (index * 7 % 11).to_string());
        [id, Some(list(board.pieces())), goal, length].into_iter().flatten().collect()
    }

    fn heading(&self, name: impl Fn(&str) -> String) -> Option<Vec<String>> {
        let [position, goal] = self.names?;
        let id = self.first_id.map(|_| "id".into());
        let length = self.has_lengths.then(|| "length".into());
        let goal = self.has_goals.then(|| name(goal));
        Some([id, Some(name(position)), goal, length].into_iter().flatten().collect())
    }

    fn write(&self, boards: &[Board]) -> String {
        let table = |heading: Option<Vec<String>>, list: &dyn Fn(&[Piece]) -> String, delimiter| {
            let rows = boards.iter().enumerate().map(|(index, it)| self.cells(index, it, list));
            let lines = heading.into_iter().chain(rows).map(|row| row.join(delimiter) + "\n");
            self.title.to_owned() + &String::from_iter(lines)
        };
        let text = match self.shape {
            Shape::Table { delimiter, marks: [open, close] } => {
                let list =
                    |pieces: &[Piece]| format!("{open}{}{close}", joined(pieces, self.separator));
                table(self.heading(str::to_owned), &list, delimiter)
            }
            Shape::Numbers(delimiter) => {
                let places = 1..=boards[0].pieces().len();
                let name = |name: &str| {
                    Vec::from_iter(places.clone().map(|it| format!("{name}{it}"))).join(delimiter)
                };
                table(self.heading(name), &|pieces| joined(pieces, delimiter), delimiter)
            }
            Shape::Json { is_list, is_pretty } => self.json(boards, is_list, is_pretty),
            Shape::Rows(heading) => self.rows(boards, heading),
        };
        text.replace('\n', self.line_end)
    }

    fn json(&self, boards: &[Board], is_list: bool, is_pretty: bool) -> String {
        let named = Self { names: self.names.or(Some(["stack", "target"])), ..self.clone() };
        let keys = named.heading(|name| name.into()).unwrap();
        let separator = if is_pretty { ",\n" } else { "," };
        let object = |(index, board)| {
            let values =
                self.cells(index, board, |pieces| format!("[{}]", joined(pieces, separator)));
            let members = keys.iter().zip(values).map(|(key, value)| format!("\"{key}\": {value}"));
            format!("{{{}}}", Vec::from_iter(members).join(separator))
        };
        let objects = Vec::from_iter(boards.iter().enumerate().map(object));
        if is_list { format!("[{}]", objects.join(separator)) } else { objects.join("\n") }
    }

    fn rows(&self, boards: &[Board], heading: &str) -> String {
        let count = boards[0].pieces().len();
        let width = if let Puzzle::Tiles(grid) = boards[0].puzzle() { grid.width() } else { count };
        let rows = |pieces: &[Piece]| {
            String::from_iter(pieces.chunks(width).map(|row| joined(row, self.separator) + "\n"))
        };
        let case = |board: &Board| {
            let goal = match (self.has_goals, self.names) {
                (false, _) => String::new(),
                (true, None) => rows(board.target()) + "\n",
                (true, Some(_)) => format!("Goal:\n{}", rows(board.target())),
            };
            heading.replace("size", &count.to_string()) + &rows(board.pieces()) + &goal
        };
        let count = if self.has_count { format!("{}\n", boards.len()) } else { String::new() };
        format!("{}{count}{}", self.title, String::from_iter(boards.iter().map(case)))
    }
}

fn boards_in(cases: &[Case]) -> Vec<Option<Board>> {
    cases.iter().map(|case| Some(case.parse("", Switches::default()).ok()?.board)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_gives_its_own_cases_or_is_refused(
        (id, pieces) in select(&PUZZLES[..]),
        seeds in prop_oneof![30 => prop::collection::vec(any::<u64>(), 3..8), 1 => prop::collection::vec(any::<u64>(), 110..120)],
        mut file in files(),
    ) {
        let like = if pieces.is_empty() { solved(id, None) } else { board(id, pieces, "") };
        file.has_goals &= id != "backspin";
        let case = |&seed: &u64| {
            let goal = if file.has_goals { Goal::Listed(like.scrambled(!seed).pieces().into()) } else { Goal::Ascending };
            Board::new(like.puzzle().clone(), like.scrambled(seed).pieces().into(), goal).unwrap()
        };
        let boards = Vec::from_iter(seeds.iter().map(case));
        let text = file.write(&boards);
        let expected = Vec::from_iter(boards.into_iter().map(Some));
        let reader = || Reader::new(Some(like.puzzle().clone()));
        let is_right = match reader().cases_in(&text) {
            Ok(cases) => boards_in(&cases) == expected,
            Err(refusal) => refusal.readings.into_iter().any(|reading| {
                boards_in(&reader().with_shape(Some(reading.shape)).cases_in(&text).unwrap()) == expected
            }),
        };
        prop_assert!(is_right, "{id}: {text:?}");
    }
}
