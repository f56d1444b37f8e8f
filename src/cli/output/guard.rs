//! No run destroys what it reads. Every command names its inputs here, and gets its outputs from here.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::place::{Output, is_same_file};
use super::record;
use crate::input::Listing;
use crate::{Error, Reader, Result};

/// At most this much of a file is read to judge whether it is an earlier output.
const RECOGNISED_BYTES: u64 = 100_000_000;

/// The flag that lifts the guard.
#[derive(Clone, Copy, Default, clap::Args)]
pub(in crate::cli) struct Overwrite {
    /// Write the output even over a file that this run reads
    #[arg(long, help_heading = "Output")]
    overwrite: bool,
}

/// `-o` and `--overwrite`, for a command that writes one file.
#[derive(clap::Args)]
pub(in crate::cli) struct OutputFlags {
    /// Write to this file, whole or not at all
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

impl OutputFlags {
    /// The help of `-o` in a command that writes as it goes.
    pub const PARTIAL_HELP: &str = "Write to FILE.partial, which becomes FILE when the last topic is done";

    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }
}

pub(in crate::cli) struct Guard {
    /// Files, folders, and `-` for standard input.
    inputs: Vec<PathBuf>,
    reads_every_kind: bool,
    overwrites: bool,
}

/// Where a file stands among the inputs.
#[derive(Default)]
struct Uses {
    is_named: bool,
    /// Its paths as the input folders list it.
    in_folders: Vec<PathBuf>,
}

impl Guard {
    pub fn new(inputs: impl IntoIterator<Item = PathBuf>, overwrite: Overwrite) -> Self {
        Self {
            inputs: inputs.into_iter().collect(),
            reads_every_kind: false,
            overwrites: overwrite.overwrite,
        }
    }

    /// For a command that reads all the files of a folder, not only the documents.
    pub fn reading_every_kind(self) -> Self {
        Self { reads_every_kind: true, ..self }
    }

    /// Opens the command's one output. If its earlier output lies in an input folder, `reader` will pass over that.
    pub fn open(
        &self,
        path: Option<&Path>,
        reader: &mut Reader,
        is_earlier_output: impl FnOnce(&str) -> bool,
    ) -> Result<Output> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else { return Ok(Output::Standard) };
        let output = Output::at(path)?;
        *reader = reader.passing_over(&self.allow(path, is_earlier_output)?);
        Ok(output)
    }

    /// Like [`Guard::open`], for a text that a person may go on to edit. Write it with [`Guard::write_editable`].
    pub fn open_editable(&self, path: Option<&Path>, reader: &mut Reader) -> Result<Output> {
        let is_unedited = |text: &str| path.is_some_and(|path| record::is_unedited(path, text));
        self.open(path, reader, |text| text.is_empty() || is_unedited(text))
    }

    /// If the next run would find the file among its inputs, this records what was written.
    pub fn write_editable(&self, output: &Output, contents: &[u8]) -> Result<()> {
        output.write_whole(contents)?;
        match output {
            Output::File(file) if !self.uses_of(&file.name)?.in_folders.is_empty() => {
                record::write(&file.name, &String::from_utf8_lossy(contents))
            }
            _ => Ok(()),
        }
    }

    /// Fails if replacing `output` would lose an input. A file that is only found in an input folder may be the
    /// command's earlier output, which `is_earlier_output` judges from its text. Gives the file's paths in those
    /// folders, so that the run can skip it.
    pub fn allow(&self, output: &Path, is_earlier_output: impl FnOnce(&str) -> bool) -> Result<Vec<PathBuf>> {
        let Uses { is_named, in_folders } = self.uses_of(output)?;
        let refusal = match () {
            () if self.overwrites => None,
            () if is_named => Some("the output file is one of the inputs"),
            () if in_folders.is_empty() || is_earlier_output(&start_of(output)?) => None,
            () => Some(
                "the output file is one of the inputs in its folder, and is no earlier output or has been edited",
            ),
        };
        refusal.map_or(Ok(in_folders), |cause| {
            Err(Error::setting(format!("{cause}; name another output, or add --overwrite to replace it"))
                .in_file(output))
        })
    }

    /// Fails if a file that is written while the inputs are still being read is one of them. `--overwrite` cannot make
    /// that safe. covsum chooses this file's name, so a file of that name that is only found in an input folder is not
    /// an input.
    pub fn allow_working_file(&self, path: &Path) -> Result<()> {
        let Uses { is_named, in_folders } = self.uses_of(path)?;
        let is_input = is_named || in_folders.iter().any(|listed| listed.file_name() != path.file_name());
        let message = "this is one of the inputs, but the run would keep its unfinished work in it; \
                       rename it, or name another output";
        Error::first_setting_fault(&[(is_input, message)]).map_err(|error| error.in_file(path))
    }

    /// Fails if standard output goes to one of the inputs. A command that prints as it reads would read its own lines
    /// for ever.
    pub fn allow_streaming(&self) -> Result<()> {
        let Ok(printed) = Handle::stdout() else { return Ok(()) };
        let is_file = printed.as_file().metadata().is_ok_and(|printed| printed.is_file());
        let message = "standard output goes to one of the inputs; send it to another file";
        Error::first_setting_fault(&[(is_file && self.is_named(&printed), message)])
    }

    fn is_named(&self, file: &Handle) -> bool {
        self.inputs.iter().any(|input| match input.to_str() {
            Some("-") => Handle::stdin().is_ok_and(|piped| piped == *file),
            _ => is_same_file(input, file),
        })
    }

    fn uses_of(&self, path: &Path) -> Result<Uses> {
        // What is not there, or cannot be read, is no input.
        let Some(file) = path.is_file().then(|| Handle::from_path(path).ok()).flatten() else {
            return Ok(Uses::default());
        };
        let mut in_folders = Vec::new();
        for folder in self.inputs.iter().filter(|input| input.is_dir()) {
            let listing = Listing::of(folder)?;
            let read = if self.reads_every_kind { listing.all_files() } else { listing.documents };
            in_folders.extend(read.into_iter().filter(|listed| is_same_file(listed, &file)));
        }
        Ok(Uses { is_named: self.is_named(&file), in_folders })
    }
}

/// Our own output is UTF-8, whatever `--encoding` says of the sources.
fn start_of(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(RECOGNISED_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| Error::from(error).in_file(path))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
