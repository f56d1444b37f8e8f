//! No run destroys an input, and two runs never mix their output.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;

use crate::support::*;

const RECORD: &str = "{\"id\": 1, \"text\": \"The cats nap.\", \"references\": [\"The cats nap.\"]}\n";
const LEAD: &str = "[[system]]\nname = 'lead'\n";

/// Three articles in `folder`, and the sample corpus in `corpus`.
fn articles() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&harbour(), "folder").copy(&project("corpora/sample/en"), "corpus");
    scratch
}

/// Asserts that the call is refused for `victim`'s sake, and leaves it as it was.
#[track_caller]
fn assert_spares(scratch: &Scratch, call: &str, victim: &str, advice: &str) {
    let before = scratch.read(victim);
    scratch.run(&words(call)).fails(2, &["one of the inputs", advice]);
    assert_eq!(scratch.read(victim), before, "{call}");
}

#[test]
fn no_command_writes_over_a_file_that_it_reads() {
    let scratch = articles();
    let model = scratch.run(&words("train corpus")).stdout;
    scratch.write("model.json", model).write("c.toml", "known = 'x.txt'").write("x.txt", "Rain fell.");
    scratch.write("c.jsonl", RECORD).write("sums/a.out", "cats").write("refs/a.ref", "cats nap");
    scratch.write("wordnet/noun.exc", "geese goose");
    let calls = [
        ("summarise folder", "folder/1.txt"),
        ("summarise folder/ x.txt", "./folder/../folder/2.txt"),
        ("summarise folder --known x.txt", "x.txt"),
        ("summarise x.txt --known folder", "folder/3.txt"),
        ("summarise folder --config c.toml", "c.toml"),
        ("summarise folder --config c.toml", "x.txt"),
        ("summarise folder --stop-words x.txt", "x.txt"),
        ("summarise folder --model model.json", "model.json"),
        ("batch folder", "folder/1.txt"),
        ("batch corpus", "corpus/references/harbour.1.txt"),
        ("batch c.jsonl --resume", "c.jsonl"),
        ("batch c.jsonl --known x.txt", "x.txt"),
        ("batch c.jsonl --config c.toml", "c.toml"),
        ("train corpus", "corpus/documents/harbour/1.txt"),
        ("train corpus --utility max-adw --wordnet wordnet", "wordnet/noun.exc"),
        ("rouge sums refs", "sums/a.out"),
        ("rouge sums/a.out refs", "refs/a.ref"),
    ];
    for (call, victim) in calls {
        assert_spares(&scratch, &format!("{call} -o {victim}"), victim, "--overwrite");
    }
    let configured = Scratch::copy_of("rouge/config");
    for victim in ["config.xml", "peers/2.1.txt", "models/2.A.txt"] {
        assert_spares(&configured, &format!("rouge -n 1 -a config.xml -o {victim}"), victim, "--overwrite");
    }
}

#[test]
fn overwrite_lifts_the_guard() {
    let scratch = articles();
    let expected = scratch.run(&words("summarise folder/2.txt folder/3.txt")).stdout;
    scratch.run(&words("summarise folder -o folder/1.txt --overwrite")).text();
    assert_eq!(scratch.read("folder/1.txt"), expected);
    let news = scratch.write("seen.txt", &expected).run(&words("summarise folder --known seen.txt")).stdout;
    scratch.run(&words("summarise folder --known seen.txt -o seen.txt --overwrite")).text();
    assert!(scratch.read("seen.txt") == news && news != expected);
}

#[test]
fn a_run_may_replace_its_own_earlier_output_and_never_reads_it() {
    let calls = [
        ("summarise folder", "folder/summary.txt"),
        ("summarise folder --cite --alternatives 2", "folder/0.md"),
        ("summarise folder --explain --selector greedy", "folder/summary"),
        ("summarise folder --one-per-line --encoding latin1", "folder/summary.txt"),
        ("summarise folder --format json", "folder/summary.txt"),
        ("summarise folder", "folder/summary.html"),
        ("summarise corpus/documents/library --known folder", "folder/library.txt"),
        ("batch folder", "folder/summaries.txt"),
        ("batch corpus --resume", "corpus/documents/summaries.txt"),
        ("train corpus", "corpus/documents/model"),
        ("rouge folder/1.txt corpus/references", "corpus/references/scores.txt"),
        ("rouge folder/1.txt corpus/references --format json", "corpus/references/scores.json"),
    ];
    for (call, output) in calls {
        let scratch = articles();
        let run = || {
            scratch.run(&words(&format!("{call} -o {output}"))).text();
            scratch.read(output)
        };
        assert_eq!(run(), run(), "{call}");
    }
    let scratch = articles();
    for flags in ["--words 40 --cite", "--preset paper", "--format html", "--sentences 2"] {
        scratch.run(&words(&format!("summarise folder -o folder/summary.txt {flags}"))).text();
    }
    assert_eq!(scratch.read("folder/summary.txt").lines().count(), 2);
}

#[test]
fn an_earlier_output_that_was_edited_in_any_way_is_spared() {
    let calls = [
        ("summarise", "brief.md"),
        ("summarise", "page.html"),
        ("summarise", "plain.txt"),
        ("trim --words 60", "cut.md"),
    ];
    let edits: [fn(&str) -> String; 3] = [
        |text| text.replacen("the", "our", 1),
        |text| format!("{text}Ring the harbour master.\n"),
        |text| text.split_inclusive('\n').filter(|line| !line.contains("storm")).collect(),
    ];
    for (command, name) in calls {
        let (scratch, output) = (articles(), format!("folder/{name}"));
        let call = format!("{command} folder -o {output}");
        for edit in edits {
            scratch.run(&words(&format!("{call} --overwrite"))).text();
            scratch.run(&words(&call)).text();
            assert_spares(scratch.write(&output, edit(&scratch.read(&output))), &call, &output, "edited");
        }
    }
}

#[test]
fn the_name_of_the_output_chooses_its_format_or_is_refused() {
    let scratch = articles();
    for (name, format) in
        [("x.md", "markdown"), ("x.MD", "markdown"), ("x.htm", "html"), ("x.json", "json"), ("x.out", "text")]
    {
        scratch.run(&words(&format!("summarise folder -o {name}"))).text();
        assert_eq!(
            scratch.read(name),
            scratch.run(&words(&format!("summarise folder --format {format}"))).text()
        );
    }
    scratch.run(&words("summarise folder --format text -o x.md")).text();
    assert_eq!(scratch.read("x.md"), scratch.read("x.out"));
    scratch.run(&words("rouge folder/1.txt folder/2.txt -o x.json")).text();
    assert!(scratch.read("x.json").starts_with("{") && scratch.read("x.json").contains("average"));
    for call in [
        "summarise folder",
        "trim folder",
        "sentences folder",
        "batch corpus",
        "oracle corpus",
        "train corpus",
        "rouge folder/1.txt folder/2.txt",
    ] {
        for name in ["y.pdf", "y.DOCX", "y.txt.gz"] {
            scratch.run(&words(&format!("{call} -o {name}"))).fails(2, &[name, "cannot write"]);
            assert!(!scratch.path(name).exists());
        }
    }
}

#[test]
fn what_only_resembles_an_earlier_output_is_spared() {
    let scratch = articles();
    let summary = scratch.run(&words("summarise folder")).stdout;
    let texts = [
        format!("{summary}Ring the harbour master.\n"),
        "sea wall\n".to_owned(),
        scratch.read("folder/2.txt"),
        "We ran covsum:0.1.0|budget:100-words on these.".to_owned(),
    ];
    for text in texts {
        scratch.write("folder/notes.txt", text);
        assert_spares(&scratch, "summarise folder -o folder/notes.txt", "folder/notes.txt", "--overwrite");
    }
    assert_spares(
        scratch.write("alone/a.txt", &summary),
        "summarise alone -o alone/a.txt",
        "alone/a.txt",
        "--overwrite",
    );
    // A summary that is named as a source is one.
    scratch.write("folder/notes.txt", &summary);
    assert_spares(
        &scratch,
        "summarise folder folder/notes.txt -o folder/notes.txt",
        "folder/notes.txt",
        "--overwrite",
    );
}

#[test]
fn no_flag_lets_unfinished_work_into_an_input() {
    let scratch = Scratch::new();
    scratch.write("y.jsonl.partial", RECORD).write("out/finished.jsonl", RECORD).write("e.toml", LEAD);
    for flags in ["", "--resume", "--overwrite"] {
        assert_spares(
            &scratch,
            &format!("batch y.jsonl.partial -o y.jsonl {flags}"),
            "y.jsonl.partial",
            "rename it",
        );
    }
    let call = "experiment e.toml --corpus out/finished.jsonl --out out --overwrite";
    assert_spares(&scratch, call, "out/finished.jsonl", "rename it");

    scratch.write("c.jsonl", RECORD).write("copy.jsonl", RECORD);
    scratch.run(&words("batch c.jsonl -o copy.jsonl --resume")).fails(1, &["not output of covsum batch"]);
    assert!(scratch.read("copy.jsonl") == RECORD && !scratch.path("copy.jsonl.partial").exists());
}

#[test]
fn an_experiment_spares_what_its_systems_and_corpora_read() {
    let scratch = Scratch::new();
    scratch.write("c.jsonl", RECORD).write("summaries.jsonl", "{\"id\": 1, \"summary\": \"Cats.\"}\n");
    scratch.write("out/summaries.jsonl", RECORD).write("out/tables.md", "Rain fell.");
    let cases = [
        ("file = 'summaries.jsonl'", "--corpus c.jsonl --out .", "summaries.jsonl"),
        ("file = 'out/{corpus}.jsonl'", "--corpus summaries.csv --out out", "out/summaries.jsonl"),
        ("selector = 'lead'", "--corpus out/summaries.jsonl --out out", "out/summaries.jsonl"),
        ("known = 'out/tables.md'", "--corpus c.jsonl --out out", "out/tables.md"),
        ("selector = 'lead'", "--corpus out --out out", "out/tables.md"),
    ];
    for (settings, flags, victim) in cases {
        scratch.write("e.toml", format!("[[system]]\nname = 's'\n{settings}"));
        assert_spares(&scratch, &format!("experiment e.toml {flags}"), victim, "--overwrite");
    }
    assert!(!scratch.path("finished.jsonl").exists() && !scratch.path("out/finished.jsonl").exists());
}

#[test]
fn an_experiment_runs_again_inside_its_corpus_and_from_its_resolved_config() {
    let scratch = Scratch::new();
    scratch.write("c/cats/a.txt", "The cats nap.").write("c/cats/reference.txt", "The cats nap.");
    scratch.write("e.toml", "[[system]]\nname = 'n{ngram}'\npreset = 'paper'\ngrid = { ngram = [1, 2] }");
    let again = "experiment c/out/resolved.toml --out c/out";
    for call in
        ["experiment e.toml --corpus c --out c/out", "experiment e.toml --corpus c --out c/out", again, again]
    {
        scratch.run(&words(call)).text();
    }
    assert_spares(&scratch, &format!("{again} --words 7"), "c/out/resolved.toml", "--overwrite");
    scratch.write("c/out/resolved.toml", format!("# For table 2.\n{}", scratch.read("c/out/resolved.toml")));
    assert_spares(&scratch, again, "c/out/resolved.toml", "--overwrite");
}

#[test]
fn redirected_files_are_inputs_too() {
    let scratch = Scratch::new();
    let path = scratch.write("c.jsonl", RECORD).path("c.jsonl");
    let piped = scratch.command("summarise -o c.jsonl").stdin(File::open(&path).unwrap()).output();
    Run::of(piped.unwrap()).fails(2, &["one of the inputs"]);
    for call in ["batch c.jsonl", "solve c.jsonl"] {
        let appended =
            scratch.command(call).stdout(File::options().append(true).open(&path).unwrap()).output();
        Run::of(appended.unwrap()).fails(2, &["one of the inputs"]);
    }
    assert_eq!(scratch.read("c.jsonl"), RECORD);
}

#[test]
fn a_second_batch_on_one_output_refuses() {
    let scratch = Scratch::new();
    scratch.write("c.jsonl", RECORD.repeat(2));
    // The first run stays at work for as long as its pipe is open.
    let mut first = scratch.command("batch - -o k.jsonl --resume").stdin(Stdio::piped()).spawn().unwrap();
    first.stdin.as_mut().unwrap().write_all(RECORD.as_bytes()).unwrap();
    while fs::read(scratch.path("k.jsonl.partial")).unwrap_or_default().is_empty() {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    for call in ["batch c.jsonl -o k.jsonl --resume", "batch c.jsonl -o ./k.jsonl"] {
        scratch.run(&words(call)).fails(1, &["k.jsonl", "another run"]);
    }
    // A run that is killed holds nothing.
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(scratch.run(&words("batch c.jsonl -o k.jsonl --resume")).stderr.contains("resuming after 1"));
    assert_eq!(scratch.read("k.jsonl"), scratch.run(&words("batch c.jsonl")).text());
}

#[test]
fn a_second_experiment_on_one_folder_refuses() {
    let scratch = Scratch::new();
    scratch.write("c.jsonl", RECORD).write("e.toml", LEAD).write("out/finished.jsonl", "");
    let held = File::open(scratch.path("out/finished.jsonl")).unwrap();
    held.lock().unwrap();
    let call = words("experiment e.toml --corpus c.jsonl --out out");
    scratch.run(&call).fails(1, &["out", "another run"]);
    assert!(!scratch.path("out/results.csv").exists());
    held.unlock().unwrap();
    scratch.run(&call).text();
}

#[test]
fn an_output_that_cannot_be_written_fails_before_the_work() {
    let scratch = Scratch::new();
    scratch.write("file", "").write("out/results.csv/x", "").write("c.jsonl", RECORD).write("e.toml", LEAD);
    // The input is missing, and would be the complaint if it were read first.
    for call in ["summarise gone", "batch gone", "train gone", "rouge gone"] {
        for (output, cause) in
            [("nowhere/x", "does not exist"), ("out", "a folder"), ("new/", "a folder"), ("file/x", "")]
        {
            scratch.run(&words(&format!("{call} -o {output}"))).fails(1, &[output, "cannot write", cause]);
        }
    }
    scratch.run(&words("experiment e.toml --corpus c.jsonl --out file/out")).fails(1, &["cannot write"]);
    scratch
        .run(&words("experiment e.toml --corpus c.jsonl --out out"))
        .fails(1, &["results.csv", "a folder"]);
    assert_eq!(scratch.read("out/finished.jsonl"), "");
    scratch.run(&words("batch gone -o new.jsonl")).fails(1, &["gone"]);
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 4);
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn an_input_is_known_through_any_link() {
        let scratch = articles();
        symlink("folder/1.txt", scratch.path("soft.txt")).unwrap();
        symlink("../outside.txt", scratch.path("folder/4.txt")).unwrap();
        scratch.write("outside.txt", "Rain fell.").write("c.jsonl", RECORD);
        fs::hard_link(scratch.path("c.jsonl"), scratch.path("hard.partial")).unwrap();
        symlink("folder/2.txt", scratch.path("soft.partial")).unwrap();
        assert_spares(&scratch, "summarise folder -o soft.txt", "folder/1.txt", "--overwrite");
        assert_spares(&scratch, "summarise folder -o outside.txt", "outside.txt", "--overwrite");
        assert_spares(&scratch, "batch c.jsonl -o hard", "c.jsonl", "rename it");
        assert_spares(&scratch, "batch folder -o soft", "folder/2.txt", "rename it");
    }

    #[test]
    fn an_output_keeps_its_permissions_and_is_written_through_a_link() {
        for call in ["summarise c.jsonl", "batch c.jsonl", "batch c.jsonl --resume"] {
            let scratch = Scratch::new();
            let expected = scratch.write("c.jsonl", RECORD).run(&words(&call.replace("--resume", ""))).stdout;
            let private = scratch.write("data/private", "").path("data/private");
            fs::set_permissions(&private, fs::Permissions::from_mode(0o600)).unwrap();
            for (link, target) in [("link", "data/private"), ("early", "data/new")] {
                symlink(target, scratch.path(link)).unwrap();
                scratch.run(&words(&format!("{call} -o {link}"))).text();
                assert!(scratch.path(link).is_symlink() && scratch.read(target) == expected, "{call}");
            }
            assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{call}");
            assert_eq!(fs::read_dir(scratch.path("data")).unwrap().count(), 2);
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_link_to_standard_output_appends_where_the_shell_does() {
        let scratch = Scratch::new();
        symlink("/proc/self/fd/1", scratch.path("stdout")).unwrap();
        let expected =
            scratch.write("c.jsonl", RECORD).write("log", "Earlier.\n").run(&words("batch c.jsonl")).stdout;
        let log = File::options().append(true).open(scratch.path("log")).unwrap();
        Run::of(scratch.command("batch c.jsonl -o stdout").stdout(log).output().unwrap()).text();
        assert_eq!(scratch.read("log"), format!("Earlier.\n{expected}"));
    }
}
