//! Which kind of file this is.

use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::RegexSet;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::error::{Unreadable, UnsupportedFormat};
use crate::input::warning::Warning;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(in crate::input) enum Format {
    Text,
    Markdown,
    Html,
    Pdf,
    Docx,
    Epub,
    /// SRT or WebVTT
    Subtitles,
    /// One message (EML) or a mailbox (mbox)
    Email,
    /// Newswire as NIST ships it
    Sgml,
    /// Text whose name does not say what it is. It may turn out to be subtitles, or a pasted email.
    #[cfg_attr(feature = "cli", value(skip))]
    #[serde(skip)]
    TextLike,
}

/// How each kind opens, after any byte-order mark and white space. The first that matches wins.
const SIGNATURES: [(&str, Format); 6] = [
    (r"%PDF-", Format::Pdf),
    (r"PK\x03\x04.{26}mimetype.{0,40}application/epub", Format::Epub),
    (r"(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype\s+html|html)", Format::Html),
    (r"<DOC[ >]", Format::Sgml),
    (r"From [^\n]*\d\d:\d\d[^\n]*\n[\w-]+:", Format::Email),
    (r"(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*)+(?:MIME-Version|Message-ID):", Format::Email),
];
/// A file's kind is judged by this many bytes at its start.
const OPENING_BYTES: usize = 1 << 14;

impl Format {
    /// The kind that a file's name claims, if it is one that is read.
    pub fn named(path: &Path) -> Option<Self> {
        match &*extension(path) {
            "txt" | "text" | "data" | "gold" | "story" | "sgml" | "sgm" => Some(Self::TextLike),
            "md" | "markdown" => Some(Self::Markdown),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "pdf" => Some(Self::Pdf),
            "docx" | "docm" | "dotx" => Some(Self::Docx),
            "epub" => Some(Self::Epub),
            "srt" | "vtt" => Some(Self::Subtitles),
            "eml" | "mbox" => Some(Self::Email),
            "7z" => None,
            // NIST ends its names with a number or a writer's letter.
            other => (other.len() <= 1 || other.starts_with(|c: char| c.is_ascii_digit()))
                .then_some(Self::TextLike),
        }
    }

    fn by_signature(bytes: &[u8]) -> Option<Self> {
        static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
            RegexSet::new(
                SIGNATURES.map(|(signature, _)| format!(r"(?is-u)\A(?:\xef\xbb\xbf)?\s*{signature}")),
            )
            .expect("the patterns are valid")
        });
        let opening = &bytes[..bytes.len().min(OPENING_BYTES)];
        PATTERNS.matches(opening).iter().next().map(|index| SIGNATURES[index].1)
    }
}

fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
}

/// Recognises a file by its name or, where that says no more than text, by its first bytes. A kind that is not read is
/// refused by name.
pub(in crate::input) fn recognise(path: &Path, bytes: &[u8]) -> Result<Format, Unreadable> {
    let (named, by_signature, extension) =
        (Format::named(path), Format::by_signature(bytes), extension(path));
    // Only binary files are checked for a signature, since text may open with one by chance, such as the `BM` of a
    // bitmap.
    let is_binary = bytes.iter().take(OPENING_BYTES).any(|&byte| byte == 0);
    let is_utf16 = encoding_rs::Encoding::for_bom(bytes).is_some();
    let is_coded = is_binary && !is_utf16 || bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%!PS");
    let found =
        infer::get(bytes).filter(|found| is_coded && found.matcher_type() != infer::MatcherType::Text);
    let has_part = |name: &str| memchr::memmem::find(bytes, name.as_bytes()).is_some();
    match (named, by_signature, found.map(|found| found.extension())) {
        (_, Some(format @ (Format::Pdf | Format::Epub)), _) => Ok(format),
        // The order of an archive's parts may hide its kind, and Word locks a DOCX inside its old format.
        (Some(format @ (Format::Docx | Format::Epub)), _, Some("zip" | "doc")) => Ok(format),
        (None | Some(Format::TextLike), _, Some("zip")) if has_part("word/") => Ok(Format::Docx),
        (None | Some(Format::TextLike), _, Some("zip")) if has_part("META-INF/container.xml") => {
            Ok(Format::Epub)
        }
        (_, _, Some("docx")) => Ok(Format::Docx),
        (_, _, Some(inner)) => Err(refusal(&extension).or_else(|| refusal(inner)).unwrap_or_else(|| {
            Unreadable::UnsupportedBinary {
                format: inner.to_uppercase(),
                mime: found.map_or("", |found| found.mime_type()),
            }
        })),
        // A site that wants a login sends its page in place of the file.
        (Some(Format::Pdf | Format::Docx | Format::Epub), Some(Format::Html), _) => {
            Err(Unreadable::MisnamedWebPage)
        }
        (Some(format), ..) if format != Format::TextLike => Ok(format),
        (_, Some(format), _) if !extension.starts_with("mht") => Ok(format),
        _ => refusal(&extension).map_or(Ok(Format::TextLike), Err),
    }
}

/// The refusal of a file with this extension, if its format is known and not read.
fn refusal(extension: &str) -> Option<Unreadable> {
    let format = match extension {
        "doc" => UnsupportedFormat::Doc,
        "rtf" => UnsupportedFormat::Rtf,
        "odt" => UnsupportedFormat::Odt,
        "pages" => UnsupportedFormat::Pages,
        "ps" => UnsupportedFormat::PostScript,
        "ppt" | "pptx" | "odp" => UnsupportedFormat::Presentation,
        "xls" | "xlsx" | "ods" => UnsupportedFormat::Spreadsheet,
        "msg" | "pst" => UnsupportedFormat::Outlook,
        "mht" | "mhtml" => UnsupportedFormat::WebArchive,
        "zip" => UnsupportedFormat::Zip,
        "json" => UnsupportedFormat::Json,
        "xml" => UnsupportedFormat::Xml,
        "ipynb" => UnsupportedFormat::Notebook,
        _ => return None,
    };
    Some(Unreadable::Unsupported { format })
}

/// A warning for the kinds that make some sense as plain text, though not as they were meant.
pub(in crate::input) fn caveat(path: &Path) -> Option<Warning> {
    match &*extension(path) {
        "csv" | "tsv" | "jsonl" | "ndjson" => Some(Warning::RecordsReadAsText),
        "tex" => Some(Warning::LatexReadAsText),
        _ => None,
    }
}
