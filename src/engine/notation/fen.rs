//! Forsyth–Edwards notation, as Fairy-Stockfish writes it. What FEN has no place for follows its six
//! fields, in Ludex's own notation.

use super::{fields, read_number};
use crate::engine::ids::{Piece, Player, Site, Who};
use crate::engine::position::Position;
use crate::engine::spec::Spec;

fn grid(spec: &Spec) -> Option<[usize; 2]> {
    spec.board.full_grid().filter(|_| spec.seats.len() == 2).map(|grid| grid.map(usize::from))
}

/// In capitals for the first player.
pub fn letter(spec: &Spec, piece: Piece) -> char {
    let letter = spec.kind(piece.kind).letter;
    if piece.owner == Player(0) { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

pub fn write(spec: &Spec, position: &Position) -> Option<String> {
    let [files, ranks] = grid(spec)?;
    let write_rank = |rank: usize| {
        let pieces: Vec<Option<Piece>> =
            (0..files).map(|file| position.piece_at(Site::new(rank * files + file))).collect();
        let runs = pieces.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), |piece| letter(spec, piece).to_string()))
            .collect::<String>()
    };
    let board = (0..ranks).rev().map(write_rank).collect::<Vec<_>>().join("/");
    let turn = if position.turn() == Player(0) { 'w' } else { 'b' };
    let tally = position.tally();
    let fen = format!("{board} {turn} - - {} {}", tally.quiet_moves, tally.moves / 2 + 1);
    let more = fields::join(fields::beyond_the_board(spec, position));
    Some(if more.is_empty() { fen } else { format!("{fen}; {more}") })
}

pub fn read(spec: &Spec, text: &str) -> Result<Position, String> {
    let grid = grid(spec)
        .ok_or("FEN needs two players and a full lattice; write the position like `white: a1 b1; black: c3`")?;
    let (fen, more) = text.split_once(';').unwrap_or((text, ""));
    let mut parts = fen.split_whitespace();
    let mut position = spec.empty_position();
    read_board(spec, grid, parts.next().unwrap_or_default(), &mut position)?;
    let tally = position.tally_mut();
    tally.turn = match parts.next() {
        None | Some("w" | "r") => Player(0),
        Some("b") => Player(1),
        Some(other) => return Err(format!("the side to move is `w` or `b`, not `{other}`")),
    };
    for unused in ["castling", "capture en passant"] {
        if let Some(field) = parts.next().filter(|&field| field != "-") {
            return Err(format!("this game has no {unused}: write `-` for `{field}`"));
        }
    }
    tally.quiet_moves = parts.next().map_or(Ok(0), read_number)?;
    let move_number: u32 = parts.next().map_or(Ok(1), read_number)?;
    tally.moves = move_number.saturating_sub(1).saturating_mul(2).saturating_add(tally.turn.0.into());
    if let Some(extra) = parts.next() {
        return Err(format!("FEN has six fields; `{extra}` is a seventh"));
    }
    fields::amend(spec, &mut position, more)?;
    Ok(position)
}

fn read_board(spec: &Spec, [files, ranks]: [usize; 2], text: &str, position: &mut Position) -> Result<(), String> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != ranks {
        return Err(format!("the board has {ranks} ranks, but the FEN has {}", rows.len()));
    }
    for (rank, mut row) in rows.into_iter().rev().enumerate() {
        let mut file = 0;
        while let Some(symbol) = row.chars().next() {
            let digits = row.len() - row.trim_start_matches(|c: char| c.is_ascii_digit()).len();
            if digits > 0 {
                file += usize::from(read_number::<u8>(&row[..digits])?);
            } else if symbol == '.' {
                file += 1;
            } else {
                let piece = read_piece(spec, symbol)?;
                if file < files {
                    position.put(Site::new(rank * files + file), Some(piece));
                }
                file += 1;
            }
            row = &row[digits.max(symbol.len_utf8())..];
        }
        if file != files {
            return Err(format!("the board has {files} files, but rank {} of the FEN has {file}", rank + 1));
        }
    }
    Ok(())
}

fn read_piece(spec: &Spec, symbol: char) -> Result<Piece, String> {
    let is_also = |piece: &Piece| {
        symbol.is_ascii_uppercase() == (piece.owner == Player(0))
            && spec.kind(piece.kind).other_letters.iter().any(|other| other.eq_ignore_ascii_case(&symbol))
    };
    let pieces = || spec.pieces(Who::default());
    pieces().find(|&piece| letter(spec, piece) == symbol).or_else(|| pieces().find(is_also)).ok_or_else(|| {
        let letters: Vec<String> = spec.kinds.iter().map(|kind| format!("{} ({})", kind.letter, kind.name)).collect();
        format!(
            "no piece has the letter `{symbol}`; the letters are {}, in capitals for {}",
            letters.join(", "),
            spec.seats[0].name
        )
    })
}
