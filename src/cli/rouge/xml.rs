//! ROUGE-1.5.5's XML configuration, with its SEE and SPL files.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::bytes::Regex;
use roxmltree::{Node, ParsingOptions};

use super::items::Scored;
use crate::input::check_nesting;
use crate::rouge::{LostLetters, Scorer};
use crate::{Error, Reader, Result};

/// One item: each system's summary of it, and its references.
struct Eval {
    id: String,
    line: usize,
    is_see: bool,
    peers: Vec<(String, PathBuf)>,
    models: Vec<(String, PathBuf)>,
}

pub(super) struct Configuration {
    path: PathBuf,
    evals: Vec<Eval>,
}

impl Configuration {
    pub fn read(path: &Path, reader: &Reader) -> Result<Self> {
        let text = reader.read_text(path)?;
        check_nesting(&text, false, reader.limits())?;
        Ok(Self { path: path.to_owned(), evals: parse(&text)? })
    }

    /// Its own file, and every summary and reference that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = self.evals.iter().flat_map(|eval| eval.peers.iter().chain(&eval.models));
        named.map(|(_, path)| path).chain([&self.path]).cloned().collect()
    }
}

/// Wrappers give configurations all sorts of names.
pub(super) fn is_configuration(path: &Path) -> bool {
    let opening = || {
        let opening = io::read_to_string(File::open(path).ok()?.take(64)).ok()?;
        Some(opening.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).to_ascii_lowercase())
    };
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml"))
        || path.is_file()
            && opening().is_some_and(|opening| opening.starts_with("<rouge") || opening.starts_with("<?xml"))
}

/// Each system's counts, with its items in the order that the script resamples them in.
pub(super) fn score(
    configuration: &Configuration,
    only: Option<&str>,
    scorer: &Scorer,
    reader: &Reader,
    lost_letters: &LostLetters,
) -> Result<BTreeMap<String, Scored>> {
    let count = |eval: &Eval| {
        let read = |(_, path): &(String, PathBuf)| {
            let bytes = reader.bytes(path).map_err(|error| error.in_file(path))?;
            lost_letters.see(&bytes);
            Ok(if eval.is_see { see_sentences(&bytes) } else { bytes })
        };
        let references = eval.models.iter().map(read).collect::<Result<Vec<_>>>()?;
        let peers = eval.peers.iter().filter(|(system, _)| only.is_none_or(|only| only == system));
        let count_peer = |peer @ (system, _): &(String, PathBuf)| {
            Ok(((system.clone(), format!("{}.{system}", eval.id)), scorer.count(read(peer)?, &references)?))
        };
        peers.map(count_peer).collect::<Result<Vec<_>>>()
    };
    let named = |eval: &Eval| {
        count(eval).map_err(|error| error.about(format_args!("EVAL {}", eval.id)).at_line(eval.line))
    };
    let counted: Vec<_> = configuration.evals.par_iter().map(named).collect();
    let mut counted = counted.into_iter().collect::<Result<Vec<_>>>()?.concat();
    counted.sort_by(|a, b| a.0.cmp(&b.0));
    if let Some(twice) = counted.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(Error::input(format!("item {} is given twice", twice[0].0.1)));
    }
    let mut systems = BTreeMap::<_, Scored>::new();
    for ((system, id), counts) in counted {
        let scored = systems.entry(system).or_default();
        scored.ids.push(id.into());
        scored.counts.push(counts);
    }
    match only {
        _ if !systems.is_empty() => Ok(systems),
        Some(system) => Err(Error::input(format!("no EVAL has a P with the ID {system:?}"))),
        None => Err(Error::input("the configuration has no EVAL")),
    }
}

fn elements<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.descendants().filter(move |node| node.tag_name().name().eq_ignore_ascii_case(name))
}

fn attribute(node: Node, name: &str) -> Result<String> {
    let found = node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name));
    found
        .map(|attribute| attribute.value().trim().to_owned())
        .ok_or_else(|| Error::input(format!("{} has no {name}", node.tag_name().name())))
}

fn parse(text: &str) -> Result<Vec<Eval>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = roxmltree::Document::parse_with_options(text.trim_end(), options)
        .map_err(|error| Error::input(format!("malformed XML: {error}")).at_line(error.pos().row as usize))?;
    let (mut counted_to, mut line) = (0, 1);
    let eval = |node: Node| {
        let start = node.range().start.max(counted_to);
        line += text[std::mem::replace(&mut counted_to, start)..start].matches('\n').count();
        let id = attribute(node, "ID").map_err(|error| error.at_line(line))?;
        eval(node, &id, line).map_err(|error| error.about(format_args!("EVAL {id}")).at_line(line))
    };
    elements(document.root(), "EVAL").map(eval).collect()
}

fn eval(node: Node, id: &str, line: usize) -> Result<Eval> {
    let only = |name| elements(node, name).next().ok_or_else(|| Error::input(format!("it has no {name}")));
    let value = |node: Node| node.text().unwrap_or_default().trim().to_owned();
    let files = |root, name| {
        let root = value(only(root)?);
        only(name)?;
        let file = |node: Node| Ok((attribute(node, "ID")?, Path::new(&root).join(value(node))));
        elements(node, name).map(file).collect::<Result<Vec<_>>>()
    };
    let is_see = match attribute(only("INPUT-FORMAT")?, "TYPE")?.to_ascii_uppercase().as_str() {
        "SEE" => true,
        "SPL" => false,
        other => {
            return Err(Error::input(format!("the input format {other:?} is not supported; use SEE or SPL")));
        }
    };
    let (peers, models) = (files("PEER-ROOT", "P")?, files("MODEL-ROOT", "M")?);
    Ok(Eval { id: id.to_owned(), line, is_see, peers, models })
}

/// The sentences of a SEE file, one a line.
fn see_sentences(html: &[u8]) -> Vec<u8> {
    static SENTENCE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r##"(?m-u)^<a (?:size="\d+" )?name="\d+">\[\d+\]</a>[^\S\n]+<a href="#\d+" id=\d+>([^<\n]+)"##,
        )
        .expect("the pattern is valid")
    });
    SENTENCE.captures_iter(html).map(|sentence| sentence.extract::<1>().1[0]).collect::<Vec<_>>().join(&b'\n')
}
