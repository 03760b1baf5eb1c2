//! A lesson as a SCORM 1.2 package: a manifest with its schemas, and the one-file app with the lesson inside.

use std::io::Write;

use flate2::{Compression, write::DeflateEncoder};
use permuzzle_messages::Language;
use permuzzle_scene::svg::Escaped;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::Lesson;

/// The id of the element that holds the lesson's link.
pub const SCORM_LESSON_ID: &str = "permuzzle-lesson";

/// The zip, given the text of permuzzle-offline.html. With no `students_language`, each student has
/// their own. `language` is the teacher's, for the title that the LMS lists.
pub fn scorm_package(
    lesson: &Lesson,
    students_language: Option<&Language>,
    one_file_app: &str,
    language: &Language,
) -> Vec<u8> {
    let mut link = lesson.student_copy().link();
    link.extend(students_language.map(|it| format!("&lang={}", it.code)));
    let tag = format!(r#"<meta id="{SCORM_LESSON_ID}" content="{}"></head>"#, Escaped(&link));
    let page = one_file_app.replacen("</head>", &tag, 1);
    zip(&[
        ("imsmanifest.xml", &manifest(lesson, language)),
        ("imscp_rootv1p1p2.xsd", include_str!("imscp_rootv1p1p2.xsd")),
        ("adlcp_rootv1p2.xsd", include_str!("adlcp_rootv1p2.xsd")),
        ("index.html", &page),
    ])
    .expect("writing to memory cannot fail")
}

fn manifest(lesson: &Lesson, language: &Language) -> String {
    // XML has no way to write most control characters.
    let title = lesson
        .heading(language)
        .replace(|c: char| c.is_control() || "\u{fffe}\u{ffff}".contains(c), " ");
    format!(
        include_str!("imsmanifest.xml"),
        fingerprint = lesson.fingerprint(),
        title = Escaped(&title)
    )
}

/// The entries are deflated because Java's zip reader, which many an LMS uses, refuses a stored one
/// whose size comes after it.
fn zip(files: &[(&str, &str)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        let (mut entry, config) =
            archive.new_file(*name).compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(text.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
