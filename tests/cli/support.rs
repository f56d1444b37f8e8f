//! Running the binary in a scratch folder.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// A scratch folder in which the binary runs.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the files of a folder of fixtures.
    pub fn copy_of(fixtures: &str) -> Self {
        let scratch = Self::new();
        scratch.copy(&fixture(fixtures), ".");
        scratch
    }

    pub fn copy(&self, folder: &str, name: &str) -> &Self {
        for file in walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.path().is_file())
        {
            let inside = file.path().strip_prefix(folder).unwrap().display();
            self.write(&format!("{name}/{inside}"), fs::read(file.path()).unwrap());
        }
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(""));
        Run::of(command.args(arguments).write_stdin(input.as_ref()).output().unwrap())
    }

    /// For a test that needs its own standard input or output.
    pub fn command(&self, call: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_covsum"));
        command.current_dir(self.0.path()).args(words(call));
        command
    }
}

/// What one call of the binary did.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(output: Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output of a call that must have succeeded.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        &self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    /// Standard output as JSON lines, whatever the exit code.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts the exit code, and that the message holds each of `phrases`.
    #[track_caller]
    pub fn fails(&self, code: i32, phrases: &[&str]) {
        assert_eq!(self.code, Some(code), "{self:?}");
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "{phrase:?} is not in {:?}", self.stderr);
        }
    }
}

/// The full path of one of the project's own files.
pub fn project(relative: &str) -> String {
    format!("{}/{relative}", env!("CARGO_MANIFEST_DIR"))
}

/// The full path of outside data in `../shared`. Where it is absent, says that the test was skipped.
pub fn shared(relative: &str) -> Option<String> {
    let path = project(&format!("../shared/{relative}"));
    if Path::new(&path).exists() {
        return Some(path);
    }
    report_skip(&format!("../shared/{relative} is not here"));
    None
}

/// Says that a test, or a part of one, did not run. The harness would hide a passing test's `eprintln!`, so this
/// writes to standard error directly.
pub fn report_skip(reason: &str) {
    let _ = writeln!(std::io::stderr(), "skipped: {reason}");
}

/// The English sample topic of three articles.
pub fn harbour() -> String {
    project("corpora/sample/en/documents/harbour")
}

pub fn fixture(name: &str) -> String {
    project(&format!("tests/fixtures/{name}"))
}

/// Summarises a text from standard input.
pub fn summarise(text: &str, flags: &str) -> Run {
    Scratch::new().pipe(text, &words(&format!("summarise {flags}")))
}

/// Arguments that hold no spaces, written as one line.
pub fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The reason that `--explain` gives for the sentence that holds `phrase`.
#[track_caller]
pub fn reason<'a>(explained: &'a Value, phrase: &str) -> &'a str {
    candidate(explained, phrase)["reason"].as_str().unwrap()
}

/// Those of a summary's documents.
#[cfg(feature = "formats")]
pub fn names(summary: &Value) -> Vec<&str> {
    summary["documents"]
        .as_array()
        .unwrap()
        .iter()
        .map(|document| document["name"].as_str().unwrap())
        .collect()
}

pub fn gzipped(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}

/// Text as Windows saves it when asked for "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

/// The rows of a CSV file, each as its cells by column.
pub fn csv_rows(text: &str) -> Vec<std::collections::HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Summarises one of the documents in `fixtures/kinds`.
pub fn summarise_kind(file: &str, flags: &str) -> Run {
    Scratch::new().run(&[&["summarise", &fixture(&format!("kinds/{file}"))], &*words(flags)].concat())
}

/// The role that `--explain` gives for the sentence that holds `phrase`.
#[track_caller]
pub fn role<'a>(explained: &'a Value, phrase: &str) -> &'a str {
    candidate(explained, phrase)["role"].as_str().unwrap()
}

#[track_caller]
fn candidate<'a>(explained: &'a Value, phrase: &str) -> &'a Value {
    let mut candidates = explained["candidates"].as_array().unwrap().iter();
    candidates.find(|candidate| candidate["text"].as_str().unwrap().contains(phrase)).expect(phrase)
}
