//! Files and folders into documents, within stated limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use flate2::bufread::MultiGzDecoder;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Document;
use super::format::{self, Format, ReadOptions};
use super::limits::Limits;
use super::listing::{Listing, failure_to_open};
use super::warning::Warning;
use crate::config::name_of;
use crate::decode::{decode, encoding_for};
use crate::error::Measured;
use crate::signature::Signature;
#[cfg(feature = "cli")]
use crate::switch::Switch;
use crate::{Error, ErrorKind, Result};

pub(super) type Stream = Box<dyn BufRead + Send>;

/// Reads text, Markdown, HTML, PDF, DOCX, EPUB, subtitles and email, any of them gzipped, and folders of them.
///
/// ```
/// let documents = covsum::Reader::new().read("corpora/sample/en/documents/harbour")?;
/// assert!(documents[0].name().is_some_and(|name| name.ends_with(".txt")));
/// # Ok::<(), covsum::Error>(())
/// ```
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Input", about = None, long_about = None))]
#[serde(default)]
pub struct Reader {
    /// The encoding of text files, such as windows-1252. A byte-order mark wins [default: utf-8, or what a page declares]
    #[cfg_attr(feature = "cli", arg(long, value_name = "LABEL"))]
    pub(crate) encoding: Option<String>,
    /// Read every document as this kind, whatever its name
    #[cfg_attr(feature = "cli", arg(long, value_name = "KIND"))]
    read_as: Option<Format>,
    /// Read all of a web page, and not just its article
    #[cfg_attr(feature = "cli", arg(long, switch()))]
    whole_page: Option<bool>,
    /// The limit on a document, packed or unpacked, and on a line of a corpus [default: 100]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    max_megabytes: Option<u64>,
    /// The limit on nested elements in HTML, DOCX and EPUB [default: 256]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    max_nesting: Option<usize>,
    /// Files that this run will write, spelt as their folders list them. They are not read as sources.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    output_files: Vec<PathBuf>,
}

impl Reader {
    /// A reader of UTF-8, with limits of 100 MB and 256 nested elements.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the encoding of text files, by its WHATWG label. A byte-order mark wins over it.
    #[must_use]
    pub fn encoding(self, label: impl Into<String>) -> Self {
        Self { encoding: Some(label.into()), ..self }
    }

    /// Reads all of a web page, and not just its article.
    #[must_use]
    pub fn whole_page(self) -> Self {
        Self { whole_page: Some(true), ..self }
    }

    /// Sets the limit on a file's size, packed or unpacked.
    #[must_use]
    pub fn max_megabytes(self, megabytes: u64) -> Self {
        Self { max_megabytes: Some(megabytes), ..self }
    }

    /// Sets the limit on nested elements.
    #[must_use]
    pub fn max_nesting(self, depth: usize) -> Self {
        Self { max_nesting: Some(depth), ..self }
    }

    /// Reads a file, or the documents in a folder and below it in order of name. Hidden files and
    /// those of other kinds are passed over. A mailbox gives a document for each message.
    ///
    /// # Errors
    ///
    /// A file is missing, damaged, wrongly encoded or past a limit. The error names it.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Vec<Document>> {
        self.check()?;
        self.read_files(&self.list(path.as_ref())?.documents)
    }

    /// Reads a file that is in memory, such as an upload, just as a file of that name would be read. The
    /// name shows its kind, and names it in citations and errors. No file is opened.
    ///
    /// ```
    /// let documents = covsum::Reader::new().read_bytes("note.txt", b"\xef\xbb\xbfThe ferry is late.")?;
    /// assert_eq!((documents[0].name(), documents[0].text()), (Some("note.txt"), "The ferry is late."));
    /// # Ok::<(), covsum::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The bytes are damaged, wrongly encoded or past a limit.
    pub fn read_bytes(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<Vec<Document>> {
        self.check()?;
        let (name, bytes, limits) = (name.as_ref(), bytes.as_ref(), self.limits());
        let read = || {
            if bytes.len() as u64 > limits.bytes {
                return Err(limits.too_large(Measured::File));
            }
            self.extract(name, &limits.unpack(without_gzip(Box::new(bytes))?)?, true)
        };
        read().map_err(|error| error.in_file(name))
    }

    pub(crate) fn passing_over(&self, output_files: &[PathBuf]) -> Self {
        Self { output_files: output_files.to_vec(), ..self.clone() }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.max_megabytes == Some(0) || self.max_nesting == Some(0) {
            return Err(Error::setting("--max-megabytes and --max-nesting must be at least 1"));
        }
        self.decoder().map(drop)
    }

    /// Names the settings that change what is read, for signatures. The limits can only refuse a file.
    pub(crate) fn signature(&self) -> Result<Signature> {
        let encoding = Some(self.decoder()?).filter(|&encoding| encoding != encoding_rs::UTF_8);
        Ok(Signature::default()
            .with_any("encoding", encoding.map(|encoding| encoding.name().to_lowercase()))
            .with_any("read-as", self.read_as.as_ref().map(name_of))
            .with_any("whole-page", self.whole_page.filter(|&is_on| is_on)))
    }

    /// As [`Reader::list_all`], but a folder must hold a document.
    pub(crate) fn list(&self, path: &Path) -> Result<Listing> {
        let listing = self.list_all(path)?;
        if listing.documents.is_empty() {
            let message = "the folder has no text, Markdown, HTML, PDF, DOCX, EPUB, subtitle or email file";
            return Err(Error::new(ErrorKind::NoSentences, message).in_file(path));
        }
        Ok(listing)
    }

    /// Lists a single file, or the files in and below a folder except those that this run will write.
    pub(crate) fn list_all(&self, path: &Path) -> Result<Listing> {
        let mut listing = Listing::of(path)?;
        if path.is_dir() {
            for files in [&mut listing.documents, &mut listing.skipped] {
                files.retain(|file| !self.output_files.contains(file));
            }
        }
        Ok(listing)
    }

    pub(crate) fn read_files(&self, paths: &[PathBuf]) -> Result<Vec<Document>> {
        let read = |path: &PathBuf| {
            let name = if path == Path::new("-") { Path::new("standard input") } else { path };
            self.bytes(path)
                .and_then(|bytes| self.extract(name, &bytes, paths.len() == 1))
                .map_err(|error| error.in_file(name))
        };
        // Collected first, so that the error is the first file's on any number of threads.
        let files: Result<Vec<_>> = paths.par_iter().map(read).collect::<Vec<_>>().into_iter().collect();
        Ok(files?.into_iter().flatten().collect())
    }

    /// A scan is an error if it `is_alone`. Among other files it gets a warning, and they are still summarised.
    fn extract(&self, name: &Path, bytes: &[u8], is_alone: bool) -> Result<Vec<Document>> {
        let options = ReadOptions {
            encoding: self.encoding.is_some().then(|| self.decoder()).transpose()?,
            limits: self.limits(),
            whole_page: self.whole_page == Some(true),
        };
        let format = self.read_as.map_or_else(|| format::recognise(name, bytes), Ok)?;
        let documents = format::extract(format, bytes, options)?;
        documents.iter().try_for_each(|document| options.limits.check_text(&document.text))?;
        if is_alone && format == Format::Pdf && documents[0].text.is_empty() {
            return Err(match &documents[0].notes()[..] {
                [Warning::Unreadable(cause)] => cause.clone().into(),
                notes => Error::input(Vec::from_iter(notes.iter().map(Warning::to_string)).join("; ")),
            });
        }
        let caveat = format::caveat(name).filter(|_| format == Format::TextLike);
        let (name, are_several) = (name.to_string_lossy(), documents.len() > 1);
        let named = |(document, number): (Document, usize)| match are_several {
            true => document.named(format!("{name}#{number}")),
            false => document.named(&*name).with_warnings(caveat.clone()),
        };
        Ok(documents.into_iter().zip(1..).map(named).collect())
    }

    /// A file's text as it stands, whatever its kind.
    pub(crate) fn read_text(&self, path: &Path) -> Result<String> {
        self.bytes(path)
            .and_then(|bytes| decode(&bytes, self.decoder()?))
            .map_err(|error| error.in_file(path))
    }

    pub(crate) fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        if path.metadata().is_ok_and(|file| file.len() > self.limits().bytes) {
            return Err(self.limits().too_large(Measured::File));
        }
        self.limits().unpack(self.open(path)?)
    }

    /// Opens a file, or standard input for `-`, and takes off any gzip.
    pub(super) fn open(&self, path: &Path) -> Result<Stream> {
        without_gzip(match path.to_str() {
            Some("-") => Box::new(BufReader::new(io::stdin())),
            _ => Box::new(BufReader::new(File::open(path).map_err(|cause| failure_to_open(path, cause))?)),
        })
    }

    pub(super) fn decoder(&self) -> Result<&'static Encoding> {
        encoding_for(self.encoding.as_deref())
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits::new(self.max_megabytes, self.max_nesting)
    }
}

fn without_gzip<'s>(mut stream: Box<dyn BufRead + Send + 's>) -> Result<Box<dyn BufRead + Send + 's>> {
    let is_gzipped = stream.fill_buf()?.starts_with(b"\x1f\x8b");
    Ok(if is_gzipped { Box::new(BufReader::new(MultiGzDecoder::new(stream))) } else { stream })
}
