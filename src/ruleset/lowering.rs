//! Resolves the names in one written clause after another.

use super::clause::{AllProtected, ClauseWords, Finish, ForbidWords, HarvestWords, Meeting, PlaceWords, RaceWords};
use crate::engine::clause::{Clause, Harvest, Placing, Zone};
use crate::engine::ids::{Piece, Player, Site, Who};
use crate::engine::motion::Motion;
use crate::engine::route::Purpose;
use crate::engine::spec::Spec;
use crate::input::{Fault, Map};
use crate::text::names::unknown;
use crate::vocabulary::{Capturing, Choices, Game, LandmarkWords, MotionWords, Scope, exactly_one};

pub(super) struct Lowering<'a> {
    pub game: &'a Game,
    pub choices: &'a Choices,
    pub spec: Spec,
    pub landmarks: Map<Zone>,
}

impl Lowering<'_> {
    fn scope(&self) -> Scope<'_> {
        Scope { spec: &self.spec, landmarks: &self.landmarks }
    }

    pub fn lower(&mut self, words: &ClauseWords) -> Result<Vec<Clause>, Fault> {
        let scope = self.scope();
        let clause = match words {
            ClauseWords::Board(_) => Clause::Board,
            ClauseWords::Players(_) => Clause::Players,
            ClauseWords::Landmarks(landmarks) => {
                landmarks.iter().try_for_each(|(name, sites)| {
                    self.define_landmark(name, sites).map_err(|cause| Fault::at(&[name], cause))
                })?;
                Clause::Landmarks
            }
            ClauseWords::First(player) => Clause::First(self.spec.find_player(player)?),
            ClauseWords::Start(start) => {
                Clause::Start(self.for_each_piece(start, |piece, sites| scope.sites(sites, piece.owner))?)
            }
            ClauseWords::Pieces(counts) => {
                Clause::Supply(self.for_each_piece(counts, |_, count| Ok(vec![self.count(count)?]))?)
            }
            ClauseWords::CountersEach(each) => Clause::Counters(*each),
            ClauseWords::Place(place) => Clause::Place(self.placing(place)?),
            ClauseWords::Move(all) => return Ok(self.motions(all, Clause::Go, &[Purpose::Move])?),
            ClauseWords::Capture(all) => return Ok(self.motions(all, Clause::Go, &[Purpose::Capture])?),
            ClauseWords::MoveOrCapture(all) => {
                return Ok(self.motions(all, Clause::Go, &[Purpose::Move, Purpose::Capture])?);
            }
            ClauseWords::Forbid(bans) => return Ok(self.bans(bans)?),
            ClauseWords::Array(rows) => Clause::Start(self.array(rows)?),
            ClauseWords::SetUp(set_up) => Clause::SetUp(self.spec.find_player(&set_up.then)?),
            ClauseWords::StaysIn(zones) => {
                return zones
                    .iter()
                    .map(|(who, sites)| Ok(Clause::Confine(self.spec.find_who(who)?, scope.zone(sites)?)))
                    .collect();
            }
            ClauseWords::Royal(kind) => Clause::Royal(self.spec.find_kind(kind)?),
            ClauseWords::Facing(facing) => Clause::Facing(*facing),
            ClauseWords::Exchange(prices) => {
                return prices
                    .iter()
                    .map(|(kind, price)| Ok(Clause::Exchange(self.spec.find_kind(kind)?, *price)))
                    .collect();
            }
            ClauseWords::Defect(defect) => {
                let wings = defect.wings.iter().map(|area| scope.sites(area, Player(0))).collect::<Result<_, _>>()?;
                Clause::Defect { leader: self.spec.find_kind(&defect.leader)?, wings, followers: defect.followers }
            }
            ClauseWords::Retaking(_) => Clause::ChangeBack,
            ClauseWords::ThrowPicks(picks) => Clause::ThrowPicks(scope.picks(picks)?),
            ClauseWords::OpeningThrow(value) => Clause::OpeningThrow(*value),
            ClauseWords::Capturing(Capturing::Optional) => return Ok(Vec::new()),
            ClauseWords::Capturing(Capturing::Compulsory) => Clause::MustCapture,
            ClauseWords::Passing(_) => Clause::MayPass,
            ClauseWords::Promote(promotion) => {
                promotion.resolve(scope).map(|(who, zone, to)| Clause::Promote { who, zone, to })?
            }
            ClauseWords::RemoveAfter(all) => {
                return all.iter().map(|words| Ok(Clause::RemoveAfter(words.resolve(scope)?))).collect();
            }
            ClauseWords::Protect(_) => Clause::ProtectFormations,
            ClauseWords::AllProtected(then) => Clause::RemoveAnyWhenAllProtected(*then == AllProtected::RemoveAny),
            ClauseWords::Surrounded(_) => Clause::CaptureSurrounded,
            ClauseWords::Sow(sow) => Clause::Sow {
                circuit: scope.sites(&sow.round, Player(0))?,
                from: scope.zone(&sow.from)?,
                skips_origin: sow.skip_origin,
            },
            ClauseWords::Harvest(harvest) => Clause::Harvest(scope.zone(&harvest.within)?, harvest_of(harvest)?),
            ClauseWords::Die(faces) => Clause::Throw(faces.clone()),
            ClauseWords::Race(race) => {
                Clause::Race { tracks: self.tracks(race)?, exact_finish: race.finish == Finish::Exact }
            }
            ClauseWords::Meeting(meeting) => Clause::SendBackOnMeeting(*meeting == Meeting::SendsBack),
            ClauseWords::Landing(landing) => Clause::Landing(scope.zone(&landing.on)?, landing.then),
            ClauseWords::End(ending) => match ending.forced_pass(scope)? {
                Some(who) => Clause::PassWhenStuck(who),
                None => Clause::End(ending.resolve(scope)?),
            },
        };
        Ok(vec![clause])
    }

    fn motions(
        &self,
        all: &[MotionWords],
        clause: fn(Motion, Purpose) -> Clause,
        purposes: &[Purpose],
    ) -> Result<Vec<Clause>, String> {
        let motions = all.iter().map(|words| words.resolve(self.scope())).collect::<Result<Vec<_>, _>>()?.concat();
        Ok(motions.iter().flat_map(|motion| purposes.iter().map(|&purpose| clause(motion.clone(), purpose))).collect())
    }

    fn bans(&self, bans: &ForbidWords) -> Result<Vec<Clause>, String> {
        let mut clauses = self.motions(&bans.moving, Clause::NeverGo, &[Purpose::Move])?;
        clauses.extend(self.motions(&bans.capturing, Clause::NeverGo, &[Purpose::Capture])?);
        if let Some(words) = &bans.taking {
            let (takers, victim) = words.taking(self.scope())?;
            clauses.extend(takers.into_iter().map(|piece| Clause::NeverTake(piece.into(), victim)));
        }
        if let Some(words) = &bans.jumping {
            let (jumpers, over) = words.jumping(self.scope())?;
            clauses.extend(jumpers.into_iter().map(|piece| Clause::NeverJump(piece.into(), over)));
        }
        if let Some(kind) = &bans.opening_with {
            clauses.push(Clause::NeverOpen(self.spec.find_kind(kind)?));
        }
        if let Some(sites) = &bans.placing_on {
            clauses.push(Clause::NeverPlace(Who::default(), self.scope().zone(sites)?));
        }
        if clauses.is_empty() { Err("this forbids nothing".into()) } else { Ok(clauses) }
    }

    /// Rows of letters, from the far side down, with `.` for an empty site.
    fn array(&self, rows: &[String]) -> Result<Vec<(Piece, Site)>, String> {
        let fen: Vec<String> = rows.iter().map(|row| row.split_whitespace().collect::<String>()).collect();
        let position = crate::engine::notation::read_array(&self.spec, &fen.join("/"))?;
        Ok(self.spec.board.sites().filter_map(|site| Some((position.piece_at(site)?, site))).collect())
    }

    fn define_landmark(&mut self, name: &str, sites: &LandmarkWords) -> Result<(), String> {
        if self.scope().is_taken(name) {
            return Err(format!("`{name}` already names a site or a landmark"));
        }
        let mut zone = self.scope().landmark(sites, self.game)?;
        for sites in &mut zone.0 {
            *sites = sites.iter().copied().collect::<indexmap::IndexSet<Site>>().into_iter().collect();
        }
        self.landmarks.insert(name.to_owned(), zone);
        Ok(())
    }

    /// Reads a map from pieces to values. Players who are not in play are passed over.
    fn for_each_piece<W, T>(
        &self,
        written: &Map<W>,
        read: impl Fn(Piece, &W) -> Result<Vec<T>, String>,
    ) -> Result<Vec<(Piece, T)>, Fault> {
        let mut all = Vec::new();
        for (name, words) in written.iter().filter(|(name, _)| !self.game.sits_out(name, &self.spec)) {
            let here = |cause: String| Fault::at(&[name], cause);
            let pieces: Vec<Piece> = self.spec.pieces(self.spec.find_who(name).map_err(here)?).collect();
            if pieces.is_empty() || pieces.windows(2).any(|pair| pair[0].owner == pair[1].owner) {
                return Err(here(format!("`{name}` must mean one kind of piece; game.yaml lists them under `pieces`")));
            }
            for piece in pieces {
                all.extend(read(piece, words).map_err(here)?.into_iter().map(|value| (piece, value)));
            }
        }
        Ok(all)
    }

    /// A number, or `option NAME`.
    fn count(&self, text: &str) -> Result<u8, String> {
        let value = match text.strip_prefix("option ") {
            Some(name) => self.choices.0.get(name).ok_or_else(|| unknown("option", name, self.choices.0.keys()))?,
            None => text,
        };
        value.parse().map_err(|_| format!("`{value}` is not a number of pieces from 0 to 255, nor `option NAME`"))
    }

    fn placing(&self, place: &PlaceWords) -> Result<Placing, String> {
        let scope = self.scope();
        let beside = match &place.beside {
            Some(kind) => Some((self.spec.find_kind(kind)?, scope.along(&place.along)?)),
            None if place.along.is_empty() => None,
            None => return Err("`along` belongs with `beside`".into()),
        };
        Ok(Placing {
            who: scope.who(place.piece.as_ref())?,
            zone: scope.zone(&place.on)?,
            beside,
            compulsory: place.compulsory,
        })
    }

    /// Each player goes once round, from the player's own entry.
    fn tracks(&self, race: &RaceWords) -> Result<Zone, String> {
        let track = |player: Player| {
            let mut track = self.scope().sites(&race.round, player)?;
            if let Some(from) = &race.from {
                let entry = self.scope().sites(from, player)?;
                let start = track
                    .iter()
                    .position(|&site| entry == [site])
                    .ok_or("`from` must be one site of the track for each player")?;
                track.rotate_left(start);
            }
            Ok(track)
        };
        self.spec.players().map(track).collect::<Result<_, String>>().map(Zone)
    }
}

fn harvest_of(words: &HarvestWords) -> Result<Harvest, String> {
    let grown = words.grown.map(|growth| Harvest::Grown { from: growth.from, to: growth.to });
    exactly_one("`harvest`", [("last-makes", words.last_makes.map(Harvest::LastMakes)), ("grown", grown)])
}
