//! Whether the game is over, and who has won.
//!
//! Every ending is a fact about the position alone, so one judge serves play and typed positions.
//! Play calls it only after a move that could have changed its answer.

use super::Machine;
use super::removal::Formations;
use crate::engine::bits::Bits;
use crate::engine::clause::{Condition, Measure, Verdict};
use crate::engine::ids::{MAX_PLAYERS, Player, RuleIndex, Who};
use crate::engine::spec::Spec;
use crate::engine::state::{End, Stage, State, Tally};

pub(super) struct Endings<const W: usize> {
    /// House rules come last, so that they never hide a real result.
    watches: Vec<Watch<W>>,
    /// By player: out of check, and in check.
    when_stuck: [[Option<(RuleIndex, Verdict)>; 2]; MAX_PLAYERS],
    fewest_passes: u8,
    fewest_quiet_moves: u32,
    fewest_moves: u32,
    /// No capture ends a game of two while both players have more pieces on the board than this.
    most_left_after_capture: u32,
}

/// One ending, for one player.
struct Watch<const W: usize> {
    rule: RuleIndex,
    player: Player,
    who: Who,
    test: Test<W>,
    verdict: Verdict,
}

enum Test<const W: usize> {
    Reach(Bits<W>),
    Fill(Bits<W>),
    Return(Bits<W>),
    PiecesLeft(u32),
    Form(Formations<W>),
    AllBorneOff,
    LastPlayer,
    Trapped,
    Bare { allows_reply: bool },
    AllBare,
    PassWhileFacing(u8),
    Passes(u8),
    QuietMoves(u32),
    Moves(u32),
}

impl<const W: usize> Endings<W> {
    pub fn new(spec: &Spec) -> Self {
        let mut endings = Self {
            watches: Vec::new(),
            when_stuck: [[None; 2]; MAX_PLAYERS],
            fewest_passes: u8::MAX,
            fewest_quiet_moves: u32::MAX,
            fewest_moves: u32::MAX,
            most_left_after_capture: 0,
        };
        for (rule, ending) in spec.endings() {
            for player in spec.players().filter(|&player| ending.who.includes_player(player)) {
                let test = match &ending.condition {
                    Condition::NoMove | Condition::Checkmate | Condition::Stalemate => {
                        let cases = endings.when_stuck[player.slot()].iter_mut().zip(ending.condition.covers_stuck());
                        cases
                            .filter(|&(_, is_covered)| is_covered)
                            .for_each(|(case, _)| *case = Some((rule, ending.verdict)));
                        continue;
                    }
                    Condition::Trapped => Test::Trapped,
                    Condition::Bare { allows_reply } => Test::Bare { allows_reply: *allows_reply },
                    Condition::AllBare => Test::AllBare,
                    Condition::PassWhileFacing(count) => Test::PassWhileFacing(*count),
                    Condition::Reach(zone) => Test::Reach(zone.of(player).into()),
                    Condition::Fill(zone) => Test::Fill(zone.of(player).into()),
                    Condition::Return(zone) => Test::Return(zone.of(player).into()),
                    Condition::PiecesLeft(count) => Test::PiecesLeft((*count).into()),
                    Condition::Form(formation) => Test::Form(Formations::new(spec, formation.places(&spec.board))),
                    Condition::AllBorneOff => Test::AllBorneOff,
                    Condition::LastPlayer => Test::LastPlayer,
                    Condition::Passes(count) => Test::Passes(*count),
                    Condition::QuietMoves(count) => Test::QuietMoves(*count),
                    Condition::Moves(count) => Test::Moves(*count),
                };
                endings.add(Watch { rule, player, who: ending.who, test, verdict: ending.verdict });
            }
        }
        endings.watches.sort_by_key(|watch| spec.rule(watch.rule).house);
        endings
    }

    fn add(&mut self, watch: Watch<W>) {
        let (is_counter, is_repeat) =
            (watch.test.is_counter(), self.watches.last().is_some_and(|last| last.rule == watch.rule));
        match watch.test {
            Test::Passes(count) | Test::PassWhileFacing(count) => self.fewest_passes = self.fewest_passes.min(count),
            Test::QuietMoves(count) => self.fewest_quiet_moves = self.fewest_quiet_moves.min(count),
            Test::Moves(count) => self.fewest_moves = self.fewest_moves.min(count),
            Test::PiecesLeft(most) if watch.who.kind.is_none() => {
                self.most_left_after_capture = self.most_left_after_capture.max(most);
            }
            Test::Reach(_) | Test::Return(_) | Test::Form(_) => {}
            _ => self.most_left_after_capture = u32::MAX,
        }
        // A counter is the same for every player.
        if !(is_counter && is_repeat) {
            self.watches.push(watch);
        }
    }

    #[inline(always)]
    pub fn when_stuck(&self, player: Player, is_in_check: bool) -> Option<(RuleIndex, Verdict)> {
        self.when_stuck[player.slot()][usize::from(is_in_check)]
    }

    /// The sites where the arrival of this player's piece may end the game.
    pub fn watched_sites(&self, player: Player) -> Bits<W> {
        self.watches.iter().filter(|watch| watch.player == player).fold(Bits::EMPTY, |sites, watch| match watch.test {
            Test::Reach(zone) | Test::Fill(zone) | Test::Return(zone) => sites | zone,
            Test::Form(_) | Test::Trapped | Test::Bare { allows_reply: true } => Bits::FULL,
            _ => sites,
        })
    }

    /// How many more moves leave every counter short of an ending, if none is a pass.
    #[inline(always)]
    pub fn moves_to_spare(&self, tally: &Tally) -> u32 {
        let left = self.fewest_moves.saturating_sub(tally.moves);
        left.min(self.fewest_quiet_moves.saturating_sub(tally.quiet_moves)).saturating_sub(1)
    }

    #[inline(always)]
    pub fn has_counter_run_out(&self, tally: &Tally) -> bool {
        (tally.moves >= self.fewest_moves)
            | (tally.quiet_moves >= self.fewest_quiet_moves)
            | (tally.passes >= self.fewest_passes)
    }
}

impl<const W: usize> Test<W> {
    fn is_counter(&self) -> bool {
        matches!(self, Self::Passes(_) | Self::QuietMoves(_) | Self::Moves(_))
    }
}

impl<const W: usize> Machine<W> {
    /// A look at the commonest ending spares most captures the whole judgement.
    #[inline(always)]
    pub(super) fn may_end_by_capture(&self, state: &State<W>) -> bool {
        let [first, second, ..] = state.by_owner;
        first.count().min(second.count()) <= self.endings.most_left_after_capture
    }

    #[inline(never)]
    pub fn judge(&self, state: &State<W>) -> Option<End> {
        for watch in &self.endings.watches {
            if self.holds(watch, state) {
                return Some(End { winner: self.winner(state, watch.player, watch.verdict), rule: watch.rule });
            }
        }
        None
    }

    #[inline(always)]
    fn holds(&self, watch: &Watch<W>, state: &State<W>) -> bool {
        let (player, tally) = (watch.player, &state.tally);
        let pieces = state.pieces(player, watch.who);
        let none_in_hand = || state.in_hand(player, watch.who) == 0;
        match &watch.test {
            Test::Reach(zone) => (pieces & *zone).any(),
            Test::Fill(zone) => pieces.is_within(*zone) && pieces.any() && none_in_hand(),
            Test::Return(zone) => tally.last.is_some_and(|site| (pieces & *zone).contains(site)),
            Test::PiecesLeft(most) => pieces.count() <= *most && Self::material(state, player, watch.who) <= *most,
            Test::Form(formations) => formations.members(pieces).any(),
            Test::AllBorneOff => pieces.is_empty() && none_in_hand() && !tally.has_quit[player.slot()],
            Test::LastPlayer => self.each_player().all(|other| tally.has_quit[other.slot()] == (other != player)),
            // If one move traps both sides, the mover wins.
            Test::Trapped => {
                let is_trapped = |player| self.are_trapped(state, player, state.pieces(player, watch.who));
                is_trapped(player)
                    && (player == tally.turn || !watch.who.includes_player(tally.turn) || !is_trapped(tally.turn))
            }
            Test::Bare { allows_reply } => {
                pieces.count() == 1
                    && (state.occupied() ^ pieces).count() > 1 + u32::from(*allows_reply && player == tally.turn)
            }
            Test::AllBare => self.each_player().all(|other| state.owned_by(other).count() == 1),
            Test::PassWhileFacing(count) => tally.passes >= *count && self.are_royals_facing(state),
            Test::Passes(count) => tally.passes >= *count,
            // A turn is finished before a counter stops the game.
            Test::QuietMoves(count) => tally.quiet_moves >= *count && tally.stage != Stage::Remove,
            Test::Moves(count) => tally.moves >= *count && tally.stage != Stage::Remove,
        }
    }

    #[inline(always)]
    pub fn winner(&self, state: &State<W>, subject: Player, verdict: Verdict) -> Option<Player> {
        match verdict {
            Verdict::Owner => Some(subject),
            Verdict::Opponent => Some(self.sides[subject.slot()].next),
            Verdict::Player(player) => Some(player),
            Verdict::Nobody => None,
            Verdict::Most(measure) => self.leader(state, measure),
        }
    }

    fn leader(&self, state: &State<W>, measure: Measure) -> Option<Player> {
        let mut amounts = [0; MAX_PLAYERS];
        for player in self.each_player() {
            amounts[player.slot()] = match measure {
                Measure::Pieces => Self::material(state, player, Who::default()),
                Measure::Captured => state.tally.scores[player.slot()].into(),
                Measure::Enclosed => {
                    self.adjacency.enclosed(state.owned_by(player), self.board ^ state.occupied()).count()
                }
            };
        }
        let leads = |player: &Player| {
            self.each_player().all(|other| other == *player || amounts[other.slot()] < amounts[player.slot()])
        };
        self.each_player().find(leads)
    }
}
