//! The real models against sentence-transformers' own vectors, which `scripts/encoder_study.py vectors` wrote.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use super::{Encoder, Vector};

#[test]
fn vectors_are_those_of_sentence_transformers() {
    if std::env::var_os("COVSUM_TEST_MODELS").is_none() {
        let _ = writeln!(
            std::io::stderr(),
            "skipped: the real encoders are downloaded only with COVSUM_TEST_MODELS=1"
        );
        return;
    }
    let stored =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/encoder_vectors.json")).unwrap();
    let stored: BTreeMap<String, Vec<(String, Vec<f32>)>> = serde_json::from_slice(&stored).unwrap();
    assert_eq!(stored.len(), 2);
    for (model, cases) in stored {
        let encoder = Encoder::load(Path::new(&model)).unwrap();
        let texts: Vec<_> = cases.iter().map(|(text, _)| &**text).collect();
        for (vector, (text, expected)) in encoder.encode(&texts, None).unwrap().iter().zip(&cases) {
            let cosine = vector.cosine(&Vector::towards(expected));
            assert!(cosine > 0.9999, "{model} has a cosine of {cosine} for {text:?}");
        }
    }
}
