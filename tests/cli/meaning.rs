//! No summary reverses a meaning by what it leaves out. The texts are model-written.

use crate::support::*;

const FILLER: &str = "Ann: The canteen has ordered forty new chairs for the terrace.\n\
                      Bob: Parking behind the depot remains difficult for the drivers.\n";

/// Asserts that `dependant` is printed only with `companion`, at any budget, and that some budget has both.
#[track_caller]
fn assert_only_with(scratch: &Scratch, call: &str, dependant: &str, companion: &str) {
    let mut has_both = false;
    for budget in (12..130).step_by(6) {
        let said = scratch.run(&words(&format!("{call} --words {budget}"))).stdout;
        assert!(!said.contains(dependant) || said.contains(companion), "{call} at {budget}: {said}");
        has_both |= said.contains(dependant);
    }
    assert!(has_both, "{call} never has {dependant:?}");
}

/// The same for the answer to a query, from both `summarise` and `trim`.
#[track_caller]
fn assert_answer_only_with(scratch: &Scratch, file: &str, query: &str, dependant: &str, companion: &str) {
    for command in ["summarise", "trim"] {
        assert_only_with(scratch, &format!("{command} {file} --query {query}"), dependant, companion);
    }
}

#[test]
fn sentences_that_differ_in_a_particular_are_no_repeats() {
    let first = "The harbour ferry will carry 40 lorries to the island on Monday.";
    let others = "The baker sold his old ovens to a hotel near the station.";
    for (from, to, is_repeat) in [
        ("will", "will not", false),
        ("will", "may", false),
        ("40", "60", false),
        ("Monday", "Friday", false),
        ("harbour", "old harbour", true),
    ] {
        let second = first.replace(from, to);
        let scratch = Scratch::new();
        scratch.write("a.txt", format!("{first} {others}")).write("b.txt", &second);
        let explained =
            scratch.run(&words("summarise a.txt b.txt --words 26 --keep 0 --explain --format json")).json();
        assert_eq!(reason(&explained, &second) == "repeat", is_repeat, "{second}");
    }
}

#[test]
fn the_later_decision_stands_in_a_meeting() {
    let english = [
        (
            "We have decided to launch the kettle on 3 March.",
            "We have decided not to launch the kettle on 3 March.",
        ),
        (
            "We have decided not to launch the kettle in spring.",
            "We have decided to launch the kettle in spring.",
        ),
        ("We agreed to spend 4,000 pounds on the stand.", "We agreed to spend 9,000 pounds on the stand."),
        ("We will go with Acme for the hosting contract.", "We will go with Bolt for the hosting contract."),
        ("We have decided to hold the party at the museum.", "Sorry, but the party is cancelled after all."),
        ("We've decided to move the warehouse stock on 12 May.", "We'll push the move back to 26 May."),
        ("The launch party will be held at the museum.", "We will no longer have a launch party."),
        (
            "We have decided that the mobile app launches on 12 May.",
            "Scrap the May date, we will go live on 2 June.",
        ),
    ];
    let french = [
        (
            "Nous avons décidé de vendre le terrain du port.",
            "Nous avons décidé de ne pas vendre le terrain du port.",
        ),
        (
            "Nous avons décidé de migrer le logiciel de paie le 5 avril.",
            "La migration est reportée au 17 mai.",
        ),
    ];
    for (language, pairs) in [("en", &english[..]), ("fr", &french)] {
        for (earlier, later) in pairs {
            let scratch = Scratch::new();
            scratch.write("m.txt", format!("Ann: {earlier}\n{FILLER}Bob: The news from the bank was worse than we feared.\nAnn: {later}\n"));
            let call = format!("summarise m.txt --language {language}");
            assert_only_with(&scratch, &call, earlier, later);
            assert!(scratch.run(&words(&format!("{call} --sentences 1"))).text().contains(later), "{later}");
        }
    }
}

#[test]
fn a_changed_decision_comes_before_the_others_and_is_called_one() {
    let later = "Ann: In that case we won't hire Brackley Removals after all.";
    let text = format!(
        "Ann: We have decided to hire Brackley Removals for the move.\n{FILLER}\
         Ann: We agreed to order chairs for the terrace of the canteen.\n{later}\n"
    );
    let summary = summarise(&text, "--words 14 --explain --format json").json();
    assert_eq!(summary["summary"], later);
    assert_eq!(summary["sentences"][0]["role"], "decision");
}

#[test]
fn a_plan_may_be_called_off_in_few_of_its_words() {
    let scratch = Scratch::new();
    for (earlier, later) in [
        ("We have decided to sell the old database on Saturday.", "No, scrap that."),
        (
            "We will run the database migration on Saturday night.",
            "The migration is postponed until Tuesday.",
        ),
    ] {
        scratch.write("m.txt", format!("{FILLER}Ann: {earlier}\nAnn: {later}\n"));
        assert_only_with(&scratch, "summarise m.txt --query database", earlier, later);
    }
}

#[test]
fn a_decision_that_is_restored_stands() {
    let (sell, keep) =
        ("Ann: We have decided to sell the depot.\n", "Bob: We have decided not to sell the depot.\n");
    let text = [sell, FILLER, keep, sell].concat();
    assert_eq!(summarise(&text, "--sentences 1").text(), sell);
    assert!(summarise(&text, "--words 500").text().ends_with(sell));
}

#[test]
fn a_guess_or_a_question_changes_no_decision() {
    let decision = "Ann: We have decided to sell the depot in June.\n";
    for later in
        ["If we decided not to sell the depot, we would lose money.", "Should we not sell the depot in July?"]
    {
        assert_eq!(summarise(&format!("{decision}{FILLER}Bob: {later}"), "--sentences 1").text(), decision);
    }
}

#[test]
fn the_earlier_decision_goes_with_the_later_unless_it_is_demanded() {
    let scratch = Scratch::copy_of("faults");
    let said = |flags: &[&str]| {
        scratch.run(&[&["summarise", "decision-reversed.txt"], flags].concat()).text().to_owned()
    };
    for budget in ["--words=60", "--words=500"] {
        assert!(!said(&[budget, "--exclude", "not to launch"]).contains("decided"));
    }
    assert!(said(&["--words=40", "--include", "decided to launch"]).contains("decided not to launch"));
    assert!(said(&["--words=20", "--include", "decided to launch"]).contains("decided to launch"));
    for call in [
        "trim decision-reversed.txt --query launch",
        "summarise decision-reversed.txt --query launch",
        "summarise decision-reversed.txt --selector greedy",
    ] {
        assert_only_with(&scratch, call, "decided to launch", "decided not to launch");
    }
}

#[cfg(feature = "formats")]
#[test]
fn a_thread_is_read_by_its_dates_and_a_forwarded_message_is_older() {
    let (earlier, later) =
        ("We have decided to open the shop in Leeds.", "We have decided not to open the shop in Leeds.");
    let mail = |day, body: &str| {
        format!("From: a@example.org\nSubject: Shop\nDate: {day} Jan 2024 09:00:00 +0000\n\n{body}\n")
    };
    let forward = format!(
        "{later}\n\nBegin forwarded message:\n\n{earlier} The lease is ready for the directors to sign."
    );
    let scratch = Scratch::new();
    scratch
        .write("two/a.eml", mail(9, later))
        .write("two/b.eml", mail(2, earlier))
        .write("one.eml", mail(9, &forward));
    for source in ["two", "one.eml"] {
        assert_eq!(scratch.run(&["summarise", source, "--sentences=1"]).text().trim(), later);
    }
    assert!(scratch.run(&words("summarise two")).text().trim().ends_with(later));
}

#[test]
fn written_minutes_have_reversals_too() {
    let text = "The trustees decided to sell the boathouse to the rowing club. The treasurer then read the accounts for the \
                year. After the break the trustees decided not to sell the boathouse.";
    assert_only_with(
        Scratch::new().write("m.txt", text),
        "summarise m.txt",
        "decided to sell",
        "not to sell",
    );
}

#[test]
fn an_exception_comes_only_with_its_rule() {
    let scratch = Scratch::copy_of("faults");
    let (contract, rule) = (scratch.read("exception-clause.txt"), "Supplier shall be liable");
    let sixth = contract.lines().find(|line| line.starts_with("6.")).unwrap();
    for exception in [
        &sixth[3..],
        "Clause 5 does not apply where the defect is notified more than seven days after delivery.",
        "Notwithstanding the foregoing, no claim may be brought for defects after seven days.",
    ] {
        scratch.write("c.txt", contract.replace(&sixth[3..], exception));
        for call in ["summarise c.txt --query seven", "trim c.txt --query seven"] {
            assert_only_with(&scratch, call, exception, rule);
        }
    }
    assert_only_with(&scratch, "summarise exception-clause.txt", "shall not be liable", rule);
}

#[test]
fn an_exception_finds_its_rule_however_clauses_are_numbered() {
    let scratch = Scratch::copy_of("faults");
    for (file, query, exception, rule) in [
        ("decimal-clauses.txt", "defect", "No hire charge is payable", "shall pay a hire charge"),
        ("decimal-clauses.txt", "injury", "Nothing in clause 4.1", "total liability"),
        ("decimal-clauses.txt", "groundworks", "Notwithstanding clause 5.1", "shall not sublet"),
        ("decimal-clauses.txt", "quarry", "at the quarry", "shall not sublet"),
        ("headed-articles.txt", "brûleurs", "Par dérogation", "pièces de rechange"),
        ("headed-articles.txt", "faute", "faute grave", "préavis de six mois"),
        ("lettered-items.txt", "disability", "Paragraph (a) above", "shall not keep any dog"),
        ("lettered-items.txt", "pipe", "Notwithstanding Article II(c)", "written notice before"),
        ("decree.txt", "arbres", "Le I ne s'applique pas", "L'arrosage des jardins"),
        ("decree.txt", "bassin", "Par dérogation", "remplissage des piscines"),
        ("provisos.txt", "condone", "Provided that the Collector", "within thirty days"),
        ("provisos.txt", "diligence", "shall not be liable", "deemed guilty"),
        ("ordinance.txt", "urgent", "is inapplicable", "construction equipment"),
        ("ordinance.txt", "festivals", "does not reach", "No person shall use"),
    ] {
        assert_answer_only_with(&scratch, file, query, exception, rule);
    }
    assert!(scratch.run(&words("read --outline decimal-clauses.txt")).text().contains("6. Governing law"));
}

#[test]
fn a_reference_is_followed_however_it_is_written() {
    let articles = "Article 1\n\n1. Batteries shall be removable by the user.\n\n2. Makers shall publish repair manuals free of charge.\n\n\
                    3. States shall name an authority for the market.\n\nArticle 2\n\nParts shall be delivered within ten days.\n\nArticle 3\n\n";
    let scratch = Scratch::new();
    for exception in [
        "Article 1(2) shall not require the disclosure of secrets.",
        "Article 1(2) notwithstanding, secrets may be withheld.",
    ] {
        scratch.write("a.txt", format!("{articles}{exception}"));
        assert_only_with(&scratch, "summarise a.txt --query secrets", exception, "repair manuals");
    }
}

#[test]
#[cfg(feature = "formats")]
fn an_exception_finds_its_rule_by_automatic_numbers_and_headings() {
    let scratch = Scratch::copy_of("faults");
    for (file, query, exception, rule) in [
        ("automatic-clauses.md", "hydraulic", "Clause 2 shall not apply", "bear the cost of all repairs"),
        ("policy.md", "hours", "business class is allowed", "must book economy"),
        ("policy.md", "wine", "does not apply to wine", "does not reimburse alcohol"),
        ("policy.md", "Zurich", "£260", "must not exceed £140"),
        ("sale-terms-fr.md", "Corse", "font exception", "livraison est gratuite"),
        ("sale-terms-fr.md", "gravés", "Ce droit ne peut", "quatorze jours"),
    ] {
        assert_answer_only_with(&scratch, file, query, exception, rule);
    }
}

#[test]
fn a_changed_sentence_is_not_known_and_is_chosen_first() {
    let new = "The garage on Mill Lane repairs vans and lorries for the council. Its owner trained as a mechanic in the army.";
    let known = "You may attempt to alter the software at any time. You may not attempt to sell it. \
                 The whole deposit is refundable to the tenant unless he smokes. The fee for a late return is 5 pounds a day. \
                 Either way the landlord pays the tenant for the repairs.";
    let scratch = Scratch::new();
    scratch.write("old.txt", known);
    for changed in [
        "You may not attempt to alter the software at any time.",
        "The fee for a late return is 50 pounds a day.",
        "Either way the tenant pays the landlord for the repairs.",
    ] {
        scratch.write("new.txt", format!("{known} {new} {changed}"));
        assert_eq!(
            scratch.run(&words("summarise new.txt --known old.txt --words 12")).text().trim(),
            changed
        );
    }
    scratch.write("pump.txt", "The pump draws 20 mW. It lifts 10² litres.");
    let changed = "The pump draws 20 MW.\nIt lifts 102 litres.\n";
    assert_eq!(scratch.pipe(changed, &words("summarise --known pump.txt")).text(), changed);
    let shorter = "The whole deposit is refundable to the tenant.";
    assert_eq!(
        scratch.pipe(format!("{known} {shorter}"), &words("summarise --known old.txt")).text().trim(),
        shorter
    );
}

#[test]
fn what_is_only_set_otherwise_is_known() {
    let scratch = Scratch::new();
    scratch.write("old.txt", "4. The tenant's dog may not\r\nuse the \"common\" garden.");
    let run = scratch.pipe(
        "5. The tenant’s dog may not use the “common” garden.\n\nCats may.",
        &words("summarise --known old.txt"),
    );
    assert_eq!(run.text(), "Cats may.\n");
    let brief = if cfg!(feature = "formats") { "seen.md" } else { "seen.txt" };
    for (file, known) in
        [("en-india.txt", "seen.txt"), ("en-meeting.txt", "seen.txt"), ("en-india.txt", brief)]
    {
        let source = fixture(&format!("kinds/{file}"));
        let summarise =
            |flags: &str| scratch.run(&[&["summarise", &source, "--words=150"], &*words(flags)].concat());
        let first = summarise("").stdout;
        summarise(&format!("--cite -o {known}")).text();
        let second = summarise(&format!("--known {known}"));
        assert!(second.text().lines().all(|line| !first.contains(line)), "{first}\n{}", second.stdout);
    }
}

#[test]
fn a_change_that_names_no_decision_comes_with_each_one_before_it() {
    let (launch, price) =
        ("we have decided to launch the app on 12 March", "We agreed that the plan will cost twelve dollars");
    let (delay, cut) = ("so we go out on 16 April instead", "Scrap what I said earlier, make it nine");
    let scratch = Scratch::new();
    scratch.write("m.txt", format!("Ann: Good, {launch}.\nBob: {price}.\n{FILLER}{FILLER}Ann: The audit is late, {delay}.\nBob: {cut}.\n"));
    for command in ["summarise", "trim"] {
        assert_only_with(&scratch, &format!("{command} m.txt --query launch"), launch, delay);
        assert_only_with(&scratch, &format!("{command} m.txt --query cost"), price, cut);
    }
}
