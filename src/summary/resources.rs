//! What the settings name, read once for all topics.

use std::sync::Arc;

use super::settings::Flags;
use crate::Result;
use crate::concept::Constants;
use crate::encoder::Encoder;
use crate::regressor::Regressor;
use crate::signature::{Signature, fingerprint};
use crate::text::{StopList, remove_colour};

#[derive(Debug, Clone)]
pub(super) struct Resources {
    pub stop_list: StopList,
    /// The texts that the reader has read.
    pub known: Vec<String>,
    pub regressor: Option<Regressor>,
    pub encoder: Option<Arc<Encoder>>,
    pub constants: Constants,
    /// Names each by its contents, so that moving a file changes nothing and editing it does.
    pub signature: Signature,
}

impl Resources {
    pub fn read(flags: &Flags) -> Result<Self> {
        Self::with_encoder(flags, None)
    }

    /// `loaded` is the encoder that the flags name, if that is at hand.
    pub fn with_encoder(flags: &Flags, loaded: Option<Arc<Encoder>>) -> Result<Self> {
        let stop_file = flags.stop_words.as_ref().map(|path| flags.reader.read_text(path)).transpose()?;
        let stop_words = stop_file.map(|text| vec![text]).or_else(|| flags.stop_list.clone());

        let mut known = flags.known_text.clone();
        known.iter_mut().for_each(remove_colour);
        for path in &flags.known {
            known.extend(flags.reader.read(path)?.into_iter().map(|document| document.text));
        }

        let regressor = flags.model.as_deref().map(Regressor::load).transpose()?;
        let encoder = flags
            .embeddings
            .as_deref()
            .map(|model| loaded.map_or_else(|| Encoder::load(model), Ok))
            .transpose()?;
        let signature = Signature::default()
            .with_any("stop-words", stop_words.as_ref().map(fingerprint))
            .with_any("known", (!known.is_empty()).then(|| fingerprint(&known)))
            .with_any("model", regressor.as_ref().map(fingerprint))
            .with_any("embeddings", encoder.as_ref().map(|encoder| encoder.fingerprint()));

        let constants = Constants::built_in().clone();
        #[cfg(feature = "fitting")]
        let constants = flags.constants.as_deref().map_or(Ok(constants), Constants::load)?;
        #[cfg(feature = "fitting")]
        let signature = signature.with("fitted", fingerprint(&format!("{constants:?}")));

        let stop_list = stop_words.as_deref().map_or(StopList::BuiltIn, StopList::of);
        Ok(Self { stop_list, known, regressor, encoder, constants, signature })
    }
}
