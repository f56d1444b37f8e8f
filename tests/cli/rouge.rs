//! `covsum rouge` against the outputs of ROUGE-1.5.5, and on each kind of input.

use serde_json::{Value, json};

use crate::support::*;

fn golden(name: &str) -> Vec<Value> {
    std::fs::read_to_string(fixture(name))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn score(items: &[Value], flags: &str) -> Value {
    let lines: String = items.iter().map(|item| format!("{item}\n")).collect();
    Scratch::new().pipe(lines, &words(&format!("rouge - -d --format json {flags}"))).json()
}

#[track_caller]
fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| assert_holds(&actual[key], value, &format!("{place} {key}"))),
        Value::Array(values) => {
            values.iter().enumerate().for_each(|(index, value)| assert_holds(&actual[index], value, place))
        }
        _ => assert!(
            (actual.as_f64().unwrap() - expected.as_f64().unwrap()).abs() < 1e-9,
            "{place}: {actual} is not {expected}"
        ),
    }
}

#[test]
fn every_pair_scores_as_in_the_script() {
    for case in golden("rouge/golden.jsonl") {
        for (field, flag) in [("expected", ""), ("expected_empty_db", "--no-wordnet-exceptions")]
            .into_iter()
            .filter(|(field, _)| case[field].is_object())
        {
            let scores = &score(
                std::slice::from_ref(&case),
                &format!("{} {flag}", case["flags"].as_str().unwrap()),
            )["items"][0]["scores"];
            assert_holds(scores, &case[field], &case["id"].to_string());
            assert_eq!(scores.as_object().unwrap().len(), case[field].as_object().unwrap().len());
        }
    }
}

#[test]
fn every_corpus_averages_as_in_the_script() {
    for case in golden("rouge/golden-corpus.jsonl") {
        let flags = case["flags"].as_str().unwrap();
        let report = score(case["items"].as_array().unwrap(), flags);
        assert_holds(&report["average"], &case["expected_average"], flags);
        assert_holds(
            &report["items"].as_array().unwrap().iter().map(|item| item["scores"].clone()).collect(),
            &case["expected_items"],
            flags,
        );
    }
}

#[test]
fn a_configuration_gives_the_scripts_own_report() {
    let scratch = Scratch::copy_of("rouge/config");
    for call in scratch.read("expected.txt").split("$ ").skip(1) {
        let (flags, report) = call.split_once('\n').unwrap();
        assert_eq!(scratch.run(&words(&format!("rouge -e data {flags}"))).text(), report);
    }
}

#[test]
fn a_faulty_configuration_names_its_item() {
    let scratch = Scratch::copy_of("rouge/config");
    let config = scratch.read("config.xml");
    let faults: [(&str, &str, &[&str]); 4] = [
        ("<M ID=\"A\">3.A.html</M>", "", &["EVAL 3", "no M"]),
        ("2.B.txt", "gone.txt", &["EVAL 2", "gone.txt"]),
        ("\"SPL\"", "\"ISI\"", &["EVAL 2", "ISI"]),
        ("</PEERS>", "", &["c.xml, line", "malformed"]),
    ];
    for (right, wrong, phrases) in faults {
        scratch
            .write("c.xml", config.replace(right, wrong))
            .run(&words("rouge -n 1 -a c.xml"))
            .fails(1, phrases);
    }
    scratch.run(&words("rouge -n 1 config.xml 9")).fails(1, &["\"9\""]);
}

#[test]
fn files_lines_and_folders_agree_with_json() {
    let scratch = Scratch::new();
    scratch
        .write("s/a.txt", "the cat sat")
        .write("r/a.1.txt", "the cat ran")
        .write("r/a/2.txt", "\u{feff}a cat sat\r\n");
    let expected = score(
        &[json!({"summary": "the cat sat", "references": ["the cat ran", "a cat sat"]})],
        "",
    )["average"]
        .clone();
    assert_eq!(expected["rouge-1"]["r"], 0.66667);
    for inputs in ["s/a.txt r/a.1.txt r/a/2.txt", "--lines s/a.txt r/a.1.txt r/a/2.txt", "s r"] {
        assert_eq!(
            scratch.run(&words(&format!("rouge {inputs} --format json"))).json()["average"],
            expected,
            "{inputs}"
        );
    }
    assert!(scratch.run(&words("rouge s r")).text().contains("0.66667"));

    scratch
        .write("two.txt", "a\nb\n")
        .run(&words("rouge --lines s/a.txt two.txt"))
        .fails(1, &["two.txt", "item 2"]);
    scratch.write("s/b.txt", "alone").run(&words("rouge s r")).fails(1, &["item b", "no reference"]);
    scratch.write("r/c.txt", "alone").run(&words("rouge s r")).fails(1, &["c.txt", "no summary"]);
    scratch
        .pipe("\n{\"id\": \"q\", \"summary\": \"a\", \"references\": []}", &["rouge", "-"])
        .fails(1, &["line 2", "item q"]);
}

#[test]
fn english_mode_warns_of_french_text() {
    let pair =
        json!({"summary": "Les élèves ont été reçus.", "references": ["Un élève a été reçu."]}).to_string();
    let [english, french] =
        ["", "--language fr"].map(|flags| Scratch::new().pipe(&pair, &words(&format!("rouge - -m {flags}"))));
    assert!(english.stderr.contains("--language fr") && french.stderr.is_empty());
    assert!(english.text().contains("stem:porter+wordnet") && french.text().contains("stem:snowball"));
}

#[test]
fn document_weighted_rouge_needs_no_reference() {
    let item = [json!({"summary": "The river rose.", "documents": ["The river rose. The river fell."]})];
    let recalls = |flags| {
        ["dw-rouge-1", "dw-rouge-2"].map(|metric| score(&item, flags)["average"][metric]["r"].clone())
    };
    assert_eq!(recalls("--document-weighted"), [0.83333, 0.75]);
    assert_eq!(recalls("--document-weighted -s"), [0.75, 0.5]);
}

#[test]
fn scores_do_not_depend_on_the_threads() {
    let items: Vec<_> = golden("rouge/golden.jsonl").into_iter().cycle().take(500).collect();
    assert_eq!(score(&items, "-m -n 2 -w 1.2 --threads 1"), score(&items, "-m -n 2 -w 1.2 --threads 4"));
}
