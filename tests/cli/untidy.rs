//! Text that is not tidy prose: transcripts, capitals, emoji and citations.

use crate::support::*;

fn sentences(text: &str) -> Vec<String> {
    let explained = summarise(text, "--explain --format json --language en").json();
    let spaced = |candidate: &serde_json::Value| candidate["text"].as_str().unwrap().replace('\n', " ");
    explained["candidates"].as_array().unwrap().iter().map(spaced).collect()
}

#[test]
fn sentences_end_where_a_reader_would_end_them() {
    let texts = [
        "We won 🎉|The cup is ours! 🏆🏆|I ❤️ The Hague and the 🌊 too.",
        "It fails under Fed. R. Evid. 403 and Cal. Civ. Proc. Code § 12.|Mem. Op. at 4.|Rates were set by the Fed.|Banks followed.",
        "It ended in 2019.12|The rest left the EU.3|They grew by 4%.5,6|It cost 1999.5 Euros.",
        "THE SELLER IS NOT LIABLE FOR ANY LOSS THAT THE BUYER OR\nANY OTHER PERSON MAY SUFFER.|NO WARRANTY IS GIVEN.",
    ];
    for text in texts {
        assert_eq!(
            sentences(&text.replace('|', " ")),
            text.replace('\n', " ").split('|').collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_citation_alone_is_passed_over_and_a_sentence_in_capitals_is_not() {
    let text = std::fs::read_to_string(fixture("faults/us-citations.txt")).unwrap()
        + "\nTHE CARRIER IS NOT LIABLE FOR RAIN, FIRE, THEFT OR DELAY OF ANY KIND.";
    let explained = summarise(&text, "--explain --format json --words 30").json();
    for citation in ["Id. at 225", "See, e.g., Tolland", "49 U.S.C.", "Dkt. No. 14", "Compl. ¶¶"] {
        assert_eq!(reason(&explained, citation), "listing", "{citation}");
    }
    for sentence in ["Delmar moves", "THE CARRIER"] {
        assert!(!["listing", "headline"].contains(&reason(&explained, sentence)), "{sentence}");
    }
}

#[test]
fn every_line_of_a_transcript_has_its_own_speaker() {
    let turns = [
        ("Agent", "Hello. What is wrong?"),
        ("Customer", "It broke.\n\nI want a refund."),
        ("Agent", "We can mend it."),
    ];
    for opening in [
        "NAME: ",
        "[00:01:02] NAME: ",
        "03/03/2025, 10:01 - NAME: ",
        "NAME (1:02): ",
        "NAME:\n",
        "NAME  1:02\n",
    ] {
        let transcript = turns.map(|(name, words)| opening.replace("NAME", name) + words).join("\n");
        let run = summarise(&transcript, "--sentences 1 --include refund");
        assert_eq!(run.text(), "Customer: I want a refund.\n", "{opening}");
        assert_eq!(
            summarise(&transcript, "--sentences 1 --include refund --preset frequency").text(),
            "I want a refund.\n"
        );
    }
}

#[test]
fn speech_without_punctuation_is_cut_with_a_note() {
    let speech = std::fs::read_to_string(fixture("faults/unpunctuated.txt")).unwrap();
    let stretches = sentences(&speech);
    assert_eq!(stretches.join(" "), speech.trim());
    assert!(stretches.iter().all(|stretch| (4..=22).contains(&stretch.split(' ').count())), "{stretches:?}");
    assert!(summarise(&speech, "--words 40").stderr.contains("no punctuation"));
}

#[test]
fn no_line_is_put_in_the_wrong_mouth() {
    let interview = "Q. Who knew?\nA. Nobody. I hid it.\nQ. Why?\nDr. Ann van der Berg, Chief Risk Officer: I object. It is private.\nA. Fear.\n\nEditor's note\n\nHe is in prison.";
    let printed = summarise(interview, "--language en");
    for line in
        ["A: I hid it.", "Dr. Ann van der Berg, Chief Risk Officer: It is private.", "He is in prison."]
    {
        assert!(printed.text().lines().any(|own| own == line), "{printed:?}");
    }
    let manual = "Note: It is slow. Wait.\nExample: Run it. Stop it.\nNote: It is big. Make room.";
    assert_eq!(summarise(manual, "--language en --sentences 1 --include room").text(), "Make room.\n");
}

#[test]
fn a_block_of_labels_in_an_article_makes_no_transcript() {
    let prose: Vec<_> = (1..=8)
        .map(|half| format!("The home side pressed hard in spell number {half} of the match."))
        .collect();
    let line_up =
        |team: &str| format!("{team}: Ash, Birch.\n\nSubstitutes: Elm.\n\nScorers: Ash.\n\nBooked: Birch.");
    let prose = prose.join("\n\n");
    let text = format!(
        "{prose}\n\n{}\n\n{}\n\nReferee: Oak.\n\n{}",
        line_up("Town"),
        line_up("City"),
        prose.replace("home", "away")
    );
    let result = summarise(&text, "--words 400 --format json").json();
    assert_eq!(result["documents"][0]["kind"], "text");
    assert!(!result["summary"].as_str().unwrap().contains("Referee: The"));
}
