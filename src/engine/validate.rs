//! Finds what would stop a `Spec` from being played. A machine is only built from one that passes.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use super::clause::{Clause, Condition, Ending, Harvest, Verdict};
use super::ids::{MAX_HOLES, MAX_WINGS, Piece, RuleIndex, Site, Who};
use super::motion::{Gait, Motion, walk_count_bound};
use super::route::{Occupants, Purpose, RuledRoute};
use super::spec::Spec;

const MAX_WALKS: f64 = 200_000.0;
const MAX_THROW: u8 = 63;

/// A reason why a spec cannot be played, with the rule to blame if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub rule: Option<RuleIndex>,
    pub message: String,
}

impl Spec {
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws: Vec<Flaw> = self
            .clauses()
            .filter_map(|(rule, clause)| Some(Flaw { rule: Some(rule), message: self.clause_flaw(rule, clause)? }))
            .collect();
        // Listing routes is only safe once each motion is known to be small enough.
        if flaws.is_empty() && self.has(captures_by_hopping) {
            flaws.extend(self.pieces(Who::default()).find_map(|piece| self.ambiguous_move(piece)));
        }
        let may_pass = self.has(|clause| matches!(clause, Clause::MayPass));
        let cases = [
            (0, "cannot move", "no-move", !may_pass),
            (1, "is in check and cannot move", "checkmate", self.royal().is_some()),
        ];
        flaws.extend(cases.into_iter().filter(|&(.., can_arise)| can_arise).find_map(|(case, plight, key, _)| {
            let is_covered = |player| {
                self.has(|clause| {
                    stuck_rule(clause).is_some_and(|(who, cases)| who.includes_player(player) && cases[case])
                })
            };
            let name = &self.seat(self.players().find(|&player| !is_covered(player))?).name;
            Some(Flaw {
                rule: None,
                message: format!(
                    "no rule says what happens when {name} {plight}; add one such as `end: {{{key}: lose}}`"
                ),
            })
        }));
        flaws
    }

    fn clause_flaw(&self, rule: RuleIndex, clause: &Clause) -> Option<String> {
        let earlier = || self.rules[..rule.index()].iter();
        if let Some(rival) = earlier().find(|other| contradicts(self, &other.clause, clause)) {
            return Some(format!("the rule `{}` already settles this; replace or drop it", rival.id));
        }
        self.unmet_need(clause).map(|need| format!("this rule needs {need}")).or_else(|| self.own_flaw(clause))
    }

    /// What the other rules would have to be, for this one to mean something.
    fn unmet_need(&self, clause: &Clause) -> Option<&'static str> {
        macro_rules! lacks {
            ($pattern:pat) => {
                !self.has(|other| matches!(other, $pattern))
            };
        }
        let is_on_die = |value: &u8| self.die().contains(value);
        Some(match clause {
            Clause::Counters(_) | Clause::Harvest(..) if lacks!(Clause::Sow { .. }) => "a `sow` rule",
            Clause::Sow { .. } if self.has(is_about_moving) => "a game in which no piece moves",
            Clause::Race { .. } if self.die().is_empty() => "a `die` rule",
            Clause::Race { .. } if self.has(is_about_moving) || !lacks!(Clause::Place(_)) => {
                "to be the only way to move or place"
            }
            Clause::SendBackOnMeeting(_) if lacks!(Clause::Race { .. }) => "a `race` rule",
            Clause::Royal(_) | Clause::Exchange(..) | Clause::Defect { .. } if self.seats.len() > 2 => "two players",
            Clause::Royal(_) | Clause::Exchange(..) if self.has(is_beyond_threats) => {
                "captures that land on their victim, over empty sites, a screen or anything"
            }
            // A royal piece is kept safe on the understanding that a move shifts one piece and takes one.
            Clause::Royal(_) if !lacks!(Clause::Exchange(..) | Clause::Defect { .. }) => {
                "a game without exchanges or wings"
            }
            Clause::NeverTake(..) if self.has(captures_by_hopping) => "captures that land on their victim",
            Clause::Facing(_) if lacks!(Clause::Royal(_)) => "a `royal` rule",
            Clause::ChangeBack if lacks!(Clause::Defect { .. }) => "a `defect` rule",
            Clause::OpeningThrow(value) if !is_on_die(value) => "a `die` rule with that face",
            Clause::ThrowPicks(picks) if !picks.iter().all(|(value, _)| is_on_die(value)) => {
                "a `die` rule with those faces"
            }
            Clause::End(ending) => match ending.condition {
                Condition::Checkmate | Condition::Stalemate if lacks!(Clause::Royal(_)) => "a `royal` rule",
                Condition::PassWhileFacing(_) if lacks!(Clause::Facing(_)) => "a `facing` rule",
                _ if ending.verdict == Verdict::Opponent && self.seats.len() > 2 => {
                    "to name its winner, since there is no one opponent"
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    fn own_flaw(&self, clause: &Clause) -> Option<String> {
        match clause {
            Clause::Start(pieces) => pieces.iter().find_map(|&(_, site)| {
                let is_shared = self.starting_pieces().filter(|&(_, other)| other == site).count() > 1;
                is_shared.then(|| format!("two pieces start on {}", self.board.name(site)))
            }),
            Clause::Supply(supply) => supply.iter().find_map(|&(piece, count)| self.supply_flaw(piece, count)),
            Clause::Counters(each) if usize::from(*each) * self.board.len() > 255 => {
                Some("a game may have at most 255 counters".into())
            }
            Clause::Go(motion, _) | Clause::NeverGo(motion, _) => motion.flaw(self),
            Clause::Sow { circuit, from, .. } => self.sowing_flaw(circuit, from.0.concat()),
            Clause::Harvest(_, Harvest::Grown { from, to }) if from >= to => {
                Some("a hole must grow: `from` is not below `to`".into())
            }
            Clause::Throw(faces) if faces.is_empty() || faces.iter().any(|face| !(1..=MAX_THROW).contains(face)) => {
                Some(format!("a die needs faces from 1 to {MAX_THROW}"))
            }
            Clause::Race { tracks, .. } => tracks.0.iter().find_map(|track| self.repeated_site(track)),
            Clause::Promote { who, to, .. } => self.pieces(*who).find_map(|piece| {
                let owner = self.kind(*to).owner.filter(|&owner| owner != piece.owner)?;
                Some(format!("only {} can have a {}", self.seat(owner).name, self.kind(*to).name))
            }),
            Clause::Defect { wings, .. } if wings.len() > MAX_WINGS => {
                Some(format!("a game may have at most {MAX_WINGS} wings"))
            }
            _ => None,
        }
    }

    fn supply_flaw(&self, piece: Piece, count: u8) -> Option<String> {
        let on_board = self.starting_pieces().filter(|&(other, _)| other == piece).count();
        let can_enter = self.has(|clause| match clause {
            Clause::Place(placing) => placing.who.includes(piece),
            Clause::Race { .. } => true,
            _ => false,
        });
        let name = self.piece_name(piece);
        match on_board.cmp(&count.into()) {
            std::cmp::Ordering::Greater => {
                Some(format!("{name}: there are {count}, but {on_board} start on the board"))
            }
            std::cmp::Ordering::Less if !can_enter => Some(format!(
                "{name}: there are {count}, but only {on_board} start on the board and no rule places the rest"
            )),
            _ => None,
        }
    }

    fn sowing_flaw(&self, circuit: &[Site], origins: Vec<Site>) -> Option<String> {
        if self.board.len() > MAX_HOLES || circuit.len() < 2 {
            return Some(format!("sowing needs from 2 to {MAX_HOLES} holes"));
        }
        let outside = origins.into_iter().find(|site| !circuit.contains(site));
        self.repeated_site(circuit).or(outside.map(|site| format!("{} is not on the way round", self.board.name(site))))
    }

    fn repeated_site(&self, track: &[Site]) -> Option<String> {
        let mut seen = BTreeSet::new();
        track.iter().find(|&&site| !seen.insert(site)).map(|&site| format!("{} is passed twice", self.board.name(site)))
    }

    /// A move is known by its two ends, so they must decide what it captures.
    fn ambiguous_move(&self, piece: Piece) -> Option<Flaw> {
        let mut by_ends: BTreeMap<(Site, Site), Vec<RuledRoute>> = BTreeMap::new();
        for ruled in self.routes(piece).into_iter().filter(|ruled| ruled.forbidden_by.is_none()) {
            by_ends.entry((ruled.route.from, ruled.route.to)).or_default().push(ruled);
        }
        by_ends.into_iter().find_map(|((from, to), routes)| {
            let hop = routes.iter().find(|ruled| ruled.route.takes.is_some_and(|taken| taken != to))?;
            let is_distinct = |other: &RuledRoute| {
                other.route == hop.route
                    || (other.route.via == hop.route.via && !other.route.over.overlaps(hop.route.over))
            };
            let rival = routes.iter().find(|other| !is_distinct(other))?;
            let (from, to, rival) = (self.board.name(from), self.board.name(to), &self.rule(rival.rule).id);
            let message =
                format!("{from}-{to} could be this capture, or another move under `{rival}`, in the same position");
            Some(Flaw { rule: Some(hop.rule), message })
        })
    }
}

impl Motion {
    pub fn flaw(&self, spec: &Spec) -> Option<String> {
        match self.gait {
            Gait::Walk(0) | Gait::Leap([0, 0]) | Gait::Slide([0, _]) | Gait::Vault([0, _] | [_, 1]) => {
                Some("this motion goes nowhere".into())
            }
            Gait::Walk(length) if walk_count_bound(&spec.board, &self.along, length) > MAX_WALKS => {
                Some(format!("a walk of {length} has too many paths on this board (the limit is {MAX_WALKS})"))
            }
            _ => None,
        }
    }
}

pub(crate) fn captures_by_hopping(clause: &Clause) -> bool {
    matches!(clause, Clause::Go(Motion { gait: Gait::Hop, .. }, Purpose::Capture))
}

fn is_about_moving(clause: &Clause) -> bool {
    let watches_moves = matches!(clause, Clause::End(Ending { condition: Condition::Trapped, .. }));
    watches_moves
        || matches!(
            clause,
            Clause::Go(..) | Clause::ThrowPicks(_) | Clause::Royal(_) | Clause::NeverOpen(_) | Clause::Exchange(..)
        )
}

/// Whether it captures in a way that the search for attackers does not know.
fn is_beyond_threats(clause: &Clause) -> bool {
    match clause {
        Clause::Go(motion, Purpose::Capture) => {
            captures_by_hopping(clause) || ![Occupants::EMPTY, Occupants::ANYTHING].contains(&motion.over)
        }
        Clause::RemoveAfter(_) | Clause::CaptureSurrounded => true,
        _ => false,
    }
}

/// Whose lack of a move the clause deals with, out of check and in check.
fn stuck_rule(clause: &Clause) -> Option<(Who, [bool; 2])> {
    match clause {
        Clause::PassWhenStuck(who) => Some((*who, [true; 2])),
        Clause::End(ending) if ending.condition.is_about_being_stuck() => {
            Some((ending.who, ending.condition.covers_stuck()))
        }
        _ => None,
    }
}

/// Whether two clauses answer one question, so that one of them would be ignored.
fn contradicts(spec: &Spec, earlier: &Clause, later: &Clause) -> bool {
    if let (Some((first, [a, b])), Some((second, [c, d]))) = (stuck_rule(earlier), stuck_rule(later)) {
        return ((a && c) || (b && d))
            && spec.players().any(|player| first.includes_player(player) && second.includes_player(player));
    }
    match (earlier, later) {
        (Clause::Supply(first), Clause::Supply(second)) => {
            first.iter().any(|(piece, _)| second.iter().any(|(other, _)| other == piece))
        }
        (
            Clause::First(_)
            | Clause::Counters(_)
            | Clause::Royal(_)
            | Clause::Facing(_)
            | Clause::Defect { .. }
            | Clause::SetUp(_)
            | Clause::OpeningThrow(_)
            | Clause::Sow { .. }
            | Clause::Throw(_)
            | Clause::Race { .. }
            | Clause::SendBackOnMeeting(_)
            | Clause::RemoveAnyWhenAllProtected(_),
            _,
        ) => discriminant(earlier) == discriminant(later),
        _ => false,
    }
}
