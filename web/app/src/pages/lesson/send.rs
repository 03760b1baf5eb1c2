use permuzzle_lessons::{Versions, scorm_package};
use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{for_colleague::ForColleague, view_props::ViewProps};
use crate::{
    components::{
        Button, Copyable, ErrorText, LinkLanguage, OneFileDownload, PublishedCopy, QrCode,
        rich_text, use_shared_address,
    },
    hooks::{Download, use_one_file_app},
    platform::{files, site::ONE_FILE_ADDRESS, site_address::SiteAddress},
    route::in_language,
};

/// The most that Google Classroom takes.
const LONGEST_LINK: usize = 2_024;

/// A lesson for students: a link to scan, to type or to paste, a file, or a package for an LMS.
/// From a copy that is only on this computer, the files come first.
#[component]
pub fn SendOut(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let sent = open.for_students();
    let SiteAddress { page, is_local, .. } = use_shared_address();
    let link_language = use_state(|| None);
    let fixed = *link_language;
    let link = in_language(format!("{page}{sent}"), fixed);
    let is_long = link.len() > LONGEST_LINK;
    let address_to_type =
        page.split("://").last().unwrap_or_default().trim_end_matches("index.html");
    let faults = (1_usize..).zip(&open.lesson.challenges);
    let faults = faults.filter_map(|(number, challenge)| {
        Some(t!(language, send_fault, number, why = challenge.fault()?))
    });

    let lesson = open.lesson.clone();
    let save_file = move |_| {
        let name = t!(language, send_file_name, title = lesson.heading(language));
        files::save(
            &name,
            "json",
            "application/json",
            lesson.student_copy().file(&Versions::default()).as_bytes(),
        );
    };
    let lesson = open.lesson.clone();
    let save_package = move |app: String| {
        let name = t!(language, send_scorm_name, title = lesson.heading(language));
        files::save(
            &name,
            "zip",
            "application/zip",
            &scorm_package(&lesson, fixed, &app, language),
        );
    };
    let (download, make_package) = use_one_file_app(save_package.into());
    let as_files = html! {
        <>
            <div class="row">
                <Button
                    class={classes!((is_long || is_local).then_some("primary"))}
                    ignores_double_click=true
                    onclick={save_file}
                >
                    { t!(language, send_file) }
                </Button>
                <Button
                    disabled={download == Download::Running}
                    ignores_double_click=true
                    onclick={make_package.reform(drop)}
                >
                    { t!(language, send_scorm) }
                </Button>
                <small aria-live="polite">
                    if download == Download::Running { { t!(language, one_file_downloading) } }
                </small>
            </div>
            if let Download::Failed(error) = download.clone() {
                <ErrorText {error} />
            }
            <p class="small-print">{ t!(language, send_other_ways) }</p>
        </>
    };
    let name = open.entry.filter(|entry| !entry.is_set).map(|entry| entry.name);
    html! {
        <div class="sending">
            if !is_local {
                <QrCode
                    text={link.clone()}
                    label={t!(language, send_qr_code)}
                    too_long={t!(language, send_too_long)}
                />
            }
            <div class="stacked">
                if let Some(name) = name {
                    <div class="typed">
                        <p>{ if is_local { t!(language, send_open_file) } else { t!(language, send_go_to) } }</p>
                        <b><bdi translate="no">{ if is_local { ONE_FILE_ADDRESS } else { address_to_type } }</bdi></b>
                        <p>{ t!(language, send_type_name) }</p>
                        <b class="name">{ name }</b>
                    </div>
                }
                for fault in faults {
                    <p class="banner">{ fault }</p>
                }
                if is_local {
                    { as_files.clone() }
                    <p class="small-print">{ t!(language, send_app_file) }</p>
                    <OneFileDownload />
                }
                <PublishedCopy />
                <Copyable label={t!(language, share_link)} value={link.clone()} />
                <LinkLanguage chosen={fixed} on_choose={link_language.setter().to_callback()} />
                if is_long {
                    <p class="banner" role="alert">
                        { t!(language, send_long_link, length = link.len(), limit = LONGEST_LINK) }
                    </p>
                }
                <p>{ rich_text(message!(send_advice), language) }</p>
                if !is_local {
                    { as_files }
                }
                if open.is_teachers() && open.entry.is_none() {
                    <ForColleague open={open.clone()} />
                }
            </div>
        </div>
    }
}
