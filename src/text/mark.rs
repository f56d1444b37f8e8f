//! Punctuation, in every script.

/// What can end a sentence. The Greek question mark is usually typed as a semicolon, which only its language shows.
pub(crate) const TERMINALS: [char; 20] = [
    '.', '!', '?', '…', '。', '｡', '．', '！', '？', '।', '॥', '؟', '۔', '\u{37e}', '։', '።', '፧', '။', '។',
    '៕',
];

/// The brackets and quotation marks of Chinese and Japanese.
pub(crate) const WIDE_PAIRS: [(char, char); 5] =
    [('（', '）'), ('「', '」'), ('『', '』'), ('《', '》'), ('【', '】')];

/// The ASCII mark that does the same work, or else the character itself.
pub(crate) fn usual_mark(mark: char) -> char {
    match mark {
        _ if mark.is_ascii() => mark,
        '。' | '｡' | '．' | '।' | '॥' | '۔' | '։' | '።' | '။' | '។' | '៕' => '.',
        '！' => '!',
        '？' | '؟' | '\u{37e}' | '፧' => '?',
        '，' | '、' | '،' | '፣' | '၊' => ',',
        '；' | '؛' | '፤' => ';',
        '：' => ':',
        _ => mark,
    }
}

/// Whether this is another script's mark for the end of a sentence, such as `。`. Such a mark ends no abbreviation, and
/// needs no space after it.
pub(super) fn is_non_ascii_stop(mark: char) -> bool {
    !mark.is_ascii() && matches!(usual_mark(mark), '.' | '!' | '?')
}

pub(crate) fn is_wide_closer(mark: char) -> bool {
    WIDE_PAIRS.iter().any(|&(_, closer)| closer == mark)
}
