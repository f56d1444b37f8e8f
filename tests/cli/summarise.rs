//! `covsum summarise` and `covsum solve`: budgets, settings, output and bad calls.

use serde_json::json;

use crate::support::*;

const RIVER: &str = "The river flooded the old town on Monday night. Shops in the old town stayed shut all week. \
    A baker lost two ovens and a van. The river has flooded the town twice since March.";

#[test]
fn every_budget_holds_as_printed_and_is_used() {
    let topic = project("corpora/sample/fr/documents/pont");
    type Size = fn(&str) -> usize;
    let measures: [(&str, usize, Size); 4] = [
        ("--words", 45, |text| text.split_whitespace().count()),
        ("--bytes", 300, str::len),
        ("--chars", 300, |text| text.chars().count()),
        ("--sentences", 3, |text| text.lines().count()),
    ];
    for (flag, amount, size) in measures {
        for setting in [
            "--preset=default",
            "--preset=paper",
            "--preset=frequency",
            "--selector=greedy",
            "--selector=lead",
        ] {
            let run = Scratch::new().run(&["summarise", &topic, flag, &amount.to_string(), setting]);
            let size = size(run.text().trim_end());
            assert!(size <= amount && 2 * size > amount, "{flag} {setting}: {size}");
        }
    }
    assert_eq!(summarise(RIVER, "--percent 25").text().split_whitespace().count(), 8);
}

#[test]
fn a_budget_in_bytes_counts_the_breaks_between_sentences_only() {
    assert_eq!(summarise("Cats nap. Oil rose.", "--bytes 19").text(), "Cats nap.\nOil rose.\n");
    assert_eq!(summarise("Cats nap. Oil rose.", "--bytes 18").text().lines().count(), 1);
}

#[cfg(feature = "tokens")]
#[test]
fn a_budget_in_tokens_is_true_of_the_printed_summary() {
    for (name, tokeniser) in
        [("o200k_base", bpe_openai::o200k_base()), ("cl100k_base", bpe_openai::cl100k_base())]
    {
        for budget in (30..120).step_by(17) {
            let summary = Scratch::new()
                .run(&[
                    "summarise",
                    &harbour(),
                    "--tokens",
                    &budget.to_string(),
                    "--tokeniser",
                    name,
                    "--format=json",
                ])
                .json();
            let tokens = tokeniser.count(summary["summary"].as_str().unwrap());
            assert!(tokens <= budget && 2 * tokens > budget);
            assert_eq!(summary["size"]["tokens"], tokens);
            assert!(summary["signature"].as_str().unwrap().contains(name));
        }
    }
}

#[test]
fn json_offsets_slice_the_source() {
    let explained =
        Scratch::new().run(&["summarise", &harbour(), "--format=json", "--explain", "--words=50"]).json();
    let (sentences, candidates) =
        (explained["sentences"].as_array().unwrap(), explained["candidates"].as_array().unwrap());
    for sentence in sentences.iter().chain(candidates) {
        let [document, start, end] =
            ["document", "start", "end"].map(|field| sentence[field].as_u64().unwrap() as usize);
        assert_eq!(explained["documents"][document]["text"].as_str().unwrap()[start..end], sentence["text"]);
    }
    let chosen = candidates.iter().filter(|candidate| candidate["selected"] == true);
    assert_eq!(chosen.clone().count(), sentences.len());
    assert_eq!(
        explained["objective"],
        chosen.map(|candidate| candidate["gain"].as_u64().unwrap()).sum::<u64>()
    );
    assert_eq!((&explained["status"], &explained["bound"]), (&json!("optimal"), &explained["objective"]));
}

#[test]
fn the_paper_preset_weighs_by_documents_with_a_bonus_for_openings() {
    let scratch = Scratch::new();
    // "red kite" opens two documents (2 + 2) and is in the third (1); "blue whale" is in all three (3);
    // "green frog" opens one (2) and is pruned. No other bigram is in two documents.
    scratch.write("1.txt", "Red kite a1 a2 a3 a4 a5 a6 green frog. Blue whale b1 b2 b3 b4 b5 b6 b7 b8.");
    scratch.write("2.txt", "Red kite c1 c2 c3 c4 c5 c6 c7 c8. Blue whale swims.");
    scratch.write("3.txt", "Nothing d1 d2 d3 d4 d5 d6 d7 d8 d9. Blue whale e1 e2 e3 e4 e5 e6 red kite.");
    let objective = |flags: &str| {
        scratch.run(&words(&format!("summarise . --language en --words 10 --format json {flags}"))).json()["objective"].clone()
    };
    assert_eq!(objective("--preset paper"), 8);
    assert_eq!(objective("--preset paper --opening-bonus false"), 6);
    assert_eq!(objective("--preset paper --min-weight 4"), 5);
    assert_eq!(objective("--preset frequency"), 3 + 3 + 7);
}

#[test]
fn a_summary_is_the_same_on_any_number_of_threads() {
    let text: String = (0..6000)
        .map(|n| format!("The ship {} left the port {} with cargo {} at dawn. ", n % 89, n % 97, n % 83))
        .collect();
    let [one, four] =
        [1, 4].map(|threads| summarise(&text, &format!("--format json --effort 0.01 --threads {threads}")));
    assert_eq!(one.text(), four.text());
}

#[test]
fn flags_win_over_a_config() {
    let scratch = Scratch::new();
    scratch.write("a.txt", RIVER).write("sub/stop.txt", "river").write(
        "sub/c.toml",
        "\u{feff}bytes = 60\r\nformat = 'json'\r\ntime-limit = 5\r\nstop_words = 'stop.txt'\r\n",
    );
    let signature = |flags: &str| {
        scratch.run(&words(&format!("summarise a.txt --config sub/c.toml {flags}"))).json()["signature"]
            .to_string()
    };
    assert!(["60-bytes", "time-limit:5", "stop-words:"].iter().all(|part| signature("").contains(part)));
    assert!(["20-words", "limit:none"].iter().all(|part| signature("--words 20 --no-limit").contains(part)));
    for example in ["paper", "judgment"] {
        assert!(
            scratch
                .run(&["summarise", &harbour(), "--config", &project(&format!("configs/{example}.toml"))])
                .text()
                .contains("sea wall")
        );
    }
}

#[test]
fn bad_calls_exit_2_and_say_what_to_do() {
    let scratch = Scratch::new();
    scratch
        .write("a.txt", RIVER)
        .write("key.toml", "words = 5\n\nngarm = 2")
        .write("type.toml", "words = 'many'")
        .write("broken.toml", "\nwords =");
    let calls: [(&str, &[&str]); 10] = [
        ("--wrods 5", &["--words"]),
        ("--words 0", &["at least 1"]),
        ("--words 5 --bytes 9", &["--words", "--bytes"]),
        ("--ngram 5", &["1, 2, 3 or 4"]),
        ("--language xx", &["en, fr, de"]),
        ("--encoding klingon", &["windows-1252"]),
        ("--time-limit nan", &["--time-limit"]),
        ("--config key.toml", &["key.toml, line 3", "\"ngram\""]),
        ("--config type.toml", &["type.toml, line 1", "words"]),
        ("--config broken.toml", &["broken.toml, line 2"]),
    ];
    for (flags, phrases) in calls {
        scratch.run(&words(&format!("summarise a.txt {flags}"))).fails(2, phrases);
    }
}

#[test]
fn bad_files_exit_1_and_are_named() {
    let scratch = Scratch::new();
    scratch
        .write("binary.txt", b"\x7fELF\0\0\x01")
        .write("latin.txt", windows_1252("Une ligne.\nUn été chaud."));
    scratch.run(&["summarise", "missing.txt"]).fails(1, &["missing.txt", "no such file"]);
    scratch.run(&["summarise", "binary.txt"]).fails(1, &["binary.txt", "binary file"]);
    scratch.run(&["summarise", "latin.txt"]).fails(1, &["latin.txt, line 2", "--encoding"]);
}

#[test]
fn an_output_file_is_written_whole_or_not_at_all() {
    let scratch = Scratch::new();
    scratch.write("a.txt", RIVER).write("out.txt", "earlier");
    scratch.run(&words("summarise a.txt --words 2 -o out.txt")).fails(1, &["nothing fits"]);
    scratch.run(&words("summarise a.txt -o a.txt")).fails(2, &["one of the inputs"]);
    assert_eq!((scratch.read("out.txt"), scratch.read("a.txt")), ("earlier".to_owned(), RIVER.to_owned()));
    assert_eq!(scratch.run(&words("summarise a.txt --words 9 -o out.txt")).text(), "");
    assert_eq!(scratch.read("out.txt"), "The river flooded the old town on Monday night.\n");
}

#[test]
fn citations_and_explanations_give_the_evidence() {
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("Flood news\n\n{RIVER}"));
    assert_eq!(
        scratch.run(&words("summarise a.txt --words 9 --cite")).text(),
        "The river flooded the old town on Monday night. [a.txt, line 3]\n"
    );
    let run = scratch.run(&words("summarise a.txt --words 9 --explain --without minor"));
    for phrase in ["gap 0%", "for 9 words: ", "left out: ", "Passed over as headline", "would add"] {
        assert!(run.text().contains(phrase), "{phrase}: {}", run.stdout);
    }
}

#[test]
fn markup_stays_text_and_control_characters_stay_off_the_terminal() {
    let scratch = Scratch::new();
    let name = "<img src=x>\u{1b}[31m.txt";
    scratch.write(
        name,
        "The <script>alert(1)</script> tag \u{1b}[2J\u{9b}was found on the page. Nothing else was.",
    );
    let page = scratch.run(&["summarise", name, "--format=html", "--query=<b>tag</b>"]);
    assert!(
        ["<script", "<img", "<b>tag"].iter().all(|tag| !page.text().contains(tag))
            && page.stdout.contains("alert(1)")
    );
    for format in ["text", "json", "html"] {
        let run = scratch.run(&["summarise", name, "--cite", "--explain", "--format", format]);
        assert!(!run.text().contains(['\u{1b}', '\u{9b}']), "{format}");
    }
}

#[test]
fn help_completions_and_the_manual_name_the_flags() {
    for call in ["summarise --help", "completions bash", "completions zsh", "man"] {
        assert!(Scratch::new().run(&words(call)).text().contains("alternatives"), "{call}");
    }
}

#[test]
fn solve_answers_each_line_and_refuses_other_numbers() {
    let problem = |weights: &str, concept| {
        format!(
            r#"{{"id":"p","budget":4,"weights":{weights},"sentences":[{{"cost":2,"concepts":[0]}},{{"cost":2,"concepts":[{concept}]}}]}}"#
        )
    };
    let lines = [
        problem("[3,4.0]", 1),
        problem("[[3,2]]", 0),
        problem("[1.5]", 0),
        problem("[-1]", 0),
        problem("[1]", 7),
        problem("[9007199254740992,1]", 1),
    ];
    let run = Scratch::new().pipe(lines.join("\n"), &["solve", "-"]);
    run.fails(1, &["line 3", "whole number", "line 4", "out of range", "overflow"]);
    let results = run.json_lines();
    assert_eq!(
        results[0],
        json!({"id": "p", "selected": [0, 1], "objective": 7, "bound": 7, "status": "optimal"})
    );
    assert_eq!((&results[1]["objective"], &results[5]["line"], results.len()), (&json!(5), &json!(6), 6));
}

#[test]
fn the_signature_names_how_files_were_read() {
    let signature =
        |flags: &str| summarise(RIVER, &format!("--format json {flags}")).json()["signature"].to_string();
    assert!(signature("--encoding latin1 --read-as text").contains("|encoding:windows-1252|read-as:text|"));
    assert_eq!(signature("--encoding UTF8 --max-megabytes 5"), signature(""));

    let scratch = Scratch::new();
    scratch.write("c/a.txt", RIVER).run(&words("batch c -o out.jsonl")).text();
    scratch.run(&words("batch c -o out.jsonl --resume --read-as text")).fails(1, &["other settings"]);
}

#[cfg(unix)]
#[test]
fn a_broken_link_in_a_folder_is_named_and_costs_only_what_it_must() {
    let scratch = Scratch::new();
    let link = |target: &str, name: &str| std::os::unix::fs::symlink(target, scratch.path(name)).unwrap();
    let expected = scratch.write("c/a.txt", RIVER).run(&words("summarise c")).stdout;
    // An editor's lock, a picture, and a way back up.
    link("someone.123", "c/.#a.txt");
    link("gone.png", "c/photo.png");
    link(".", "c/here");
    assert_eq!(scratch.run(&words("summarise c")).text(), expected);

    link("moved.txt", "c/b.txt");
    scratch.run(&words("summarise c")).fails(1, &["c/b.txt", "broken link", "moved.txt"]);
    let run = scratch.run(&words("batch c"));
    run.fails(1, &["c/b.txt", "broken link", "1 of 2"]);
    assert_eq!(run.json_lines()[0]["summary"], expected.trim_end());
}

/// As compilers, `tput`, `grep` and `ls --hyperlink` write it.
fn coloured(text: &str) -> String {
    let text = text
        .replace("river", "\x1b[01;31m\x1b[Kriver\x1b[m\x1b[K")
        .replace("town", "to\x1b[38;5;208mwn\x1b(B\x1b[m");
    format!(
        "\x1b[32m{}\x1b[0m",
        text.replace(". ", ".\x1b[0m \x1b]8;;file:///a.b\x1b\\").replace("van", "van\x1b]8;;\x07")
    )
}

#[test]
fn a_file_with_colour_codes_is_read_like_a_clean_one() {
    for kind in
        ["text", "markdown", "html"].into_iter().filter(|&kind| kind == "text" || cfg!(feature = "formats"))
    {
        let flags = format!("--words 20 --format json --explain --read-as {kind}");
        assert_eq!(summarise(&coloured(RIVER), &flags).text(), summarise(RIVER, &flags).text());
    }
    assert_eq!(summarise("Press \x1b] then [32m to leave.", "").text(), "Press ] then [32m to leave.\n");
}

#[test]
fn a_string_with_colour_codes_gives_a_clean_summary_and_its_own_offsets() {
    let scratch = Scratch::new();
    let batch = |text: &str| {
        scratch.write("c.jsonl", json!({"text": text, "references": [RIVER]}).to_string());
        scratch.run(&words("batch c.jsonl --bytes 100 --explain --alternatives 1")).json()
    };
    let source = coloured(RIVER);
    let (clean, result) = (batch(RIVER), batch(&source));
    assert_eq!((&result["summary"], &result["objective"]), (&clean["summary"], &clean["objective"]));
    assert_eq!(result["documents"][0]["text"], source);
    let spans =
        ["/sentences", "/candidates", "/alternatives/0/sentences"].map(|list| result.pointer(list).unwrap());
    for span in spans.iter().flat_map(|list| list.as_array().unwrap()) {
        let text = &source[span["start"].as_u64().unwrap() as usize..span["end"].as_u64().unwrap() as usize];
        assert!(
            span["text"] == text && text.starts_with(char::is_uppercase) && text.ends_with('.'),
            "{span}"
        );
    }
    scratch.write("e.toml", "[[system]]\nname = 'o'\noracle = 1");
    scratch.run(&words("experiment e.toml --corpus c.jsonl --out out")).text();
    assert!(scratch.read("out/summaries.jsonl").contains("The river flooded the old town on Monday night."));
}
