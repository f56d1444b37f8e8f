//! Why a document is refused. `Display` gives the command line's English.

use thiserror::Error;

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Unreadable {
    /// `tried` is the name of an encoding, such as `UTF-8`.
    #[error("the text is not {tried}; name its encoding with --encoding, such as --encoding windows-1252")]
    WrongEncoding { tried: &'static str },
    #[error(
        "this is a binary file, not text (for UTF-16 without a byte-order mark, use --encoding utf-16le)"
    )]
    Binary,
    #[error("this is {format}, which covsum does not read as a document; {}", format.advice())]
    Unsupported { format: UnsupportedFormat },
    /// Any other binary format that its first bytes identify, such as `PNG` with `image/png`.
    #[error(
        "this is a binary {format} file ({mime}), which covsum does not read{}",
        if mime.starts_with("image") { "; if it shows text, run OCR on it first" } else { "" }
    )]
    UnsupportedBinary { format: String, mime: &'static str },
    #[error("this is a web page, despite its name; to read it as one, use --read-as html")]
    MisnamedWebPage,
    #[error("this is no email: it has no From or Subject line at the top")]
    NotEmail,
    #[error("the subtitles have no cue with a time such as 00:01:02,000 --> 00:01:04,500")]
    NotSubtitles,
    #[error("the SGML document has no <TEXT> element")]
    NotNewswire,
    #[error(transparent)]
    Damaged(Damage),
    #[error(
        "the PDF is incomplete: the file was cut off before its end, and none of its pages can be read; download or copy it again"
    )]
    TruncatedPdf,
    #[error("the PDF is encrypted; save a copy without its password")]
    EncryptedPdf,
    #[error("the document is encrypted or in the old .doc format; save it as DOCX without a password")]
    EncryptedDocx,
    #[error("the book is encrypted (DRM), so its text cannot be read")]
    EncryptedEpub,
    #[error("the PDF has no text layer; it is probably a scan, so run OCR on it first")]
    ScannedPdf,
    #[error("the PDF's text is scrambled: its fonts do not say which letters they draw; run OCR on it first")]
    ScrambledPdf,
    #[error("{what} is larger than the limit of {megabytes} MB; raise it with --max-megabytes")]
    TooLarge { what: Measured, megabytes: u64 },
    #[error("it has more {what} than the limit of {limit}; raise it with --max-megabytes")]
    TooMany { what: Counted, limit: usize },
    #[error("elements nest deeper than the limit of {limit}; raise it with --max-nesting")]
    TooDeep { limit: usize },
}

impl Unreadable {
    pub const NOT_UTF8: Self = Self::WrongEncoding { tried: "UTF-8" };
}

/// How a file is damaged. A `detail` is technical, and is not for translation.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Damage {
    #[error("the packed file is damaged ({detail})")]
    Compression { detail: String },
    #[error("the file is damaged or is not a DOCX document ({detail})")]
    Docx { detail: String },
    #[error("the file is damaged or is not an EPUB book ({detail})")]
    Epub { detail: String },
    #[error("the PDF is damaged: its pages cannot be found")]
    PdfPagesMissing,
    #[error("none of the PDF's pages could be read; it is damaged, or too intricate")]
    PdfPagesUnreadable,
    #[error("the PDF is damaged: its forms nest without end")]
    PdfFormsLoop,
    /// The parser of `format`, such as `PDF`, gave up.
    #[error("the {format} file is damaged, or uses something that cannot be read")]
    ParserFailed { format: &'static str },
}

/// A format that covsum recognises but does not read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum UnsupportedFormat {
    #[error("an old Word document (.doc)")]
    Doc,
    #[error("an RTF document")]
    Rtf,
    #[error("an OpenDocument text (ODT)")]
    Odt,
    #[error("a Pages document")]
    Pages,
    #[error("a PostScript file")]
    PostScript,
    #[error("a presentation (PowerPoint or ODP)")]
    Presentation,
    #[error("a spreadsheet (Excel or ODS)")]
    Spreadsheet,
    #[error("Outlook mail (MSG or PST)")]
    Outlook,
    #[error("a web archive (MHTML)")]
    WebArchive,
    #[error("a ZIP archive")]
    Zip,
    #[error("a JSON file")]
    Json,
    #[error("an XML file")]
    Xml,
    #[error("a Jupyter notebook")]
    Notebook,
}

impl UnsupportedFormat {
    fn advice(self) -> &'static str {
        match self {
            Self::Doc | Self::Rtf | Self::Odt | Self::Pages => "save it as DOCX, PDF or text",
            Self::PostScript => "convert it to PDF",
            Self::Presentation => "save it as PDF",
            Self::Spreadsheet => "save it as CSV and use `covsum batch`",
            Self::Outlook => "save it as EML or mbox",
            Self::WebArchive => "save the page as HTML",
            Self::Zip => "unpack it and name the folder",
            Self::Json => "for a corpus use `covsum batch`, or take it as it stands with --read-as text",
            Self::Xml | Self::Notebook => {
                "convert it to text or HTML, or take it as it stands with --read-as text"
            }
        }
    }
}

/// What was found to have too many bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Measured {
    #[error("the file")]
    File,
    #[error("the unpacked content")]
    Unpacked,
    #[error("what its pages draw")]
    Drawing,
    #[error("the line")]
    Line,
    #[error("the row")]
    Row,
}

/// What a document was found to have too many of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Counted {
    #[error("lines")]
    Lines,
    #[error("lines and marks")]
    LinesAndMarks,
    #[error("paragraphs")]
    Paragraphs,
    #[error("sentences")]
    Sentences,
    #[error("words")]
    Words,
    #[error("different words")]
    DistinctWords,
    #[error("elements")]
    Elements,
    #[error("attributes")]
    Attributes,
    #[error("styles to work out")]
    Styles,
}
