//! A reader's warnings in French, and in English without the command's flags.

use super::Locale;
use super::errors::unreadable;
use crate::input::{PageFault, Warning, page_ranges};

pub(super) fn in_english(warning: &Warning) -> String {
    match warning {
        Warning::Unreadable(cause) => unreadable(cause, Locale::English),
        Warning::ShortArticle => "the article that was read is less than half of the page’s prose".into(),
        Warning::WrongMailEncoding => "some characters are not in the encoding that the message names".into(),
        Warning::PastedEmail => {
            "it looks like an email, so quoted replies, signatures and disclaimers were left out".into()
        }
        Warning::RecordsReadAsText => "it was read as one plain text, and not record by record".into(),
        _ => warning.to_string(),
    }
}

pub(super) fn in_french(warning: &Warning) -> String {
    match warning {
        Warning::NoText => "pas de texte".into(),
        Warning::Unreadable(cause) => unreadable(cause, Locale::French),
        Warning::Pages { fault, pages } => {
            let fault = match fault {
                PageFault::Damaged => "lecture incomplète, car le contenu est endommagé ou trop complexe",
                PageFault::Scrambled => "le texte semble brouillé, et des mots peuvent être faux ou manquer ; l’OCR peut aider",
                PageFault::Scanned => "pas de texte, seulement des images. Si le document est numérisé, passez-le à l’OCR",
                PageFault::Slanted => "du texte incliné n’a pas été lu",
                PageFault::Blank => "pas de texte",
            };
            format!("page{} {} : {fault}", if pages.len() > 1 { "s" } else { "" }, page_ranges(pages, "etc."))
        }
        Warning::TruncatedPdf => "le PDF est tronqué, et du texte peut manquer".into(),
        Warning::MissingPages { found, stated } => format!("le PDF est endommagé (pages trouvées : {found} sur {stated})"),
        Warning::DamagedPdfPart => "une partie du PDF, une police par exemple, est endommagée ; des mots peuvent être faux ou manquer".into(),
        Warning::MissingChapter { name } => format!("le chapitre {name} manque dans le livre"),
        Warning::UnreadDocxPart => "une partie venue d’un autre fichier n’a pas été lue ; ouvrez et enregistrez d’abord le document dans Word".into(),
        Warning::ShortArticle => "l’article qui a été lu fait moins de la moitié du texte de la page".into(),
        Warning::LineOutsideCue { line } => format!("la ligne {line} n’a pas de minutage valide, et n’a pas été lue"),
        Warning::UnreadAttachments { names } => {
            let names = Vec::from_iter(names.iter().map(|name| name.as_deref().unwrap_or("une sans nom")));
            format!("des pièces jointes n’ont pas été lues : {}", names.join(", "))
        }
        Warning::WrongMailEncoding => "certains caractères ne sont pas dans l’encodage que le message annonce".into(),
        Warning::PastedEmail => "le texte ressemble à un courriel ; les réponses citées, les signatures et les mentions légales ont été omises".into(),
        Warning::RecordsReadAsText => "le fichier a été lu comme un seul texte, et non ligne par ligne".into(),
        Warning::LatexReadAsText => "la source LaTeX a été lue comme du texte, avec ses commandes ; son PDF se lirait mieux".into(),
    }
}
