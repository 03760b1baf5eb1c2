//! A click for each move and a chord for a win, made with Web Audio.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use wasm_bindgen::JsValue;
use web_sys::AudioContext;
use yew::prelude::*;

use crate::{Session, Subscription, part};

struct Note {
    hertz: f32,
    /// The seconds from now until it is struck.
    delay: f64,
    seconds: f64,
}

const CLICK: Note = Note { hertz: 620.0, delay: 0.0, seconds: 0.05 };
/// C major, rolled upwards.
const CHORD: [Note; 3] = [
    Note { hertz: 523.25, delay: 0.0, seconds: 1.1 },
    Note { hertz: 659.25, delay: 0.09, seconds: 1.1 },
    Note { hertz: 783.99, delay: 0.18, seconds: 1.1 },
];
const LOUDNESS: f32 = 0.12;

thread_local! {
    /// It is made for the first note, so that a silent page never asks for the speakers.
    static SPEAKERS: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Sounds a game's moves and its win, while `is_on`.
#[hook]
pub fn use_sound(session: &Session, is_on: bool) {
    part!(static LISTEN: fn(Session) -> Subscription = listen, in ending);
    use_effect_with((session.clone(), is_on), |(session, is_on)| {
        let subscription = Rc::new(Cell::new(None));
        if *is_on {
            let (session, subscription) = (session.clone(), subscription.clone());
            LISTEN.when_loaded(move |listen| subscription.set(Some(listen(session))));
        }
        move || drop(subscription)
    });
}

fn listen(session: Session) -> Subscription {
    let is_chord_due = Cell::new(false);
    session.clone().subscribe(move |change| {
        if !change.played.is_empty() {
            play(&[CLICK]);
            is_chord_due.set(change.solution.is_some());
        }
        // The chord waits for the last piece to land.
        if session.game().is_solved() && is_chord_due.take() {
            play(&CHORD);
        }
    })
}

/// A browser that has no sound to give is simply quiet.
fn play(notes: &[Note]) {
    SPEAKERS.with(|speakers| {
        if let Some(speakers) = speakers.get_or_init(|| AudioContext::new().ok()) {
            let _ = speakers.resume();
            let _ = notes.iter().try_for_each(|note| strike(speakers, note));
        }
    });
}

fn strike(speakers: &AudioContext, note: &Note) -> Result<(), JsValue> {
    const SILENCE: f32 = 0.0001;
    let start = speakers.current_time() + note.delay;
    let end = start + note.seconds;
    let (tone, fade) = (speakers.create_oscillator()?, speakers.create_gain()?);
    tone.frequency().set_value_at_time(note.hertz, start)?;
    fade.gain().set_value_at_time(LOUDNESS, start)?;
    fade.gain().exponential_ramp_to_value_at_time(SILENCE, end)?;
    tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&speakers.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
