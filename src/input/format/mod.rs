//! The kinds of file, and the text in each.

#[cfg(feature = "formats")]
mod docx;
#[cfg(feature = "formats")]
mod guard;
#[cfg(feature = "formats")]
mod html;
#[cfg(feature = "formats")]
mod markdown;
#[cfg(any(feature = "formats", feature = "cli"))]
mod nesting;
#[cfg(feature = "formats")]
mod pdf;
mod sgml;

use std::path::Path;

use encoding_rs::Encoding;
#[cfg(feature = "cli")]
pub(crate) use nesting::check_nesting;
use serde::{Deserialize, Serialize};

use super::Document;
use super::limits::Limits;
use crate::decode::decode;
use crate::text::remove_colour;
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(super) enum Format {
    Text,
    Markdown,
    Html,
    Pdf,
    Docx,
    /// Newswire as NIST ships it
    Sgml,
}

impl Format {
    /// The kind that a file's name claims, if it is one that is read.
    pub fn named(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        let extension = name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, extension)| extension);
        match extension {
            "txt" | "text" | "data" | "gold" | "story" | "sgml" | "sgm" => Some(Self::Text),
            "md" | "markdown" => Some(Self::Markdown),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "pdf" => Some(Self::Pdf),
            "docx" => Some(Self::Docx),
            // NIST ends its names with a number or a writer's letter.
            _ if extension.len() <= 1
                || extension.starts_with(|c: char| c.is_ascii_digit()) && extension != "7z" =>
            {
                Some(Self::Text)
            }
            _ => None,
        }
    }

    /// By its name or, where that says no more than text, by its first bytes.
    pub fn of(path: &Path, bytes: &[u8]) -> Self {
        let opening = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
        let signs: [(&[u8], _); 6] = [
            (b"%pdf-", Self::Pdf),
            (b"pk\x03\x04", Self::Docx),
            (b"<!doctype html", Self::Html),
            (b"<html", Self::Html),
            (b"<doc>", Self::Sgml),
            (b"<doc ", Self::Sgml),
        ];
        let is_signed =
            |sign: &[u8]| opening.get(..sign.len()).is_some_and(|start| start.eq_ignore_ascii_case(sign));
        let signed = || signs.iter().find(|(sign, _)| is_signed(sign)).map(|&(_, format)| format);
        Self::named(path).filter(|&format| format != Self::Text).or_else(signed).unwrap_or(Self::Text)
    }

    #[cfg_attr(
        not(feature = "formats"),
        expect(unused_variables, reason = "only markup has limits of its own")
    )]
    pub fn extract(self, bytes: &[u8], encoding: &'static Encoding, limits: Limits) -> Result<Document> {
        let text = || {
            let mut text = decode(bytes, encoding)?;
            remove_colour(&mut text);
            Ok::<_, Error>(text)
        };
        match self {
            Self::Text => text().map(Document::new),
            Self::Sgml => sgml::extract(&text()?),
            #[cfg(feature = "formats")]
            Self::Markdown => guard::without_panic("Markdown", || Ok(markdown::extract(&text()?))),
            #[cfg(feature = "formats")]
            Self::Html => guard::without_panic("HTML", || html::extract(&text()?, limits)),
            #[cfg(feature = "formats")]
            Self::Pdf => guard::without_panic("PDF", || pdf::extract(bytes, limits)),
            #[cfg(feature = "formats")]
            Self::Docx => guard::without_panic("DOCX", || docx::extract(bytes, limits)),
            #[cfg(not(feature = "formats"))]
            _ => Err(Error::input("this build reads only plain text (it lacks the `formats` feature)")),
        }
    }
}
