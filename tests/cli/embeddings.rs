//! Sentence encoders: a made-up one in a folder and on a mock hub, and a real one on request.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Map, json};

use crate::support::*;

const TEXT: &str = "The council met in the hall on Monday. Six boats sank there during the night. A baker lost two ovens and a van.";
const ANSWER: &str = "Six boats sank there during the night.";
const ASKING: &str = "summarise a.txt --words 9 --query vessels --embeddings";

/// A model without layers, in which `vessels` means `boats` and any other word something else.
fn with_model() -> Scratch {
    let tensors: [(&str, &[usize], &[f32]); 5] = [
        ("word_embeddings.weight", &[3, 4], &[1., -1., 0., 0., 0., 0., 1., -1., 0., 0., 1., -1.]),
        ("position_embeddings.weight", &[16, 4], &[0.; 64]),
        ("token_type_embeddings.weight", &[1, 4], &[0.; 4]),
        ("LayerNorm.weight", &[4], &[1.; 4]),
        ("LayerNorm.bias", &[4], &[0.; 4]),
    ];
    let (mut header, mut data) = (Map::new(), Vec::new());
    for (name, shape, numbers) in tensors {
        let offsets = [data.len(), data.len() + 4 * numbers.len()];
        header.insert(
            format!("embeddings.{name}"),
            json!({"dtype": "F32", "shape": shape, "data_offsets": offsets}),
        );
        data.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }
    let header = json!(header).to_string();
    let config = json!({"model_type": "bert", "vocab_size": 3, "max_position_embeddings": 16, "type_vocab_size": 1, "hidden_size": 4,
        "intermediate_size": 4, "num_attention_heads": 1, "num_hidden_layers": 0, "layer_norm_eps": 1e-12});
    let tokeniser = json!({"version": "1.0", "pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "boats": 1, "vessels": 2}}});
    let scratch = Scratch::new();
    scratch
        .write("a.txt", TEXT)
        .write("model/config.json", config.to_string())
        .write("model/tokenizer.json", tokeniser.to_string())
        .write(
            "model/modules.json",
            r#"[{"path": "", "type": "x.Transformer"}, {"path": "pool", "type": "x.Pooling"}]"#,
        )
        .write("model/pool/config.json", r#"{"pooling_mode_mean_tokens": true}"#)
        .write("model/sentence_bert_config.json", "{}")
        .write(
            "model/model.safetensors",
            [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat(),
        );
    scratch
}

#[test]
fn a_folder_matches_meanings_and_is_named_by_its_contents() {
    let scratch = with_model();
    let result = scratch.run(&words(&format!("{ASKING} model --format json"))).json();
    assert!(result["summary"] == ANSWER && result["signature"].as_str().unwrap().contains("|embeddings:"));
    scratch
        .copy(scratch.path("model").to_str().unwrap(), "configs/moved")
        .write("configs/c.toml", "embeddings = 'moved'");
    assert_eq!(
        scratch
            .run(&words("summarise a.txt --words 9 --query vessels --config configs/c.toml --format json"))
            .json(),
        result
    );
    assert!(
        scratch
            .run(&words("trim a.txt --words 10 --query vessels --embeddings model"))
            .text()
            .contains(ANSWER)
    );

    assert!(scratch.run(&words("summarise a.txt --embeddings model")).stderr.contains("without a query"));

    let records = format!("{}\n", json!({"text": TEXT, "query": "vessels"})).repeat(40);
    let results = scratch
        .pipe(records, &words("batch - --words 9 --query-column query --embeddings model --threads 4"));
    assert!(results.json_lines().iter().filter(|own| own["summary"] == ANSWER).count() == 40);
}

#[test]
fn an_unsuitable_model_is_an_error() {
    with_model().run(&words(&format!("{ASKING} ./nowhere"))).fails(1, &["./nowhere", "no folder"]);
    for (file, contents, cause) in [
        ("config.json", r#"{"model_type": "mpnet"}"#, "only plain BERT"),
        ("modules.json", r#"[{"path": "", "type": "x.Transformer"}]"#, "with pooling"),
        (
            "modules.json",
            r#"[{"path": "", "type": "x.Transformer"}, {"path": "../model/pool", "type": "x.Pooling"}]"#,
            "it has no",
        ),
        ("pool/config.json", r#"{"pooling_mode": "max"}"#, "pools neither"),
        ("sentence_bert_config.json", r#"{"max_seq_length": 0}"#, "reads only 0 tokens"),
        ("tokenizer.json", "{", "tokenizer.json"),
        ("model.safetensors", "version https://git-lfs", "damaged"),
    ] {
        let scratch = with_model();
        scratch
            .write(&format!("model/{file}"), contents)
            .run(&words(&format!("{ASKING} model")))
            .fails(1, &["--embeddings model", cause]);
    }
}

/// Serves the folder as `acme/tiny`. While `breaks_off` is set, the weights stop halfway.
fn mock_hub(scratch: &Scratch, breaks_off: Arc<AtomicBool>) -> String {
    let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), scratch.path("model"));
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let path = request[0].split(' ').nth(1).unwrap();
            let body = match path.strip_prefix("/acme/tiny/resolve/c0ffee/") {
                Some(file) => std::fs::read(folder.join(file)).ok(),
                None => {
                    (path == "/api/models/acme/tiny/revision/main").then(|| br#"{"sha": "c0ffee"}"#.into())
                }
            };
            let (status, body) = body.map_or((404, Vec::new()), |body| (200, body));
            let is_cut = path.ends_with("safetensors") && breaks_off.load(Ordering::Relaxed);
            let head =
                format!("HTTP/1.1 {status} -\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
            let _ = stream
                .write_all(&[head.as_bytes(), &body[..body.len() / (1 + usize::from(is_cut))]].concat());
        }
    });
    address
}

#[test]
fn a_name_is_downloaded_once_and_then_works_offline() {
    let (scratch, breaks_off) = (with_model(), Arc::new(AtomicBool::new(true)));
    let hub = mock_hub(&scratch, breaks_off.clone());
    let run = |model: &str, offline: &str| {
        let mut command = scratch.command(&format!("{ASKING} {model}"));
        command
            .env_clear()
            .env("HF_ENDPOINT", &hub)
            .env("HF_HOME", scratch.path("home"))
            .env("HF_HUB_OFFLINE", offline);
        Run::of(command.output().unwrap())
    };
    run("acme/tiny", "1").fails(1, &["HF_HUB_OFFLINE"]);
    run("acme/other", "0").fails(1, &["no model of that name"]);
    run("acme/tiny", "0").fails(1, &["cannot download"]);
    breaks_off.store(false, Ordering::Relaxed);
    assert_eq!(run("acme/tiny", "0").text().trim_end(), ANSWER);
    assert_eq!(scratch.read("home/hub/models--acme--tiny/refs/main"), "c0ffee");
    assert_eq!(run("acme/tiny", "1").text().trim_end(), ANSWER);
}

#[test]
fn a_real_model_answers_in_other_words() {
    if std::env::var_os("COVSUM_TEST_MODELS").is_none() {
        return report_skip("the real encoders are downloaded only with COVSUM_TEST_MODELS=1");
    }
    let model = "--embeddings sentence-transformers/all-MiniLM-L6-v2";
    assert_eq!(summarise(TEXT, &format!("--words 9 --query shipwrecks {model}")).text().trim_end(), ANSWER);
    assert!(
        summarise(TEXT, &format!("--words 9 --query photosynthesis {model}"))
            .stderr
            .contains("nothing seems")
    );
}
