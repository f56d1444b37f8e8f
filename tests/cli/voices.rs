//! Whose words each sentence of a judgment is, and who is introduced before they speak.

use crate::support::*;

#[track_caller]
fn assert_roles(file: &str, expected: &[(&str, &str)]) {
    let explained = summarise_kind(file, "--explain --format json").json();
    for &(phrase, wanted) in expected {
        assert_eq!(role(&explained, phrase), wanted, "{phrase}");
    }
}

#[test]
fn an_argument_runs_on_through_its_paragraph_and_its_numbered_steps() {
    assert_roles(
        "en-high-court.txt",
        &[
            ("must fail in its entirety", "argument"),
            ("never incorporated", "argument"),
            ("recover its loss in full", "argument"),
            ("the first cannot survive", "reasons"),
            ("there will be judgment", "outcome"),
            ("Permission to appeal", "formality"),
        ],
    );
}

#[test]
fn a_label_names_a_party_only_by_a_whole_word() {
    let text = std::fs::read_to_string(fixture("kinds/fr-appel.txt")).unwrap();
    for (opening, label) in
        [("L'appelant", "[Thèse de l'appelant]"), ("Rappelant cela, il", "[Thèse d'une partie]")]
    {
        let argument = format!("{opening} soutient que la pénalité est excessive.\n\nMOTIFS");
        let run = summarise(&text.replacen("MOTIFS", &argument, 1), "--words 60 --include pénalité");
        assert!(run.text().contains(&format!("{label} {opening}")), "{run:?}");
    }
}

#[test]
fn a_party_that_speaks_like_a_court_is_still_a_party() {
    assert_roles(
        "en-employment-appeal.txt",
        &[("the appeal should be dismissed", "argument"), ("I remit", "outcome")],
    );
    assert_roles("en-india.txt", &[("devoid of merit", "argument"), ("partly allowed", "outcome")]);
}

#[test]
fn a_rebuttal_shows_that_the_paragraph_before_was_an_argument() {
    assert_roles(
        "en-us-district.txt",
        &[("has thus failed to state", "argument"), ("confuses the outputs", "reasons")],
    );
}

#[test]
fn facts_from_a_complaint_are_labelled_as_alleged() {
    let run = summarise_kind("en-us-district.txt", "--words 60 --include engineers");
    assert!(run.text().contains("[Alleged] Its engineers ran"), "{run:?}");
}

#[test]
fn only_the_majority_decides() {
    assert_roles(
        "en-supreme-majority.txt",
        &[
            ("I would allow the appeal and enter", "earlier-decision"),
            ("We would allow the appeal", "outcome"),
            ("I would dismiss the appeal", "separate-opinion"),
        ],
    );
    assert_roles(
        "en-us-state.txt",
        &[("I would affirm", "dissent"), ("valid and enforceable", "earlier-decision")],
    );
}

#[test]
fn a_french_lead_in_speaks_for_its_list() {
    assert_roles(
        "fr-caa.txt",
        &[
            ("de rejeter la demande de première instance", "argument"),
            ("doit être annulé", "argument"),
            ("Par un jugement", "earlier-decision"),
            ("Article 1er", "outcome"),
            ("Il y a lieu, dans les circonstances", "formality"),
        ],
    );
    assert_roles(
        "fr-cassation-ancien.txt",
        &[("REJETTE le pourvoi", "outcome"), ("Moyens produits", "annexed-grounds")],
    );
}

#[test]
fn a_ruling_that_is_cut_over_two_lines_is_printed_whole() {
    let run = summarise_kind("en-cjeu.txt", "--words 100");
    assert!(run.text().contains("[Ruling] Article 5(3)"), "{run:?}");
    assert!(run.text().contains("No 295/91,\nmust be interpreted as meaning that"), "{run:?}");
}

#[test]
fn a_surname_alone_needs_its_introduction() {
    let text = "Ferry crews walked out on Monday in a dispute over pay. The union's leader, Sam Taylor, spoke at the quay. \
        No ferry sailed to the island during the whole day. Lorries queued for two miles along the harbour road. \
        Shops on the island ran out of bread by noon. The company has offered a rise of two per cent. \
        Talks are due to start again in the town hall. Schools on the island will stay open this week. \
        The coastguard has promised to carry any urgent patients. Hotels have lost most of their spring bookings. \
        The strike could last until the end of May, Taylor added.";
    assert_eq!(
        reason(&summarise(text, "--words 25 --explain --format json").json(), "Taylor added"),
        "dangling"
    );
}

#[test]
fn a_court_below_is_known_by_any_title_and_in_any_tense() {
    assert_roles(
        "en-scotland.txt",
        &[("The notice was accordingly invalid", "earlier-decision"), ("We shall allow", "outcome")],
    );
    assert_roles(
        "fr-cedh.txt",
        &[("confirma le jugement", "earlier-decision"), ("Dit qu'il y a eu violation", "outcome")],
    );
    assert_roles("en-immigration.txt", &[("no more than a disagreement", "argument")]);
}

#[test]
fn one_word_in_capitals_before_a_dissent_is_the_outcome() {
    let run = summarise_kind("en-ca9.txt", "--words 40");
    assert!(run.text().ends_with("[Ruling] AFFIRMED.\n") && run.stderr.is_empty(), "{run:?}");
}

#[test]
fn a_sum_in_an_order_comes_with_who_pays_it() {
    for flags in ["--words 120", "--words 70 --include préavis,"] {
        let run = summarise_kind("fr-prudhommes.txt", flags);
        assert!(run.text().contains("à lui verser les sommes suivantes :\n- "), "{run:?}");
    }
}

#[test]
fn a_cases_name_is_a_citation_whatever_its_spaces() {
    let text = std::fs::read_to_string(fixture("kinds/en-us-state.txt")).unwrap();
    let text = text.replace("T.K. v. Hollowmere", "T.K.\u{a0}v.\u{a0}Hollowmere");
    assert_eq!(reason(&summarise(&text, "--explain --format json").json(), "#22-1968"), "listing");
}
