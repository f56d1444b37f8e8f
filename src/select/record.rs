//! A problem as JSON.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Unexpected, Visitor};

/// `{"id", "budget", "weights": [w], "sentences": [{"cost", "concepts": [index]}]}`
#[derive(Deserialize)]
#[serde(expecting = "a problem with \"budget\", \"weights\" and \"sentences\"")]
pub(crate) struct ProblemRecord {
    #[serde(default)]
    pub id: serde_json::Value,
    pub(super) budget: Whole,
    pub(super) weights: Vec<Weights>,
    pub(super) sentences: Vec<SentenceRecord>,
}

#[derive(Deserialize)]
#[serde(expecting = "a sentence with \"cost\" and \"concepts\"")]
pub(super) struct SentenceRecord {
    pub(super) cost: Whole,
    pub(super) concepts: Vec<Whole>,
}

/// A whole number, which may be written `3.0`.
pub(super) struct Whole(pub u64);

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
