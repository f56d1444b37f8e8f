//! The caller's scores, matched to a topic's sentences.

use super::ValueSource;
use super::entry::{Entry, EntryList, Schema, number};
use crate::Result;
use crate::ids::{Id, IdVec, SentenceId};
use crate::text::{Analysis, fold, printed};

const ADVICE: &str = "`covsum sentences` lists them, given the same files and flags";

/// A finite number for each sentence, of which one at least is above 0.
pub(crate) struct Scores(pub IdVec<SentenceId, f64>);

impl Scores {
    pub const NAMES: Schema =
        Schema { flag: "--scores", key: "id", value: "score", values: "scores", needs_key: false };

    pub fn of(source: &ValueSource, analysis: &Analysis) -> Result<Self> {
        let texts = || analysis.sentences.iter().map(|sentence| printed(sentence.text)).collect();
        let list = &*source.list(Self::NAMES, texts)?;
        let (given, wanted) = (list.entries.len(), analysis.sentences.len());
        let mut scores = IdVec::filled(None, wanted);
        for (place, entry) in list.entries.iter().enumerate() {
            let id = sentence_of(list, entry, place, analysis)?;
            let fault = match &entry.text {
                Some(text) if letters(text) != letters(analysis.sentences[id].text) => {
                    format!("is not the text that this score is for, \"{text:.40}\"; {ADVICE}")
                }
                _ if !entry.value.is_finite() => {
                    format!("has the score {}, which is not a finite number", entry.value)
                }
                _ if scores[id].replace(entry.value).is_some() => "has two scores".to_owned(),
                _ => continue,
            };
            return Err(list.fault(Some(entry), format!("{} {fault}", named(analysis, id))));
        }
        if let Some(id) = scores.ids().find(|&id| scores[id].is_none()) {
            let counts = format!("there are {given} scores for {wanted} sentences");
            return Err(list.fault(None, format!("{counts}, and {} has none; {ADVICE}", named(analysis, id))));
        }
        if list.entries.iter().all(|entry| entry.value <= 0.0) {
            let message =
                "no score is above 0, so no sentence is worth choosing; turn logarithms into probabilities";
            return Err(list.fault(None, message.to_owned()));
        }
        Ok(Self(scores.iter().flatten().copied().collect()))
    }

    /// The wanted sentence with the highest score, and the earlier on a tie.
    pub fn best(&self, is_wanted: impl Fn(SentenceId) -> bool) -> Option<SentenceId> {
        self.0.ids().rev().filter(|&id| is_wanted(id)).max_by(|&a, &b| self.0[a].total_cmp(&self.0[b]))
    }

    pub fn count_negative(&self) -> usize {
        self.0.iter().filter(|&&score| score < 0.0).count()
    }
}

/// The sentence that an entry is for: the one that its id names, or else the one at the entry's position.
fn sentence_of(list: &EntryList, entry: &Entry, place: usize, analysis: &Analysis) -> Result<SentenceId> {
    let is_index = |id: &f64| id.fract() == 0.0 && *id >= 0.0;
    let index = match &entry.key {
        None => place,
        Some(key) => number(key).filter(is_index).ok_or_else(|| {
            list.fault(Some(entry), format!("the id \"{key:.40}\" is not a sentence's number; {ADVICE}"))
        })? as usize,
    };
    let (given, wanted) = (list.entries.len(), analysis.sentences.len());
    if index < wanted {
        return Ok(SentenceId::new(index));
    }
    let last = named(analysis, SentenceId::new(wanted - 1));
    let counts = format!("there are {given} scores for {wanted} sentences, numbered from 0");
    // pandas heads a column that has no name with a 0.
    let may_have_header = given == wanted + 1
        && entry.key.is_none()
        && entry.line == Some(given)
        && list.entries[0].value == 0.0;
    let advice = if may_have_header { "if line 1 is a header, make it \"score\"" } else { ADVICE };
    Err(list.fault(
        Some(entry),
        format!("{counts}: this one is for sentence {index}, but the last is {last}; {advice}"),
    ))
}

fn named(analysis: &Analysis, id: SentenceId) -> String {
    format!("sentence {} (\"{:.40}\")", id.index(), printed(analysis.sentences[id].text))
}

/// A text's letters and digits alone, which stay the same however a spreadsheet or a tokeniser has treated it.
fn letters(text: &str) -> String {
    fold(&crate::text::without_colour(text)).chars().filter(|c| c.is_alphanumeric()).collect()
}
