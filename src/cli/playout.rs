//! `ludex playout`

use std::time::Instant;

use serde_json::json;

use super::context::{Context, Status};
use super::setup::Setup;
use crate::catalog::Error;
use crate::study::Playouts;

/// Play random games, and report who wins and by which rule
#[derive(clap::Args)]
pub struct Playout {
    /// A ruleset, or a game for its default reading
    ruleset: String,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    games: u64,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    setup: Setup,
}

impl Playout {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let game = self.setup.start(context, &self.ruleset)?;
        let threads =
            self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        let clock = Instant::now();
        let found = Playouts::new(self.games).seed(self.seed).threads(threads).run(game.engine(), game.position());
        let seconds = clock.elapsed().as_secs_f64();
        let players: Vec<&str> =
            game.engine().spec().players().map(|player| game.engine().player_name(player)).collect();
        let is_house = |rule: &str| game.reading.rule(rule).is_some_and(|held| held.defined.rule.is_house());
        let endings: Vec<_> = found
            .endings
            .iter()
            .map(|(rule, games)| json!({"rule": rule, "house": is_house(rule), "games": games}))
            .collect();
        let json = json!({
            "ruleset": game.reading.id(),
            "options": game.playable.choices,
            "seed": self.seed,
            "threads": threads,
            "games": found.games,
            "plies": found.plies,
            "seconds": seconds,
            "players": players,
            "wins": found.wins,
            "draws": found.draws,
            "unfinished": found.unfinished,
            "endings": endings,
        });
        let row = |label: String, games: u64| {
            vec![label, format!("{games:>9}"), format!("{:5.1}%", 100.0 * games as f64 / found.games as f64)]
        };
        Ok(context.report(&json, |page| {
            page.heading(format!("{}: {} random games", game.title(), found.games));
            let wins = players.iter().zip(&found.wins).map(|(player, &games)| row(format!("won by {player}"), games));
            let unfinished = (found.unfinished > 0).then(|| row("given up as endless".into(), found.unfinished));
            let by_rule = |(rule, games): &(String, u64)| {
                row(format!("ended by the {}rule `{rule}`", if is_house(rule) { "house " } else { "" }), *games)
            };
            let rows = wins
                .chain([row("drawn".into(), found.draws)])
                .chain(unfinished)
                .chain([vec![]])
                .chain(found.endings.iter().map(by_rule));
            page.gap();
            page.table::<&str>(&[], rows);
            page.gap();
            page.field("length", format!("{:.1} moves a game", found.plies as f64 / found.games as f64));
            page.field(
                "speed",
                format!(
                    "{:.1} million moves a second ({} moves in {seconds:.3} s)",
                    found.plies as f64 / seconds / 1e6,
                    found.plies
                ),
            );
        }))
    }
}
