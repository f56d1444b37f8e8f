//! Messages and mailboxes.

use super::make::*;
use crate::support::*;

const HEADERS: &str = "From: robin@example.com\nSubject: =?utf-8?q?Caf=C3=A9?=\n";
const NEWS: &str = "The counters will come on 14 May.";

#[test]
fn only_the_writers_own_words_are_read() {
    let endings = [
        "Le 3 avr. 2029 à 10:12, Dana <dana@example.org>\na écrit :\n> Quand ?",
        "Le 3 avr. 2029 à 10:12, Dana a\nécrit :\n> Quand ?",
        "-----Original Message-----\nWhen will they come?",
        "From: Dana\nSent: Tuesday\nTo: Robin\nSubject: Café\n\nWhen will they come?",
        "Kind regards,\nRobin\nPurchasing, Example Ltd\n\nSent from my phone",
        "If you are not the intended recipient, please\nnotify the sender and delete it.",
        "-- \nRobin buys counters for Example Ltd, and has done so for many years now.",
    ];
    for ending in endings {
        let message = format!("{HEADERS}\n{NEWS}\n\n{ending}\n");
        for saved in [
            message.clone().into_bytes(),
            message.replace('\n', "\r\n").into(),
            message.replace('\n', "\r").into(),
            utf16(&message),
        ] {
            assert_eq!(texts(&read("a.eml", saved)), ["Café", NEWS], "{ending}");
        }
    }
    let html = format!(
        "{HEADERS}Content-Type: text/html\n\n<div>{NEWS}<br><br>Dana wrote:<blockquote type=cite>When?</blockquote></div>"
    );
    assert_eq!(texts(&read("a.eml", html)), ["Café", NEWS]);
}

#[test]
fn answers_between_quotations_postscripts_and_forwarded_text_are_kept() {
    let bodies = [
        format!("> When?\n{NEWS}\n> Why?"),
        format!("From: London\nTo: Paris\nDate: 14 May\n\n{NEWS}"),
        format!("It is late.\n--\n{NEWS}"),
        format!("Thanks!\n\n{NEWS}"),
        format!("Regards,\nRobin\n\n{NEWS}"),
        format!(
            "---------- Forwarded message ---------\nFrom: Dana\nDate: Tuesday\nTo: Robin\nSubject: Café\n\n{NEWS}"
        ),
    ];
    for body in bodies {
        assert_eq!(texts(&read("a.eml", format!("{HEADERS}\n{body}"))).last().unwrap(), NEWS, "{body}");
    }
}

#[test]
fn each_message_of_a_mailbox_is_a_document() {
    let attached = "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nThe quote is attached.\n--b\nContent-Type: application/pdf; name=quote.pdf\n\n%PDF\n--b--";
    let mailbox = [format!("\n{NEWS}"), attached.to_owned()]
        .map(|rest| format!("From robin Tue Apr  3 11:00:00 2029\n{HEADERS}{rest}\n\n"))
        .concat();
    let summary = Scratch::new().write("Inbox", mailbox).run(&words("summarise Inbox --format json")).json();
    assert_eq!(names(&summary), ["Inbox#1", "Inbox#2"]);
    assert_eq!(summary["warnings"], serde_json::json!(["Inbox#2: attachments were not read: quote.pdf"]));
}

#[test]
fn a_pasted_message_keeps_its_offsets_and_other_text_its_quotations() {
    let pasted = format!("On Tuesday, Dana wrote:\n> Et le café ?\n\n{NEWS}\n");
    let summary = summarise(&pasted, "--format json").json();
    assert_eq!((&summary["summary"], &summary["sentences"][0]["place"]), (&NEWS.into(), &"line 4".into()));
    assert_eq!(summary["sentences"][0]["start"], pasted.find(NEWS).unwrap());
    assert!(summarise(&pasted, "--read-as text").text().contains("café"));
    let essay = "The judge put it well.\n\n> A promise is a promise.\n\nRegards,\nRobin";
    assert_eq!(read("a.txt", essay).text(), essay);
}
