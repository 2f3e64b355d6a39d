//! How two readings differ: in their rules, and in play.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;
use serde::Serialize;

use super::why::Account;
use crate::catalog::Catalog;
use crate::engine::Engine;
use crate::engine::moves::Move;
use crate::engine::notation::fields;
use crate::engine::position::Position;
use crate::ruleset::reading::Reading;
use crate::vocabulary::Choices;

const MOST_POSITIONS: usize = 100_000;
const RANDOM_MOVES: usize = 500_000;

/// A rule that one reading has and the other lacks, or has with another clause.
#[derive(Debug, Serialize)]
pub(crate) struct RuleDifference {
    pub id: String,
    pub first: Option<Account>,
    pub second: Option<Account>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Witness {
    pub moves: Vec<String>,
    pub difference: String,
    /// False if a random game found it, beyond where the search in order of length gave up.
    pub shortest: bool,
    /// Where the moves lead, in the first engine.
    #[serde(skip)]
    pub position: Position,
}

pub(crate) enum Comparison {
    Differ(Box<Witness>),
    /// Every reachable position was tried.
    Same,
    /// So many positions showed no difference, nor did random games.
    Undecided(usize),
}

impl Catalog {
    pub(crate) fn differing_rules(&self, sides: [(&Reading<'_>, &Choices); 2]) -> Vec<RuleDifference> {
        let [first, second] = sides.map(|(reading, choices)| self.accounts_with(reading, choices));
        let ids: indexmap::IndexSet<&String> = first.iter().chain(&second).map(|account| &account.id).collect();
        let find = |accounts: &[Account], id: &String| accounts.iter().find(|account| account.id == *id).cloned();
        let differences = ids.into_iter().map(|id| RuleDifference {
            id: id.clone(),
            first: find(&first, id),
            second: find(&second, id),
        });
        let effect = |account: &Option<Account>| {
            account
                .as_ref()
                .map(|account| (account.clause.clone(), account.basis == crate::ruleset::rule::Basis::House))
        };
        differences.filter(|difference| effect(&difference.first) != effect(&difference.second)).collect()
    }
}

/// Two engines, each with its name, played in step.
pub(crate) struct Pair<'a>(pub [(&'a str, &'a Engine); 2]);

type Both<T> = [T; 2];

impl Pair<'_> {
    /// Breadth first, so the first disagreement is a nearest one.
    pub fn compare(&self, starts: Both<Position>) -> Comparison {
        let [ours, theirs] = self.0.map(|(_, engine)| engine.spec());
        let share_words =
            ours.board.points == theirs.board.points && ours.seats == theirs.seats && ours.kinds == theirs.kinds;
        let hasher = RandomState::new();
        let key = |positions: &Both<Position>| hasher.hash_one(positions.each_ref().map(without_counters));
        let mut seen = HashSet::from([key(&starts)]);
        // Each position reached, as its parent's index and the move from there.
        let mut tree: Vec<Option<(usize, Both<Move>)>> = vec![None];
        let mut queue = VecDeque::from([(0, 0, starts.clone())]);
        // The fewest moves that lead to a position which was left out.
        let mut horizon = None;
        while let Some((index, depth, positions)) = queue.pop_front() {
            let moves = match self.agreed_moves(&positions, share_words) {
                Ok(moves) => moves,
                Err(difference) => {
                    let ancestry = std::iter::successors(tree[index], |&(parent, _)| tree[parent]);
                    let mut played: Vec<Move> = ancestry.map(|(_, [chosen, _])| chosen).collect();
                    played.reverse();
                    return self.witness(&starts[0], &played, difference, true);
                }
            };
            horizon = horizon.or((tree.len() >= MOST_POSITIONS).then_some(depth + 1));
            for chosen in moves.into_iter().filter(|_| horizon.is_none()) {
                let after = self.play(&positions, chosen);
                if seen.insert(key(&after)) {
                    tree.push(Some((index, chosen)));
                    queue.push_back((tree.len() - 1, depth + 1, after));
                }
            }
        }
        // The search leaves counters out, so only whole games can show a difference in them.
        match self.stumble_on_difference(&starts, share_words) {
            Some((played, difference)) => self.witness(&starts[0], &played, difference, horizon == Some(played.len())),
            None if horizon.is_none() => Comparison::Same,
            None => Comparison::Undecided(tree.len()),
        }
    }

    fn witness(&self, start: &Position, played: &[Move], difference: String, shortest: bool) -> Comparison {
        let (engine, mut position, mut moves) = (self.0[0].1, start.clone(), Vec::new());
        for &chosen in played {
            moves.push(engine.write_move(chosen, &position));
            position = engine.play_unchecked(&position, chosen);
        }
        Comparison::Differ(Box::new(Witness { moves, difference, shortest, position }))
    }

    /// The nearest disagreement in some random games, with the first engine's moves.
    fn stumble_on_difference(&self, starts: &Both<Position>, share_words: bool) -> Option<(Vec<Move>, String)> {
        let mut rng = Rng::with_seed(0);
        let mut best: Option<(Vec<Move>, String)> = None;
        let (mut positions, mut played) = (starts.clone(), Vec::new());
        for _ in 0..RANDOM_MOVES {
            let is_promising = best.as_ref().is_none_or(|(moves, _)| played.len() + 1 < moves.len());
            match self.agreed_moves(&positions, share_words).map(|moves| rng.choice(moves).filter(|_| is_promising)) {
                Ok(Some(chosen)) => {
                    positions = self.play(&positions, chosen);
                    played.push(chosen[0]);
                    continue;
                }
                Ok(None) => played.clear(),
                Err(difference) => best = Some((std::mem::take(&mut played), difference)),
            }
            positions = starts.clone();
        }
        best
    }

    fn play(&self, positions: &Both<Position>, chosen: Both<Move>) -> Both<Position> {
        [0, 1].map(|side| self.0[side].1.play_unchecked(&positions[side], chosen[side]))
    }

    /// The moves, if the engines agree on them and on all else; or how they disagree. Engines that
    /// number their sites and pieces alike can be seen to agree without writing anything out.
    fn agreed_moves(&self, positions: &Both<Position>, share_words: bool) -> Result<Vec<Both<Move>>, String> {
        if share_words && positions[0] == positions[1] {
            let [ours, theirs] = [0, 1].map(|side| self.0[side].1.moves(&positions[side]));
            if ours == theirs && !ours.is_empty() {
                return Ok(ours.into_iter().map(|chosen| [chosen; 2]).collect());
            }
        }
        self.agreed_in_words(positions)
    }

    fn agreed_in_words(&self, positions: &Both<Position>) -> Result<Vec<Both<Move>>, String> {
        let [(first, _), (second, _)] = self.0;
        let each =
            |view: &dyn Fn(&Engine, &Position) -> String| [0, 1].map(|side| view(self.0[side].1, &positions[side]));
        let result = each(&|engine, position| match engine.outcome(position) {
            Some(outcome) => {
                outcome.winner.map_or_else(|| "the game is drawn".into(), |winner| format!("the winner is {winner}"))
            }
            None => "the game goes on".into(),
        });
        if result[0] != result[1] {
            return Err(format!("In {first} {}; in {second} {}.", result[0], result[1]));
        }
        let [ours, theirs]: Both<BTreeMap<String, Move>> = [0, 1].map(|side| {
            let (engine, position) = (self.0[side].1, &positions[side]);
            engine.moves(position).into_iter().map(|chosen| (engine.write_move(chosen, position), chosen)).collect()
        });
        if !ours.keys().eq(theirs.keys()) {
            let only = |name: &str, own: &BTreeMap<String, Move>, other: &BTreeMap<String, Move>| {
                let moves: Vec<&str> =
                    own.keys().filter(|text| !other.contains_key(*text)).map(String::as_str).collect();
                (!moves.is_empty()).then(|| format!("Only {name} allows {}.", moves.join(" ")))
            };
            return Err([only(first, &ours, &theirs), only(second, &theirs, &ours)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "));
        }
        let texts = each(&|engine, position| {
            let mut position = without_counters(position);
            (position.tally_mut().last, position.tally_mut().passes) = (None, 0);
            fields::write(engine.spec(), &position)
        });
        if texts[0] != texts[1] {
            return Err(format!("In {first} the position is `{}`; in {second} it is `{}`.", texts[0], texts[1]));
        }
        Ok(ours.into_values().zip(theirs.into_values()).map(Into::into).collect())
    }
}

fn without_counters(position: &Position) -> Position {
    let mut position = position.clone();
    let tally = position.tally_mut();
    (tally.moves, tally.quiet_moves, tally.last) = (0, 0, None);
    position
}
