//! Turns a file's bytes into text, however an editor saved it.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Limits on a file's size, in megabytes.
pub(crate) const LARGEST_FILE: u64 = 4;
pub(crate) const LARGEST_BIBLIOGRAPHY: u64 = 32;

/// The line that cannot be read, and why.
pub(crate) type Refusal = (usize, String);

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, LARGEST_FILE)
}

pub(crate) fn read_up_to(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let (metadata, limit) = (path.metadata()?, megabytes << 20);
    // Opening a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        bytes.reserve_exact(metadata.len() as usize + 1);
        std::fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {megabytes} MB")));
    }
    Ok(bytes)
}

/// The text, with `\n` line ends and no byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    decode_refusing(bytes, is_control).map(|(text, _)| text)
}

/// As [`decode`], for files from other programs, which may hold control characters. Also tells
/// whether the text had to be taken for Windows-1252, which is only the likeliest of many.
pub(crate) fn decode_foreign(bytes: &[u8]) -> Result<(String, bool), Refusal> {
    decode_refusing(bytes, |c| c == '\0').map(|(text, encoding)| (text, encoding == WINDOWS_1252))
}

/// Whether no text of a catalog may hold it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t')
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text.as_bytes()[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count() + 1
}

fn decode_refusing(bytes: &[u8], is_refused: fn(char) -> bool) -> Result<(String, &'static Encoding), Refusal> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let with_line_feeds = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
    let is_unreadable = |c: char| (is_damaged && c == char::REPLACEMENT_CHARACTER) || (c != '\r' && is_refused(c));
    let Some((offset, found)) = text.char_indices().find(|&(_, c)| is_unreadable(c)) else {
        return Ok((if text.contains('\r') { with_line_feeds(&text) } else { text.into_owned() }, encoding));
    };
    let cause = match found {
        char::REPLACEMENT_CHARACTER => format!("this line is not valid {}; save the file as UTF-8", encoding.name()),
        control => format!("this line holds the control character U+{:04X}", u32::from(control)),
    };
    Err((line_at(&with_line_feeds(&text[..offset]), offset), cause))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // A file with some valid accents is damaged UTF-8, which another encoding would garble.
        _ if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "id: Dööv\n";
        let utf16 = |mark: &str| format!("{mark}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let saved = ["\u{feff}id: Dööv\r\n".into(), b"id: D\xf6\xf6v\r".to_vec(), utf16("\u{feff}"), utf16("")];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn damage_names_its_line() {
        assert_eq!(decode(b"a: \xc3\xb6\nb: \xff\n").unwrap_err().0, 2);
        assert_eq!(decode(b"a: 1\n\nb: \x07\n").unwrap_err().0, 3);
    }
}
