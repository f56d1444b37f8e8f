//! SRT and WebVTT.

use super::make::*;
use crate::support::*;

/// Each cue lasts two seconds, and follows the last at once.
fn vtt(cues: &[&str]) -> String {
    let cue = |(index, text): (usize, &&str)| {
        format!("\n01:00:{:02}.000 --> 01:00:{:02}.000 align:start\n{text}\n", 2 * index, 2 * index + 2)
    };
    "WEBVTT\nKind: captions\n\nNOTE Checked twice.\n".to_owned()
        + &cues.iter().enumerate().map(cue).collect::<String>()
}

#[test]
fn rolling_captions_are_read_once() {
    let rolling = [
        " \nthe<00:00:01.000><c> bridge</c>",
        "the bridge\n ",
        "the bridge\nwill close",
        "will close\nin May",
    ];
    let growing = ["the", "the bridge will", "the bridge will close in May", "[Music]"];
    for cues in [rolling, growing] {
        let document = read("a.vtt", vtt(&cues));
        assert_eq!((document.text(), document.warnings()), ("the bridge will close in May", &[][..]));
    }
}

#[test]
fn each_sentence_has_its_speaker_and_its_time() {
    let tagged = [
        "<v Chair>We vote on R&amp;D",
        "today. Who is for?",
        "<v.loud Ms Roy>I am.",
        "<v Chair>It is carried.",
    ];
    let typed =
        ["Chair: We vote on R&amp;D", "Chair: today. Who is for?", "Ms Roy: I am.", "Chair: It is carried."];
    let expected = "Chair: We vote on R&D today. [a, 01:00:00]\nChair: Who is for? [a, 01:00:02]\nMs Roy: I am. [a, 01:00:04]\nChair: It is carried. [a, 01:00:06]\n";
    for saved in [vtt(&tagged).into_bytes(), utf16(&vtt(&typed).replace('\n', "\r\n"))] {
        assert_eq!(Scratch::new().write("a", saved).run(&words("summarise a --cite")).text(), expected);
    }
}

#[test]
fn a_cue_without_a_valid_time_is_named() {
    let srt = "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>It cost</i>\n40\n2\n00:00:02,000 --> 00:00:03,000\npounds.\n\n3\n00:00:0x -> 4\nLost.\n";
    let document = read("a.srt", srt);
    assert_eq!(document.text(), "It cost 40 pounds.");
    assert!(document.warnings()[0].starts_with("line 9 "));
}

#[test]
fn any_name_opens_a_turn_where_each_cue_has_one_and_signs_are_not_tags() {
    let document =
        read("a.vtt", vtt(&["Ann: We should sign and", "jsmith: no.", "Ann: Ages <5 and >65 are exempt."]));
    let turns: Vec<_> = document
        .blocks()
        .into_iter()
        .map(|block| format!("{}/{}", block.speaker.unwrap(), block.text))
        .collect();
    assert_eq!(turns, ["Ann/We should sign and", "jsmith/no.", "Ann/Ages <5 and >65 are exempt."]);
}

#[test]
fn a_silence_before_a_cue_does_not_part_its_lines() {
    let cues = "WEBVTT\n\n00:00.000 --> 00:02.000\n<v Ann>Good morning.\n\n01:00.000 --> 01:04.000\n<v Bob>The file on Maria\nKowalski is closed.\n";
    assert!(super::text_of("a.vtt", cues).ends_with("The file on Maria Kowalski is closed."));
}
