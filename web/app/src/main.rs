//! The app: which page is open, and what happens between pages.
#![allow(deprecated)]

mod address;
mod answers;
mod copyable;
mod destination;
mod dialog;
mod explore;
mod files;
mod header;
mod home;
mod lanes;
mod lessons;
mod markup;
mod portrait;
mod present;
mod set_up;
mod share;
mod shortcuts;
mod site;
mod storage;
mod table;

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use permuzzle_engine::{Board, History, excerpt, link, words::sentence};
use permuzzle_lessons::{Allow, Lesson, catalog};
use permuzzle_player::Input;
use permuzzle_player::solver::set_script_address;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

use crate::{
    address::Address,
    destination::{Banner, Destination},
    explore::Topic,
    files::Opened,
    lessons::{
        LessonPage, lists,
        place::{Place, View, with_parameter},
        saved,
    },
    markup::{button, group, sends, tag, text},
    set_up::{Purpose, SetUp},
    share::Share,
    table::Table,
};

/// web/script/app.js calls [`start`].
fn main() {}

#[wasm_bindgen]
pub fn start(solver_address: String, is_one_file: bool) {
    set_script_address(solver_address);
    site::set_one_file(is_one_file);
    body().set_text_content(None);
    yew::Renderer::<App>::new().render();
}

pub struct App {
    page: Page,
    is_presenting: bool,
    banner: Option<Banner>,
    dialog: Option<Dialog>,
    address: Address,
    _listeners: Vec<EventListener>,
}

enum Page {
    /// With the lesson name that is being typed.
    Home(String),
    /// With a board for the made-to-order form to start from.
    Challenges(Option<Board>),
    Teach,
    Game(Table),
    Lesson(Place),
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    /// With a file that was dropped.
    SetUp(Option<Opened>),
    Share,
    Keys,
    Deleting(String),
}

#[derive(Clone)]
pub enum Message {
    Navigated,
    Played,
    Key(String),
    Opened(Opened),
    Dialog(Option<Dialog>),
    Dismiss,
    Present(bool),
    Start(Vec<History>),
    Explore(Option<&'static Topic>),
    /// A topic's example.
    Example(Board),
    Moved(Place),
    TypeName(String),
    OpenName,
    Delete(String),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (link, navigated) = (context.link(), sends(context, Message::Navigated));
        let mut listeners =
            Vec::from(files::listen_to_drops(false, link.callback(Message::Opened)));
        listeners.push(shortcuts::listen(link.callback(Message::Key)));
        listeners.push(EventListener::new(&window(), "hashchange", move |_| navigated.emit(())));
        let mut app = Self {
            page: Page::Teach,
            is_presenting: false,
            banner: None,
            dialog: None,
            address: Address::default(),
            _listeners: listeners,
        };
        app.open_address(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match (message, &mut self.page) {
            (Message::Navigated, _) => self.open_address(context),
            (Message::Played, _) => {
                self.write_address();
                return false;
            }
            (Message::Key(key), _) if key == "p" => self.present(true),
            (Message::Key(key), _) if key == "?" => self.dialog = Some(Dialog::Keys),
            (Message::Opened(file), _) => self.open_file(file),
            (Message::Dialog(dialog), page) => {
                if let Page::Game(table) = page {
                    table.session.send(Input::Pause);
                }
                self.dialog = dialog;
            }
            (Message::Dismiss, _) => self.banner = None,
            (Message::Present(is_on), _) => self.present(is_on),
            (Message::Start(games), _) => self.start(games),
            (Message::Explore(topic), Page::Game(table)) => {
                self.address.push();
                table.topic = topic;
                topic
                    .and_then(|topic| topic.replacing(table.history().start()))
                    .into_iter()
                    .for_each(|example| table.load(example));
                self.write_address();
            }
            (Message::Example(board), Page::Game(table)) => {
                if !table.history().moves().is_empty() {
                    self.address.push();
                }
                table.load(table.history().restarted(board));
            }
            (Message::Moved(place), page) => {
                *page = Page::Lesson(place);
                self.write_address();
            }
            (Message::TypeName(text), Page::Home(typed)) => *typed = text,
            (Message::OpenName, Page::Home(typed)) => self.banner = open_name(typed),
            (Message::Delete(draft), _) => saved::delete(&draft),
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (banner, link) = (self.banner(context), context.link());
        let (banner, page) = match &self.page {
            Page::Home(typed) => (banner, home::page(typed, context)),
            Page::Challenges(_) => (banner, lists::challenges(context)),
            Page::Teach => {
                let doomed = if let Some(Dialog::Deleting(draft)) = &self.dialog {
                    Some(&**draft)
                } else {
                    None
                };
                (banner, lists::teach(context, doomed))
            }
            Page::Game(table) if self.is_presenting => (Html::default(), table.present(context)),
            Page::Game(table) => (Html::default(), table.view(banner, context)),
            Page::Lesson(place) => {
                let (on_move, on_present) =
                    (link.callback(Message::Moved), link.callback(Message::Present));
                (
                    banner,
                    html! { <LessonPage place={place.clone()} is_presenting={self.is_presenting} {on_move} {on_present} /> },
                )
            }
        };
        Html::from_iter([banner, page, self.dialog(context).unwrap_or_default()])
    }
}

impl App {
    fn open_address(&mut self, context: &Context<Self>) {
        let fragment = self.address.read();
        let (destination, banner) = Destination::of(&fragment);
        document().set_title(&destination.title());
        // The last game's table is kept, and with it the user's settings.
        self.page = match (destination, std::mem::replace(&mut self.page, Page::Teach)) {
            (Destination::Home, _) => Page::Home(String::new()),
            (Destination::Challenges, _) => Page::Challenges(lists::first_board()),
            (Destination::Teach, _) => Page::Teach,
            (Destination::Lesson(place), _) => Page::Lesson(place),
            (Destination::Game(history, topic), last) => {
                let mut table = if let Page::Game(table) = last {
                    table
                } else {
                    Table::new((*history).clone())
                };
                table.topic = topic;
                table.open(*history, context);
                Page::Game(table)
            }
        };
        (self.banner, self.dialog, self.is_presenting) = (banner, None, false);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        // A bad link stays in the address bar, where it can be mended, until a move is made.
        if !matches!(self.banner, Some(Banner::Fault(..))) {
            self.present(link::parameter(&fragment, "present") == "1");
        }
    }

    fn present(&mut self, is_on: bool) {
        self.is_presenting = is_on && matches!(self.page, Page::Game(_) | Page::Lesson(_));
        if let (true, Page::Game(table)) = (is_on, &mut self.page) {
            table.prepare_slide();
        }
        self.write_address();
    }

    fn write_address(&self) {
        const LONG_GAME: usize = 5_000;
        let present = ("present", if self.is_presenting { "1" } else { "" });
        match &self.page {
            Page::Game(table) => {
                let (game, address) = (table.session.game(), table.address());
                let is_long = game.history.moves().len() > LONG_GAME;
                // Writing a long game would make its replay stutter.
                if !(is_long && game.is_playing) {
                    self.address
                        .write(Box::new(move || with_parameter(address(), present)), is_long);
                }
            }
            Page::Lesson(place) => {
                let address = with_parameter(place.address(place.view, place.index), present);
                self.address.write(Box::new(move || address.clone()), false);
            }
            _ => {}
        }
    }

    /// Several positions, or any from another page, are played as a lesson.
    fn start(&mut self, mut games: Vec<History>) {
        (self.banner, self.dialog) = (None, None);
        if let (Page::Game(table), [game]) = (&self.page, &mut games[..]) {
            if game.moves().is_empty() && game.definitions.is_empty() {
                *game = table.history().restarted(game.start().clone());
            }
            return table.load(game.clone());
        }
        let challenges = games.iter().map(|game| game.start().clone().into()).collect();
        site::go_to(
            &Place::of(
                Lesson { title: "Made to order".into(), allow: Allow::ALL, challenges },
                View::Play,
            )
            .link(),
        );
    }

    /// On a toy's page a file is a position, unless it says that it is a lesson.
    fn open_file(&mut self, file: Opened) {
        let is_lesson = file.as_ref().is_ok_and(|text| text.contains("permuzzle_lesson"));
        let view = match &self.page {
            Page::Game(_) if !is_lesson => return self.dialog = Some(Dialog::SetUp(Some(file))),
            Page::Teach => View::Build,
            Page::Lesson(place) => place.view,
            _ => View::Play,
        };
        let read = |text: String| Lesson::from_file(&text).map_err(|fault| fault.to_string());
        match file.map_err(String::from).and_then(read) {
            Ok(lesson) => site::go_to(&Place::of(lesson, view).address(view, 0)),
            Err(why) => {
                self.banner =
                    Some(Banner::Fault("That file cannot be opened as a lesson. ", sentence(&why)))
            }
        }
    }

    fn banner(&self, context: &Context<Self>) -> Html {
        let banner = self.banner.as_ref().map(|banner| {
            let words = match banner {
                Banner::Fault(heading, cause) => {
                    tag("p").set("role", "alert").with(text("strong", heading)).text(cause)
                }
                Banner::Reading(reading) => tag("p").text(reading),
            };
            group(
                "div.banner fault",
                vec![
                    words.into(),
                    button("Dismiss", Some(sends(context, Message::Dismiss))).into(),
                ],
            )
        });
        tag("div").maybe(banner).into()
    }

    fn dialog(&self, context: &Context<Self>) -> Option<Html> {
        let (on_close, on_done) =
            (sends(context, Message::Dialog(None)), context.link().callback(Message::Start));
        let (board, purpose, dropped) = match (self.dialog.clone()?, &self.page) {
            (Dialog::Keys, _) => {
                return Some(shortcuts::sheet(
                    sends(context, Message::Dialog(Some(Dialog::Keys))),
                    on_close,
                ));
            }
            (Dialog::Share, Page::Game(table)) => {
                return Some(html! { <Share history={table.history()} {on_close} /> });
            }
            (Dialog::SetUp(dropped), Page::Game(table)) => {
                (table.history().current().clone(), Purpose::Play, dropped)
            }
            (Dialog::SetUp(_), Page::Challenges(board)) => {
                (board.clone()?, Purpose::Practise, None)
            }
            _ => return None,
        };
        Some(html! { <SetUp {board} {purpose} {dropped} {on_done} {on_close} /> })
    }
}

/// Goes to a lesson by its name or its pasted link, or says that there is none.
fn open_name(typed: &str) -> Option<Banner> {
    let fragment = typed.split_once('#').map_or(typed, |(_, fragment)| fragment).trim();
    if Place::read(fragment).is_some() {
        site::go_to(&format!("#{fragment}"));
        return None;
    }
    let names = Vec::from_iter(catalog::lessons().iter().map(|entry| entry.name)).join(", ");
    Some(Banner::Fault(
        "No such lesson. ",
        format!("None is called \"{}\". Try {names}, or paste a lesson's link.", excerpt(fragment)),
    ))
}
