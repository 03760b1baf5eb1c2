use std::{cell::Cell, rc::Rc};

use gloo::timers::future::TimeoutFuture;
use permuzzle_messages::{Message, message, sentence, t};
use permuzzle_player::language::use_language;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlVideoElement;
use yew::prelude::*;

use super::ErrorText;
use crate::platform::{camera::Camera, scanner::Scanner};

const MILLIS_BETWEEN_PICTURES: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct CameraReaderProps {
    /// What is said until a code has been read.
    pub advice: Message,
    /// Is given each code's text, but not twice running. It returns what to say, if anything.
    pub on_code: Callback<String, Option<Message>>,
}

/// Reads one student's QR code after another, for as long as it is mounted.
#[component]
pub fn CameraReader(CameraReaderProps { advice, on_code }: &CameraReaderProps) -> Html {
    let language = use_language();
    let video = use_node_ref();
    let reply = use_state_eq(|| None::<Message>);
    let error = use_state(|| None::<Message>);
    let latest_on_code = use_mut_ref(|| on_code.clone());
    latest_on_code.replace(on_code.clone());
    use_effect_with(video.clone(), {
        let reply = reply.setter();
        let error = error.setter();
        move |video| {
            let is_wanted = Rc::new(Cell::new(true));
            let on_text = Callback::from(move |text: String| {
                let on_code = latest_on_code.borrow().clone();
                on_code.emit(text).into_iter().for_each(|said| reply.set(Some(said)));
            });
            if let Some(video) = video.cast() {
                let is_wanted = is_wanted.clone();
                spawn_local(
                    async move { error.set(watch(video, &is_wanted, on_text).await.err()) },
                );
            }
            move || is_wanted.set(false)
        }
    });
    let said = reply.as_ref().unwrap_or(advice).text(language);
    html! {
        if let Some(error) = (*error).clone() {
            <ErrorText error={sentence(error)} />
        } else {
            <div class="camera">
                <video
                    ref={video}
                    playsinline=true
                    aria-label={t!(language, results_camera_view)}
                />
                <p
                    class={classes!("banner", reply.is_some().then_some("right"))}
                    aria-live="polite"
                >
                    { said }
                </p>
            </div>
        }
    }
}

/// Passes on each code that the camera sees, for as long as that is wanted. An error is a clause.
async fn watch(
    video: HtmlVideoElement,
    is_wanted: &Cell<bool>,
    on_text: Callback<String>,
) -> Result<(), Message> {
    let mut scanner = Scanner::default();
    scanner.start().await?;
    let camera = Camera::open(video).await.ok_or(message!(results_no_camera))?;
    let mut last_seen = Vec::new();
    while is_wanted.get() {
        // One odd picture must not end the queue of students.
        if let Some(picture) = camera.picture().await
            && let Ok(seen) = scanner.read_picture(picture).await
            && !seen.texts.is_empty()
        {
            let new = seen.texts.iter().filter(|text| !last_seen.contains(*text));
            new.for_each(|text| on_text.emit(text.clone()));
            last_seen = seen.texts;
        }
        scanner.start().await?;
        TimeoutFuture::new(MILLIS_BETWEEN_PICTURES).await;
    }
    Ok(())
}
