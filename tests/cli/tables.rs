//! Tables as different programs write them: their quotation marks, and their names.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::support::*;

/// Each record's text as it was read.
#[track_caller]
fn texts(run: &Run) -> Vec<String> {
    run.text();
    run.json_lines()
        .iter()
        .map(|result| result["documents"][0]["text"].as_str().unwrap().to_owned())
        .collect()
}

fn batch(name: &str, table: impl AsRef<[u8]>, flags: &str) -> Run {
    Scratch::new().write(name, table).run(&words(&format!("batch {name} --explain --language en {flags}")))
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("tables/{name}"))).unwrap()
}

#[test]
fn tabs_without_quoting_keep_their_rows_and_marks() {
    let table = String::from_utf8(sample("plain-quotes.tsv")).unwrap();
    let cells: Vec<_> = table.lines().skip(1).map(|line| line.split_once('\t').unwrap().1).collect();
    assert_eq!(cells.len(), 5);
    assert_eq!(texts(&batch("t.tsv", &table, "")), cells);
    assert_eq!(texts(&batch("t.csv", format!("text\n{}", cells.join("\n")), "")), cells);
}

#[test]
fn sparks_backslashes_are_read() {
    let read = texts(&batch("t.csv", sample("written-by-spark.csv"), ""));
    assert!(read[0].starts_with("The minister said \"we will rebuild, and soon\" on Thursday. A storm"));
    assert_eq!(read[1..], ["He called it \"a disaster\" on Tuesday at the harbour."]);
    // To a spreadsheet a backslash is text, even before a mark.
    assert_eq!(
        texts(&batch("t.csv", "id,text\n1,\"See C:\\\"\n2,\"A \\\"\"b\"\"\"", "")),
        ["See C:\\", "A \\\"b\""]
    );
}

#[test]
fn a_value_is_not_taken_for_the_header() {
    for posts in [
        "id,type,body\n1,image,Cats nap.\n2,text,Dogs bark\n3,video,Owls hoot.",
        ",type,body\n0,text,Dogs bark\n1,video,Owls hoot.",
        "who,type,body\nx,text,Dogs bark.\ny,text,ok\nz,video,Owls hoot.",
    ] {
        batch("t.csv", posts, "").fails(1, &["no header row", "--text-column"]);
        assert_eq!(texts(&batch("t.csv", posts, "--text-column body")).last().unwrap(), "Owls hoot.");
    }
    for above in
        ["Exported,2024-01-31\nRows,1\nname,text\n", "Sales,,\nname,text,2024\n", "Text,\nname,text\n"]
    {
        assert_eq!(texts(&batch("t.csv", format!("{above}a,Cats nap."), "")), ["Cats nap."]);
    }
}

#[test]
fn a_table_is_known_whatever_its_name() {
    let table = sample("excel-unicode-text.txt");
    let expected = batch("t.tsv", &table, "");
    assert!(texts(&expected)[0].starts_with("A storm closed"));
    assert_eq!(batch("t.txt", &table, "").text(), expected.text());
    assert_eq!(
        Scratch::new().pipe(&table, &words("batch - --explain --language en")).text(),
        expected.text()
    );
    for above in ["\t\r\n\t\r\n", "[Export]\r\n"] {
        assert_eq!(texts(&batch("t.txt", format!("{above}id\ttext\r\n1\tCats nap."), "")), ["Cats nap."]);
    }
    batch("t.txt", "\n", "").fails(1, &["no records"]);
    batch("t.txt", "id\tbody\n1\tCats nap.", "").fails(1, &["t.txt", "--text-column"]);

    let json_after_junk = batch("t.txt", "junk\n{\"text\": \"Cats nap.\"}", "");
    json_after_junk.fails(1, &["line 1"]);
    assert_eq!(json_after_junk.json_lines()[1]["summary"], "Cats nap.");
}

#[test]
fn doubtful_quoting_is_refused_until_it_is_named() {
    let two_readings = "id\ttext\n1\t\"The wall is gone.\n2\tIt is over.\"\n";
    batch("t.tsv", two_readings, "").fails(1, &["line 2", "up to 3", "--quoting none"]);
    assert_eq!(
        texts(&batch("t.tsv", two_readings, "--quoting none")),
        ["\"The wall is gone.", "It is over.\""]
    );
    assert_eq!(
        texts(&batch("t.tsv", two_readings, "--quoting doubled")),
        ["The wall is gone.\n2\tIt is over."]
    );
    assert_eq!(texts(&batch("t.tsv", "id\ttext\n1\t\"One.\n\tTwo.\"\n", "")), ["One.\n\tTwo."]);

    let stray = batch("t.csv", "id,text\n1,\"Gone.\n2,Over\" he said.\n3,\"Yes, \"\"it\"\" is.\" \n", "");
    stray.fails(1, &["line 2", "runs on to line 3", "1 of 2"]);
    assert_eq!(stray.json_lines()[1]["summary"], "Yes, \"it\" is.");
}

#[test]
fn marks_that_come_after_the_opening_are_never_misread() {
    for (separator, last_row, way) in
        [(",", r#""He said \"no\" twice.""#, "backslash"), ("\t", r#""No" he said."#, "none")]
    {
        let filler = format!("1{separator}{}\n", "Cats nap. ".repeat(1000)).repeat(7);
        let table = format!("id{separator}text\n{filler}2{separator}{last_row}\n");
        batch("t.csv", &table, "").fails(1, &["line 9", &format!("--quoting {way}"), "1 of 8"]);
        let scratch = Scratch::new();
        scratch.write("t.csv", table).write("c.toml", format!("quoting = '{way}'"));
        assert!(
            texts(&scratch.run(&words("batch t.csv --config c.toml --explain")))[7]
                .to_lowercase()
                .contains("\"no\" ")
        );
        covsum::Settings::from_file(scratch.path("c.toml")).unwrap();
    }
}

#[test]
fn what_a_writer_quotes_comes_back_as_it_was_with_its_line() {
    let pieces = ["cats", " ", "\"", "\"\"", ",", ";", "\n", "\\", "\\\"", "é"];
    for seed in 0..60 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut cell = |_| {
            let middle: String =
                (0..random.random_range(0..8)).map(|_| *pieces.choose(random).unwrap()).collect();
            format!("A{middle} \"z\" z")
        };
        let cells = [0; 5].map(&mut cell);
        let (separator, line_break) =
            (*[",", ";", "\t"].choose(random).unwrap(), *["\n", "\r\n", "\r"].choose(random).unwrap());
        let is_spark = random.random();
        let quoted = |cell: &String| match is_spark {
            true => format!("\"{}\"{separator}x", cell.replace('\\', "\\\\").replace('"', "\\\"")),
            false => format!("\"{}\"{separator}x", cell.replace('"', "\"\"")),
        };
        let rows: Vec<_> =
            [format!("text{separator}other")].into_iter().chain(cells.iter().map(quoted)).collect();
        let run = batch("t.csv", rows.join(line_break), "");
        assert_eq!(texts(&run), cells, "seed {seed}");
        let line_of = |row: usize| Value::from(1 + rows[..=row].join("\n").lines().count());
        assert!(
            run.json_lines().iter().enumerate().all(|(row, result)| result["id"] == line_of(row)),
            "seed {seed}"
        );
    }
}
