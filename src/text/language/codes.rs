//! Language codes that have no entry in the table of languages.

/// Older or narrower codes, each with the code of the language that serves it.
const ALIASES: [(&str, &str); 10] = [
    ("nb", "no"),
    ("nn", "no"),
    ("nor", "no"),
    ("iw", "he"),
    ("zho", "zh"),
    ("yue", "zh"),
    ("fas", "fa"),
    ("farsi", "fa"),
    ("fil", "tl"),
    ("bs", "hr"),
];

/// The rest of ISO 639-1.
const OTHERS: &str =
    "aa ab ae an as av ay ba bh bi bm bo br ce ch co cr cu cv dv dz ee ff fj fo fy gd gn gv ho ht hz
    ia ie ig ii ik io is iu kg ki kj kl kr ks ku kv kw ky lb lg li ln lu mg mh mi mn mt na nd ng nr
    nv ny oc oj om os pi ps qu rm rn rw sa sc sd se sg sm ss st su tg ti tn to ts tt tw ty ug ve vo
    wa wo xh yo za";

pub(super) fn usual(name: &str) -> &str {
    ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, code)| code)
}

/// ISO 639-3 has thousands of codes, so any three letters pass.
pub(super) fn is_code(name: &str) -> bool {
    name.len() == 3 && name.bytes().all(|byte| byte.is_ascii_lowercase())
        || OTHERS.split_ascii_whitespace().any(|code| code == name)
}
