//! Files and folders into documents, within stated limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use flate2::bufread::MultiGzDecoder;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Document;
use super::format::Format;
use super::limits::Limits;
use super::listing::{Listing, failure_to_open};
use crate::config::name_of;
use crate::decode::{decode, encoding_for};
use crate::signature::Signature;
use crate::{Error, ErrorKind, Result};

pub(super) type Stream = Box<dyn BufRead + Send>;

/// Reads text, Markdown, HTML, PDF and DOCX, any of them gzipped, and folders of them.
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
    /// The encoding of text files, such as windows-1252. A byte-order mark wins [default: utf-8]
    #[cfg_attr(feature = "cli", arg(long, value_name = "LABEL"))]
    pub(crate) encoding: Option<String>,
    /// Read every document as this kind, whatever its name
    #[cfg_attr(feature = "cli", arg(long, value_name = "KIND"))]
    read_as: Option<Format>,
    /// The limit on a document, packed or unpacked, and on a line of a corpus [default: 100]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    max_megabytes: Option<u64>,
    /// The limit on nested elements in HTML, DOCX and PDF [default: 256]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    max_nesting: Option<usize>,
    /// Files that the run will replace, as its folders list them. They are no sources.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    own_output: Vec<PathBuf>,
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
    /// those of other kinds are passed over.
    ///
    /// # Errors
    ///
    /// A file is missing, damaged, wrongly encoded or past a limit. The error names it.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Vec<Document>> {
        self.check()?;
        self.read_files(&self.list(path.as_ref())?.documents)
    }

    /// Reads a document that is in memory, such as an upload, just as a file of that name would be read. The
    /// name shows its kind, and names it in citations and errors. No file is opened.
    ///
    /// ```
    /// let document = covsum::Reader::new().read_bytes("note.txt", b"\xef\xbb\xbfThe ferry is late.")?;
    /// assert_eq!((document.name(), document.text()), (Some("note.txt"), "The ferry is late."));
    /// # Ok::<(), covsum::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The bytes are damaged, wrongly encoded or past a limit.
    pub fn read_bytes(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<Document> {
        self.check()?;
        let (name, bytes, limits) = (name.as_ref(), bytes.as_ref(), self.limits());
        let read = || {
            if bytes.len() as u64 > limits.bytes {
                return Err(limits.too_large("the file"));
            }
            self.extract(name, &limits.unpack(without_gzip(Box::new(bytes))?)?)
        };
        read().map_err(|error| error.in_file(name))
    }

    pub(crate) fn passing_over(&self, own_output: &[PathBuf]) -> Self {
        Self { own_output: own_output.to_vec(), ..self.clone() }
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
            .with_any("read-as", self.read_as.as_ref().map(name_of)))
    }

    /// As [`Reader::list_all`], but a folder must hold a document.
    pub(crate) fn list(&self, path: &Path) -> Result<Listing> {
        let listing = self.list_all(path)?;
        if listing.documents.is_empty() {
            return Err(Error::new(
                ErrorKind::NoSentences,
                "the folder has no text, Markdown, HTML, PDF or DOCX file",
            )
            .in_file(path));
        }
        Ok(listing)
    }

    /// A file alone, or the files in and below a folder but for the run's own output.
    pub(crate) fn list_all(&self, path: &Path) -> Result<Listing> {
        let mut listing = Listing::of(path)?;
        if path.is_dir() {
            for files in [&mut listing.documents, &mut listing.skipped] {
                files.retain(|file| !self.own_output.contains(file));
            }
        }
        Ok(listing)
    }

    pub(crate) fn read_files(&self, paths: &[PathBuf]) -> Result<Vec<Document>> {
        let read = |path: &PathBuf| {
            let name = if path == Path::new("-") { Path::new("standard input") } else { path };
            self.bytes(path).and_then(|bytes| self.extract(name, &bytes)).map_err(|error| error.in_file(name))
        };
        // Collected first, so that the error is the first file's on any number of threads.
        paths.par_iter().map(read).collect::<Vec<_>>().into_iter().collect()
    }

    fn extract(&self, name: &Path, bytes: &[u8]) -> Result<Document> {
        let format = self.read_as.unwrap_or_else(|| Format::of(name, bytes));
        Ok(format.extract(bytes, self.decoder()?, self.limits())?.named(name.to_string_lossy()))
    }

    /// A file's text as it stands, whatever its kind.
    pub(crate) fn read_text(&self, path: &Path) -> Result<String> {
        self.bytes(path)
            .and_then(|bytes| decode(&bytes, self.decoder()?))
            .map_err(|error| error.in_file(path))
    }

    pub(crate) fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        if path.metadata().is_ok_and(|file| file.len() > self.limits().bytes) {
            return Err(self.limits().too_large("the file"));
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
