//! Seeded fuzzing of the parsers that are ours. `COVSUM_FUZZ_ROUNDS` makes it longer.

use covsum::{Budget, ErrorKind, Language, Preset, Settings, Summariser};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

fn rounds(usual: u64) -> impl Iterator<Item = ChaCha8Rng> {
    let times: u64 = std::env::var("COVSUM_FUZZ_ROUNDS").map_or(1, |times| times.parse().unwrap());
    (0..usual * times).map(ChaCha8Rng::seed_from_u64)
}

/// Cuts, repeats and overwrites a few places.
fn mutated(original: &[u8], random: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..5) {
        let start = random.random_range(0..=bytes.len());
        let span = start..bytes.len().min(start + random.random_range(0..30));
        let replacement = match random.random_range(0..3) {
            0 => Vec::new(),
            1 => bytes[span.clone()].repeat(3),
            _ => vec![*b"<>/\"&;,\n\r{[.\xc3\0 9".choose(random).unwrap()],
        };
        bytes.splice(span, replacement);
    }
    bytes
}

#[track_caller]
fn assert_no_crash(run: &Run) {
    assert!(
        matches!(run.code, Some(0..=2))
            && !run.stderr.contains("panicked")
            && !run.stderr.contains("internal fault"),
        "{run:?}"
    );
}

#[test]
fn any_text_gives_a_summary_within_budget_or_an_error() {
    let pieces = "The|cat sat on the mat|He|But|Il|Attendu que|Mme|art|é|e\u{301}|ﬁ|İ|ß|中|3|1°/|(a)|Photo|By|Annex|.|. |. |…|?|!|;|: |,|«|»|\"|''|``|(|)|[|]|-|•|#|==| | | | |\n|\n\n|\r\n|\t|\u{a0}|\u{ad}|\u{feff}|\u{2028}|\u{1b}|\u{1b}[1;32m|²|’|🎉|❤️|Chair: |0:12|\n1. |\n2. |Fed|Id|§";
    let pieces: Vec<_> = pieces.split('|').collect();
    let (mut tried, mut summarised) = (0, 0);
    for mut random in rounds(3000) {
        let random = &mut random;
        let mut text =
            |_| (0..random.random_range(0..90)).map(|_| *pieces.choose(random).unwrap()).collect::<String>();
        let texts = [0, 1].map(&mut text);
        let bytes = random.random_range(1..200);
        let settings =
            Settings::new().explain().budget(Budget::Bytes(bytes)).ngram(random.random_range(1..=4));
        let settings = settings
            .language(*[Language::English, Language::French, Language::German].choose(random).unwrap());
        let settings = match random.random_range(0..5) {
            0 => settings.preset(Preset::Paper),
            1 => settings.query("cat é").known("He cat sat").alternatives(1),
            2 => settings.one_per_line().include("cat").max_per_document(2),
            _ => settings,
        };
        tried += 1;
        match Summariser::new(settings).unwrap().summarise(&texts.clone().map(Into::into)) {
            Ok(summary) => {
                summarised += 1;
                assert!((1..=bytes).contains(&summary.text.len()), "{texts:?}");
                for sentence in &summary.sentences {
                    assert_eq!(texts[sentence.document][sentence.start..sentence.end], sentence.text);
                }
            }
            Err(error) => {
                use ErrorKind::{Infeasible, NoSentences, NothingFits};
                assert!(matches!(error.kind(), Infeasible | NoSentences | NothingFits), "{error}: {texts:?}");
            }
        }
    }
    assert!(4 * summarised >= 3 * tried, "only {summarised} of {tried} texts gave a summary");
}

#[test]
fn damaged_files_never_crash_a_command() {
    let read = |path: String| std::fs::read(path).unwrap();
    let mut targets = vec![
        ("c.xml", "rouge -n 2 -a c.xml", read(fixture("rouge/config/config.xml"))),
        (
            "peers/1.1.html",
            "rouge -n 2 -w 1.2 -b 30 config.xml 1",
            read(fixture("rouge/config/peers/1.1.html")),
        ),
        (
            "c.csv",
            "batch c.csv --group-column g",
            b"Title\r\nid;g;text\r\n1;a;\"Cats\nnap.\"\r\n2;a;Oil rose.\r\n".to_vec(),
        ),
        ("c.txt", "batch c.txt", read(fixture("tables/plain-quotes.tsv"))),
        ("s.csv", "batch s.csv", read(fixture("tables/written-by-spark.csv"))),
        ("c.jsonl", "batch c.jsonl", read(project("corpora/sample/graded.jsonl"))),
        (
            "n/docs/d30001t/A.01",
            "batch n",
            b"<DOC>\n<TEXT>\n<P>Cats &amp; dogs &#233; nap.</P>\n   Oil rose.</TEXT></DOC>".to_vec(),
        ),
        ("e.toml", "experiment e.toml --out out", read(project("configs/ranking-against-ilp.toml"))),
    ];
    if cfg!(feature = "formats") {
        targets.extend([
            ("a.pdf", "summarise a.pdf", read(fixture("article/article.pdf"))),
            ("a.vtt", "summarise a.vtt --cite", read(fixture("faults/talk.vtt"))),
            ("a.html", "summarise a.html", read(fixture("article/article.html"))),
        ]);
    }
    let scratch = Scratch::copy_of("rouge/config");
    let (mut accepted, mut refused) = (0, 0);
    for mut random in rounds(40) {
        for (name, call, original) in &targets {
            let run = scratch.write(name, mutated(original, &mut random)).run(&words(call));
            assert_no_crash(&run);
            *if run.code == Some(0) { &mut accepted } else { &mut refused } += 1;
        }
    }
    assert!(accepted >= 50 && refused >= 50, "{accepted} files were accepted and {refused} refused");
}

/// Parts are damaged before they are packed, or the checksum would be all that is tried.
#[cfg(feature = "formats")]
#[test]
fn damaged_documents_are_read_or_refused() {
    use crate::formats::make::zipped;
    let parts_of = |name: &str| {
        let mut archive = zip::ZipArchive::new(std::fs::File::open(fixture(name)).unwrap()).unwrap();
        let parts = (0..archive.len()).filter_map(|index| {
            let part = archive.by_index(index).unwrap();
            Some((
                part.name().ok()?.to_string(),
                std::io::read_to_string(part).ok().filter(|xml| xml.len() < 30_000)?,
            ))
        });
        parts.collect::<Vec<_>>()
    };
    let packages = ["faults/book.epub", "faults/superscript.docx"].map(|name| (name, parts_of(name)));
    let names = "talk.srt talk.vtt reply.eml reply.txt formula.html html-blocks.md line-numbers.pdf letter-spacing.pdf ghostscript.pdf";
    let files: Vec<_> = names
        .split(' ')
        .map(|name| (name, std::fs::read(fixture(&format!("faults/{name}"))).unwrap()))
        .collect();
    let summariser =
        Summariser::new(Settings::new().language(Language::English).budget(Budget::Words(30))).unwrap();
    let (mut accepted, mut refused) = (0, 0);
    for mut random in rounds(150) {
        let mut damaged: Vec<_> =
            files.iter().map(|(name, bytes)| (*name, mutated(bytes, &mut random))).collect();
        let mailbox = [b"From a Tue Apr  3 11:00:00 2029\n", &*damaged[2].1, b"\n"].concat().repeat(2);
        damaged.push(("a.mbox", mutated(&mailbox, &mut random)));
        for (name, parts) in &packages {
            let victim = random.random_range(0..parts.len());
            let changed =
                String::from_utf8_lossy(&mutated(parts[victim].1.as_bytes(), &mut random)).into_owned();
            let mut parts: Vec<_> = parts.iter().map(|(name, xml)| (&**name, &**xml)).collect();
            parts[victim].1 = &changed;
            damaged.push((name, zipped(&parts)));
        }
        for (name, bytes) in damaged {
            match summariser
                .reader()
                .read_bytes(name, &bytes)
                .and_then(|documents| summariser.summarise(&documents))
            {
                Ok(_) => accepted += 1,
                // These are the words for a panic that was caught.
                Err(error) if error.message().contains("uses something") => {
                    panic!("{name}: {}", bytes.escape_ascii())
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(accepted >= 500 && refused >= 100, "{accepted} files were accepted and {refused} refused");
}

#[test]
fn any_tree_of_folders_is_read_or_refused() {
    let names = [
        "docs",
        "models",
        "topics",
        "summary",
        "Corpus_RPM2_documents",
        "references",
        "d30001t",
        "D0801A-A",
        "é",
        "D",
        "a.b",
    ];
    let files = [
        "a.txt",
        "T01_C1_01.txt",
        "_",
        "D30001.M.100.T.A",
        "é.M.é",
        "x.txt.data",
        "reference",
        "a.1.gold",
        "d-.m.1",
    ];
    let mut read = 0;
    for mut random in rounds(60) {
        let scratch = Scratch::new();
        for _ in 0..random.random_range(1..7) {
            let folders: String = (0..random.random_range(0..3))
                .map(|_| format!("{}/", names.choose(&mut random).unwrap()))
                .collect();
            scratch.write(&format!("c/{folders}{}", files.choose(&mut random).unwrap()), "The cats nap.");
        }
        let run = scratch.run(&["batch", "c"]);
        assert_no_crash(&run);
        read += usize::from(run.code == Some(0));
    }
    assert!(read >= 20, "only {read} trees were read");
}
