//! The linear model that `covsum train` fits and `--model` loads, and its file. It scores sentences without references.

pub(crate) mod features;

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::features::{Features, NAMES, centred};
use crate::signature::fingerprint;
use crate::text::Analysis;
use crate::{Error, Language, Reader, Result};

const FORMAT: &str = "covsum-model";
const VERSION: u64 = 1;

/// Predicts each sentence's utility as the intercept plus a weighted sum of its features.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Regressor {
    format: String,
    version: u64,
    language: Language,
    /// What it was trained to predict.
    utility: String,
    intercept: f64,
    weights: BTreeMap<String, f64>,
    /// A checksum of the language and the numbers, to tell a damaged file from a poor model.
    checksum: String,
}

impl Regressor {
    #[cfg(feature = "cli")]
    pub fn new(language: Language, utility: String, intercept: f64, weights: Features) -> Self {
        let weights = NAMES.map(str::to_owned).into_iter().zip(weights).collect();
        let model = Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            language,
            utility,
            intercept,
            weights,
            checksum: String::new(),
        };
        Self { checksum: model.sum(), ..model }
    }

    fn sum(&self) -> String {
        let bits: Vec<_> = self.weights.iter().map(|(name, weight)| (name, weight.to_bits())).collect();
        fingerprint(&(self.language, self.intercept.to_bits(), bits))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Error::input(format!("the model file is damaged ({cause}); train it again"))
        };
        let parse = |text: &str| {
            let file: Value = serde_json::from_str(text).map_err(|error| damaged(&error))?;
            if file["format"] != FORMAT {
                return Err(Error::input("this is not a model file from `covsum train`"));
            }
            if file["version"] != VERSION {
                return Err(Error::input(format!(
                    "the model file has version {}, but this covsum reads version {VERSION}",
                    file["version"]
                )));
            }
            let model: Self = serde_json::from_value(file).map_err(|error| damaged(&error))?;
            if model.checksum != model.sum() || !model.weights.keys().all(|name| NAMES.contains(&&**name)) {
                return Err(damaged(&"its checksum does not match"));
            }
            Ok(model)
        };
        parse(&Reader::new().read_text(path)?).map_err(|error| error.in_file(path))
    }

    pub fn check_language(&self, language: Language) -> Result<()> {
        if language == self.language {
            return Ok(());
        }
        let message = format!(
            "the model was trained for the language {}, but the text is in {language}",
            self.language
        );
        Err(Error::input(message))
    }

    pub fn predict(&self, analysis: &Analysis) -> Vec<f64> {
        let weights = NAMES.map(|name| self.weights.get(name).copied().unwrap_or(0.0));
        let predict = |row: Features| {
            self.intercept + row.iter().zip(weights).map(|(feature, weight)| feature * weight).sum::<f64>()
        };
        centred(analysis).into_iter().map(predict).collect()
    }
}
