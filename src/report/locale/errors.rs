//! Errors in words for the reading page, where the user can give no flag.

use super::Locale;
use crate::error::{Cause, Counted, Damage, Measured, Unmet, Unreadable, UnsupportedFormat};
use crate::{Error, ErrorKind};

/// An error as finished sentences. One that has no [`Cause`] keeps its English message.
pub(crate) fn error_text(error: &Error, locale: Locale) -> String {
    let cause = match error.cause() {
        Some(Cause::Unreadable(cause)) => unreadable(cause, locale),
        None if error.kind() == ErrorKind::NoSentences => return locale.text("no-sentences").to_owned(),
        // Only the caller of `unmet_text` knows the figures that it needs.
        Some(Cause::Unmet(_)) | None => error.message().to_owned(),
    };
    let Some(path) = error.path() else { return format!("{cause}.") };
    let line = error.line().map(|line| format!(", {} {line}", locale.pick("line", "ligne")));
    locale.fill("unreadable", &[&format!("{}{}", path.display(), line.unwrap_or_default()), &cause])
}

/// Says why no summary of `words` words can be made. The sentences that the user kept have `kept_words` in all.
pub(crate) fn unmet_text(unmet: &Unmet, words: usize, kept_words: usize, locale: Locale) -> String {
    let key = match unmet {
        Unmet::DemandsDoNotFit { .. } | Unmet::DemandTooLong { .. } => "unmet-kept-too-long",
        Unmet::KeptAndBanned { .. } | Unmet::IncludeIsExcluded { .. } => "unmet-kept-and-banned",
        Unmet::NoSentenceFits { .. } | Unmet::NoPassageFits { .. } => "unmet-nothing-fits",
        Unmet::OnlyMisleadingFits => "unmet-misleading",
        Unmet::AllExcluded | Unmet::AllPassagesExcluded => "unmet-all-banned",
        Unmet::IncludeNotFound { .. } | Unmet::TooFewSentences { .. } => "unmet-not-in-text",
    };
    locale.fill(key, &[&words, &kept_words])
}

pub(super) fn unreadable(cause: &Unreadable, locale: Locale) -> String {
    locale.pick::<fn(&Unreadable) -> String>(in_english, in_french)(cause)
}

fn in_english(cause: &Unreadable) -> String {
    use UnsupportedFormat::{Json, Notebook, Spreadsheet, Xml, Zip};
    match cause {
        Unreadable::WrongEncoding { tried } => {
            format!("it is not saved as {tried} text, so its accents could be misread")
        }
        Unreadable::Binary => "this is a binary file, not text; if it is text, save it as UTF-8".into(),
        Unreadable::Unsupported { format: Zip } => {
            "this is a ZIP archive; unpack it and add its files".into()
        }
        Unreadable::Unsupported { format: format @ (Spreadsheet | Json | Xml | Notebook) } => {
            format!("this is {format}, which covsum does not read as a document; paste its text instead")
        }
        Unreadable::MisnamedWebPage => {
            "this is a web page, despite its name; rename it to end in .html".into()
        }
        Unreadable::TooLarge { what, megabytes } => {
            format!("{what} is larger than the limit of {megabytes} MB")
        }
        Unreadable::TooMany { what, limit } => format!("it has more {what} than the limit of {limit}"),
        Unreadable::TooDeep { limit } => format!("elements nest deeper than the limit of {limit}"),
        _ => cause.to_string(),
    }
}

fn in_french(cause: &Unreadable) -> String {
    match cause {
        Unreadable::WrongEncoding { tried } => {
            format!("le texte n’est pas enregistré en {tried} ; ses accents pourraient être mal lus")
        }
        Unreadable::Binary => "c’est un fichier binaire ; si c’est du texte, enregistrez-le en UTF-8".into(),
        Unreadable::Unsupported { format } => {
            let (name, advice) = unsupported_in_french(*format);
            format!("c’est {name}, que covsum ne lit pas ; {advice}")
        }
        Unreadable::UnsupportedBinary { format, mime } if mime.starts_with("image") => {
            format!("c’est une image {format} ; si elle montre du texte, passez-la d’abord à l’OCR")
        }
        Unreadable::UnsupportedBinary { format, .. } => {
            format!("c’est un fichier {format}, que covsum ne lit pas")
        }
        Unreadable::MisnamedWebPage => "c’est une page web, malgré son nom ; renommez-la en .html".into(),
        Unreadable::NotEmail => "ce n’est pas un courriel, faute de ligne From ou Subject en tête".into(),
        Unreadable::NotSubtitles => "aucun sous-titre n’a de minutage".into(),
        Unreadable::NotNewswire => "le document SGML n’a pas d’élément <TEXT>".into(),
        Unreadable::Damaged(damage) => match damage {
            Damage::Compression { .. } => "le fichier compressé est endommagé".into(),
            Damage::Docx { .. } => "le fichier est endommagé, ou n’est pas un document DOCX".into(),
            Damage::Epub { .. } => "le fichier est endommagé, ou n’est pas un livre EPUB".into(),
            Damage::PdfPagesMissing => "le PDF est endommagé, et ses pages sont introuvables".into(),
            Damage::PdfPagesUnreadable | Damage::PdfFormsLoop => {
                "le PDF est endommagé, ou trop complexe".into()
            }
            Damage::ParserFailed { format } => {
                format!("le fichier {format} est endommagé, ou contient un élément illisible")
            }
        },
        Unreadable::TruncatedPdf => "le PDF est tronqué ; téléchargez-le ou copiez-le de nouveau".into(),
        Unreadable::EncryptedPdf => "le PDF est chiffré ; enregistrez-en une copie sans mot de passe".into(),
        Unreadable::EncryptedDocx => {
            "le document est chiffré, ou à l’ancien format .doc ; enregistrez-le en DOCX sans mot de passe"
                .into()
        }
        Unreadable::EncryptedEpub => "le livre est chiffré (DRM)".into(),
        Unreadable::ScannedPdf => {
            "le PDF n’a pas de texte ; s’il est numérisé, passez-le d’abord à l’OCR".into()
        }
        Unreadable::ScrambledPdf => "le texte du PDF est brouillé ; passez-le d’abord à l’OCR".into(),
        Unreadable::TooLarge { what, megabytes } => {
            let what = match what {
                Measured::File => "le fichier",
                Measured::Unpacked => "le contenu décompressé",
                Measured::Drawing => "le dessin de ses pages",
                Measured::Line | Measured::Row => "la ligne",
            };
            format!("{what} dépasse la limite de {megabytes} Mo")
        }
        Unreadable::TooMany { what, limit } => {
            let what = match what {
                Counted::Lines => "lignes",
                Counted::LinesAndMarks => "lignes et marques",
                Counted::Paragraphs => "paragraphes",
                Counted::Sentences => "phrases",
                Counted::Words => "mots",
                Counted::DistinctWords => "mots différents",
                Counted::Elements => "éléments",
                Counted::Attributes => "attributs",
                Counted::Styles => "styles",
            };
            format!("le document dépasse la limite de {limit} {what}")
        }
        Unreadable::TooDeep { limit } => format!("ses éléments s’imbriquent sur plus de {limit} niveaux"),
    }
}

/// The format's name, and what to do with such a file.
fn unsupported_in_french(format: UnsupportedFormat) -> (&'static str, &'static str) {
    let (save_as_docx, paste) = ("enregistrez-le en DOCX, en PDF ou en texte", "collez plutôt son texte");
    match format {
        UnsupportedFormat::Doc => ("un ancien document Word (.doc)", save_as_docx),
        UnsupportedFormat::Rtf => ("un document RTF", save_as_docx),
        UnsupportedFormat::Odt => ("un texte OpenDocument (ODT)", save_as_docx),
        UnsupportedFormat::Pages => ("un document Pages", save_as_docx),
        UnsupportedFormat::PostScript => ("un fichier PostScript", "convertissez-le en PDF"),
        UnsupportedFormat::Presentation => ("une présentation", "enregistrez-la en PDF"),
        UnsupportedFormat::Spreadsheet => ("un classeur", paste),
        UnsupportedFormat::Outlook => ("un courriel Outlook", "enregistrez-le en EML ou en mbox"),
        UnsupportedFormat::WebArchive => ("une archive web (MHTML)", "enregistrez la page en HTML"),
        UnsupportedFormat::Zip => ("une archive ZIP", "décompressez-la et ajoutez ses fichiers"),
        UnsupportedFormat::Json => ("un fichier JSON", paste),
        UnsupportedFormat::Xml => ("un fichier XML", paste),
        UnsupportedFormat::Notebook => ("un carnet Jupyter", paste),
    }
}
