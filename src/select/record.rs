//! A problem as JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};

use crate::{Error, Result};

/// Keys that are known to say nothing about the problem: an export's legend.
const LEGEND_KEYS: [&str; 2] = ["name", "concept_names"];

/// `{"id", "budget", "weights": [w], "sentences": [{"cost", "concepts": [index]}], "pinned": [index], "limits": […]}`
#[derive(Deserialize)]
#[serde(expecting = "a problem with \"budget\", \"weights\" and \"sentences\"")]
pub(crate) struct ProblemRecord {
    #[serde(default)]
    pub id: serde_json::Value,
    pub(super) budget: Whole,
    pub(super) weights: Vec<Weights>,
    pub(super) sentences: Vec<SentenceRecord>,
    pub(super) pinned: Option<Vec<Whole>>,
    pub(super) limits: Option<Vec<LimitRecord>>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "a sentence with \"cost\" and \"concepts\"")]
pub(super) struct SentenceRecord {
    pub(super) cost: Whole,
    pub(super) concepts: Vec<Whole>,
    profit: Option<Whole>,
    pub(super) pinned: Option<bool>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

/// A limit that was misread would change the answer, so here no unknown key is allowed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a limit with \"sentences\", and \"at_most\" or \"at_least\"")]
pub(super) struct LimitRecord {
    sentences: Vec<Whole>,
    factors: Option<Vec<Signed>>,
    pub(super) at_most: Option<Signed>,
    pub(super) at_least: Option<Signed>,
}

impl ProblemRecord {
    pub(super) fn warnings(&self) -> Vec<String> {
        let of_sentences: BTreeSet<_> =
            self.sentences.iter().flat_map(|sentence| sentence.others.keys()).collect();
        let unknown = [
            (self.others.keys().collect(), "a problem has id, budget, weights, sentences, pinned and limits"),
            (of_sentences, "a sentence has cost, concepts, profit and pinned"),
        ];
        let warnings = |(keys, known): (BTreeSet<&String>, &str)| {
            let keys = keys.into_iter().filter(|key| !LEGEND_KEYS.contains(&key.as_str()));
            keys.map(|key| format!("the key {key:?} is ignored; {known}")).collect::<Vec<_>>()
        };
        unknown.into_iter().flat_map(warnings).collect()
    }
}

impl SentenceRecord {
    pub(super) fn profit(&self) -> u64 {
        self.profit.as_ref().map_or(0, |profit| profit.0)
    }
}

impl LimitRecord {
    /// Each sentence with its factor.
    pub(super) fn terms(&self) -> Result<Vec<(usize, i64)>> {
        let sentences = self.sentences.iter().map(Whole::index);
        match &self.factors {
            _ if self.at_most.is_none() && self.at_least.is_none() => {
                Err(Error::input("it needs \"at_most\" or \"at_least\""))
            }
            None => Ok(BTreeSet::from_iter(sentences).into_iter().map(|sentence| (sentence, 1)).collect()),
            Some(factors) if factors.len() == sentences.len() => {
                Ok(sentences.zip(factors.iter().map(|factor| factor.0)).collect())
            }
            Some(factors) => Err(Error::input(format!(
                "it has {} factors for {} sentences",
                factors.len(),
                sentences.len()
            ))),
        }
    }
}

/// As [`Whole`], but it may be negative.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Signed(pub i64);

impl TryFrom<f64> for Signed {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        match number.fract() == 0.0 && number.abs() < 2f64.powi(53) {
            true => Ok(Self(number as i64)),
            false => Err(format!("{number:?} is not a whole number below 2^53 (scale and round fractions)")),
        }
    }
}

/// A whole number, which may be written `3.0`.
pub(super) struct Whole(pub u64);

impl Whole {
    pub(super) fn index(&self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }
}

pub(super) enum Weights {
    Once(u64),
    Repeated(Vec<Whole>),
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Weights::deserialize(deserializer)? {
            Weights::Once(number) => Ok(Self(number)),
            Weights::Repeated(_) => Err(de::Error::invalid_type(Unexpected::Seq, &WeightsVisitor)),
        }
    }
}

impl<'de> Deserialize<'de> for Weights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WeightsVisitor)
    }
}

struct WeightsVisitor;

impl<'de> Visitor<'de> for WeightsVisitor {
    type Value = Weights;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number from 0 to 2^53 (scale and round fractions)")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Weights, E> {
        Ok(Weights::Once(number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Weights, E> {
        if number.fract() == 0.0 && (0.0..2f64.powi(53)).contains(&number) {
            return Ok(Weights::Once(number as u64));
        }
        Err(E::invalid_value(Unexpected::Float(number), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, weights: A) -> Result<Weights, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(weights)).map(Weights::Repeated)
    }
}
