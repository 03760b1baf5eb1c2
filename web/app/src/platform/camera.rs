//! Pictures from the camera, and from files.

use gloo::utils::window;
use js_sys::{JSON, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlVideoElement, ImageBitmap, MediaStream, MediaStreamTrack};

/// The camera to ask for: the back of a phone, and sharp enough for a long code, if it can do
/// either.
const WANTED: &str = r#"{"video": {"facingMode": "environment", "width": {"ideal": 1920}}}"#;

/// A running camera, which is switched off when this is dropped.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
}

impl Camera {
    /// Starts the camera and shows it in `video`; `None` if there is none, or it is refused.
    pub async fn open(video: HtmlVideoElement) -> Option<Self> {
        // A page that is not on HTTPS has no list of devices at all.
        let devices = window().navigator().media_devices().ok().filter(|it| it.is_truthy())?;
        let wanted = JSON::parse(WANTED).ok()?.unchecked_into();
        let stream = awaited(devices.get_user_media_with_constraints(&wanted)).await?;
        let camera = Self { stream, video };
        camera.video.set_muted(true);
        camera.video.set_src_object(Some(&camera.stream));
        awaited::<JsValue>(camera.video.play()).await.map(|_| camera)
    }

    pub async fn picture(&self) -> Option<ImageBitmap> {
        awaited(window().create_image_bitmap_with_html_video_element(&self.video)).await
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        for track in self.stream.get_tracks() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

/// The picture in a file, or `None` if the browser cannot decode it.
pub async fn picture_in(file: &Blob) -> Option<ImageBitmap> {
    awaited(window().create_image_bitmap_with_blob(file)).await
}

async fn awaited<T: JsCast>(promise: Result<Promise, JsValue>) -> Option<T> {
    JsFuture::from(promise.ok()?).await.ok().map(JsCast::unchecked_into)
}
