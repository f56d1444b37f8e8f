//! How do per-sentence utility scores rank sentences? (Zopf, Loza Mencía & Fürnkranz 2018)

#[cfg(feature = "cli")]
mod adw;
mod features;
mod regressor;
#[cfg(feature = "cli")]
mod ridge;
#[cfg(feature = "cli")]
mod study;
#[cfg(feature = "cli")]
mod utility;

#[cfg(feature = "cli")]
pub(crate) use adw::WordNet;
pub(crate) use regressor::Regressor;
#[cfg(feature = "cli")]
pub(crate) use ridge::Moments;
#[cfg(feature = "cli")]
pub(crate) use study::Study;
#[cfg(feature = "cli")]
pub(crate) use utility::{Likeness, Noise, Utility};
