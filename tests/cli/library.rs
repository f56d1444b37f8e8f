//! Documents from bytes and from blocks, and progress.

use covsum::select::Search;
use covsum::{
    Block, BlockKind, Budget, Document, ErrorKind, Preset, Progress, Reader, Settings, Stage, Summariser,
};

use crate::support::*;

#[cfg(feature = "formats")]
#[test]
fn bytes_give_the_document_that_their_file_does() {
    let mut compared = 0;
    for entry in std::fs::read_dir(fixture("article")).unwrap() {
        let path = entry.unwrap().path();
        let (Ok(from_file), bytes) = (Reader::new().read(&path), std::fs::read(&path).unwrap()) else {
            continue;
        };
        assert_eq!(Reader::new().read_bytes(&path, &bytes).unwrap(), from_file);
        assert_eq!(Reader::new().read_bytes(&path, gzipped(&bytes)).unwrap(), from_file);
        compared += 1;
    }
    assert!(compared >= 4, "only {compared} files were compared");
    let unnamed = Reader::new().read_bytes("upload", std::fs::read(fixture("article/article.pdf")).unwrap());
    assert_eq!(unnamed.unwrap()[0].blocks()[0].page, Some(1));
}

#[test]
fn bytes_keep_to_the_readers_encoding_and_limits() {
    let latin = windows_1252("Un\ncafé.");
    let refusal = Reader::new().read_bytes("a.txt", &latin).unwrap_err();
    assert_eq!(
        (refusal.kind(), refusal.path(), refusal.line()),
        (ErrorKind::Input, Some("a.txt".as_ref()), Some(2))
    );
    assert_eq!(Reader::new().encoding("latin1").read_bytes("a.txt", &latin).unwrap()[0].text(), "Un\ncafé.");
    let large = "a".repeat(1_000_001);
    for bytes in [gzipped(&large), large.into_bytes()] {
        assert_eq!(
            Reader::new().max_megabytes(1).read_bytes("a.txt", bytes).unwrap_err().kind(),
            ErrorKind::TooLarge
        );
    }
}

/// Each block's level, number and speaker, with `-` for none.
fn marks(document: &Document) -> Vec<String> {
    let marks = |block: Block| {
        assert!(document.text()[block.start..].starts_with(&block.text));
        [block.level.map(|level| level.to_string()), block.number, block.speaker]
            .map(|mark| mark.unwrap_or("-".into()))
            .join(" ")
    };
    document.blocks().into_iter().map(marks).collect()
}

#[test]
fn plain_text_shows_its_levels_numbers_and_speakers() {
    let judgment = "# Judgment\n\n=== 3.1 The facts ===\n\n[12] It ended.\n\n(a) It was late.\n\nM. Roy left.\n\n12 men left.";
    assert_eq!(marks(&judgment.into()), ["1 - -", "3 3.1 -", "- 12 -", "- a -", "- - -", "- - -"]);
    let minutes = "Chair: Shall we vote?\nMs Roy : Yes.\nThe room was silent.\nChair: It is carried.";
    assert_eq!(marks(&minutes.into()), ["- - Chair", "- - Ms Roy", "- - Ms Roy", "- - Chair"]);
    let debate = "M. Roy : Votons.\n\nM. Blanc : Oui.\n\nM. Roy : Adopté.";
    assert_eq!(marks(&debate.into()), ["- - M. Roy", "- - M. Blanc", "- - M. Roy"]);
    let mail = "From: The clerk.\nSubject: The vote.\nIt is carried.";
    assert_eq!(marks(&mail.into()), ["- - -"; 3]);
}

#[cfg(feature = "formats")]
#[test]
fn markup_gives_levels_and_numbers() {
    let read = |name, markup: &str| marks(&Reader::new().read_bytes(name, markup).unwrap()[0]);
    let markdown =
        "# Lease\n\n### Terms\n\n4. Rent is due.\n   - It is paid.\n4.\n4. Keys go back.\n\nThat is all.";
    let html = "<article><h1>Lease</h1><h3>Terms</h3><ol start=4><li><p>Rent is due.</p><ul><li>It is paid.</ul>\
                <li><li>Keys go back.</ol><p>That is all.</p></article>";
    let expected = ["1 - -", "3 - -", "- 4 -", "- - -", "- 6 -", "- - -"];
    assert_eq!(read("a.md", markdown), expected);
    assert_eq!(read("a.html", html), expected);
    assert_eq!(
        read("b.html", "<ol reversed><li>One.<li>Two.</ol><ol type=a><li>Three.</ol>"),
        ["- 2 -", "- 1 -", "- a -"]
    );
    assert_eq!(marks(&Reader::new().read(fixture("article/article.docx")).unwrap()[0])[0], "1 - -");
}

fn minutes() -> Document {
    Document::from_blocks([
        Block::heading(2, "The new ferry for the island").numbered("3").on_page(7),
        Block::paragraph(
            "The new ferry will cost four million pounds.\nThe island needs the new ferry by May.",
        )
        .spoken_by("Ms Roy: "),
        Block::paragraph(" \u{a0}").numbered("4").spoken_by("Nobody"),
        Block::paragraph("Clerk: The vote on the ferry is \u{1b}[1mcarried\u{1b}[0m.")
            .spoken_by("Clerk")
            .on_page(8),
        Block::new(BlockKind::TableRow, "For | 9. Against | 2."),
    ])
}

#[test]
fn blocks_come_back_as_they_were_given() {
    assert_eq!(marks(&minutes()), ["2 3 -", "- - Ms Roy", "- - Clerk", "- - -"]);
    assert_eq!(Document::from_blocks(minutes().blocks()).blocks(), minutes().blocks());
    let nothing = Summariser::new(Settings::new()).unwrap().summarise(&[Document::from_blocks([])]);
    assert_eq!(nothing.unwrap_err().kind(), ErrorKind::NoSentences);
}

#[test]
fn a_speaker_is_printed_within_the_budget_and_only_by_the_default_preset() {
    let summarise = |settings| Summariser::new(settings).unwrap().summarise(&[minutes()]).unwrap();
    let whole = summarise(Settings::new());
    let lines: Vec<_> = whole.text.lines().collect();
    assert_eq!(
        lines[2..],
        [
            "Ms Roy: The island needs the new ferry by May.",
            "Clerk: The vote on the ferry is carried.",
            "For | 9. Against | 2."
        ]
    );
    let second = &whole.sentences[1];
    assert_eq!((second.label.as_deref(), &*second.place), (Some("Ms Roy:"), "page 7"));
    assert_eq!(minutes().text()[second.start..second.end], second.text);
    assert!(!summarise(Settings::new().preset(Preset::Paper)).text.contains("Roy"));

    for words in 8..whole.size.words {
        assert!(summarise(Settings::new().budget(Budget::Words(words))).size.words <= words);
    }
    for bytes in 45..whole.size.bytes {
        assert!(summarise(Settings::new().budget(Budget::Bytes(bytes))).size.bytes <= bytes);
    }
}

#[test]
fn a_label_is_part_of_its_line_for_duplicates_demands_and_percentages() {
    let votes =
        ["Ann", "Bob", "Ann"].map(|name| Block::paragraph("I vote for the new ferry.").spoken_by(name));
    let summary = |settings| {
        Summariser::new(settings).unwrap().summarise(&[Document::from_blocks(votes.clone())]).unwrap().text
    };
    let [ann, bob] = ["Ann: I vote for the new ferry.", "Bob: I vote for the new ferry."];
    assert_eq!(summary(Settings::new()), format!("{ann}\n{bob}"));
    assert_eq!(summary(Settings::new().exclude("bob")), ann);
    assert_eq!(summary(Settings::new().include("Bob:").budget(Budget::Words(7))), bob);
    assert_eq!(summary(Settings::new().budget(Budget::Percent(34.0))), ann);
    assert_eq!(summary(Settings::new().preset(Preset::Paper)), "I vote for the new ferry.");
}

#[test]
fn progress_names_each_stage_and_never_gives_a_false_bound() {
    let documents = Reader::new().read(harbour()).unwrap();
    let settings =
        Settings::new().budget(Budget::Words(150)).explain().alternatives(1).search(Search::new().no_limit());
    let summariser = Summariser::new(settings).unwrap();
    let mut reports: Vec<Progress> = Vec::new();
    let summary = summariser.summarise_with_progress(&documents, |progress| reports.push(progress)).unwrap();
    assert_eq!(summary.text, summariser.summarise(&documents).unwrap().text);

    let mut stages: Vec<_> = reports.iter().map(|progress| progress.stage).collect();
    stages.dedup();
    use Stage::*;
    assert_eq!(stages, [Analysing, Screening, Weighing, Searching, Explaining, FindingAlternatives]);
    reports.retain(|progress| progress.bound.is_some());
    assert!(reports.iter().all(|progress| progress.bound >= Some(summary.objective)));
    assert!(reports.is_sorted_by(|earlier, later| earlier.bound >= later.bound));
    assert!(reports[0].gap() > Some(0.0), "{reports:?}");
    assert_eq!(
        reports.last().map(|last| (last.objective, last.gap())),
        Some((Some(summary.objective), Some(0.0)))
    );
}
