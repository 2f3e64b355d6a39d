//! Runs the program in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ludex::{Catalog, Engine};
use serde_json::Value;
use tempfile::TempDir;

pub struct Fixture {
    folder: TempDir,
    cache: TempDir,
}

impl Fixture {
    /// An empty folder, so commands use the built-in catalog.
    pub fn built_in() -> Self {
        Self { folder: TempDir::new().unwrap(), cache: TempDir::new().unwrap() }
    }

    /// A copy of the built-in catalog.
    pub fn copy() -> Self {
        let fixture = Self::built_in();
        fixture.run("init .").exits(0);
        fixture
    }

    /// A copy of some games' rulesets and records, which is quicker to check than the whole.
    pub fn with_games(games: &[&str]) -> Self {
        let fixture = Self::copy();
        for folder in std::fs::read_dir(fixture.path("rulesets")).unwrap().map(Result::unwrap) {
            if !games.iter().any(|&game| folder.file_name() == game) {
                std::fs::remove_dir_all(folder.path()).unwrap();
            }
        }
        for file in std::fs::read_dir(fixture.path("evidence/dlp")).unwrap().map(Result::unwrap) {
            let text = std::fs::read_to_string(file.path()).unwrap();
            if !games.iter().any(|game| text.contains(&format!("games: [{game}]"))) {
                std::fs::remove_file(file.path()).unwrap();
            }
        }
        fixture
    }

    /// A catalog with nothing in it.
    pub fn bare() -> Self {
        let fixture = Self::built_in();
        fixture.run("init . --empty").exits(0);
        fixture
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn cache(&self) -> &Path {
        self.cache.path()
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), contents).unwrap();
        self
    }

    /// Replaces the first `old` in a file, which must have one.
    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) -> &Self {
        let text = self.read(file);
        assert!(text.contains(old), "{file} does not hold {old:?}");
        self.write(file, text.replacen(old, new, 1))
    }

    /// `FILE:LINE` of the first line of a file that holds `text`.
    #[track_caller]
    pub fn place_of(&self, file: &str, text: &str) -> String {
        format!("{file}:{}", self.read(file).lines().position(|line| line.contains(text)).unwrap() + 1)
    }

    /// The arguments are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludex"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.folder.path());
        command.env("LUDEX_CACHE", self.cache()).env("NO_COLOR", "1");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.run_typing(arguments, "")
    }

    pub fn run_typing(&self, arguments: &str, input: &str) -> Run {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The program may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        Run {
            arguments: arguments.to_owned(),
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("--json {arguments}")).exits(0).json()
    }
}

pub struct Run {
    arguments: String,
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    fn require(&self, holds: bool, what: &str) -> &Self {
        let Self { arguments, status, stdout, stderr } = self;
        assert!(holds, "`ludex {arguments}` should {what}\nstatus: {status:?}\nstdout:\n{stdout}\nstderr:\n{stderr}");
        self
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        self.require(self.status == Some(status), &format!("exit with {status}"))
    }

    /// Wrapping and alignment are ignored.
    #[track_caller]
    pub fn stdout_has(&self, text: &str) -> &Self {
        self.require(unwrapped(&self.stdout).contains(&unwrapped(text)), &format!("print {text:?}"))
    }

    #[track_caller]
    pub fn stdout_lacks(&self, text: &str) -> &Self {
        self.require(!unwrapped(&self.stdout).contains(&unwrapped(text)), &format!("not print {text:?}"))
    }

    #[track_caller]
    pub fn stderr_has(&self, text: &str) -> &Self {
        self.require(unwrapped(&self.stderr).contains(&unwrapped(text)), &format!("report {text:?}"))
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        self.require(
            serde_json::from_str::<Value>(&self.stdout).is_ok_and(|json| json.is_object()),
            "print one JSON object",
        );
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Each built-in ruleset, with its default options.
pub fn every_engine(mut visit: impl FnMut(&str, &Engine)) {
    let catalog = Catalog::built_in();
    catalog.rulesets().into_iter().for_each(|id| visit(id, &catalog.engine(id, &[]).unwrap()));
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// One field of every object in a list, as text.
#[track_caller]
pub fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap()).collect()
}
