//! `--format markdown`, and the same parts on the page.

use crate::support::*;

fn headings(brief: &str) -> Vec<&str> {
    brief.lines().filter_map(|line| line.strip_prefix("## ")).collect()
}

#[test]
fn a_brief_has_every_line_once_under_the_parts_of_its_kind() {
    let cases: [(&str, &[&str]); 5] = [
        ("en-us-state.txt", &["Decision", "The case", "Reasons"]),
        ("fr-cassation.txt", &["Décision", "L'affaire", "Motifs"]),
        ("en-paper.txt", &["Aim and method", "Findings"]),
        ("en-meeting.txt", &["Decided", "To do", "Discussed"]),
        ("en-story.txt", &[]),
    ];
    for (file, parts) in cases {
        let brief = summarise_kind(file, "--words 150 --format markdown").text().replace('\\', "");
        assert_eq!(headings(&brief), parts, "{brief}");
        let plain = summarise_kind(file, "--words 150");
        assert_eq!(brief.lines().filter(|line| line.starts_with("- ")).count(), plain.text().lines().count());
        assert!(plain.text().lines().all(|line| brief.contains(&format!("- {line} ("))), "{brief}");
    }
}

#[test]
fn the_page_has_the_same_parts_and_labels() {
    let page = summarise_kind("en-echr.txt", "--words 150 --format html");
    for phrase in [">Decision<", ">Reasons<", "[Ruling]"] {
        assert!(page.text().contains(phrase), "{phrase}");
    }
}

#[test]
fn several_judgments_each_have_their_own_part_and_outcome() {
    let flags = format!("{} --words 150 --format markdown", fixture("kinds/en-supreme-majority.txt"));
    let run = summarise_kind("en-us-state.txt", &flags);
    let parts: Vec<_> = run.text().split("\n## ").skip(1).collect();
    assert!(
        matches!(parts[..], [first, second] if first.contains("We vacate") && second.contains("We would allow"))
    );
}

#[test]
fn a_brief_carries_its_warnings() {
    let brief =
        summarise_kind("en-us-state.txt", "--words 60 --exclude vacate --exclude remanded --format markdown");
    assert!(brief.text().contains("the outcome is not in the summary"), "{brief:?}");
}

#[test]
fn a_french_brief_has_french_citations_and_notes_but_its_json_does_not() {
    let run = |format| summarise_kind("fr-cassation.txt", &format!("--query zèbres --format {format}"));
    for format in ["markdown", "html"] {
        let brief = run(format);
        for phrase in ["paragraphe ", "Remarque", "aucun mot de la question"] {
            assert!(brief.text().contains(phrase), "{phrase}: {brief:?}");
        }
        assert!(!brief.text().contains("paragraph "), "{brief:?}");
    }
    let json = run("json");
    assert!(json.text().contains("nothing seems to answer") && json.text().contains("\"paragraph "));
}

#[test]
fn a_brief_beside_its_source_is_replaced_and_not_read() {
    let scratch = Scratch::new();
    scratch.write("case/judgment.txt", std::fs::read(fixture("kinds/en-india.txt")).unwrap());
    let write = || {
        scratch.run(&words("summarise case --format markdown -o case/brief.md")).text();
        scratch.read("case/brief.md")
    };
    assert_eq!(write(), write());
}
