//! The dialog that turns a game into a link, an embed or a picture.

mod gif_writer;
mod pictures;
mod snippets;

use std::rc::Rc;

use gloo_file::ObjectUrl;
use permuzzle_engine::History;
use permuzzle_lessons::{Allow, Challenge, Lesson};
use permuzzle_player::Controls;
use permuzzle_scene::{Animation, game_text};
use web_sys::Url;
use yew::prelude::*;

use self::{
    pictures::{FORMATS, Format},
    snippets::{Options, Snippets},
};
use crate::{
    copyable::copyable,
    dialog::dialog,
    markup::{group, option, progress, prose, tag, text},
    portrait::{portrait, scene},
    site,
};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub history: History,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choices {
    way: Way,
    content: Content,
    options: Options,
    format: Format,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Challenge,
    Script,
    Frame,
    Picture,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Game,
    Start,
    Now,
}

pub enum Message {
    Choose(Choices),
    /// News of the picture that was ordered with this token.
    Picture(Rc<()>, Making),
}

pub enum Making {
    Share(f32),
    Done(ObjectUrl),
    Failed,
}

pub struct Share {
    choices: Choices,
    /// Dropping the token stops the work.
    picture: (Rc<()>, Making),
}

impl Component for Share {
    type Message = Message;
    type Properties = ShareProps;

    fn create(_: &Context<Self>) -> Self {
        let choices = Choices {
            way: Way::Link,
            content: Content::Game,
            options: Options::default(),
            format: FORMATS[0],
        };
        Self { choices, picture: (Rc::default(), Making::Failed) }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Choose(choices) => {
                self.choices = choices;
                self.order_picture(context);
            }
            Message::Picture(token, making) if Rc::ptr_eq(&token, &self.picture.0) => {
                self.picture.1 = making
            }
            Message::Picture(..) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (now, history, page) = (self.choices, self.game(context), site::page_address());
        let folder = Url::new_with_base(".", &page).map(|folder| folder.href()).unwrap_or_default();
        let snippets =
            Snippets { page: &page, folder: &folder, history: &history, options: now.options };
        let ways = [
            ("Link", Way::Link),
            ("Challenge", Way::Challenge),
            ("Script", Way::Script),
            ("Iframe", Way::Frame),
            ("Picture", Way::Picture),
        ];
        let contents = [
            ("With the moves", Content::Game),
            ("The start", Content::Start),
            ("As it is now", Content::Now),
        ];
        let mut ways = ways.map(|(name, way)| (name, Choices { way, ..now })).to_vec();
        ways.retain(|(_, choices)| {
            !(site::is_one_file() && matches!(choices.way, Way::Script | Way::Frame))
        });
        let mut parts = vec![self.choice(context, "Share as", &ways)];
        if !context.props().history.moves().is_empty() {
            parts.push(self.choice(
                context,
                "Position",
                &contents.map(|(name, content)| (name, Choices { content, ..now })),
            ));
        }
        let preview = match now.way {
            Way::Link => {
                parts.push(copyable("Link", &snippets.link()));
                portrait(history.current(), scene(history.current()))
            }
            Way::Challenge => {
                let challenge = Challenge {
                    board: history.start().clone(),
                    prompt: "Can you do it? In how few moves?".into(),
                };
                let allow = Allow { hints: false, ..Allow::default() };
                let lesson = Lesson {
                    title: "A challenge for you".into(),
                    allow,
                    challenges: vec![challenge],
                };
                parts.push(copyable("Link", &format!("{page}#{}", lesson.link())));
                parts.push(prose("Your friend gets this position with no hints and no solver. To build one of your own, use *Arrange* or *Set up* first."));
                portrait(history.start(), scene(history.start()))
            }
            Way::Script | Way::Frame => self.embed(context, &snippets, &mut parts),
            Way::Picture => self.picture(context, &snippets, &mut parts),
        };
        parts.extend(site::privacy_warning());
        let content = group(
            "div.columns",
            vec![group("div.stacked", parts), group("div.preview", vec![preview])],
        );
        dialog("share", "Share", context.props().on_close.clone(), content)
    }
}

impl Share {
    /// The game to share. Only a link opens part of the way through.
    fn game(&self, context: &Context<Self>) -> History {
        let mut history = context.props().history.clone();
        match self.choices.content {
            Content::Start => return history.restarted(history.start().clone()),
            Content::Now => return history.restarted(history.current().clone()),
            Content::Game if self.choices.way != Way::Link => history.seek(0),
            Content::Game => {}
        }
        history
    }

    /// The game that the chosen kind of picture shows, or why there can be none.
    fn pictured(&self, context: &Context<Self>) -> Result<History, &'static str> {
        let (history, format) = (self.game(context), self.choices.format);
        match history.moves().len() {
            _ if !format.shows_moves => Ok(History::new(history.start().clone())),
            0 => Err(
                "This picture needs moves. Make some, or press Solve, and share it with the moves.",
            ),
            count if count > Animation::MOST_MOVES && format.extension == "gif" => {
                Err("A GIF is limited to 300 moves. The steps can show more.")
            }
            _ => Ok(history),
        }
    }

    fn order_picture(&mut self, context: &Context<Self>) {
        self.picture = (Rc::default(), Making::Share(0.0));
        let (Way::Picture, Ok(history)) = (self.choices.way, self.pictured(context)) else {
            return;
        };
        let (token, link, format) =
            (Rc::downgrade(&self.picture.0), context.link().clone(), self.choices.format);
        let report = move |making| {
            token
                .upgrade()
                .map(|token| link.send_message(Message::Picture(token, making)))
                .is_some()
        };
        wasm_bindgen_futures::spawn_local(async move {
            let file =
                pictures::make(&history, format, &|share| report(Making::Share(share))).await;
            report(file.map_or(Making::Failed, Making::Done));
        });
    }

    /// Adds an embed's settings and snippet, and returns its preview: the real thing.
    fn embed(&self, context: &Context<Self>, snippets: &Snippets, parts: &mut Vec<Html>) -> Html {
        let (now, options) = (self.choices, self.choices.options);
        let with = |name, options| (name, Choices { options, ..now });
        let controls = [
            ("All", Controls::Full),
            ("Board", Controls::Board),
            ("Stepper", Controls::Player),
            ("Figure", Controls::None),
        ];
        let themes = [("Reader's", None), ("Light", Some("light")), ("Dark", Some("dark"))];
        parts.push(self.choice(
            context,
            "Controls",
            &controls.map(|(name, controls)| with(name, Options { controls, ..options })),
        ));
        parts.push(self.choice(
            context,
            "Theme",
            &themes.map(|(name, theme)| with(name, Options { theme, ..options })),
        ));
        if !snippets.history.moves().is_empty() {
            let starts = [("Wait", false), ("Play by themselves", true)];
            parts.push(self.choice(
                context,
                "The moves",
                &starts.map(|(name, autoplay)| with(name, Options { autoplay, ..options })),
            ));
        }
        let snippet = if now.way == Way::Script { snippets.script() } else { snippets.frame() };
        parts.push(copyable("HTML", &snippet));
        // A new frame each time, since a new address for an old one would add to the Back history.
        let address = snippets.frame_address();
        let frame =
            tag("iframe").keyed(&address).set("title", "Preview").set("sandbox", "allow-scripts");
        frame.set("height", snippets.frame_height()).set("src", &address).into()
    }

    /// Adds a picture's settings and text, and returns its preview.
    fn picture(&self, context: &Context<Self>, snippets: &Snippets, parts: &mut Vec<Html>) -> Html {
        let now = self.choices;
        parts.push(self.choice(
            context,
            "Kind",
            &FORMATS.map(|format| (format.name, Choices { format, ..now })),
        ));
        let alt = match self.pictured(context) {
            Ok(history) => game_text(&history).text(),
            Err(why) => return text("p", why),
        };
        let steps = if now.format.shows_moves { "-steps" } else { "" };
        let file = format!("{}{steps}.{}", snippets.history.start().puzzle(), now.format.extension);
        let download = tag("a.download").text(&format!("Download {file}"));
        let (download, preview) = match &self.picture.1 {
            Making::Done(address) => (
                download.set("href", address).set("download", &file),
                tag("img").set("src", address).set("alt", &alt),
            ),
            Making::Share(share) => (download, progress("Drawing", f64::from(*share))),
            Making::Failed => (
                download,
                tag("p.trouble")
                    .set("role", "alert")
                    .text("The browser would not draw this picture. SVG needs no drawing."),
            ),
        };
        parts.extend([
            download.into(),
            copyable("Alt text", &alt),
            copyable("Link", &snippets.link()),
            copyable("HTML", &snippets.linked_picture(&file, &alt)),
        ]);
        preview.into()
    }

    fn choice(&self, context: &Context<Self>, label: &str, options: &[(&str, Choices)]) -> Html {
        let options = options.iter().map(|&(name, choices)| {
            option(
                name,
                choices == self.choices,
                context.link().callback(move |_| Message::Choose(choices)),
            )
        });
        let label_text = tag("span").flag("aria-hidden", true).text(label);
        tag("div.choice")
            .set("role", "group")
            .set("aria-label", label)
            .with(label_text.into())
            .all(options.collect())
            .into()
    }
}
