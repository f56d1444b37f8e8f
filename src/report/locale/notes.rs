//! A summary's notes in French, and in English without the command's flags.

use super::{Locale, warnings};
use crate::query::Doubt;
use crate::summary::Note;

pub(crate) fn note_text(note: &Note, locale: Locale) -> String {
    match locale {
        Locale::English => in_english(note),
        Locale::French => in_french(note),
    }
}

/// The English of the reading page. The notes that are left to `Display` name no flag, or cannot arise on the page.
fn in_english(note: &Note) -> String {
    match note {
        Note::Unread { document, warning } => format!("{document}: {}", warnings::in_english(warning)),
        Note::UncertainLanguage(_) => {
            "the language is uncertain; each source says what it was taken for".into()
        }
        Note::NoStopList(_) => "covsum knows little of this language, so the summary may be poor".into(),
        Note::OutcomeLeftOut { document } => {
            format!("{document}: the outcome is not in the summary, since it does not fit or you banned it")
        }
        Note::EncoderWithoutQuery => "matching by meaning changes nothing without a question".into(),
        Note::QueryNotInText => {
            "no word of your question is in the text, so this is the general summary".into()
        }
        Note::NoAnswer(Doubt::TermsAbsent(terms)) => format!(
            "nothing seems to answer your question, since the text lacks \"{}\". Try the document’s own words",
            terms.join("\", \"")
        ),
        Note::NoAnswer(_) => {
            "nothing seems to answer your question, so these are only the nearest sentences".into()
        }
        Note::AnswerLeftOut => {
            "what seems to answer best is left out, since it does not fit or you banned it".into()
        }
        Note::Interrupted { .. } => {
            "the search was stopped after a minute, with the best summary that it had".into()
        }
        _ => note.to_string(),
    }
}

/// The French is also that of a brief, which may be sent on, so it does not speak of what "you" chose.
fn in_french(note: &Note) -> String {
    match note {
        Note::Unread { document, warning } => format!("{document} : {}", warnings::in_french(warning)),
        Note::Unpunctuated { document } => format!(
            "{document} : faute de ponctuation, le texte a été coupé en tronçons qui ne sont pas toujours des phrases"
        ),
        Note::UncertainLanguage(_) => "la langue est incertaine, et a pu être mal reconnue".into(),
        Note::MixedLanguages(_) => {
            "les documents sont en plusieurs langues : le résumé peut les mêler et se répéter".into()
        }
        Note::NoStopList(_) => "covsum connaît mal cette langue : le résumé peut en souffrir".into(),
        Note::NoOutcome { document } => format!(
            "{document} : aucun dispositif n’a été trouvé, et le résumé ne dit peut-être pas qui l’emporte"
        ),
        Note::OutcomeUnsure { document } => format!(
            "{document} : l’issue est incertaine, et aucune phrase n’est donc donnée pour la décision"
        ),
        Note::OutcomeLeftOut { document } => format!(
            "{document} : la décision ne figure pas dans le résumé, car elle est trop longue ou a été écartée"
        ),
        Note::EncoderWithoutQuery => "la recherche par le sens ne change rien sans question".into(),
        Note::QueryNotInText => {
            "aucun mot de la question n’est dans le texte : voici le résumé général".into()
        }
        Note::NoAnswer(Doubt::TermsAbsent(terms)) => format!(
            "rien ne semble répondre à la question, car le texte ne contient pas « {} ». Essayez les mots du document",
            terms.join(" », « ")
        ),
        Note::NoAnswer(Doubt::NothingSimilar | Doubt::TermsScattered) => {
            "rien ne semble répondre à la question : ce ne sont que les phrases les plus proches".into()
        }
        Note::AnswerLeftOut => {
            "la meilleure réponse manque, car elle est trop longue ou a été écartée".into()
        }
        Note::NoWeightedConcept => "aucun des concepts pondérés n’est dans le texte".into(),
        Note::NegativeScores { count } => format!("les scores négatifs ({count}) comptent pour 0"),
        Note::BestScoreLeftOut { sentence, reason } => {
            let key = format!("reason-{reason}");
            format!(
                "la phrase {sentence} a le meilleur score, mais n’est pas retenue : {}",
                Locale::French.text(&key)
            )
        }
        Note::MinimumMetByDuplicates { document, others } => {
            let others = if *others > 0 { format!(" (et {others} de plus)") } else { String::new() };
            format!(
                "{document}{others} : le minimum par document n’est atteint que par des phrases en double, données une seule fois"
            )
        }
        Note::CannotShorten(_) => "seules les phrases en anglais ou en français peuvent être abrégées".into(),
        Note::Interrupted { .. } => "la recherche a été arrêtée avant la fin, sur son meilleur résumé".into(),
        Note::FewAlternatives { found, is_out_of_time } => {
            let cause = if *is_out_of_time { "le temps a manqué" } else { "le texte ne suffit pas" };
            format!("{cause} pour donner toutes les variantes demandées (trouvées : {found})")
        }
    }
}
