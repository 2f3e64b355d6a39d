//! Generates moves piece by piece, for games in which something may hold a piece back: a royal
//! piece in danger, the throw of a die, a ban on the opening move, or a duty to retake.

use super::mover::View;
use super::options::add_pass;
use super::threats::{Leeway, Siege, Threats};
use super::{Machine, Side};
use crate::engine::bits::Bits;
use crate::engine::clause::{Clause, Exchange, Facing};
use crate::engine::direction::Direction;
use crate::engine::ids::{Kind, KindSet, MAX_PLAYERS, Piece, Player, Site};
use crate::engine::motion::Motion;
use crate::engine::moves::{Origin, Sink};
use crate::engine::route::{Purpose, Route};
use crate::engine::spec::Spec;
use crate::engine::state::{Stage, State};

#[derive(Default)]
pub(super) struct Restraints<const W: usize> {
    royal: Option<Kind>,
    /// By attacker.
    threats: [Threats<W>; MAX_PLAYERS],
    /// The open file between the royal pieces, as if each could capture along it.
    facing: Option<(Facing, Threats<W>)>,
    /// By throw, where the die picks the piece.
    picks: Vec<KindSet>,
    not_opening: KindSet,
    start: [Bits<W>; MAX_PLAYERS],
    /// Kinds that may be taken only where the taker can be taken in turn.
    only_in_exchange: KindSet,
}

impl<const W: usize> Restraints<W> {
    pub fn are_needed(spec: &Spec, routes: &[Vec<(Piece, Vec<Route>)>]) -> bool {
        let restrains = |clause: &Clause| {
            matches!(clause, Clause::Royal(_) | Clause::ThrowPicks(_) | Clause::NeverOpen(_) | Clause::Exchange(..))
        };
        let watches_pieces =
            spec.can_end_by(|condition| matches!(condition, crate::engine::clause::Condition::Trapped));
        spec.has(restrains)
            || watches_pieces
            || !routes.iter().flatten().flat_map(|(_, routes)| routes).all(Route::is_plain)
    }

    pub fn new(spec: &Spec, routes: &[Vec<(Piece, Vec<Route>)>]) -> Self {
        let mut restraints =
            Self { royal: spec.royal(), start: spec.starting_position().0.resized().by_owner, ..Self::default() };
        for (_, clause) in spec.clauses() {
            match clause {
                Clause::Facing(rule) => {
                    restraints.facing = restraints.royal.map(|royal| (*rule, open_files(spec, royal)))
                }
                Clause::NeverOpen(kind) => restraints.not_opening.add(*kind),
                Clause::Exchange(kind, Exchange::Retaken) => restraints.only_in_exchange.add(*kind),
                Clause::ThrowPicks(picks) => {
                    restraints.picks.resize(usize::from(u8::MAX) + 1, KindSet::default());
                    picks.iter().for_each(|&(throw, kind)| restraints.picks[usize::from(throw)].add(kind));
                }
                _ => {}
            }
        }
        if restraints.royal.is_some() || !restraints.only_in_exchange.is_empty() {
            restraints
                .threats
                .iter_mut()
                .zip(routes)
                .for_each(|(threats, routes)| *threats = Threats::new(spec.board.len(), routes));
        }
        restraints
    }

    /// The kinds that may move now.
    #[inline(always)]
    fn movable(&self, state: &State<W>) -> KindSet {
        let picked = self
            .picks
            .get(usize::from(state.tally.throw))
            .filter(|_| state.tally.throw > 0)
            .copied()
            .unwrap_or(KindSet::ALL);
        if state.tally.moves == 0 && state.by_owner == self.start { picked.without(self.not_opening) } else { picked }
    }
}

fn open_files<const W: usize>(spec: &Spec, royal: Kind) -> Threats<W> {
    let motion = Motion::slide(vec![Direction::Forward, Direction::Backward], u16::MAX);
    let piece = Piece { owner: Player(0), kind: royal };
    Threats::new(spec.board.len(), &[(piece, motion.routes(spec, piece, Purpose::Capture).into_iter().collect())])
}

/// The dangers to one player's royal piece.
struct Guard<'a, const W: usize> {
    siege: Siege<'a, W>,
    threats: &'a Threats<W>,
    /// The open file, while no move may leave the royal pieces facing on it.
    file: Option<&'a Threats<W>>,
}

impl<const W: usize> Guard<'_, W> {
    #[inline(always)]
    fn leeway(&self, siege: &Siege<'_, W>, mover: Option<Kind>) -> Leeway<W> {
        let mut leeway = Leeway::FREE;
        self.threats.narrow(&mut leeway, siege, mover);
        if let Some(file) = self.file {
            file.narrow(&mut leeway, siege, mover);
        }
        leeway
    }

    /// Those of a piece's targets that leave the royal piece safe.
    #[inline(always)]
    fn safe(&self, from: Site, kind: Kind, targets: Bits<W>, general: &Leeway<W>) -> Bits<W> {
        if from != self.siege.site && !general.concerned.contains(from) {
            return targets & general.landings;
        }
        let lifted = Siege { occupied: self.siege.occupied ^ Bits::only(from), ..self.siege };
        if from != self.siege.site {
            return targets & self.leeway(&lifted, Some(kind)).landings;
        }
        let safe = targets & !self.threats.attacked(&lifted, targets);
        self.file.map_or(safe, |file| safe & !file.attacked(&lifted, safe))
    }
}

impl<const W: usize> Machine<W> {
    #[inline(always)]
    fn siege_of_royal<'a>(&self, state: &'a State<W>, player: Player) -> Option<Siege<'a, W>> {
        let defender = self.restraints.as_ref()?.royal?;
        let site = (state.owned_by(player) & state.of_kind(defender)).first()?;
        Some(Siege {
            state,
            site,
            defender,
            besiegers: state.occupied() ^ state.owned_by(player),
            occupied: state.occupied(),
        })
    }

    #[inline]
    pub fn is_in_check(&self, state: &State<W>, player: Player) -> bool {
        let attacker = self.sides[player.slot()].next;
        self.restraints
            .as_ref()
            .zip(self.siege_of_royal(state, player))
            .is_some_and(|(restraints, siege)| restraints.threats[attacker.slot()].attack(&siege))
    }

    pub fn are_royals_facing(&self, state: &State<W>) -> bool {
        let file = self.restraints.as_ref().and_then(|restraints| restraints.facing.as_ref());
        file.zip(self.siege_of_royal(state, state.tally.turn)).is_some_and(|((_, file), siege)| file.attack(&siege))
    }

    /// With `is_heeded` false, this gives how the pieces move by themselves. It is not inlined: a copy
    /// in every tuned loop would triple the time to compile.
    #[inline(always)]
    pub(super) fn generate_apart(
        &self,
        state: &State<W>,
        restraints: &Restraints<W>,
        is_heeded: bool,
        sink: &mut impl Sink<W>,
    ) {
        self.cpu.apart(
            #[inline(always)]
            || self.generate_restrained(state, restraints, is_heeded, sink),
        );
    }

    #[inline(always)]
    fn generate_restrained(
        &self,
        state: &State<W>,
        restraints: &Restraints<W>,
        is_heeded: bool,
        sink: &mut impl Sink<W>,
    ) {
        let (player, view) = (state.tally.turn, self.view(state, state.tally.turn));
        let side = &self.sides[player.slot()];
        let siege = self.siege_of_royal(state, player).filter(|_| is_heeded);
        let must_answer = match (&restraints.facing, &siege) {
            (Some((Facing::MustBeAnswered, file)), Some(siege)) => file.attack(siege),
            _ => false,
        };
        let file = restraints
            .facing
            .as_ref()
            .filter(|(rule, _)| *rule == Facing::Forbidden || must_answer)
            .map(|(_, file)| file);
        let guard = siege.map(|siege| Guard { siege, threats: &restraints.threats[side.next.slot()], file });
        let general = match &guard {
            Some(guard) => guard.leeway(&guard.siege, None),
            None => Leeway::FREE,
        };
        let movable = if is_heeded { restraints.movable(state) } else { KindSet::ALL };
        let due = state.tally.last.filter(|_| state.tally.stage == Stage::Retake).map_or(Bits::FULL, Bits::only);
        let costly = (state.of_kinds(restraints.only_in_exchange) & view.enemy).when(is_heeded);
        for tier in &side.tiers {
            for placer in &tier.placers {
                placer.generate(state, view.empty & general.landings & due, sink);
            }
            for reach in tier.reaches.iter().filter(|reach| movable.contains(reach.kind)) {
                for from in view.own & state.of_kind(reach.kind) {
                    let mut targets = reach.targets(from, state, &view) & due;
                    if let Some(guard) = &guard {
                        targets = guard.safe(from, reach.kind, targets, &general);
                    }
                    if (targets & costly).any() {
                        targets &= !Self::undefended(
                            state,
                            restraints,
                            side,
                            Piece { owner: player, kind: reach.kind },
                            from,
                            targets & costly,
                        );
                    }
                    sink.add(Origin::site(reach.kind, from), targets);
                }
            }
            if tier.may_pass && state.tally.stage != Stage::Retake && (must_answer || !general.is_attacked) {
                add_pass(sink);
            }
            if sink.total() > 0 {
                return;
            }
        }
    }

    /// Those of these victims that could be taken with no capture in return.
    fn undefended(
        state: &State<W>,
        restraints: &Restraints<W>,
        side: &Side<W>,
        taker: Piece,
        from: Site,
        victims: Bits<W>,
    ) -> Bits<W> {
        let siege = |site| Siege {
            state,
            site,
            defender: taker.kind,
            besiegers: state.owned_by(side.next),
            occupied: state.occupied() ^ Bits::only(from),
        };
        victims.into_iter().filter(|&site| !restraints.threats[side.next.slot()].attack(&siege(site))).collect()
    }

    /// Whether these pieces, of which there must be some, have nowhere to go.
    pub(super) fn are_trapped(&self, state: &State<W>, player: Player, pieces: Bits<W>) -> bool {
        let view: View<W> = self.view(state, player);
        let mut reaches = self.sides[player.slot()].tiers.iter().flat_map(|tier| &tier.reaches);
        pieces.any()
            && reaches.all(|reach| {
                (pieces & state.of_kind(reach.kind))
                    .into_iter()
                    .all(|from| reach.targets(from, state, &view).is_empty())
            })
    }
}
