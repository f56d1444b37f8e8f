//! Input past the stated limits.

use std::io::Write;

use super::make::*;
use crate::support::*;

/// The shell's limits end the run if it takes much memory or processor time.
pub fn capped(scratch: &Scratch, megabytes: usize, call: &str) -> Run {
    let line = format!("ulimit -d {megabytes}000 -t 60; exec \"$0\" {call} --threads 1");
    let mut shell = std::process::Command::new("bash");
    Run::of(
        shell
            .args(["-c", &line, env!("CARGO_BIN_EXE_covsum")])
            .current_dir(scratch.path(""))
            .output()
            .unwrap(),
    )
}

#[test]
fn input_past_a_limit_is_refused_under_a_cap() {
    let scratch = Scratch::new();
    let gigabytes = gzipped(vec![b'a'; 10_000_000]).repeat(400);
    let mut packer = flate2::write::ZlibEncoder::new(
        b"%PDF-1.4\n1 0 obj << >> stream\n".to_vec(),
        flate2::Compression::fast(),
    );
    packer.write_all(&vec![b' '; 3_000_000]).unwrap();
    scratch
        .write("bomb.txt.gz", &gigabytes)
        .write("bomb.jsonl.gz", &gigabytes)
        .write("bomb.pdf", packer.finish().unwrap());
    scratch
        .write("bomb.docx", docx(&" ".repeat(3_000_000)))
        .write("deep.docx", docx(&"<w:p>".repeat(200_000)))
        .write("deep.html", "<div>".repeat(200_000));
    scratch.write("deep.xml", "<EVAL>".repeat(200_000));
    scratch.write("lines.txt", "-\n".repeat(3_000_001)).write("lines.md", "\n".repeat(3_000_001));
    scratch
        .write("lines.eml", format!("Subject: a{}a", "\n".repeat(3_000_001)))
        .write("lines.srt", "1\n".repeat(3_000_001));
    scratch
        .write("empty.html", "<p>".repeat(1_000_001))
        .write("empty.docx", docx(&"<w:p/>".repeat(3_000_001)));
    scratch
        .write("bomb.epub", epub("a b", [&" ".repeat(1_500_000); 2].map(|chapter| &**chapter)))
        .write("deep.epub", epub("a", [&"<div>".repeat(300), ""]));
    scratch.write("forms.pdf", pdf_with(&["/Form Do ".repeat(100_000)], &"q Q ".repeat(100_000), "", &[]));
    std::fs::File::create(scratch.path("huge.txt")).unwrap().set_len(1 << 33).unwrap();
    let calls = [
        ("summarise huge.txt", "--max-megabytes"),
        ("summarise bomb.txt.gz", "--max-megabytes"),
        ("batch bomb.jsonl.gz", "--max-megabytes"),
        ("summarise bomb.pdf --max-megabytes 2", "--max-megabytes"),
        ("summarise bomb.docx --max-megabytes 2", "--max-megabytes"),
        ("summarise lines.txt", "--max-megabytes"),
        ("summarise lines.md", "--max-megabytes"),
        ("summarise lines.eml", "--max-megabytes"),
        ("summarise lines.srt", "--max-megabytes"),
        ("summarise empty.html", "--max-megabytes"),
        ("summarise empty.docx", "--max-megabytes"),
        ("summarise forms.pdf", "--max-megabytes"),
        ("summarise bomb.epub --max-megabytes 2", "--max-megabytes"),
        ("summarise deep.epub", "--max-nesting"),
        ("summarise deep.docx", "--max-nesting"),
        ("summarise deep.html", "--max-nesting"),
        ("rouge -a deep.xml", "--max-nesting"),
    ];
    for (call, flag) in calls {
        capped(&scratch, 500, call).fails(1, &[flag]);
    }
    scratch.write("a.html", "<div>".repeat(300) + "The cats nap.");
    assert_eq!(scratch.run(&words("summarise a.html --max-nesting 400")).text(), "The cats nap.\n");
}
