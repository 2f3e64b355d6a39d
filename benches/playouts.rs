//! Random moves a second in every game's default reading, on one thread.
//!
//! `cargo bench --bench playouts [-- FIGURES.json]`. The file holds another program's rates, with a
//! yardstick command and the time that it took there. The yardstick is run again here to scale them.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ludex::study::Playouts;
use ludex::{Catalog, Engine};
use serde_json::Value;

const LEAST_TIME: Duration = Duration::from_millis(150);
/// A shared machine's speed drifts, so the yardstick and every game count with their best round.
const ROUNDS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let peer: Value =
        path.map(std::fs::read).transpose()?.map_or(Ok(Value::Null), |bytes| serde_json::from_slice(&bytes))?;
    let catalog = Catalog::built_in();
    let mut games = catalog.rulesets().into_iter().filter_map(|id| id.split('/').next()).collect::<Vec<_>>();
    games.dedup();
    let engines = games.iter().map(|game| catalog.engine(game, &[])).collect::<Result<Vec<_>, _>>()?;
    let (mut scale, mut best) = (0.0, vec![(0.0, 0.0); games.len()]);
    for _ in 0..ROUNDS {
        scale = if peer.is_null() { 1.0 } else { machine_speed(&peer["yardstick"])?.max(scale) };
        for (best, measured) in best.iter_mut().zip(engines.iter().map(measure)) {
            *best = if measured > *best { measured } else { *best };
        }
    }
    let mut ratios = Vec::new();
    println!("{:28} {:>14} {:>12} {:>8}", "game", "million moves/s", "moves a game", "× peer");
    for (game, (rate, length)) in games.into_iter().zip(best) {
        let ratio = peer["games"][game]["plies_per_second"].as_f64().map(|theirs| rate / (theirs * scale));
        println!(
            "{game:28} {:15.1} {length:12.0} {:>8}",
            rate / 1e6,
            ratio.map(|ratio| format!("{ratio:.0}")).unwrap_or_default()
        );
        ratios.extend(ratio);
    }
    if let Some(worst) = ratios.iter().copied().reduce(f64::min) {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!(
            "{} games: geometric mean {mean:.0} ×, worst {worst:.0} ×; the peer's rates were scaled by {scale:.2}",
            ratios.len()
        );
    }
    Ok(())
}

/// Moves a second and moves a game, from a run long enough to time.
fn measure(engine: &Engine) -> (f64, f64) {
    let mut games = 64;
    loop {
        let clock = Instant::now();
        let plies = Playouts::new(games).run(engine, &engine.start()).plies as f64;
        if clock.elapsed() > LEAST_TIME {
            return (plies / clock.elapsed().as_secs_f64(), plies / games as f64);
        }
        games *= 2;
    }
}

/// How much faster this machine is than the one that the figures come from.
fn machine_speed(yardstick: &Value) -> Result<f64, Box<dyn Error>> {
    let (command, seconds) =
        yardstick["command"].as_str().zip(yardstick["cpu_seconds"].as_f64()).ok_or("the figures have no yardstick")?;
    let clock = Instant::now();
    if !Command::new("sh").args(["-c", command]).stdout(Stdio::null()).status()?.success() {
        return Err(format!("the yardstick failed: {command}").into());
    }
    Ok(seconds / clock.elapsed().as_secs_f64())
}
