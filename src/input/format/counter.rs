//! A count as lists and pages show it: `4`, `d` or `iv`.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Decimal,
    LowerLetter,
    UpperLetter,
    LowerRoman,
    UpperRoman,
}

const NUMERALS: [(i64, &str); 13] = [
    (1000, "m"),
    (900, "cm"),
    (500, "d"),
    (400, "cd"),
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
];
/// Higher counts are written in digits. Roman numerals end here, and letters would be absurd long before.
const HIGHEST: i64 = 3999;

impl Style {
    pub fn written(self, count: i64) -> String {
        match self {
            _ if !(1..=HIGHEST).contains(&count) => count.to_string(),
            Self::Decimal => count.to_string(),
            // After `z` come `aa` and `bb`, as in Word and PDF.
            Self::LowerLetter => {
                char::from(b'a' + ((count - 1) % 26) as u8).to_string().repeat((count as usize - 1) / 26 + 1)
            }
            Self::LowerRoman => {
                let (mut numeral, mut rest) = (String::new(), count);
                for (value, letters) in NUMERALS {
                    numeral += &letters.repeat((rest / value) as usize);
                    rest %= value;
                }
                numeral
            }
            Self::UpperLetter => Self::LowerLetter.written(count).to_uppercase(),
            Self::UpperRoman => Self::LowerRoman.written(count).to_uppercase(),
        }
    }
}
