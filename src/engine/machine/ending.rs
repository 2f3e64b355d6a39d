//! Whether the game is over, and who has won.
//!
//! Every ending is a fact about the position alone, so one judge serves play and typed positions.
//! Play calls it only after a move that could have changed its answer.

use super::Machine;
use super::removal::Formations;
use crate::engine::bits::Bits;
use crate::engine::ids::{MAX_PLAYERS, Player, RuleIndex, Who};
use crate::engine::spec::{Clause, Condition, Measure, Spec, Verdict};
use crate::engine::state::{End, Stage, State, Tally};

pub(super) struct Endings<const W: usize> {
    /// House rules come last, so that they never hide a real result.
    watches: Vec<Watch<W>>,
    when_stuck: [Option<(RuleIndex, Verdict)>; MAX_PLAYERS],
    fewest_passes: u8,
    fewest_quiet_moves: u32,
    fewest_moves: u32,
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
    Passes(u8),
    QuietMoves(u32),
    Moves(u32),
}

impl<const W: usize> Endings<W> {
    pub fn new(spec: &Spec) -> Self {
        let mut endings = Self {
            watches: Vec::new(),
            when_stuck: [None; MAX_PLAYERS],
            fewest_passes: u8::MAX,
            fewest_quiet_moves: u32::MAX,
            fewest_moves: u32::MAX,
        };
        for (rule, ending) in spec.endings() {
            for player in spec.players().filter(|&player| ending.who.includes_player(player)) {
                let test = match &ending.condition {
                    Condition::NoMove => {
                        let passes = spec
                            .has(|clause| matches!(clause, Clause::PassWhenStuck(who) if who.includes_player(player)));
                        if !passes {
                            endings.when_stuck[player.slot()].get_or_insert((rule, ending.verdict));
                        }
                        continue;
                    }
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
            Test::Passes(count) => self.fewest_passes = self.fewest_passes.min(count),
            Test::QuietMoves(count) => self.fewest_quiet_moves = self.fewest_quiet_moves.min(count),
            Test::Moves(count) => self.fewest_moves = self.fewest_moves.min(count),
            _ => {}
        }
        // A counter is the same for every player.
        if !(is_counter && is_repeat) {
            self.watches.push(watch);
        }
    }

    #[inline(always)]
    pub fn when_stuck(&self, player: Player) -> Option<(RuleIndex, Verdict)> {
        self.when_stuck[player.slot()]
    }

    /// The sites where the arrival of this player's piece may end the game.
    pub fn watched_sites(&self, player: Player) -> Bits<W> {
        self.watches.iter().filter(|watch| watch.player == player).fold(Bits::EMPTY, |sites, watch| match watch.test {
            Test::Reach(zone) | Test::Fill(zone) | Test::Return(zone) => sites | zone,
            Test::Form(_) => !Bits::EMPTY,
            _ => sites,
        })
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
    #[inline(always)]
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
