//! How do per-sentence utility scores rank sentences? (Zopf, Loza Mencía & Fürnkranz 2018)

mod adw;
mod ridge;
mod study;
mod utility;

pub(crate) use adw::WordNet;
pub(crate) use ridge::Moments;
pub(crate) use study::Study;
pub(crate) use utility::{Noise, Similarity, Utility};
