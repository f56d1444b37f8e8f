//! WordNet 3 from its database files: the graph of senses, and the senses of each word.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::signature::{Signature, personalised_page_rank};
use crate::decode::read_text;
use crate::rows::Rows;
use crate::{Error, Result};

/// Where Debian's `wordnet-base` puts the files.
const USUAL_FOLDER: &str = "/usr/share/wordnet";

/// Each part of speech, with the endings that inflect it and what they replace.
const PARTS: [(&str, &[(&str, &str)]); 4] = [
    (
        "noun",
        &[
            ("s", ""),
            ("ses", "s"),
            ("xes", "x"),
            ("zes", "z"),
            ("ches", "ch"),
            ("shes", "sh"),
            ("men", "man"),
            ("ies", "y"),
        ],
    ),
    (
        "verb",
        &[
            ("s", ""),
            ("ies", "y"),
            ("es", "e"),
            ("es", ""),
            ("ed", "e"),
            ("ed", ""),
            ("ing", "e"),
            ("ing", ""),
        ],
    ),
    ("adj", &[("er", ""), ("est", ""), ("er", "e"), ("est", "e")]),
    ("adv", &[]),
];

pub(crate) struct WordNet {
    /// A hash of the graph, so that results from another edition are not reused.
    pub hash: String,
    /// Every relation, in both directions.
    neighbours: Rows<u32>,
    /// By part of speech: each lemma's senses, the commonest first, and each irregular form's lemma.
    senses: [FxHashMap<String, Vec<u32>>; 4],
    irregular: [FxHashMap<String, String>; 4],
    signatures: Vec<OnceLock<Signature>>,
}

/// The fields of each line that is not part of the licence, with its number.
fn records(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let fields = |line| str::split(line, " | ").next().unwrap_or_default().split_ascii_whitespace().collect();
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.starts_with(' ') && !line.is_empty())
        .map(move |(number, line)| (number, fields(line)))
}

impl WordNet {
    /// The files that [`WordNet::load`] reads.
    pub fn files(folder: Option<&Path>) -> Vec<PathBuf> {
        let names = PARTS
            .iter()
            .flat_map(|(part, _)| [format!("data.{part}"), format!("index.{part}"), format!("{part}.exc")]);
        names.map(|name| folder.unwrap_or(Path::new(USUAL_FOLDER)).join(name)).collect()
    }

    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let folder = folder.unwrap_or(Path::new(USUAL_FOLDER));
        if !folder.join("data.noun").exists() {
            let message = "WordNet is not here; install wordnet-base, or name its folder with --wordnet";
            return Err(Error::input(message).in_file(folder));
        }
        let read = |name: String| read_text(&folder.join(name), encoding_rs::WINDOWS_1252);
        let malformed = |name: String, line| {
            Error::input("this is not a line of WordNet 3").at_line(line).in_file(folder.join(name))
        };
        let data = PARTS.iter().map(|(part, _)| read(format!("data.{part}"))).collect::<Result<Vec<_>>>()?;
        let mut numbers = FxHashMap::default();
        for (part, text) in data.iter().enumerate() {
            for (_, fields) in records(text) {
                let next = numbers.len() as u32;
                numbers.entry((part, fields.first().copied().unwrap_or_default())).or_insert(next);
            }
        }

        let mut edges = Vec::new();
        let (mut senses, mut irregular): ([FxHashMap<_, _>; 4], [FxHashMap<_, _>; 4]) = Default::default();
        for (part, (name, _)) in PARTS.iter().enumerate() {
            // offset, file, type, word count in hexadecimal, (word, id)…, pointer count, (symbol, offset, part, words)…
            let mut link = |fields: &[&str]| {
                let pointers =
                    fields.get(4 + 2 * usize::from(u8::from_str_radix(fields.get(3)?, 16).ok()?)..)?;
                for pointer in pointers.get(1..)?.chunks_exact(4).take(pointers.first()?.parse().ok()?) {
                    let target_part =
                        ["n", "v", "as", "r"].iter().position(|letters| letters.contains(pointer[2]))?;
                    let (from, to) = (numbers[&(part, fields[0])], *numbers.get(&(target_part, pointer[1]))?);
                    edges.extend([(from, to), (to, from)].into_iter().filter(|_| from != to));
                }
                Some(())
            };
            records(&data[part]).try_for_each(|(line, fields)| {
                link(&fields).ok_or_else(|| malformed(format!("data.{name}"), line))
            })?;
            // lemma, part, sense count, …, offset…
            let lemma = |fields: &[&str]| {
                let offsets = fields.get(fields.len().checked_sub(fields.get(2)?.parse().ok()?)?..)?;
                let senses = offsets.iter().map(|&offset| numbers.get(&(part, offset)).copied());
                Some((fields[0].to_owned(), senses.collect::<Option<_>>()?))
            };
            let index = read(format!("index.{name}"))?;
            let lemmas = records(&index)
                .map(|(line, fields)| lemma(&fields).ok_or_else(|| malformed(format!("index.{name}"), line)));
            senses[part] = lemmas.collect::<Result<_>>()?;
            let forms = read(format!("{name}.exc"))?;
            irregular[part] = records(&forms)
                .filter_map(|(_, fields)| Some((fields.first()?.to_string(), fields.get(1)?.to_string())))
                .collect();
        }
        edges.sort_unstable();
        edges.dedup();
        let neighbours = Rows::grouped(numbers.len(), edges.iter().map(|&(from, to)| (from as usize, to)));
        Ok(Self {
            hash: crate::signature::fingerprint(&edges),
            neighbours,
            senses,
            irregular,
            signatures: (0..numbers.len()).map(|_| OnceLock::new()).collect(),
        })
    }

    pub(super) fn sense_count(&self) -> usize {
        self.signatures.len()
    }

    /// The senses of a word in lower case, in any part of speech and inflection. Common ones come first.
    pub(super) fn senses_of(&self, word: &str) -> Vec<u32> {
        let mut ranked = Vec::new();
        for (part, (_, endings)) in PARTS.iter().enumerate() {
            let regular = endings
                .iter()
                .filter_map(|(ending, base)| Some(word.strip_suffix(ending)?.to_owned() + base));
            let lemmas =
                [word.to_owned()].into_iter().chain(self.irregular[part].get(word).cloned()).chain(regular);
            for senses in lemmas.filter_map(|lemma| self.senses[part].get(&lemma)) {
                let new: Vec<_> = (0..)
                    .zip(senses.iter().copied())
                    .filter(|(_, sense)| ranked.iter().all(|(_, known)| known != sense))
                    .collect();
                ranked.extend(new);
            }
        }
        ranked.sort_by_key(|&(rank, _): &(u32, u32)| rank);
        ranked.into_iter().map(|(_, sense)| sense).collect()
    }

    /// Worked out when first needed, and kept for all topics and threads.
    pub(super) fn signature(&self, sense: u32) -> &Signature {
        self.signatures[sense as usize].get_or_init(|| personalised_page_rank(&self.neighbours, sense))
    }
}
