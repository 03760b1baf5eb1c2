use std::{fmt, rc::Rc};

use permuzzle_engine::{Board, Puzzle, link, registry::Toy, text};
use permuzzle_messages::{Message, message};
use permuzzle_wall::{Inquiry, Subject};

use super::{
    learn::LearnRoute, lesson::LessonRoute, mail::as_it_was_sent, notice::Notice,
    puzzle::PuzzleRoute, query::add_parameter, reader, robot::RobotRoute,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Teach,
    /// The address of a [`LearnRoute`], without its `#`. Only its page has the courses to read it by.
    Learn(Rc<str>),
    /// The address of the editor, without its `#`. Only its page can read the invention in it.
    Invent(Rc<str>),
    /// The address of a wall, of make and pass, or of a festival kit, each without its `#`. Only its page
    /// reads the puzzle in it.
    Wall(Rc<str>),
    Make(Rc<str>),
    Kit(Rc<str>),
    /// The date that is asked for, as it was typed, or nothing for today.
    Daily(Rc<str>),
    Puzzle(PuzzleRoute),
    Lesson(LessonRoute),
    Robot(RobotRoute),
    /// An address, without its `#`, that cannot be read until [`READ_ANY_LINK`] has been loaded.
    ///
    /// [`READ_ANY_LINK`]: reader::READ_ANY_LINK
    Unread(Rc<str>),
}

/// As much of an address as could be used, and what there is to say about the rest.
#[derive(Debug, PartialEq)]
pub struct ParsedRoute {
    pub route: Route,
    pub notice: Option<Notice>,
}

impl Route {
    /// Reads an address from its `#`. A puzzle with no position gets a scramble from `seed`.
    pub fn parse(address: &str, seed: u64) -> ParsedRoute {
        let fragment = &as_it_was_sent(address.strip_prefix('#').unwrap_or(address));
        let unread = || (Self::Unread(fragment[..].into()), None);
        let (route, notice) = match LessonRoute::parse(fragment).filter(|it| !it.is_on_a_path()) {
            Some(lesson) => (Self::Lesson(lesson), None),
            None => match &*link::subject(fragment).to_ascii_lowercase() {
                "" => (Self::Home, None),
                "daily" => (Self::Daily(link::parameter(fragment, "date").into()), None),
                "teach" => (Self::Teach, None),
                "learn" | "challenges" => (Self::Learn(fragment[..].into()), None),
                "invent" => (Self::Invent(fragment[..].into()), None),
                "wall" => (Self::Wall(fragment[..].into()), None),
                "make" => (Self::Make(fragment[..].into()), None),
                "kit" => (Self::Kit(fragment[..].into()), None),
                "robot" if !reader::can_read(&RobotRoute::stack_link(fragment)) => unread(),
                "robot" => {
                    let (robot, notice) = RobotRoute::parse(fragment);
                    (Self::Robot(robot), notice)
                }
                _ if !reader::can_read(fragment) => unread(),
                _ => match PuzzleRoute::parse(fragment, seed) {
                    Ok((puzzle, notice)) => (Self::Puzzle(puzzle), notice),
                    Err(error) => (Self::Home, Some(Notice::bad_link(error.message()))),
                },
            },
        };
        ParsedRoute { route, notice }
    }

    /// The editor, beginning from a puzzle if one is given.
    pub fn invent(from: Option<&Puzzle>) -> Self {
        let mut address = String::from("invent");
        add_parameter(&mut address, "from", from.map(link::write_puzzle));
        Self::Invent(address.into())
    }

    /// The map of a toy's path, or else the list of all paths.
    pub fn path(toy: Option<&Toy>) -> Self {
        let mut address = String::from("learn");
        add_parameter(
            &mut address,
            "course",
            toy.and_then(|toy| toy.variants.first()).map(|it| course_id(it.id)),
        );
        Self::Learn(address.into())
    }

    pub fn wall(subject: &Subject) -> Self {
        Self::Wall(format!("wall?{subject}").into())
    }

    /// Make and pass, with a board's pieces and goal.
    pub fn make(like: &Board) -> Self {
        Self::Make(format!("make?{}", Subject::new(like, Inquiry::default())).into())
    }

    /// The title of the browser's tab, or `None` for a page that gives its own.
    pub fn title(&self) -> Option<Message> {
        let page = match self {
            Self::Home | Self::Unread(_) => return Some(message!(app_name)),
            Self::Daily(_) => message!(daily_title),
            Self::Teach => message!(teach_title),
            Self::Puzzle(route) => text::name(route.puzzle()),
            Self::Invent(_) => message!(invent_title),
            Self::Lesson(_) | Self::Learn(_) | Self::Wall(_) | Self::Make(_) | Self::Kit(_) => {
                return None;
            }
            Self::Robot(_) => message!(robot_title),
        };
        Some(message!(app_tab_title, page))
    }
}

/// A course is named for the first word of its toy's id, so a link to it needs none of the courses.
fn course_id(puzzle_id: &str) -> &str {
    puzzle_id.split('-').next().unwrap_or(puzzle_id)
}

impl From<LearnRoute> for Route {
    fn from(route: LearnRoute) -> Self {
        Self::Learn(route.to_string()[1..].into())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Home => f.write_str("#"),
            Self::Daily(date) if date.is_empty() => f.write_str("#daily"),
            Self::Daily(date) => write!(f, "#daily?date={}", link::encode(date)),
            Self::Teach => f.write_str("#teach"),
            Self::Learn(fragment)
            | Self::Invent(fragment)
            | Self::Wall(fragment)
            | Self::Make(fragment)
            | Self::Kit(fragment)
            | Self::Unread(fragment) => {
                write!(f, "#{fragment}")
            }
            Self::Puzzle(route) => route.fmt(f),
            Self::Lesson(route) => route.fmt(f),
            Self::Robot(route) => route.fmt(f),
        }
    }
}
