//! The real binary, run in scratch folders.

mod batch;
mod brief;
mod citations;
mod compatibility;
mod corpora;
#[cfg(feature = "embeddings")]
mod embeddings;
mod experiment;
#[cfg(feature = "formats")]
mod formats;
mod fuzz;
mod judgments;
mod kinds;
mod languages;
mod leaks;
mod library;
mod limits;
mod meaning;
mod optimality;
mod oracle;
mod other_systems;
mod outputs;
mod paper_output;
mod pinned;
mod pitfalls;
mod programmes;
mod queries;
mod readability;
mod regression;
mod released;
mod released_library;
mod rouge;
mod scores;
mod settings;
mod shared_data;
mod shorten;
mod steering;
mod summarise;
mod support;
mod tables;
mod trim;
mod untidy;
mod voices;
