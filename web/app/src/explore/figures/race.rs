//! Solutions played side by side, from one set of buttons.

use permuzzle_engine::History;
use permuzzle_player::Input;
use permuzzle_scene::Marks;
use yew::prelude::*;

use crate::{
    lanes::Lanes,
    markup::{button, group, sends, text},
};

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    /// Each game with its title.
    pub lanes: Vec<(String, History)>,
    pub marks: Marks,
}

pub struct Race(Lanes);

impl Component for Race {
    /// An input for every lane, or none if one of them has moved on.
    type Message = Option<Input>;
    type Properties = RaceProps;

    fn create(context: &Context<Self>) -> Self {
        let games = context.props().lanes.iter().map(|(_, history)| history.clone());
        Self(Lanes::new(games.collect(), &context.props().marks, &sends(context, None)))
    }

    fn changed(&mut self, context: &Context<Self>, _: &RaceProps) -> bool {
        *self = Component::create(context);
        true
    }

    fn update(&mut self, _: &Context<Self>, input: Option<Input>) -> bool {
        input.inspect(|input| self.0.send(input));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let control = |label, input: Input, is_usable: bool| {
            button(label, is_usable.then(|| sends(context, Some(input))))
        };
        let (label, input) = if self.0.is_playing() {
            ("Pause both", Input::Pause)
        } else {
            ("Play both", Input::Play)
        };
        let controls = vec![
            control(label, input, true).set("class", "primary").into(),
            control("Both back", Input::StepBack, self.0.farthest() > 0).into(),
            control("Both on", Input::StepForward, !self.0.is_over()).into(),
        ];
        let titles = context.props().lanes.iter().map(|(title, _)| text("strong", title));
        group("div.race", vec![self.0.view(titles.collect()), group("div.row", controls)])
    }
}
