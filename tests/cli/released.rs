//! The flags, JSON fields and files that a release's docs show. `tests/fixtures/released` has a folder for each
//! release, recorded from its binary and then cut down to what its docs show. The docs send the reader to `--help`
//! and `covsum man` for the list of flags, so those count as shown. Hidden aliases do not.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::*;

/// One file of each release.
fn recorded(name: &str) -> Vec<String> {
    let folders: Vec<PathBuf> =
        fs::read_dir(fixture("released")).unwrap().map(|folder| folder.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders.iter().map(|folder| fs::read_to_string(folder.join(name)).unwrap()).collect()
}

/// The stored samples, with the text that the recorded calls read.
fn samples() -> Scratch {
    let scratch = Scratch::copy_of("stored/v1");
    scratch.write("a.txt", &recorded("a.txt")[0]);
    scratch
}

/// The places at which `now` lacks a field of `then`, or has it with another type.
fn lost_fields(then: &Value, now: &Value, place: &str) -> Vec<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            let lost = |(key, then): (&String, &Value)| match now.get(key) {
                Some(now) => lost_fields(then, now, &format!("{place}/{key}")),
                None => vec![format!("{place}/{key}")],
            };
            then.iter().flat_map(lost).collect()
        }
        (Value::Array(then), Value::Array(now)) if then.is_empty() || !now.is_empty() => {
            then.iter().zip(now).flat_map(|(then, now)| lost_fields(then, now, place)).collect()
        }
        (Value::Number(then), Value::Number(now)) if then.is_f64() || !now.is_f64() => Vec::new(),
        (Value::String(_), Value::String(_)) | (Value::Bool(_), Value::Bool(_)) | (Value::Null, _) => {
            Vec::new()
        }
        _ => vec![place.to_owned()],
    }
}

#[test]
fn a_lost_or_retyped_field_is_noticed_and_a_new_one_is_not() {
    let then = json!({"a": 1, "b": [{"c": "x", "d": 2}], "e": [1], "f": null});
    let now = json!({"a": 1.5, "b": [{"d": 3, "new": 1}], "e": []});
    assert_eq!(lost_fields(&then, &now, ""), ["/a", "/b/c", "/e", "/f"]);
}

/// A line of `flags.txt` is commands, a flag's spellings and perhaps its values, each a list with commas.
#[test]
fn every_released_flag_and_value_is_still_taken() {
    let scratch = Scratch::new();
    // Flags are parsed in order, so `--help` is reached only if the one before it is right.
    let is_taken = |command: &str, flag: &str| scratch.run(&[command, flag, "--help"]).code == Some(0);
    assert!(
        ["--gone", "--preset=gone", "--cite=1", "--words"].iter().all(|flag| !is_taken("summarise", flag))
    );
    for line in recorded("flags.txt").concat().lines() {
        let lists: Vec<Vec<_>> = line.split(' ').map(|list| list.split(',').collect()).collect();
        let with_values = |name: &&str| match lists.get(2) {
            Some(values) => values.iter().map(|value| format!("{name}={value}")).collect(),
            None => vec![name.to_string()],
        };
        for flag in lists[1].iter().flat_map(with_values) {
            lists[0].iter().for_each(|command| assert!(is_taken(command, &flag), "{command} {flag}"));
        }
    }
    for call in ["--version", "man", "rouge --help"] {
        scratch.run(&words(call)).text();
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        scratch.run(&["completions", shell]).text();
    }
}

#[test]
fn every_released_json_field_is_still_written() {
    let scratch = samples();
    for line in recorded("outputs.jsonl").concat().lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let call = then["call"].as_str().unwrap();
        if call.contains("--tokens") && !cfg!(feature = "tokens") {
            continue;
        }
        let run = scratch.run(&words(call));
        assert_eq!(json!(run.code), then["exit"], "{call}: {}", run.stderr);
        assert_eq!(
            lost_fields(&then["output"], &serde_json::from_str(&run.stdout).unwrap(), ""),
            [""; 0],
            "{call}"
        );
    }
}

/// `experiment-files.json` has, for each file, its header or first record if users store it as data.
#[test]
fn an_experiment_still_writes_every_released_file_and_column() {
    let scratch = samples();
    scratch.run(&words("experiment experiment.toml --out out")).text();
    for files in recorded("experiment-files.json") {
        for (name, then) in serde_json::from_str::<Value>(&files).unwrap().as_object().unwrap() {
            let now = scratch.read(&format!("out/{name}"));
            let first = now.lines().next().unwrap();
            match then {
                Value::String(columns) => {
                    assert!(format!("{first},").starts_with(&format!("{columns},")), "{name}")
                }
                Value::Object(_) => {
                    assert_eq!(lost_fields(then, &serde_json::from_str(first).unwrap(), ""), [""; 0])
                }
                _ => {}
            }
        }
    }
}
