//! Cuts text into words, spelt so that case, accents and Unicode form do not matter.

use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

use frostem::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::latin::stand_in;

#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub text: String,
    /// Counts words from zero. An omission counts as one, so that no phrase runs across it.
    pub position: usize,
    pub bytes: Range<usize>,
}

pub(crate) fn words(text: &str) -> Words<'_> {
    Words { rest: text.char_indices().peekable(), position: 0 }
}

/// One record mixes English and French, so every word goes through both stemmers.
pub(crate) fn stem(word: &str) -> String {
    Stemmer::new(Algorithm::French).stem(&Stemmer::new(Algorithm::English).stem(word)).into_owned()
}

/// On one line, and composed, so that a Hangul syllable is one character.
pub(crate) fn tidy(text: &str) -> String {
    let parts: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty()).collect();
    let line = parts.join(" ");
    if unicode_normalization::is_nfc(&line) { line } else { line.nfc().collect() }
}

/// Han, kana and Hangul, where spaces do not set words apart from each other or from their endings.
pub(crate) fn stands_alone(c: char) -> bool {
    matches!(c,
        '\u{2e80}'..='\u{2fdf}' | '\u{3005}'..='\u{3007}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}'
        | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9d}' | '\u{20000}'..='\u{3ffff}')
}

/// Accents, the signs for ayn and hamza, and the soft hyphen: what a reader does not type. The marks
/// of the scripts from Devanagari to Burmese are vowels, and stay.
fn is_ignored(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{2b0}'..='\u{2ff}') || (is_combining_mark(c) && !matches!(c, '\u{900}'..='\u{109f}'))
}

pub(crate) struct Words<'a> {
    rest: Peekable<CharIndices<'a>>,
    position: usize,
}

impl Word {
    fn push(&mut self, (offset, c): (usize, char)) {
        self.bytes.end = offset + c.len_utf8();
        if c.is_ascii() {
            return self.text.push(c.to_ascii_lowercase());
        }
        for letter in std::iter::once(c).nfkd().flat_map(char::to_lowercase).filter(|&c| !is_ignored(c)) {
            match stand_in(letter) {
                Some(typed) => self.text += typed,
                None => self.text.push(if letter == 'ς' { 'σ' } else { letter }),
            }
        }
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        while let Some((offset, first)) = self.rest.next() {
            self.position += usize::from(first == '…');
            if !first.is_alphanumeric() {
                continue;
            }
            let mut word = Word { text: String::new(), position: self.position, bytes: offset..offset };
            word.push((offset, first));
            let joins = |c: char| c.is_alphanumeric() && !stands_alone(first) && !stands_alone(c);
            while let Some(next) = self.rest.next_if(|&(_, c)| joins(c) || is_combining_mark(c) || c == '\u{ad}') {
                word.push(next);
            }
            if !word.text.is_empty() {
                self.position += 1;
                return Some(word);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(text: &str) -> String {
        words(&tidy(text)).map(|word| word.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn spelling_ignores_what_a_reader_does_not_type() {
        assert_eq!(spelt("KABZIN\u{301}SKA, Łódź: l'Œuvre de Masʿūdī"), "kabzinska lodz l oeuvre de masudi");
        assert_eq!(spelt("ПЁШКА Πεσσός ΠΕΣΣΟΣ ﬁn"), "пешка πεσσοσ πεσσοσ fin");
    }

    #[test]
    fn letters_that_a_keyboard_lacks_have_stand_ins() {
        assert_eq!(spelt("Þórðr Straße Ɔwarɛ Ŋgola tavlı"), "thordr strasse oware ngola tavli");
    }

    #[test]
    fn han_is_cut_into_characters_and_indic_vowels_stay() {
        assert_eq!(spelt("of象棋1"), "of 象 棋 1");
        assert_ne!(spelt("पासा"), spelt("पास"));
    }
}
