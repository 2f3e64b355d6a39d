//! Signs for pieces, chosen by what a piece is called.

use crate::engine::spec::PieceKind;
use crate::text::names::same_name;

/// The side of the square in which an outline is drawn.
pub(super) const SIDE: f32 = 24.0;

/// A name and an outline on each line.
const OUTLINES: [&str; 3] = [
    include_str!("vendor/pictograms.txt"),
    "cannon M20.2 4.6l2.3 4.3-8.3 4.9a6 6 0 0 0-10.2-2.9 3 3 0 0 1 1.6-1.3z\
     M8.5 11a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zm0 3.2a1.6 1.6 0 1 1 0 3.2 1.6 1.6 0 0 1 0-3.2z",
    "camel M2 6.2 3.8 3.8h2l1 2.2.2 4.5h1.4l1.6-3.7q.9-1.2 1.8 0l1.5 2.7 1.4-2.7q.9-1.2 1.8 0l2 3.2q2.5.7 2.5 4v7h-1.8\
     l-.7-5.5-1.5.5-.5 5h-1.7v-5h-3.5l-.3 5H9.3l-.8-6Q4.8 14 4.4 10V7.4z",
];

const MEANINGS: [(&str, &[&str]); 11] = [
    ("chess-king", &["king"]),
    ("chess-queen", &["queen"]),
    ("chess-rook", &["rook", "chariot"]),
    ("chess-bishop", &["bishop"]),
    ("chess-knight", &["knight", "horse"]),
    ("chess-pawn", &["pawn", "soldier"]),
    ("elephant", &["elephant"]),
    ("shield", &["advisor", "counselor", "guard"]),
    ("cannon", &["cannon"]),
    ("cow", &["cow", "bull", "ox"]),
    ("camel", &["camel"]),
];

/// By its name, or else by the first of its other names that has a sign.
pub(super) fn outline(kind: &PieceKind) -> Option<&'static str> {
    let meaning = |name: &String| MEANINGS.iter().find(|(_, words)| words.iter().any(|word| same_name(word, name)));
    let (sign, _) = std::iter::once(&kind.name).chain(&kind.other_names).find_map(meaning)?;
    OUTLINES.iter().flat_map(|list| list.lines()).find_map(|line| line.strip_prefix(sign)?.strip_prefix(' '))
}
