//! The kinds of file, and the text in each.

#[cfg(feature = "formats")]
mod colour;
#[cfg(feature = "formats")]
mod counter;
#[cfg(feature = "formats")]
mod docx;
#[cfg(feature = "formats")]
mod email;
mod entity;
#[cfg(feature = "formats")]
mod epub;
#[cfg(feature = "formats")]
mod formula;
#[cfg(feature = "formats")]
mod html;
mod kind;
mod letter;
#[cfg(feature = "formats")]
mod markdown;
#[cfg(any(feature = "formats", feature = "cli"))]
mod nesting;
#[cfg(feature = "formats")]
mod package;
#[cfg(feature = "formats")]
mod pdf;
mod reading;
#[cfg(feature = "formats")]
mod script;
mod sgml;
mod subtitles;
#[cfg(feature = "formats")]
mod symbol;
#[cfg(feature = "formats")]
mod table;

pub(super) use kind::{Format, caveat, recognise};
#[cfg(feature = "cli")]
pub(crate) use nesting::check_nesting;
pub(super) use reading::Reading;

use super::Document;
use crate::Result;

/// One document, or one for each message of a mailbox.
pub(super) fn extract(format: Format, bytes: &[u8], reading: Reading) -> Result<Vec<Document>> {
    let (text, limits) = (|| reading.text(bytes), reading.limits);
    let document = match format {
        Format::Text => Document::new(text()?),
        Format::Typed => match text()? {
            text if subtitles::opens(&text) => subtitles::extract(&text, limits)?,
            text => letter::without_quoted_mail(text),
        },
        Format::Sgml => sgml::extract(&text()?, limits)?,
        Format::Subtitles => subtitles::extract(&text()?, limits)?,
        #[cfg(feature = "formats")]
        Format::Markdown => guarded("Markdown", || markdown::extract(&text()?, limits))?,
        #[cfg(feature = "formats")]
        Format::Html => guarded("HTML", || html::extract(bytes, reading))?,
        #[cfg(feature = "formats")]
        Format::Pdf => guarded("PDF", || pdf::extract(bytes, limits))?,
        #[cfg(feature = "formats")]
        Format::Docx => guarded("DOCX", || docx::extract(bytes, limits))?,
        #[cfg(feature = "formats")]
        Format::Epub => guarded("EPUB", || epub::extract(bytes, limits))?,
        #[cfg(feature = "formats")]
        Format::Email => return guarded("email", || email::extract(bytes, reading)),
        #[cfg(not(feature = "formats"))]
        _ => {
            return Err(crate::Error::input(
                "this build reads only plain text (it lacks the `formats` feature)",
            ));
        }
    };
    Ok(vec![document])
}

/// Should a library panic on a damaged file, the other files of a batch are still read.
#[cfg(feature = "formats")]
fn guarded<T>(format: &'static str, parse: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(parse))
        .unwrap_or_else(|_| Err(crate::error::Damage::ParserFailed { format }.into()))
}
