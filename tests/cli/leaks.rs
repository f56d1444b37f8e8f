//! What is made to be sent on has no excluded text and no folder's name. The texts are model-written.

use crate::support::*;

const MEMO: &str = "Project ZORBLAT\n\nThe board decided on Monday that the ward will close in June.\n\n\
                    Costs of Zorblat\n\nThe hospital will hire twelve new nurses before the end of the year, at a cost of two million pounds.\n\n\
                    The code name is Zor**blat** and it must not be shared with staff.\n\n\
                    Zorblat was named by the chairman after his first boat. Patients will move to the new wing in the autumn.";

#[test]
fn excluded_text_is_in_no_format() {
    let scratch = Scratch::new();
    scratch.write("zorblat-memo.txt", MEMO).copy(&fixture("kinds"), "kinds");
    for others in ["", "kinds/en-india.txt"] {
        for flags in ["", "--words 30", "--words 30 --alternatives 1 --query zorblatish"] {
            for format in ["markdown", "markdown --explain", "html"] {
                let call = format!(
                    "summarise zorblat-memo.txt {others} --exclude zorblat --format {format} {flags}"
                );
                let run = scratch.run(&words(&call));
                assert!(!run.text().to_lowercase().contains("blat"), "{call}: {}", run.stdout);
            }
        }
    }
    let summary = scratch.run(&words("summarise zorblat-memo.txt --exclude zorblat --format json")).json();
    assert!(
        summary["documents"][0]["title"].is_null()
            && !summary["sentences"].to_string().to_lowercase().contains("blat")
    );
    let page = scratch.run(&words("summarise zorblat-memo.txt --exclude zorblat --words 15 --format html"));
    assert!(page.text().contains("[…]") && page.text().contains("Patients will move"));
}

#[test]
fn trim_finds_excluded_text_behind_markup_and_in_a_definition() {
    let text = "# Memo\n\nThe ward will close.\n\nThe name is Zor**blat** here.\n\nRead [the report][r].\n\n[r]: https://example.org/zorblat\n";
    assert_eq!(
        Scratch::new().pipe(text, &words("trim --exclude zorblat")).text(),
        "# Memo\n\nThe ward will close.\n\n[…]\n"
    );
}

#[test]
fn a_brief_and_a_page_name_only_the_folders_that_tell_files_apart() {
    let scratch = Scratch::new();
    let ruling = std::fs::read(fixture("kinds/en-india.txt")).unwrap();
    scratch
        .write("hartley/2023/a.txt", "Six boats sank in the harbour.")
        .write("hartley/2024/a.txt", ruling)
        .write("hartley/empty.txt", "");
    for format in ["markdown", "markdown --explain", "html"] {
        let all = scratch.run(&words(&format!("summarise hartley --words 900 --format {format}")));
        assert!(
            ["2023/a.txt", "2024/a.txt", "empty.txt: it has no text"]
                .iter()
                .all(|name| all.text().contains(name))
        );
        let one = scratch.run(&words(&format!("summarise hartley/2024 --format {format}")));
        assert!(
            !all.text().contains("hartley") && one.text().contains("a.txt") && !one.text().contains("2024/")
        );
    }
    for flags in ["--cite", "--format json"] {
        assert!(
            scratch
                .run(&words(&format!("summarise hartley/2023 {flags}")))
                .text()
                .contains("hartley/2023/a.txt")
        );
    }
}
