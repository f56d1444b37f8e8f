//! Programmes that go out with `--export`, and those that come in to `solve`. `tests/solvers` has the LP and MPS forms.

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::*;

fn solve(more: Value) -> Run {
    let sentences =
        json!([{"cost": 2, "concepts": [0]}, {"cost": 2, "concepts": [1]}, {"cost": 2, "concepts": [2]}]);
    let mut problem = json!({"budget": 4, "weights": [5, 3, 1], "sentences": sentences});
    problem.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Scratch::new().pipe(problem.to_string(), &["solve", "-"])
}

#[test]
fn pins_limits_and_profits_change_the_answer() {
    let own = |fields: Value| json!({"sentences": [{"cost": 4, "concepts": [0]}, fields]});
    let cases = [
        (json!({"pinned": null}), json!([0, 1])),
        (json!({"pinned": [2]}), json!([0, 2])),
        (json!({"limits": [{"sentences": [0, 1, 1], "at_most": 1}]}), json!([0, 2])),
        (json!({"limits": [{"sentences": [1, 2], "at_least": 2}]}), json!([1, 2])),
        (json!({"limits": [{"sentences": [1, 2], "factors": [1, -1], "at_most": 0}]}), json!([0, 2])),
        (
            json!({"limits": [{"sentences": [0, 1, 2], "factors": [7, 4, 2], "at_least": 6, "at_most": 6.0}]}),
            json!([1, 2]),
        ),
        (own(json!({"cost": 4, "concepts": [], "profit": 6})), json!([1])),
        (own(json!({"cost": 4, "concepts": [], "pinned": true})), json!([1])),
    ];
    for (more, selected) in cases {
        let run = solve(more.clone());
        assert_eq!((&run.json()["selected"], &*run.stderr), (&selected, ""), "{more}");
    }
}

#[test]
fn a_faulty_demand_is_an_error_and_an_unknown_key_a_note() {
    let limit = |limit: Value| solve(json!({"limits": [limit]}));
    solve(json!({"pinned": [3]})).fails(1, &["line 1", "sentence 3 is out of range"]);
    solve(json!({"pinned": [0, 1, 2]})).fails(1, &["no choice meets every demand"]);
    solve(json!({"pinned": 1})).fails(1, &["expected a sequence"]);
    solve(json!({"sentences": [{"cost": 1, "concepts": [], "profit": -1}]})).fails(1, &["whole number"]);
    limit(json!({"sentences": [0], "max": 1})).fails(1, &["unknown field `max`", "at_most"]);
    limit(json!({"sentences": [0]})).fails(1, &["limit 0: it needs"]);
    limit(json!({"sentences": [0], "factors": [1, 2], "at_most": 1}))
        .fails(1, &["2 factors for 1 sentences"]);
    limit(json!({"sentences": [0], "factors": [0.5], "at_most": 1})).fails(1, &["not a whole number"]);
    limit(json!({"sentences": [0], "factors": [1e15], "at_most": 1})).fails(1, &["could overflow"]);
    limit(json!({"sentences": [], "at_least": 9e15})).fails(1, &["no choice meets every demand"]);

    let line = "{\"budget\": 1, \"weights\": [], \"pins\": [0], \"sentences\": [{\"cost\": 1, \"concepts\": [], \"score\": 2}]}\n";
    let run = Scratch::new().pipe(line.repeat(3), &["solve", "-"]);
    assert_eq!((run.text().lines().count(), run.stderr.lines().count()), (3, 2));
    assert!(run.stderr.contains("\"pins\" is ignored") && run.stderr.contains("\"score\" is ignored"));
}

#[test]
fn limits_with_any_factors_match_brute_force() {
    let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(3);
    let (mut lines, mut optima) = (String::new(), Vec::new());
    for size in [3, 40, 45_000].repeat(100) {
        let mut numbers = |range: std::ops::Range<i64>| [0; 8].map(|_| random.random_range(range.clone()));
        let [costs, profits, first, second, most] =
            [1..9, 0..30, -size..size, -size..size, -size..size].map(&mut numbers);
        let total = |set: usize, of: &[i64; 8]| {
            (0..8).filter(|own| set >> own & 1 == 1).map(|own| of[own]).sum::<i64>()
        };
        let is_allowed = |&set: &usize| {
            total(set, &costs) <= 18 && total(set, &first) <= most[0] && total(set, &second) >= most[1]
        };
        optima.push(json!((0..256).filter(is_allowed).map(|set| total(set, &profits)).max()));
        let sentences = Vec::from_iter(
            (0..8).map(|own| json!({"cost": costs[own], "concepts": [], "profit": profits[own]})),
        );
        let all = Vec::from_iter(0..8);
        let limits = json!([
            {"sentences": all, "factors": first, "at_most": most[0]}, {"sentences": all, "factors": second, "at_least": most[1]},
        ]);
        lines +=
            &format!("{}\n", json!({"budget": 18, "weights": [], "sentences": sentences, "limits": limits}));
    }
    for (answer, optimum) in Scratch::new().pipe(lines, &["solve", "-"]).json_lines().iter().zip(&optima) {
        assert_eq!([&answer["objective"], &answer["bound"]], [optimum; 2]);
    }
}

#[test]
fn an_exported_programme_has_the_summarys_optimum() {
    let (scratch, judgment) = (Scratch::new(), fixture("kinds/en-high-court.txt"));
    let flags = [
        "--words 60",
        "--sentences 3",
        "--bytes 400 --shorten --alternatives 2",
        "--words 70 --include the --max-per-document 2",
        "--words 9000",
    ];
    for (source, flags) in [harbour(), judgment].iter().flat_map(|source| flags.map(|flags| (source, flags)))
    {
        let summary = scratch
            .run(&[&["summarise", source, "--format=json", "--export=p.jsonl"], &*words(flags)].concat())
            .json();
        assert_eq!(summary["status"], "optimal");
        for solver in ["branch", "highs"].into_iter().take(1 + usize::from(cfg!(feature = "highs"))) {
            let run = scratch.run(&["solve", "p.jsonl", "--solver", solver]);
            assert_eq!(
                (&run.json()["objective"], &*run.stderr),
                (&summary["objective"], ""),
                "{source} {flags} {solver}"
            );
        }
    }
}

#[test]
fn the_limits_against_repeats_are_exported() {
    let scratch = Scratch::new();
    let text = "A storm closed the harbour on Tuesday night. The storm closed the harbour to all ferries. \
                Repairs to the sea wall will take a month.";
    let summary =
        scratch.pipe(text, &words("summarise --words 16 --kind text --format json --export p.jsonl")).json();
    let mut problem: Value = serde_json::from_str(&scratch.read("p.jsonl")).unwrap();
    assert_eq!(problem["limits"].take(), json!([{"sentences": [0, 1], "at_most": 1}]));
    assert_eq!(problem["sentences"][2]["name"], "sentence 2: Repairs to the sea wall will take a month.");
    let without = scratch.pipe(problem.to_string(), &["solve", "-"]).json();
    assert!(without["objective"].as_u64() > summary["objective"].as_u64());
}

#[test]
fn a_batch_exports_a_line_for_each_topic_and_no_export_replaces_an_input() {
    let scratch = Scratch::new();
    scratch.copy(&project("corpora/sample/fr"), "fr");
    let fields = |run: Run| {
        run.json_lines().iter().map(|own| json!([own["id"], own["objective"]])).collect::<Vec<_>>()
    };
    let summaries = fields(scratch.run(&words("batch fr --words 50 --export p.jsonl")));
    assert_eq!((summaries.len(), &summaries), (2, &fields(scratch.run(&words("solve p.jsonl")))));

    scratch.run(&words("batch fr --export p.lp")).fails(2, &["one programme"]);
    scratch.run(&words("batch p.jsonl --export p.jsonl")).fails(2, &["one of the inputs"]);
    scratch.run(&words("summarise fr --export p.txt")).fails(2, &[".lp, .mps or .jsonl"]);
    scratch.run(&words("summarise fr --export q.jsonl -o ./q.jsonl")).fails(2, &["the same file"]);
    scratch.run(&words("summarise fr --export gone/p.lp")).fails(1, &["its folder does not exist"]);
}
