//! What an experiment's tables and plots can show. `tests/latex` compiles the tables.

use serde_json::json;

use crate::support::*;

/// `good` says all of each reference and as much again. `poor` says half of it.
fn twenty_topics(keys: &str) -> Scratch {
    let scratch = Scratch::new();
    let lines = |line: &dyn Fn(usize) -> serde_json::Value| {
        (0..20).map(|id| format!("{}\n", line(id))).collect::<String>()
    };
    scratch.write(
        "c.jsonl",
        lines(&|id| json!({"id": id, "language": "en", "text": "Cats nap.", "references": "cats nap"})),
    );
    scratch.write("good.jsonl", lines(&|id| json!({"id": id, "summary": "cats nap all day"})));
    scratch.write("poor.jsonl", lines(&|id| json!({"id": id, "summary": "cats"})));
    scratch.write(
        "fair.jsonl",
        lines(&|id| json!({"id": id, "summary": if id < 5 { "cats nap" } else { "cats" }})),
    );
    let system = |name: &str| format!("[[system]]\nname = '{name}'\nfile = '{name}.jsonl'\n");
    let systems = ["good", "fair", "poor"].map(system).concat();
    scratch.write(
        "e.toml",
        format!("metrics = ['rouge-1']\nbaseline = 'poor'\n{keys}\n[[corpus]]\npath = 'c.jsonl'\n{systems}"),
    );
    scratch
}

fn tables(scratch: &Scratch, flags: &str) -> String {
    scratch.run(&words(&format!("experiment e.toml --out out {flags}"))).text();
    scratch.read("out/tables.md")
}

#[test]
fn tables_show_precision_and_f_with_or_without_intervals() {
    let scratch = twenty_topics("show = 'f'");
    assert!(tables(&scratch, "").contains("| good | 66.67 (66.7–66.7) |"));
    let shown = tables(&scratch, "--show recall,precision --no-intervals");
    assert!(
        shown.contains("| rouge-1 recall | rouge-1 precision |")
            && shown.contains("| good | 100.00 | 50.00 |")
    );
    scratch.run(&words("experiment out/resolved.toml --out again")).text();
    assert_eq!(scratch.read("again/tables.md"), shown);
    twenty_topics("show = ['g']")
        .run(&words("experiment e.toml --out out"))
        .fails(2, &["e.toml, line 3", "precision"]);
    twenty_topics("correction = 'some'")
        .run(&words("experiment e.toml --out out"))
        .fails(2, &["line 3", "holm"]);
}

#[test]
fn a_tiny_p_is_printed_as_a_bound_and_holm_raises_the_others() {
    let scratch = twenty_topics("");
    let p_of_fair = |tables: &str| {
        tables.split("| fair | poor | +12.50 (p = ").nth(1).unwrap()[..5].parse::<f64>().unwrap()
    };
    let plain = tables(&scratch, "--show recall,f");
    assert!(plain.contains("+50.00 (p < 0.001)") && (p_of_fair(&plain) - 0.0625).abs() < 0.01);
    // Of the four tests, one has a smaller p, and another the same.
    let corrected = tables(&scratch, "--show recall,f --correction holm");
    assert!(
        corrected.contains("correction for these 4 tests")
            && (p_of_fair(&corrected) - 3.0 * p_of_fair(&plain)).abs() < 0.003
    );
    assert!(scratch.read("out/tables.tex").contains("\\label{tab:c-differences}"));
}

#[test]
fn each_plot_is_a_well_formed_file_with_its_legend() {
    let scratch = Scratch::new();
    let system = "[[system]]\nname = \"<a&\\u0007{min-words}\"\ngrid = { min-words = [1, 9] }";
    scratch
        .write("e.toml", system)
        .run(&["experiment", "e.toml", "--corpus", &project("corpora/sample/en"), "--out", "out"])
        .text();
    assert_eq!(std::fs::read_dir(scratch.path("out/plots")).unwrap().count(), 4);
    for name in ["en-rouge-2-recall", "en-rouge-2-by-min-words-for-a-min-words"] {
        let file = scratch.read(&format!("out/plots/{name}.svg"));
        let plot = roxmltree::Document::parse(&file).unwrap();
        assert_eq!(plot.root_element().tag_name().namespace(), Some("http://www.w3.org/2000/svg"));
        assert!(plot.descendants().any(|node| node.has_tag_name("text") && node.text().is_some_and(|text| text.contains("<a&"))));
    }
}

#[test]
fn noise_on_raw_utilities_drowns_a_narrow_one_and_stored_configs_still_scale() {
    let scratch = Scratch::new();
    let system = |name: &str, more: &str| {
        format!(
            "[[system]]\nname = '{name}'\nutility = 'r2-recall'\nnoise = 'uniform'\nnoise-level = 0.3\nruns = 30\n{more}\n"
        )
    };
    scratch.write(
        "e.toml",
        [system("stored", ""), system("scaled", "noise-on = 'scaled'"), system("raw", "noise-on = 'raw'")]
            .concat(),
    );
    let call =
        ["experiment", "e.toml", "--corpus", &project("corpora/sample/en"), "--words", "50", "--out", "out"];
    scratch.run(&call).text();
    let rows = csv_rows(&scratch.read("out/results.csv"));
    let [stored, scaled, raw] = [1, 3, 5].map(|row| rows[row]["recall"].parse::<f64>().unwrap());
    assert!(stored == scaled && raw < 0.95 * scaled, "{stored} {scaled} {raw}");
    scratch
        .write("e.toml", "[[system]]\nname = 'a'\nutility = 'random'\nnoise-on = 'raw'")
        .run(&call)
        .fails(2, &["needs noise"]);
}
