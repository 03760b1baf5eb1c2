use std::rc::Rc;

use permuzzle_lessons::{ClassMarks, Received, gradebook_csv, results_table};
use permuzzle_messages::{Message, sentence, t};
use permuzzle_player::language::use_language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    components::{Button, ErrorText},
    platform::{files, scanner::Scanner},
};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

#[derive(PartialEq, Properties)]
pub struct ExportsProps {
    /// The lesson's title.
    pub title: AttrValue,
    pub received: Rc<Received>,
    pub marks: Rc<ClassMarks>,
}

#[derive(Clone, PartialEq)]
enum Writing {
    Idle,
    Running,
    Failed(Message),
}

/// The buttons that save the results as a workbook, or as a CSV for a gradebook.
#[component]
pub fn Exports(ExportsProps { title, received, marks }: &ExportsProps) -> Html {
    let language = use_language();
    let writing = use_state(|| Writing::Idle);
    let name = t!(language, results_file_name, title = title.as_str());
    let table = {
        let (received, marks) = (received.clone(), marks.clone());
        move || results_table(&received, &marks, language)
    };
    let save_workbook = {
        let (name, table, writing) = (name.clone(), table.clone(), writing.setter());
        move |_| {
            let (name, table, writing) = (name.clone(), table(), writing.clone());
            writing.set(Writing::Running);
            spawn_local(async move {
                let bytes = Scanner::default().workbook(&table).await;
                let saved = bytes.map(|bytes| files::save(&name, "xlsx", XLSX, &bytes));
                writing.set(saved.map_or_else(Writing::Failed, |()| Writing::Idle));
            });
        }
    };
    let save_csv =
        move |_| files::save(&name, "csv", "text/csv", gradebook_csv(&table()).as_bytes());
    html! {
        <>
            <Button
                disabled={marks.is_waiting || *writing == Writing::Running}
                ignores_double_click=true
                onclick={save_workbook}
            >
                { t!(language, results_export_workbook) }
            </Button>
            <Button disabled={marks.is_waiting} ignores_double_click=true onclick={save_csv}>
                { t!(language, results_export) }
            </Button>
            if let Writing::Failed(why) = &*writing {
                <ErrorText error={sentence(why.clone())} />
            }
        </>
    }
}
