//! The TeX in a field of BibTeX, to text and back.

use biblatex::{Bibliography, Chunk, Chunks, Pair, RawBibliography, RawChunk, RawEntry, Spanned};

use crate::exchange::spelling::one_line;

/// The crate recurses into braces.
const DEEPEST: i32 = 32;
const STYLES: [&str; 14] = [
    "emph",
    "textit",
    "textbf",
    "textsc",
    "textrm",
    "texttt",
    "textsl",
    "textup",
    "mkbibemph",
    "url",
    "em",
    "it",
    "bf",
    "sc",
];

/// With its accents and signs as characters. None if it is not sound TeX.
pub(super) fn chunks(field: &str, tex: &str) -> Option<Chunks> {
    let depth =
        |depth: &mut i32, c| Some(*depth + i32::from(c == '{') - i32::from(c == '}')).inspect(|now| *depth = *now);
    if tex.chars().scan(0, depth).any(|depth| depth > DEEPEST) {
        return None;
    }
    let is_address = matches!(field, "url" | "doi" | "file" | "eprint");
    let plain =
        if is_address { tex.replace("\\_", "_").replace("\\%", "%").replace("\\&", "&") } else { without_styles(tex) };
    // The crate decodes only as part of an entry, and by the field's name.
    let name = if is_address { "url" } else { "title" };
    let value = Spanned::detached(vec![Spanned::zero(RawChunk::Normal(&plain))]);
    let entry = RawEntry {
        key: Spanned::zero("k"),
        kind: Spanned::zero("misc"),
        fields: vec![Pair::new(Spanned::zero(name), value)],
    };
    let raw =
        RawBibliography { preamble: String::new(), entries: vec![Spanned::zero(entry)], abbreviations: Vec::new() };
    Bibliography::from_raw(raw).ok()?.into_vec().pop()?.remove(name)
}

pub(super) fn text(field: &str, tex: &str) -> Option<String> {
    let piece = |chunk: &Spanned<Chunk>| match &chunk.v {
        Chunk::Math(formula) => format!("${formula}$"),
        other => other.get().to_owned(),
    };
    let is_verbatim = matches!(field, "url" | "doi") && !tex.contains(['\\', '{']);
    let decoded =
        chunks(field, tex).filter(|_| !is_verbatim).map(|chunks| chunks.iter().map(piece).collect::<String>());
    one_line(decoded.as_deref().unwrap_or(tex))
}

/// Also turns TeX's quotation marks and its tie, `~`, into characters.
fn without_styles(tex: &str) -> String {
    let mut parts = tex.split('\\');
    let signs = |text: &str| text.replace("``", "“").replace("''", "”").replace('~', " ");
    let mut plain = signs(parts.next().unwrap_or_default());
    for part in parts {
        let length = part.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(part.len());
        let (command, rest) =
            part.split_at(if length == 0 { part.ceil_char_boundary(1.min(part.len())) } else { length });
        if STYLES.contains(&command) {
            plain += &signs(rest.trim_start());
        } else {
            plain += &format!("\\{command}{}", signs(rest));
        }
    }
    plain
}

/// Text that TeX prints as it is, and never runs.
pub(super) fn escaped(text: &str) -> String {
    let mut tex = String::new();
    for c in one_line(text).unwrap_or_default().chars() {
        match c {
            '\\' => tex += "\\textbackslash{}",
            '~' => tex += "\\textasciitilde{}",
            '^' => tex += "\\textasciicircum{}",
            '{' => tex += "\\textbraceleft{}",
            '}' => tex += "\\textbraceright{}",
            '&' | '%' | '$' | '#' | '_' => tex.extend(['\\', c]),
            // Two of these make one other sign.
            '-' | '`' | '\'' if tex.ends_with(c) => tex.extend(['{', '}', c]),
            _ => tex.push(c),
        }
    }
    tex
}
