//! `covsum batch` on JSON lines and CSV.

use serde_json::json;

use crate::support::*;

fn corpus(topics: usize) -> String {
    let topic = |id| json!({"id": id, "documents": [format!("The café on pier {id} reopened today. Its owner was glad.")]});
    (0..topics).map(|id| format!("{}\n", topic(id))).collect()
}

/// Only the signature tells that an encoding was named.
fn but_for_the_encoding(run: &Run) -> String {
    run.text().replace("|encoding:windows-1252", "")
}

#[test]
fn a_bad_record_costs_only_itself() {
    let scratch = Scratch::new();
    let faulty =
        "{broken\n{\"id\": \"x\", \"documents\": [7]}\n{\"id\": \"y\", \"documents\": [\"\"]}\n[1]\n";
    scratch.write(
        "c.jsonl",
        [corpus(1).into_bytes(), faulty.into(), windows_1252(&corpus(1)), corpus(1).into_bytes()].concat(),
    );
    let run = scratch.run(&["batch", "c.jsonl"]);
    run.fails(
        1,
        &["c.jsonl, line 2", "line 3", "line 4: the input has no sentences", "--encoding", "5 of 7"],
    );
    let results = run.json_lines();
    assert_eq!((&results[2]["id"], &results[2]["line"], results.len()), (&json!("x"), &json!(3), 7));
    assert_eq!(results[6], results[0]);
}

#[test]
fn a_corpus_as_users_save_it_gives_the_same_output_in_order() {
    let (scratch, clean) = (Scratch::new(), corpus(700));
    let expected = scratch.pipe(&clean, &words("batch - --threads 1"));
    assert!(expected.json_lines().iter().enumerate().all(|(id, result)| result["id"] == id));
    let messy = format!("\u{feff}{}", clean.replace("}\n", ", \"extra\": [1]}\r\n\r\n"));
    for (bytes, flags) in [
        (messy.into_bytes(), ""),
        (gzipped(&clean), ""),
        (utf16(&clean), ""),
        (windows_1252(&clean), "--encoding latin1"),
    ] {
        assert_eq!(
            but_for_the_encoding(&scratch.pipe(bytes, &words(&format!("batch - --threads 3 {flags}")))),
            expected.text()
        );
    }
}

#[test]
fn a_spreadsheets_csv_is_read_like_a_clean_one() {
    let scratch = Scratch::new();
    scratch.write(
        "clean.csv",
        "réf,corps\na,\"Le café rouvre, enfin. Il dit \"\"oui\"\" ; bien.\"\nb,Le pont ferme.\n",
    );
    let french = "Export des avis;;\r\n;;\r\nRéf;Corps ;\r\na;\"Le café rouvre, enfin. Il dit \"\"oui\"\" ; bien.\";\r\n;;\r\n\r\nb;Le pont ferme.;\r\n";
    scratch
        .write("french.csv", format!("\u{feff}{french}"))
        .write("latin.csv", windows_1252(french))
        .write("tabs.tsv", utf16(&french.replace(" ; ", "§").replace(';', "\t").replace('§', " ; ")));
    let batch = |arguments: &str| {
        scratch.run(&words(&format!("batch {arguments} --text-column corps --id-column réf")))
    };
    assert_eq!(batch("clean.csv").json_lines().len(), 2);
    for arguments in ["french.csv", "tabs.tsv", "latin.csv --encoding windows-1252"] {
        assert_eq!(but_for_the_encoding(&batch(arguments)), batch("clean.csv").text());
    }
    batch("latin.csv").fails(1, &["latin.csv", "--encoding"]);
}

#[test]
fn an_ambiguous_csv_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    let cases: [(&str, &[&str]); 5] = [
        ("id,body\n1,Cats nap.\n", &["\"text\"", "--text-column"]),
        ("text,Text\nCats nap.,Oil rose.\n", &["two columns"]),
        ("id,text\n1,Cats nap.\n\n2,Oil rose, then fell.\n", &["line 4", "quotation marks"]),
        ("id,text\r\n1,\"Cats\r\nnap.\"\r\n2,Oil rose, then fell.\r\n", &["line 4"]),
        ("id,text\n1,\"Cats nap.\n2,Oil rose.\n", &["line 2", "never closed"]),
    ];
    for (table, phrases) in cases {
        scratch.write("t.csv", table).run(&["batch", "t.csv"]).fails(1, phrases);
    }
}

#[test]
fn records_are_grouped_by_a_column_wherever_they_stand() {
    let scratch = Scratch::new();
    scratch.write("t.csv", "shop,id,body\nx,1,Cats nap.\ny,2,Oil rose.\nx,3,Ships sank.\n");
    scratch.write(
        "t.jsonl",
        [("x", "1", "Cats nap."), ("y", "2", "Oil rose."), ("x", "3", "Ships sank.")]
            .map(|(shop, id, body)| json!({"shop": shop, "id": id, "body": body}).to_string())
            .join("\n"),
    );
    for file in ["t.csv", "t.jsonl"] {
        let results = scratch.run(&["batch", file, "--text-column=body", "--group-column=shop"]).json_lines();
        assert_eq!(
            (&results[0]["id"], &results[0]["summary"], results.len()),
            (&json!("x"), &json!("Cats nap.\nShips sank."), 2)
        );
        assert_eq!(
            results[0]["documents"],
            json!(
                ["1", "3"].map(|name| json!({"name": name, "language": "en", "kind": "text", "title": null, "court": null, "date": null, "reference": null}))
            )
        );
    }
}

#[test]
fn an_interrupted_batch_resumes_after_its_last_whole_line() {
    let scratch = Scratch::new();
    let whole = scratch.write("c.jsonl", corpus(20)).run(&["batch", "c.jsonl"]).stdout;
    let cut = &whole.as_bytes()[..whole.len() / 2 + 7];
    let resume = |flags: &str| {
        scratch
            .write("out.jsonl.partial", cut)
            .run(&words(&format!("batch c.jsonl -o out.jsonl --resume {flags}")))
    };
    resume("--words 7").fails(1, &["other settings"]);
    resume("--explain").fails(1, &["other settings"]);
    assert!(resume("").stderr.contains("resuming after 10"));
    assert!(scratch.read("out.jsonl") == whole && !scratch.path("out.jsonl.partial").exists());
    scratch.write("c.jsonl", corpus(20).replace("reopened", "closed"));
    resume("").fails(1, &["has changed"]);
}

#[test]
fn an_explained_batch_resumes_only_with_explanations() {
    let scratch = Scratch::new();
    let whole = scratch.write("c.jsonl", corpus(3)).run(&words("batch c.jsonl --explain")).stdout;
    scratch.write("out.jsonl.partial", whole.split_inclusive('\n').next().unwrap());
    scratch.run(&words("batch c.jsonl -o out.jsonl --resume")).fails(1, &["other settings"]);
    let resumed = scratch.run(&words("batch c.jsonl -o out.jsonl --resume --explain"));
    assert!(resumed.stderr.contains("resuming after 1 "));
    assert_eq!(scratch.read("out.jsonl"), whole);
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let run = Scratch::new().pipe(corpus(1) + &"x".repeat(1_100_000), &words("batch - --max-megabytes 1"));
    run.fails(1, &["line 2", "--max-megabytes"]);
    assert_eq!(run.json_lines()[0]["id"], 0);
}
