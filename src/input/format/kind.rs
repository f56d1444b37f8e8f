//! Which kind of file this is.

use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::RegexSet;
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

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
    /// Text that nobody has vouched for. It may turn out to be subtitles, or a pasted email.
    #[cfg_attr(feature = "cli", value(skip))]
    #[serde(skip)]
    Typed,
}

/// How each kind opens, after any byte-order mark and white space. The first that matches wins.
const SIGNS: [(&str, Format); 6] = [
    (r"%PDF-", Format::Pdf),
    (r"PK\x03\x04.{26}mimetype.{0,40}application/epub", Format::Epub),
    (r"(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype\s+html|html)", Format::Html),
    (r"<DOC[ >]", Format::Sgml),
    (r"From [^\n]*\d\d:\d\d[^\n]*\n[\w-]+:", Format::Email),
    (r"(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*)+(?:MIME-Version|Message-ID):", Format::Email),
];
const OPENING_BYTES: usize = 1 << 14;

const SAVE_AS: &str = "save it as DOCX, PDF or text";
const MARKUP: &str = "convert it to text or HTML, or take it as it stands with --read-as text";
/// The extensions of kinds that are not read, with each kind's name and what to do.
const REFUSED: [(&str, &str, &str); 13] = [
    ("doc", "an old Word document (.doc)", SAVE_AS),
    ("rtf", "an RTF document", SAVE_AS),
    ("odt", "an OpenDocument text (ODT)", SAVE_AS),
    ("pages", "a Pages document", SAVE_AS),
    ("ps", "a PostScript file", "convert it to PDF"),
    ("ppt pptx odp", "a presentation (PowerPoint or ODP)", "save it as PDF"),
    ("xls xlsx ods", "a spreadsheet (Excel or ODS)", "save it as CSV and use `covsum batch`"),
    ("msg pst", "Outlook mail (MSG or PST)", "save it as EML or mbox"),
    ("mht mhtml", "a web archive (MHTML)", "save the page as HTML"),
    ("zip", "a ZIP archive", "unpack it and name the folder"),
    ("json", "a JSON file", "for a corpus use `covsum batch`, or take it as it stands with --read-as text"),
    ("xml", "an XML file", MARKUP),
    ("ipynb", "a Jupyter notebook", MARKUP),
];

impl Format {
    /// The kind that a file's name claims, if it is one that is read.
    pub fn named(path: &Path) -> Option<Self> {
        match &*extension(path) {
            "txt" | "text" | "data" | "gold" | "story" | "sgml" | "sgm" => Some(Self::Typed),
            "md" | "markdown" => Some(Self::Markdown),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "pdf" => Some(Self::Pdf),
            "docx" | "docm" | "dotx" => Some(Self::Docx),
            "epub" => Some(Self::Epub),
            "srt" | "vtt" => Some(Self::Subtitles),
            "eml" | "mbox" => Some(Self::Email),
            "7z" => None,
            // NIST ends its names with a number or a writer's letter.
            other => {
                (other.len() <= 1 || other.starts_with(|c: char| c.is_ascii_digit())).then_some(Self::Typed)
            }
        }
    }

    fn signed(bytes: &[u8]) -> Option<Self> {
        static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
            RegexSet::new(SIGNS.map(|(sign, _)| format!(r"(?is-u)\A(?:\xef\xbb\xbf)?\s*{sign}")))
                .expect("the patterns are valid")
        });
        let opening = &bytes[..bytes.len().min(OPENING_BYTES)];
        PATTERNS.matches(opening).iter().next().map(|index| SIGNS[index].1)
    }
}

fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
}

/// By its name or, where that says no more than text, by its first bytes. A kind that is not read is refused by name.
pub(in crate::input) fn recognise(path: &Path, bytes: &[u8]) -> Result<Format> {
    let (named, signed, extension) = (Format::named(path), Format::signed(bytes), extension(path));
    // A few letters make a signature, such as the `BM` of a bitmap, so text is not asked for one.
    let is_binary = bytes.iter().take(OPENING_BYTES).any(|&byte| byte == 0);
    let is_utf16 = encoding_rs::Encoding::for_bom(bytes).is_some();
    let is_coded = is_binary && !is_utf16 || bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%!PS");
    let found =
        infer::get(bytes).filter(|found| is_coded && found.matcher_type() != infer::MatcherType::Text);
    let has_part = |name: &str| memchr::memmem::find(bytes, name.as_bytes()).is_some();
    match (named, signed, found.map(|found| found.extension())) {
        (_, Some(format @ (Format::Pdf | Format::Epub)), _) => Ok(format),
        // The order of an archive's parts may hide its kind, and Word locks a DOCX inside its old format.
        (Some(format @ (Format::Docx | Format::Epub)), _, Some("zip" | "doc")) => Ok(format),
        (None | Some(Format::Typed), _, Some("zip")) if has_part("word/") => Ok(Format::Docx),
        (None | Some(Format::Typed), _, Some("zip")) if has_part("META-INF/container.xml") => {
            Ok(Format::Epub)
        }
        (_, _, Some("docx")) => Ok(Format::Docx),
        (_, _, Some(inner)) => Err(refusal(&extension).or_else(|| refusal(inner)).unwrap_or_else(|| {
            let (kind, mime) = (inner.to_uppercase(), found.map_or("", |found| found.mime_type()));
            let advice =
                if mime.starts_with("image") { "; if it shows text, run OCR on it first" } else { "" };
            Error::input(format!("this is a binary {kind} file ({mime}), which covsum does not read{advice}"))
        })),
        // A site that wants a login sends its page in place of the file.
        (Some(Format::Pdf | Format::Docx | Format::Epub), Some(Format::Html), _) => {
            Err(Error::input("this is a web page, despite its name; to read it as one, use --read-as html"))
        }
        (Some(format), ..) if format != Format::Typed => Ok(format),
        (_, Some(format), _) if !extension.starts_with("mht") => Ok(format),
        _ => refusal(&extension).map_or(Ok(Format::Typed), Err),
    }
}

fn refusal(extension: &str) -> Option<Error> {
    let (_, kind, advice) =
        REFUSED.iter().find(|(known, ..)| known.split(' ').any(|known| known == extension))?;
    Some(Error::input(format!("this is {kind}, which covsum does not read as a document; {advice}")))
}

/// A warning for the kinds that make some sense as plain text, though not as they were meant.
pub(in crate::input) fn caveat(path: &Path) -> Option<&'static str> {
    match &*extension(path) {
        "csv" | "tsv" | "jsonl" | "ndjson" => {
            Some("it was read as one plain text; to summarise each record, use `covsum batch`")
        }
        "tex" => Some("LaTeX source was read as plain text, with its commands; its PDF would read better"),
        _ => None,
    }
}
