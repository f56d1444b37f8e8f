//! What does this sentence mean, as a vector?
//!
//! An [`Encoder`] runs a sentence-transformers model of the BERT family, and gives the vectors that that library gives.

#[cfg(not(feature = "embeddings"))]
mod absent;
#[cfg(feature = "embeddings")]
mod bert;
#[cfg(feature = "embeddings")]
mod hub;
#[cfg(feature = "embeddings")]
mod loaded;
#[cfg(feature = "embeddings")]
mod model;
#[cfg(all(test, feature = "embeddings"))]
mod tests;
mod vector;
#[cfg(feature = "embeddings")]
mod weights;

#[cfg(not(feature = "embeddings"))]
pub(crate) use absent::Encoder;
#[cfg(all(feature = "cli", feature = "embeddings"))]
pub(crate) use hub::hide_progress;
#[cfg(feature = "embeddings")]
pub(crate) use loaded::Encoder;
pub(crate) use vector::Vector;
