//! Elements from plain calls. `html!` writes each element's code out in full, which on pages made
//! mostly of text and tables would be much of the download.

use std::rc::Rc;

use permuzzle_player::components::{Icon, IconButton, IconKind};
use permuzzle_player::platform::field_value;
use yew::{
    html::{onchange, onclick, oninput, onsubmit},
    prelude::*,
    virtual_dom::{VList, VTag, VText},
};

/// With how many children it has been given.
pub struct Tag(Box<VTag>, usize);

/// An element from a selector such as `p` or `div.row`.
pub fn tag(selector: &'static str) -> Tag {
    let (name, class) = selector.split_once('.').unwrap_or((selector, ""));
    let tag = Tag(VTag::new(name).into(), 0);
    if class.is_empty() { tag } else { tag.set("class", class) }
}

/// An element that holds only text.
pub fn text(selector: &'static str, text: &str) -> Html {
    tag(selector).text(text).into()
}

/// An element that holds others.
pub fn group(selector: &'static str, children: Vec<Html>) -> Html {
    tag(selector).all(children).into()
}

impl Tag {
    pub fn set(mut self, name: &'static str, value: &str) -> Self {
        self.0.add_attribute(name, value.to_string());
        self
    }

    pub fn keyed(mut self, key: &str) -> Self {
        self.0.key = Some(format!("={key}").into());
        self
    }

    /// Sets an ARIA state to `true`, if it is so.
    pub fn flag(self, name: &'static str, is_so: bool) -> Self {
        if is_so { self.set(name, "true") } else { self }
    }

    pub fn text(mut self, text: &str) -> Self {
        self.0.add_child(VText::new(text.to_string()).into());
        self
    }

    /// Keys the child by its place. Yew matches unkeyed children from the last, so one more at the
    /// end would have the rest made anew, and a field would lose the focus as it is typed in.
    pub fn with(mut self, child: Html) -> Self {
        self.1 += 1;
        let key = child.key().cloned().unwrap_or_else(|| self.1.into());
        self.0.add_child(VList::with_children(vec![child], Some(key)).into());
        self
    }

    pub fn all(self, children: Vec<Html>) -> Self {
        children.into_iter().fold(self, Self::with)
    }

    pub fn on_click(mut self, callback: Callback<MouseEvent>) -> Self {
        self.0.add_listener(Rc::new(onclick::Wrapper::new(callback)));
        self
    }

    /// Gives a field its value, and has its edits reported.
    pub fn field(mut self, value: &str, on_edit: Callback<String>) -> Self {
        self.0.set_value(value.to_string());
        let listener = on_edit.reform(|event: InputEvent| field_value(&event));
        self.0.add_listener(Rc::new(oninput::Wrapper::new(listener)));
        self
    }
}

impl Tag {
    pub fn on_change(mut self, callback: Callback<Event>) -> Self {
        self.0.add_listener(Rc::new(onchange::Wrapper::new(callback)));
        self
    }

    /// For a form, which stays on the page.
    pub fn on_submit(mut self, callback: Callback<()>) -> Self {
        let listener = callback.reform(|event: SubmitEvent| event.prevent_default());
        self.0.add_listener(Rc::new(onsubmit::Wrapper::new(listener)));
        self.set("novalidate", "")
    }

    /// Adds a child if there is one, and otherwise keeps its place.
    pub fn maybe(self, child: Option<Html>) -> Self {
        self.with(child.unwrap_or_default())
    }
}

impl From<Tag> for Html {
    fn from(tag: Tag) -> Self {
        (*tag.0).into()
    }
}

/// A paragraph a line. `# ` makes a heading and `~ ` small print; `*stars*` are bold and
/// backticks code.
pub fn prose(source: &str) -> Html {
    let paragraph = |line: &str| {
        let (selector, line) = match line.split_at_checked(2) {
            Some(("# ", rest)) => ("h3", rest),
            Some(("~ ", rest)) => ("p.small-print", rest),
            _ => ("p", line),
        };
        let mut paragraph = tag(selector);
        for (i, run) in line.split('*').enumerate() {
            for (j, words) in run.split('`').enumerate().filter(|(_, words)| !words.is_empty()) {
                paragraph = match (i % 2, j % 2) {
                    (_, 1) => paragraph.with(text("code", words)),
                    (1, _) => paragraph.with(breakable(tag("strong"), words).into()),
                    _ => breakable(paragraph, words),
                };
            }
        }
        Html::from(paragraph)
    };
    source.lines().map(paragraph).collect()
}

/// Adds text in which a very long number may break after its commas.
fn breakable(parent: Tag, words: &str) -> Tag {
    if words.split(' ').all(|word| word.len() < 20) {
        return parent.text(words);
    }
    words
        .split_inclusive(',')
        .fold(parent, |parent, part| parent.text(part).with(tag("wbr").into()))
}

/// With no callback it is shown as unusable, and keeps the focus.
pub fn button(label: &str, on_click: Option<Callback<MouseEvent>>) -> Tag {
    let button = tag("button").set("type", "button").text(label);
    match on_click {
        Some(callback) => button.on_click(callback),
        None => button.flag("aria-disabled", true),
    }
}

/// One of a set of buttons, of which one is pressed.
pub fn option(label: &str, is_chosen: bool, on_click: Callback<MouseEvent>) -> Html {
    button(label, Some(on_click))
        .set("aria-pressed", if is_chosen { "true" } else { "false" })
        .into()
}

pub fn anchor(selector: &'static str, address: &str) -> Tag {
    tag(selector).set("href", address)
}

/// Words that a user wrote, which may run right to left.
pub fn written(selector: &'static str, words: &str) -> Html {
    tag(selector).set("dir", "auto").text(words).into()
}

pub fn alert(selector: &'static str, words: &str) -> Html {
    tag(selector).set("role", "alert").text(words).into()
}

/// `share` runs from 0 to 1.
pub fn progress(label: &str, share: f64) -> Tag {
    tag("progress").set("aria-label", label).set("value", &share.to_string())
}

pub fn labelled(label: &str, control: Tag) -> Html {
    tag("label.field").text(label).with(control.into()).into()
}

pub fn input(kind: &str, value: &str, on_edit: Callback<String>) -> Tag {
    tag("input").set("type", kind).set("dir", "auto").field(value, on_edit)
}

pub fn checkbox(label: &str, is_checked: bool, on_click: Callback<MouseEvent>) -> Html {
    let mut input = tag("input").set("type", "checkbox").on_click(on_click);
    input.0.set_checked(is_checked);
    tag("label.check").with(input.into()).text(label).into()
}

pub fn select(names: &[&str], chosen: usize, on_choose: Callback<usize>) -> Tag {
    let options = names.iter().enumerate().map(|(index, name)| {
        // An option that the user has picked ignores its attribute, so it is made anew.
        let option = tag("option")
            .keyed(&format!("{index} {}", index == chosen))
            .set("value", &index.to_string())
            .text(name);
        if index == chosen { option.set("selected", "") } else { option }.into()
    });
    let on_change =
        on_choose.reform(move |event: Event| field_value(&event).parse().unwrap_or(chosen));
    tag("select").all(options.collect()).on_change(on_change)
}

/// A listener that sends a component one message.
pub fn sends<C: Component<Message: Clone>, E>(
    context: &Context<C>,
    message: C::Message,
) -> Callback<E> {
    context.link().callback(move |_| message.clone())
}

/// A row of a table; `cells` are divided by `|`.
pub fn row(cells: &str) -> Tag {
    cells.split('|').fold(tag("tr"), |row, cell| row.with(text("td", cell)))
}

/// A table that scrolls by itself if it must; `heads` are divided by `|`.
pub fn table(name: &str, heads: &str, rows: Vec<Html>) -> Html {
    let heads = group("tr", heads.split('|').map(|head| text("th", head)).collect());
    let table = group("table", vec![group("thead", vec![heads]), group("tbody", rows)]);
    scrolling("div.scrolling", name, vec![table])
}

/// A box that may scroll, and so must be reachable by keyboard.
pub fn scrolling(selector: &'static str, name: &str, children: Vec<Html>) -> Html {
    tag(selector)
        .set("role", "group")
        .set("aria-label", name)
        .set("tabindex", "0")
        .all(children)
        .into()
}

pub fn icon(kind: IconKind) -> Html {
    html! { <Icon {kind} /> }
}

pub fn icon_button(
    class: &'static str,
    icon: IconKind,
    label: &'static str,
    is_usable: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <IconButton {class} {icon} {label} disabled={!is_usable} {onclick} /> }
}
