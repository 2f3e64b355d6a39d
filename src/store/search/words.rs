//! Cuts text into words, spelt so that case, accents and Unicode form do not matter.

use std::iter::Peekable;
use std::str::CharIndices;

use tantivy::tokenizer::{AsciiFoldingFilter, Language, Stemmer, TextAnalyzer, Token, TokenStream, Tokenizer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(super) fn exact() -> TextAnalyzer {
    TextAnalyzer::builder(Words).filter(AsciiFoldingFilter).build()
}

/// One record mixes English and French, so every word goes through both stemmers.
pub(super) fn stemmed() -> TextAnalyzer {
    let folded = TextAnalyzer::builder(Words).filter(AsciiFoldingFilter);
    folded.filter(Stemmer::new(Language::English)).filter(Stemmer::new(Language::French)).build()
}

pub(super) fn tokens(analyzer: &mut TextAnalyzer, text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    analyzer.token_stream(text).process(&mut |token| tokens.push(token.clone()));
    tokens
}

/// On one line, and composed, so that a Hangul syllable is one character.
pub(super) fn tidy(text: &str) -> String {
    let parts: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty()).collect();
    let line = parts.join(" ");
    if unicode_normalization::is_nfc(&line) { line } else { line.nfc().collect() }
}

/// Han, kana and Hangul, where spaces do not set words apart from each other or from their endings.
pub(super) fn stands_alone(c: char) -> bool {
    matches!(c,
        '\u{2e80}'..='\u{2fdf}' | '\u{3005}'..='\u{3007}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}'
        | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9d}' | '\u{20000}'..='\u{3ffff}')
}

/// Accents, the signs for ayn and hamza, and the soft hyphen: what a reader does not type. The marks
/// of the scripts from Devanagari to Burmese are vowels, and stay.
fn is_ignored(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{2b0}'..='\u{2ff}') || (is_combining_mark(c) && !matches!(c, '\u{900}'..='\u{109f}'))
}

#[derive(Clone)]
struct Words;

struct WordStream<'a> {
    rest: Peekable<CharIndices<'a>>,
    token: Token,
}

impl Tokenizer for Words {
    type TokenStream<'a> = WordStream<'a>;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> WordStream<'a> {
        WordStream { rest: text.char_indices().peekable(), token: Token::default() }
    }
}

impl WordStream<'_> {
    fn push(&mut self, (offset, c): (usize, char)) {
        self.token.offset_to = offset + c.len_utf8();
        if c.is_ascii() {
            return self.token.text.push(c.to_ascii_lowercase());
        }
        let letters = std::iter::once(c).nfkd().flat_map(char::to_lowercase).filter(|&c| !is_ignored(c));
        self.token.text.extend(letters.map(|c| if c == 'ς' { 'σ' } else { c }));
    }
}

impl TokenStream for WordStream<'_> {
    fn advance(&mut self) -> bool {
        self.token.text.clear();
        while let Some((offset, first)) = self.rest.next() {
            // Words were left out here, so no phrase may run across.
            if first == '…' {
                self.token.position = self.token.position.wrapping_add(1);
            }
            if !first.is_alphanumeric() {
                continue;
            }
            self.token.offset_from = offset;
            self.push((offset, first));
            let joins = |c: char| c.is_alphanumeric() && !stands_alone(first) && !stands_alone(c);
            while let Some(next) = self.rest.next_if(|&(_, c)| joins(c) || is_combining_mark(c) || c == '\u{ad}') {
                self.push(next);
            }
            if !self.token.text.is_empty() {
                self.token.position = self.token.position.wrapping_add(1);
                return true;
            }
        }
        false
    }

    fn token(&self) -> &Token {
        &self.token
    }

    fn token_mut(&mut self) -> &mut Token {
        &mut self.token
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(text: &str) -> String {
        tokens(&mut exact(), &tidy(text)).into_iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn spelling_ignores_what_a_reader_does_not_type() {
        assert_eq!(spelt("KABZIN\u{301}SKA, Łódź: l'Œuvre de Masʿūdī"), "kabzinska lodz l oeuvre de masudi");
        assert_eq!(spelt("ПЁШКА Πεσσός ΠΕΣΣΟΣ ﬁn"), "пешка πεσσοσ πεσσοσ fin");
    }

    #[test]
    fn han_is_cut_into_characters_and_indic_vowels_stay() {
        assert_eq!(spelt("of象棋1"), "of 象 棋 1");
        assert_ne!(spelt("पासा"), spelt("पास"));
    }
}
