//! The worker that reads QR codes, and reads and writes spreadsheets. Its script is loaded only
//! when it is first asked for something. web/script/scanner.js has the other side.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo_file::Blob;
use js_sys::{Array, Promise, Uint8Array};
use permuzzle_lessons::Cell;
use permuzzle_messages::{Message, message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ImageBitmap, MessageEvent, Worker};

thread_local! {
    static ADDRESS: RefCell<String> = RefCell::default();
}

pub fn set_scanner_address(address: String) {
    ADDRESS.set(address);
}

#[wasm_bindgen]
extern "C" {
    type PictureAnswer;

    #[wasm_bindgen(method, getter)]
    fn texts(this: &PictureAnswer) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn unread(this: &PictureAnswer) -> usize;
    #[wasm_bindgen(method, getter, js_name = hasStopped)]
    fn has_stopped(this: &PictureAnswer) -> bool;
}

/// What was seen in a picture.
pub struct Seen {
    pub texts: Vec<String>,
    /// How many QR codes were found and could not be decoded.
    pub unread: usize,
    /// Whether the reader stopped on it, and so may have missed some.
    pub has_stopped: bool,
}

/// The worker for QR codes, zips and workbooks. It does one thing at a time, and starts again after
/// any failure. Its errors are clauses.
#[derive(Default)]
pub struct Scanner(Option<RunningWorker>);

struct RunningWorker(Worker);

impl Scanner {
    /// Loads the worker, unless it is running.
    pub async fn start(&mut self) -> Result<(), Message> {
        if self.0.is_none() {
            let worker =
                ADDRESS.with_borrow(|address| Worker::new(address)).ok().map(RunningWorker);
            let worker = worker.ok_or(message!(results_no_scanner))?;
            worker.next_answer().await.ok_or(message!(results_no_scanner))?;
            self.0 = Some(worker);
        }
        Ok(())
    }

    pub async fn read_picture(&mut self, picture: ImageBitmap) -> Result<Seen, Message> {
        let answer = self.ask(&picture, &Array::of1(&picture)).await?;
        let answer: PictureAnswer =
            answer.ok_or(message!(results_scanner_stopped))?.unchecked_into();
        if answer.has_stopped() {
            self.0 = None;
        }
        Ok(Seen {
            texts: answer.texts(),
            unread: answer.unread(),
            has_stopped: answer.has_stopped(),
        })
    }

    /// Each text file in a zip, and each sheet of a workbook as text with a line for each row.
    pub async fn unzip(&mut self, file: &web_sys::Blob) -> Result<Vec<Blob>, Message> {
        let parts = self.ask(file, &Array::new()).await?.ok_or(message!(results_bad_zip))?;
        let blob = |bytes: JsValue| Blob::new(&*bytes.unchecked_into::<Uint8Array>().to_vec());
        Ok(parts.unchecked_into::<Array>().iter().map(blob).collect())
    }

    /// A table as the bytes of an .xlsx file.
    pub async fn workbook(&mut self, table: &[Vec<Cell>]) -> Result<Vec<u8>, Message> {
        let value = |cell: &Cell| match cell {
            Cell::Empty => JsValue::NULL,
            Cell::Number(number) => (*number as f64).into(),
            Cell::Text(text) => text.into(),
        };
        let rows =
            Array::from_iter(table.iter().map(|row| Array::from_iter(row.iter().map(value))));
        let bytes = self.ask(&rows, &Array::new()).await?.ok_or(message!(results_no_workbook))?;
        Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
    }

    /// The answer, or `None` if the worker failed at it.
    async fn ask(&mut self, request: &JsValue, moved: &Array) -> Result<Option<JsValue>, Message> {
        self.start().await?;
        let sent =
            self.0.take().filter(|it| it.0.post_message_with_transfer(request, moved).is_ok());
        let Some(worker) = sent else { return Ok(None) };
        let answer = worker.next_answer().await;
        self.0 = answer.is_some().then_some(worker);
        Ok(answer)
    }
}

impl RunningWorker {
    async fn next_answer(&self) -> Option<JsValue> {
        let mut listeners = Vec::new();
        let event = Promise::new(&mut |resolve, _| {
            for name in ["message", "error"] {
                let resolve = resolve.clone();
                let listen = move |event: &web_sys::Event| drop(resolve.call1(event, event));
                listeners.push(EventListener::once(&self.0, name, listen));
            }
        });
        let event: MessageEvent = JsFuture::from(event).await.ok()?.dyn_into().ok()?;
        Some(event.data()).filter(|answer| !answer.is_null())
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
