//! Positions that can be written down, but that the rules could never lead to.

use super::Engine;
use super::clause::{Clause, Condition, Facing};
use super::ids::{Kind, Piece, Site, Who};
use super::position::Position;
use super::spec::Spec;
use super::state::Stage;

impl Spec {
    /// Why this piece can never stand there.
    pub fn misplacement(&self, piece: Piece, site: Site) -> Option<&'static str> {
        self.clauses().find_map(|(_, clause)| match clause {
            Clause::Confine(who, zone) if who.includes(piece) && !zone.of(piece.owner).contains(&site) => {
                Some("stands outside the zone that confines it")
            }
            Clause::Promote { who, zone, to }
                if who.includes(piece) && piece.kind != *to && zone.of(piece.owner).contains(&site) =>
            {
                Some("would have been promoted")
            }
            _ => None,
        })
    }

    /// In a chess game: more pieces than the array has, a confined piece where it cannot come, or one
    /// that never retreats behind its start. Other pieces may stand anywhere, as in a composed study.
    pub(super) fn strayed_from_array(&self, position: &Position) -> Option<String> {
        self.royal()?;
        let start = self.starting_position();
        let all = Who::default();
        if let Some(player) = self.players().find(|&player| position.count(player, all) > start.count(player, all)) {
            return Some(format!("{} has more pieces than the game gives", self.seat(player).name));
        }
        self.pieces(all).find_map(|piece| {
            let site = self.stray_site(piece, &start, position)?;
            Some(format!("the {} on {} can never have come there", self.piece_name(piece), self.board.name(site)))
        })
    }

    fn stray_site(&self, piece: Piece, start: &Position, position: &Position) -> Option<Site> {
        let arises_later = self.has(
            |clause| matches!(clause, Clause::Promote { who, to, .. } if *to == piece.kind && who.kind != Some(*to)),
        );
        let mut reached = Some(start.sites_with(piece)).filter(|_| !arises_later && start.hand(piece) == 0)?;
        let [ahead_x, ahead_y] = self.seat(piece.owner).facing.vector();
        let depth = |site: Site| self.board.at(site)[0] * ahead_x + self.board.at(site)[1] * ahead_y;
        let rearmost = reached.iter().copied().map(depth).reduce(f32::min)?;
        let is_confined = self.has(|clause| matches!(clause, Clause::Confine(who, _) if who.includes(piece)));
        let mut suspects = position.sites_with(piece);
        suspects.retain(|&site| !reached.contains(&site) && (is_confined || depth(site) < rearmost));
        let routes = suspects.first().map(|_| self.allowed_routes(piece))?;
        if !is_confined {
            return suspects.pop().filter(|_| routes.iter().all(|route| depth(route.to) >= depth(route.from)));
        }
        while let Some(route) =
            routes.iter().find(|route| reached.contains(&route.from) && !reached.contains(&route.to))
        {
            reached.push(route.to);
        }
        suspects.into_iter().find(|site| !reached.contains(site))
    }
}

impl Engine {
    /// The first fault of a position. It finds the plain ones, and does not prove a position reachable.
    pub(crate) fn impossibility(&self, position: &Position) -> Option<String> {
        let spec = &self.spec;
        let astray = spec.board.sites().find_map(|site| {
            let piece = position.piece_at(site)?;
            spec.misplacement(piece, site)
                .map(|why| format!("the {} on {} {why}", spec.piece_name(piece), spec.board.name(site)))
        });
        astray
            .or_else(|| spec.clauses().find_map(|(_, clause)| self.breach(clause, position)))
            .or_else(|| self.unfinished_turn(position))
    }

    fn breach(&self, clause: &Clause, position: &Position) -> Option<String> {
        match clause {
            Clause::Royal(kind) => self
                .miscount(Who { owner: None, kind: Some(*kind) }, 1, position)
                .or_else(|| self.exposed_royal(*kind, position)),
            Clause::Facing(Facing::Forbidden) if self.are_royals_facing(position) => {
                Some("the two royal pieces face each other on an open file".into())
            }
            Clause::End(ending)
                if ending.who.kind.is_some()
                    && matches!(ending.condition, Condition::Trapped | Condition::PiecesLeft(0)) =>
            {
                self.miscount(ending.who, u32::from(ending.condition == Condition::Trapped), position)
            }
            _ => None,
        }
    }

    /// Too few of a piece that the game turns on, or more than it starts with.
    fn miscount(&self, who: Who, least: u32, position: &Position) -> Option<String> {
        let start = self.spec.starting_position();
        self.spec.pieces(who).find_map(|piece| {
            let (count, most) = (position.count(piece.owner, who), start.count(piece.owner, who));
            let (player, kind) = (self.player_name(piece.owner), &self.spec.kind(piece.kind).name);
            match count {
                0 if least > 0 && most > 0 => Some(format!("{player} has no {kind}")),
                _ if count > most && most == 1 => Some(format!("{player} has more than one {kind}")),
                _ => None,
            }
        })
    }

    fn exposed_royal(&self, kind: Kind, position: &Position) -> Option<String> {
        let waiting = self.spec.next_seat(position.turn());
        // A player may answer facing royals with a pass, even in check.
        (self.is_in_check(position, waiting) && position.tally().passes == 0).then(|| {
            format!(
                "the {} is in check, but it is {}'s turn",
                self.spec.piece_name(Piece { owner: waiting, kind }),
                self.player_name(position.turn())
            )
        })
    }

    fn unfinished_turn(&self, position: &Position) -> Option<String> {
        let tally = position.tally();
        let is_stuck = || self.moves_regardless(position).is_empty();
        match tally.stage {
            Stage::Remove if is_stuck() => Some("`stage: remove`, but no piece can be removed".into()),
            Stage::Retake if tally.last.is_none() || is_stuck() => {
                Some("`stage: retake`, but no piece on `last` can be taken".into())
            }
            _ => None,
        }
    }
}
