//! Time and memory of whole commands on generated catalogs of 10,000 and 100,000 records, with
//! `grep -rl` over the same files beside them.
//!
//! `cargo bench --bench scale [-- DUMP.sql]`. With the DLP's dump, it also times a search of that.

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SIZES: [usize; 2] = [10_000, 100_000];
const STEPS: [&str; 6] = ["import", "first search", "later search", "grep -rl", "search after an edit", "export"];
const WORDS: usize = 20_000;
const ROUNDS: usize = 7;
/// Until then, Ludex does not trust a file's times and compares its contents.
const SETTLING: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn main() -> Result<()> {
    let [small, large] = [costs(SIZES[0])?, costs(SIZES[1])?];
    println!("{:22} {:>21} {:>21} {:>14}", "", SIZES[0], SIZES[1], "ratio");
    for (step, (small, large)) in STEPS.iter().zip(small.iter().zip(&large)) {
        let shown = |cost: &Cost| format!("{:9.3} s {:6.0} MB", cost.seconds, cost.megabytes);
        let (time, memory) = (large.seconds / small.seconds, large.megabytes / small.megabytes);
        println!("{step:22} {} {} {time:6.1} {memory:6.1}", shown(small), shown(large));
    }
    println!(
        "At {} records, grep takes {:.1} times as long as a later search.",
        SIZES[1],
        large[3].seconds / large[2].seconds
    );
    if let Some(dump) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        let (dump, folder) = (Path::new(&dump).canonicalize()?, tempfile::tempdir()?);
        run(ludex(folder.path()).args(["init", "."]))?;
        let import = run(ludex(folder.path()).arg("import").arg(dump))?;
        std::thread::sleep(SETTLING);
        let search = best(ludex(folder.path()).args(["search", "casting", "sticks", "--game", "senet"]))?;
        println!(
            "The dump imports in {:.2} s, and a search of it takes {:.0} ms.",
            import.seconds,
            search.seconds * 1e3
        );
    }
    Ok(())
}

/// In the order of `STEPS`.
fn costs(size: usize) -> Result<[Cost; 6]> {
    let folder = tempfile::tempdir()?;
    let (root, sought) = (folder.path(), word(500));
    generate(&root.join("records.csv"), size)?;
    run(ludex(root).args(["init", ".", "--empty"]))?;
    let import = run(ludex(root).args(["import", "records.csv"]))?;
    std::thread::sleep(SETTLING);
    let first = run(ludex(root).args(["search", &sought]))?;
    let later = best(ludex(root).args(["search", &sought]))?;
    let grep = best(Command::new("grep").args(["-rl", &sought, "evidence"]).current_dir(root))?;
    std::fs::write(root.join("evidence/new.yaml"), "id: New\n")?;
    let after_edit = run(ludex(root).args(["search", &sought]))?;
    Ok([import, first, later, grep, after_edit, run(ludex(root).args(["export", "--format", "csv"]))?])
}

/// Records of about the DLP's length, whose words are as unevenly common as a language's.
fn generate(path: &Path, size: usize) -> Result<()> {
    let (mut random, mut table) = (fastrand::Rng::with_seed(1), csv::Writer::from_path(path)?);
    table.write_record(["id", "game", "date", "latitude", "longitude", "source", "content"])?;
    for number in 0..size {
        let year = random.u16(1..1900);
        let content: Vec<String> =
            (0..random.usize(20..120)).map(|_| word((WORDS as f64).powf(random.f64()) as usize)).collect();
        table.write_record([
            format!("G.{number}"),
            word(random.usize(..300)),
            format!("{year:04}/{:04}", year + random.u16(..100)),
            format!("{:.4}", random.f64() * 60.0),
            format!("{:.4}", random.f64() * 120.0),
            format!("{}, A. {}. A Book.", word(random.usize(..500)), random.u16(1800..2020)),
            content.join(" "),
        ])?;
    }
    Ok(table.flush()?)
}

fn word(rank: usize) -> String {
    const SYLLABLES: [&str; 10] = ["ka", "lo", "mi", "nu", "pe", "ra", "so", "tu", "vi", "zo"];
    format!("{rank:03}").bytes().map(|digit| SYLLABLES[usize::from(digit - b'0')]).collect()
}

fn ludex(root: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludex"));
    command.current_dir(root).env("LUDEX_CACHE", root.join(".cache"));
    command
}

fn best(command: &mut Command) -> Result<Cost> {
    let rounds = (0..ROUNDS).map(|_| run(command)).collect::<Result<Vec<Cost>>>()?;
    Ok(rounds.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).ok_or("no round was run")?)
}

fn run(command: &mut Command) -> Result<Cost> {
    let clock = Instant::now();
    // Not the null device: grep would see that, and stop at its first match.
    let child = command.stdout(tempfile::tempfile()?).stderr(Stdio::null()).spawn()?;
    let ended = child.wait4()?;
    if !ended.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(Cost { seconds: clock.elapsed().as_secs_f64(), megabytes: ended.rusage.maxrss as f64 / 1e6 })
}
