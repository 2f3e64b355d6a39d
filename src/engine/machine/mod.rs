//! A `Spec` compiled to tables, for boards of `W` words. No string, map or allocation is touched
//! while it plays.
//!
//! `options` generates moves, `apply` makes one, and each other file is one mechanism.

mod apply;
mod enclosure;
mod ending;
mod fallout;
mod hops;
mod mover;
mod options;
mod placer;
mod race;
mod reach;
mod removal;
mod restraints;
mod sowing;
mod threats;
mod tracker;
mod ways;

use self::apply::Arrivals;
pub(crate) use self::enclosure::Adjacency;
use self::ending::Endings;
use self::fallout::Fallout;
use self::hops::Hops;
use self::mover::View;
use self::options::Tier;
use self::race::Race;
use self::removal::Removal;
use self::restraints::Restraints;
use self::sowing::Sowing;
pub(crate) use self::tracker::Tracker;
pub(crate) use self::ways::Ways;
use super::bits::Bits;
use super::clause::Clause;
use super::cpu::Detected;
use super::ids::{MAX_PLAYERS, Player, Site, Who};
use super::moves::{Action, Count, Move, Sink};
use super::spec::Spec;
use super::state::{End, Stage, State};

pub(crate) struct Machine<const W: usize> {
    /// Whether two players only place, move, capture and remove. Moves may then be made with
    /// `PLAIN`, which leaves out every other mechanism.
    is_plain: bool,
    cpu: Detected,
    board: Bits<W>,
    players: usize,
    kinds: usize,
    sides: [Side<W>; MAX_PLAYERS],
    removal: Option<Removal<W>>,
    sowing: Option<Sowing<W>>,
    race: Option<Race<W>>,
    /// Where it is present, moves are generated piece by piece.
    restraints: Option<Restraints<W>>,
    fallout: Option<Fallout<W>>,
    /// Who begins, once the players have set their pieces up.
    after_set_up: Option<Player>,
    opening_throw: Option<u8>,
    die: Vec<u8>,
    adjacency: Adjacency<W>,
    captures_surrounded: bool,
    endings: Endings<W>,
}

/// The tables of one player.
#[derive(Default)]
struct Side<const W: usize> {
    /// The first tier that offers a move supplies all the moves.
    tiers: Vec<Tier<W>>,
    passes_when_stuck: bool,
    /// By kind; empty where no piece of this player captures by hopping.
    hops: Vec<Hops>,
    arrivals: Arrivals<W>,
    /// Sites where more than usual may follow from a piece's arrival.
    eventful: Bits<W>,
    next: Player,
}

impl<const W: usize> Machine<W> {
    /// The spec must be valid, and its board must fit `W` words.
    pub fn new(spec: &Spec) -> Self {
        let board: Bits<W> = spec.board.sites().collect();
        let captures_surrounded = spec.has(|clause| matches!(clause, Clause::CaptureSurrounded));
        let endings = Endings::new(spec);
        let mut sides: [Side<W>; MAX_PLAYERS] = Default::default();
        let routes_of = |player| spec.pieces_of(player).map(|piece| (piece, spec.allowed_routes(piece))).collect();
        let routes: Vec<Vec<_>> = spec.players().map(routes_of).collect();
        let restraints = Restraints::<W>::are_needed(spec, &routes).then(|| Restraints::new(spec, &routes));
        for (player, routes) in spec.players().zip(&routes) {
            let arrivals = Arrivals::new(spec, player);
            sides[player.slot()] = Side {
                tiers: Tier::all(spec, player, routes, restraints.is_some()),
                passes_when_stuck: spec
                    .has(|clause| matches!(clause, Clause::PassWhenStuck(who) if who.includes_player(player))),
                hops: Hops::by_kind(spec, routes),
                eventful: arrivals.sites() | endings.watched_sites(player) | board.when(captures_surrounded),
                arrivals,
                next: spec.next_seat(player),
            };
        }
        Self {
            is_plain: spec.seats.len() == 2 && restraints.is_none() && !spec.has(|clause| !is_plain(clause)),
            cpu: Detected::default(),
            board,
            players: spec.seats.len(),
            kinds: spec.kinds.len(),
            sides,
            removal: Removal::new(spec),
            sowing: Sowing::new(spec),
            race: Race::new(spec),
            restraints,
            fallout: Fallout::new(spec),
            after_set_up: spec.player_after_set_up(),
            opening_throw: spec.opening_throw(),
            die: spec.die().to_vec(),
            adjacency: Adjacency::new(&spec.board, &[]),
            captures_surrounded,
            endings,
        }
    }

    #[inline(always)]
    pub fn die(&self) -> &[u8] {
        &self.die
    }

    /// The stage at which every turn begins.
    #[inline(always)]
    pub fn opening_stage(&self) -> Stage {
        if self.die.is_empty() { Stage::Act } else { Stage::Throw }
    }

    /// How the game ends when the player to move has no move and may not pass.
    #[inline(always)]
    pub fn end_when_stuck(&self, state: &State<W>) -> Option<End> {
        let player = state.tally.turn;
        let (rule, verdict) = self.endings.when_stuck(player, self.is_in_check(state, player))?;
        Some(End { winner: self.winner(state, player, verdict), rule })
    }

    /// Replaces `moves` with the legal ones. This and the next two are compiled once for each width,
    /// for all the callers that have no tuned loop to inline them into.
    #[inline(never)]
    pub fn list_moves(&self, state: &State<W>, moves: &mut Vec<Move>) {
        moves.clear();
        self.generate(state, moves);
    }

    #[inline(never)]
    pub fn count_moves(&self, state: &State<W>) -> u32 {
        self.cpu.apart(
            #[inline(always)]
            || {
                let mut count = Count::default();
                self.generate(state, &mut count);
                Sink::<W>::total(&count)
            },
        )
    }

    #[inline(never)]
    pub fn make(&self, state: &mut State<W>, chosen: Move) {
        self.apply::<false>(state, chosen);
    }

    /// Each site on which a move puts down a piece or a counter, as often as it does.
    pub fn landings(&self, state: &State<W>, chosen: Move, mut visit: impl FnMut(Site)) {
        match (chosen.action, &self.sowing) {
            (Action::Go | Action::Place, _) => visit(chosen.to),
            (Action::Sow, Some(sowing)) => {
                let counters = state.tally.holes[chosen.to.index()];
                sowing.path(chosen.to).take(counters.into()).map(Site::new).for_each(visit);
            }
            _ => {}
        }
    }

    /// Whether the piece on this site stands in a formation that earns a removal.
    pub fn is_in_formation(&self, state: &State<W>, site: Site) -> bool {
        let pieces = state.by_owner.iter().find(|pieces| pieces.contains(site));
        self.removal.as_ref().zip(pieces).is_some_and(|(removal, &pieces)| removal.formations.any_through(site, pieces))
    }

    #[inline(always)]
    fn view(&self, state: &State<W>, player: Player) -> View<W> {
        let (own, enemy) = (state.owned_by(player), state.enemies::<false>(player));
        View { own, enemy, empty: self.board ^ own ^ enemy }
    }

    fn each_player(&self) -> impl Iterator<Item = Player> + use<W> {
        (0..self.players).map(Player::new)
    }

    #[inline(always)]
    fn material(state: &State<W>, player: Player, who: Who) -> u32 {
        state.pieces(player, who).count() + state.in_hand(player, who)
    }
}

fn is_plain(clause: &Clause) -> bool {
    use Clause::*;
    match clause {
        Place(placing) => placing.beside.is_none(),
        Board | Players | Landmarks | First(_) | Start(_) | Supply(_) | Go(..) | NeverGo(..) | NeverPlace(..)
        | Confine(..) => true,
        MustCapture | PassWhenStuck(_) | Promote { .. } | End(_) => true,
        RemoveAfter(_) | ProtectFormations | RemoveAnyWhenAllProtected(_) => true,
        _ => false,
    }
}
