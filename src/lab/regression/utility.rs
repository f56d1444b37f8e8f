//! The scores that sentences can be ranked by.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;
use serde::{Deserialize, Serialize};

/// What a sentence is worth. All but `random` look at the references.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Utility {
    R1Recall,
    R2Recall,
    R1Precision,
    R2Precision,
    /// ROUGE-1 F, with the weight of precision given by alpha
    #[value(name = "r1-f")]
    #[serde(alias = "r1f")]
    R1F,
    /// The same for ROUGE-2
    #[value(name = "r2-f")]
    #[serde(alias = "r2f")]
    R2F,
    /// The highest ADW similarity to a sentence of the references
    MaxAdw,
    /// The mean of those
    AvgAdw,
    /// The highest cosine of stems with a sentence of the references
    MaxCosine,
    /// The mean of those
    AvgCosine,
    Random,
}

impl Utility {
    pub fn needs_wordnet(self) -> bool {
        matches!(self, Self::MaxAdw | Self::AvgAdw)
    }

    pub fn name(self) -> String {
        crate::config::name_of(&self)
    }
}

/// How two sentences are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Similarity {
    Adw,
    /// The cosine of the counts of their content stems.
    Cosine,
}

/// Noise added to utilities, with what its level means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Noise {
    /// From minus the level to the level.
    Uniform,
    /// Gaussian, the level being its standard deviation.
    Deviation,
    /// Gaussian, the level being its variance.
    Variance,
}

impl Noise {
    pub fn draw(self, level: f64, random: &mut ChaCha8Rng) -> f64 {
        match self {
            Self::Uniform => level * random.random_range(-1.0..1.0),
            Self::Deviation => level * random.sample::<f64, _>(StandardNormal),
            Self::Variance => level.sqrt() * random.sample::<f64, _>(StandardNormal),
        }
    }
}
