//! Porter's stemmer (1980, as its author revised it), with the changes that ROUGE-1.5.5 has.

const STEP_2: [(&str, &str); 21] = [
    ("ational", "ate"),
    ("tional", "tion"),
    ("enci", "ence"),
    ("anci", "ance"),
    ("izer", "ize"),
    ("bli", "ble"),
    ("alli", "al"),
    ("entli", "ent"),
    ("eli", "e"),
    ("ousli", "ous"),
    ("ization", "ize"),
    ("ation", "ate"),
    ("ator", "ate"),
    ("alism", "al"),
    ("iveness", "ive"),
    ("fulness", "ful"),
    ("ousness", "ous"),
    ("aliti", "al"),
    ("iviti", "ive"),
    ("biliti", "ble"),
    ("logi", "log"),
];
const STEP_3: [(&str, &str); 7] = [
    ("icate", "ic"),
    ("ative", ""),
    ("alize", "al"),
    ("iciti", "ic"),
    ("ical", "ic"),
    ("ful", ""),
    ("ness", ""),
];
const STEP_4: [&str; 16] = [
    "al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ou", "ism", "ate", "iti", "ous",
    "ive", "ize",
];

/// Whether each letter is a vowel. `y` is one after a consonant.
fn vowels(word: &[u8]) -> impl Iterator<Item = bool> {
    word.iter().scan(true, |follows_vowel, letter| {
        *follows_vowel = b"aeiou".contains(letter) || *letter == b'y' && !*follows_vowel;
        Some(*follows_vowel)
    })
}

/// How often a consonant follows a vowel.
fn measure(word: &[u8]) -> usize {
    vowels(word).zip(vowels(word).skip(1)).filter(|&(vowel, next)| vowel && !next).count()
}

/// Consonants, one vowel and one consonant that is not `w`, `x` or `y`: `hop`, `strip`.
fn is_short(word: &[u8]) -> bool {
    word.len() >= 3
        && vowels(word).enumerate().all(|(place, is_vowel)| is_vowel == (place == word.len() - 2))
        && !b"wxy".contains(&word[word.len() - 1])
}

/// Replaces the longest suffix that matches, if what stands before it has at least this measure.
fn replace<'r>(word: &mut Vec<u8>, rules: impl IntoIterator<Item = (&'r str, &'r str)>, least: usize) {
    let longest = rules
        .into_iter()
        .filter(|(suffix, _)| word.ends_with(suffix.as_bytes()))
        .max_by_key(|(suffix, _)| suffix.len());
    if let Some((suffix, replacement)) = longest
        && measure(&word[..word.len() - suffix.len()]) >= least
    {
        word.truncate(word.len() - suffix.len());
        word.extend(replacement.bytes());
    }
}

pub(super) fn stem(word: &[u8]) -> Vec<u8> {
    let mut word = word.to_vec();
    replace(&mut word, [("sses", "ss"), ("ies", "i"), ("ss", "ss"), ("s", "")], 0);
    if word.ends_with(b"eed") {
        replace(&mut word, [("eed", "ee")], 1);
    } else if let Some(base) =
        word.strip_suffix(b"ed").or(word.strip_suffix(b"ing")).filter(|base| vowels(base).any(|vowel| vowel))
    {
        word.truncate(base.len());
        match word[..] {
            [.., b'a', b't'] | [.., b'b', b'l'] | [.., b'i', b'z'] => word.push(b'e'),
            [.., a, b] if a == b && !b"aeiouylsz".contains(&b) => word.truncate(word.len() - 1),
            _ if is_short(&word) => word.push(b'e'),
            _ => {}
        }
    }
    if let [base @ .., last @ b'y'] = &mut word[..]
        && vowels(base).any(|vowel| vowel)
    {
        *last = b'i';
    }
    replace(&mut word, STEP_2, 1);
    replace(&mut word, STEP_3, 1);
    replace(&mut word, STEP_4.map(|suffix| (suffix, "")), 2);
    replace(&mut word, [("ment", "")], 2);
    let last_suffix = if word.ends_with(b"sion") || word.ends_with(b"tion") { "ion" } else { "ent" };
    replace(&mut word, [(last_suffix, "")], 2);
    if let Some(base) = word.strip_suffix(b"e")
        && (measure(base) > 1 || measure(base) == 1 && !is_short(base))
    {
        word.pop();
    }
    if word.ends_with(b"ll") && measure(&word) > 1 {
        word.pop();
    }
    word
}
