//! What a reader could not take from a file that it did read. `Display` gives the command line's English.

use thiserror::Error;

use crate::error::Unreadable;

/// A longer list of page ranges ends in "and more".
const MOST_RANGES_LISTED: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Warning {
    #[error("it has no text")]
    NoText,
    /// A scan among other files, or one bad message in a mailbox. On its own it would be an error.
    #[error(transparent)]
    Unreadable(Unreadable),
    /// `pages` are in order, and counted from 1 at the start of the file.
    #[error("{}", match &pages[..] {
        [page] => format!("page {page} {}", fault.of_one_page()),
        _ => format!("pages {} {}", page_ranges(pages, "and more"), fault.of_several_pages()),
    })]
    Pages { fault: PageFault, pages: Vec<usize> },
    #[error("the PDF is incomplete: the file was cut off before its end, so text may be missing")]
    TruncatedPdf,
    #[error("the PDF is damaged: only {found} of its {stated} pages were found")]
    MissingPages { found: usize, stated: usize },
    #[error("part of the PDF, such as a font, is damaged, so some words may be wrong or missing")]
    DamagedPdfPart,
    #[error("the chapter {name} is missing from the book")]
    MissingChapter { name: String },
    #[error("a part that was pasted in from another file was not read; open and save it in Word first")]
    UnreadDocxPart,
    #[error("the article that was read is less than half of the page's prose; --whole-page reads it all")]
    ShortArticle,
    #[error("line {line} belongs to no cue with a valid time, and was not read")]
    LineOutsideCue { line: usize },
    /// An attachment may have no name.
    #[error(
        "attachments were not read: {}",
        Vec::from_iter(names.iter().map(|name| name.as_deref().unwrap_or("one without a name"))).join(", ")
    )]
    UnreadAttachments { names: Vec<Option<String>> },
    #[error("some characters are not in the encoding that the message names; try --encoding windows-1252")]
    WrongMailEncoding,
    #[error(
        "it looks like an email, so quoted replies, signatures and disclaimers were left out; --read-as text keeps them"
    )]
    PastedEmail,
    /// The file is CSV, TSV or JSON lines.
    #[error("it was read as one plain text; to summarise each record, use `covsum batch`")]
    RecordsReadAsText,
    #[error("LaTeX source was read as plain text, with its commands; its PDF would read better")]
    LatexReadAsText,
}

/// What is wrong with a page of a PDF.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PageFault {
    Damaged,
    Scrambled,
    Scanned,
    Slanted,
    Blank,
}

impl PageFault {
    fn of_one_page(self) -> &'static str {
        match self {
            Self::Damaged => "could not be read in full; it is damaged, or too intricate",
            Self::Scrambled => "looks scrambled, so its words may be wrong or missing; OCR may help",
            Self::Scanned => "has no text, only a picture; if it is a scan, run OCR on it",
            Self::Slanted => "has slanted text that was not read",
            Self::Blank => "has no text",
        }
    }

    fn of_several_pages(self) -> &'static str {
        match self {
            Self::Damaged => "could not be read in full; they are damaged, or too intricate",
            Self::Scrambled => "look scrambled, so their words may be wrong or missing; OCR may help",
            Self::Scanned => "have no text, only pictures; if they are scans, run OCR on them",
            Self::Slanted => "have slanted text that was not read",
            Self::Blank => "have no text",
        }
    }
}

/// Lists pages as `2, 5-7`. A long list is cut short, and ends with the words `and_more`.
pub(crate) fn page_ranges(pages: &[usize], and_more: &str) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let mut ranges: Vec<_> = pages.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    if ranges.len() > MOST_RANGES_LISTED {
        ranges.splice(MOST_RANGES_LISTED.., [and_more.to_owned()]);
    }
    ranges.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_are_listed_as_ranges() {
        let blank = |pages: Vec<usize>| Warning::Pages { fault: PageFault::Blank, pages }.to_string();
        assert_eq!(blank(vec![3]), "page 3 has no text");
        assert_eq!(blank(vec![2, 5, 6, 7]), "pages 2, 5-7 have no text");
        assert!(blank((1..50).step_by(2).collect()).ends_with("37, 39, and more have no text"));
    }
}
