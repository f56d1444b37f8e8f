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
mod mail_body;
#[cfg(feature = "formats")]
mod markdown;
#[cfg(any(feature = "formats", feature = "cli"))]
mod nesting;
mod options;
#[cfg(feature = "formats")]
mod package;
#[cfg(feature = "formats")]
mod pdf;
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
pub(super) use options::ReadOptions;

use super::Document;
use crate::Result;

/// Reads a file's bytes as one document, or as one for each message of a mailbox.
pub(super) fn extract(format: Format, bytes: &[u8], options: ReadOptions) -> Result<Vec<Document>> {
    let (text, limits) = (|| options.text(bytes), options.limits);
    let document = match format {
        Format::Text => Document::new(text()?),
        Format::TextLike => match text()? {
            text if subtitles::opens(&text) => subtitles::extract(&text, limits)?,
            text => mail_body::without_quoted_mail(text),
        },
        Format::Sgml => sgml::extract(&text()?, limits)?,
        Format::Subtitles => subtitles::extract(&text()?, limits)?,
        #[cfg(feature = "formats")]
        Format::Markdown => guarded("Markdown", || markdown::extract(&text()?, limits))?,
        #[cfg(feature = "formats")]
        Format::Html => guarded("HTML", || html::extract(bytes, options))?,
        #[cfg(feature = "formats")]
        Format::Pdf => guarded("PDF", || pdf::extract(bytes, limits))?,
        #[cfg(feature = "formats")]
        Format::Docx => guarded("DOCX", || docx::extract(bytes, limits))?,
        #[cfg(feature = "formats")]
        Format::Epub => guarded("EPUB", || epub::extract(bytes, limits))?,
        #[cfg(feature = "formats")]
        Format::Email => return guarded("email", || email::extract(bytes, options)),
        #[cfg(not(feature = "formats"))]
        _ => {
            return Err(crate::Error::input(
                "this build reads only plain text (it lacks the `formats` feature)",
            ));
        }
    };
    Ok(vec![document])
}

/// Turns a library's panic on a damaged file into an error, so that the other files of a batch are still read.
#[cfg(feature = "formats")]
fn guarded<T>(format: &'static str, parse: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(parse))
        .unwrap_or_else(|_| Err(crate::error::Damage::ParserFailed { format }.into()))
}
