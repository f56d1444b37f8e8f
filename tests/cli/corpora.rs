//! Corpora as trees of folders.

use crate::support::*;

/// Each topic's id, number of documents, and how much of its references its whole text recalls.
fn read(scratch: &Scratch) -> Vec<(String, usize, f64)> {
    scratch.write("e.toml", "metrics = ['rouge-1']\n[[system]]\nname = 'frequency'");
    scratch.run(&words("experiment e.toml --corpus c --out out")).text();
    let topic = |(summary, score): (serde_json::Value, std::collections::HashMap<String, String>)| {
        assert_eq!(summary["id"], score["topic"]);
        (
            score["topic"].clone(),
            summary["documents"].as_array().unwrap().len(),
            score["recall"].parse().unwrap(),
        )
    };
    scratch
        .run(&["batch", "c"])
        .json_lines()
        .into_iter()
        .zip(csv_rows(&scratch.read("out/scores.csv")))
        .map(topic)
        .collect()
}

#[test]
fn every_layout_gives_its_topics_with_their_references() {
    let sgml = |text: &str| {
        format!(
            "<DOC>\n<DOCNO> APW1.02 </DOCNO>\n<HEADLINE>Tax & spend</HEADLINE>\n<TEXT>\n<P>\n{}\n</P>\n</TEXT>\n</DOC>",
            text.replace(' ', "\n")
        )
    };
    // Two documents and two references; the second reference is not in the documents.
    let layouts = [
        ("a", ["a/1.txt", "a/2.txt", "a/references/1.txt", "a/reference-2.txt"]),
        ("a", ["documents/a/1.txt", "documents/a/2.txt", "references/a.1.txt", "references/a/2.txt"]),
        (
            "T01_C1",
            [
                "Corpus_RPM2_documents/T01_C1_01.txt",
                "Corpus_RPM2_documents/T01_C1_02.txt",
                "Corpus_RPM2_references/T01_C1_A1.txt",
                "Corpus_RPM2_references/T01_C1_A2.txt",
            ],
        ),
        (
            "D30001",
            [
                "docs/d30001t/APW19981016.0240",
                "docs/d30001t/NYT19981016.0001",
                "models/D30001.M.100.T.A",
                "models/d30001.m.100.t.b",
            ],
        ),
        (
            "D0801-A",
            [
                "DOCS/D0801A/D0801A-A/AFP_ENG_20050115.0485",
                "DOCS/D0801A/D0801A-A/XIN_ENG_20050116.0001",
                "Models/D0801-A.M.100.A.A",
                "Models/D0801-A.M.100.A.C",
            ],
        ),
    ];
    for (id, files) in layouts {
        let scratch = Scratch::new();
        for (index, (file, text)) in
            files.iter().zip(["The cats nap.", "The oil rose.", "Cats nap.", "Ships sank."]).enumerate()
        {
            scratch.write(
                &format!("c/{file}"),
                if id.starts_with('D') && index < 2 { sgml(text) } else { text.to_owned() },
            );
        }
        scratch.write("c/README.txt", "About this corpus.").write("c/.DS_Store", [0]);
        assert_eq!(read(&scratch), [(id.to_owned(), 2, 0.5)], "{files:?}");
    }
}

#[test]
fn opinosis_has_a_document_on_each_line_in_windows_1252() {
    let scratch = Scratch::new();
    scratch
        .write("c/topics/a_b.txt.data", windows_1252(" the café is good .\r\n cats nap .\r\n"))
        .write("c/summaries-gold/a_b/a_b.1.gold", "Cats nap.\r\n");
    assert_eq!(read(&scratch), [("a_b".to_owned(), 2, 1.0)]);
}

#[test]
fn judgments_and_summaries_are_matched_by_name() {
    let scratch = Scratch::new();
    scratch.write("c/judgement/v1.2.txt", "The cats nap.").write("c/summary/v1.2.txt", "Cats sank.");
    assert_eq!(read(&scratch), [("v1.2".to_owned(), 1, 0.5)]);
    scratch
        .write("c/summary/other.txt", "Oil rose.")
        .run(&["batch", "c"])
        .fails(1, &["other.txt", "no document"]);
}

#[test]
fn newswire_loses_its_markup_and_headers() {
    let sgml = "<DOC>\n<SLUG> BC-Tax </SLUG>\n<TEXT>\n   Smith &amp; Sons cut\nprices.\n   ``We won,'' it said.\n</TEXT>\n<TRAILER>end</TRAILER></DOC>";
    assert_eq!(summarise(sgml, "").text(), "Smith & Sons cut prices.\n``We won,'' it said.\n");
}
