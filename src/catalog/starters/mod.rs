//! Commented files to start a record, a game or a ruleset from. Each is sound as it is written.

use std::path::Path;

use serde_json::json;

use super::{Catalog, Error, file_name, write_atomically};
use crate::input::{Layout, Tree};
use crate::vocabulary::{Game, id_fault};

/// Each returns the paths of the files that it wrote.
impl Catalog {
    pub(crate) fn new_record(&self, id: &str) -> Result<Vec<String>, Error> {
        require_id(id)?;
        let existing = self.record(id).map(|record| record.document.file.as_str()).or(self.broken_record_file(id));
        require_new("record", id, existing)?;
        // `evidence/sources.yaml` is the bibliography.
        let folder = if id.eq_ignore_ascii_case("sources") { "evidence/records" } else { "evidence" };
        Ok(vec![self.start(format!("{folder}/{}.yaml", file_name(id)), include_str!("record.yaml"), id)?])
    }

    pub(crate) fn new_game(&self, id: &str) -> Result<Vec<String>, Error> {
        require_id(id)?;
        require_new("game", id, self.game_file(id))?;
        Ok(vec![self.start(format!("rulesets/{}/game.yaml", file_name(id)), include_str!("game.yaml"), id)?])
    }

    /// A game's first reading is a small game to be overwritten, and any later one extends its default.
    pub(crate) fn new_ruleset(&self, id: &str) -> Result<Vec<String>, Error> {
        let (name, reading) =
            id.split_once('/').ok_or_else(|| format!("write a ruleset's id as GAME/READING: `{id}/mine`"))?;
        require_id(reading)?;
        let game_id = self.game_id(name);
        let id = format!("{game_id}/{reading}");
        require_new("ruleset", &id, self.ruleset_shelf().get(&id).map(|ruleset| ruleset.document.file.as_str()))?;
        let mut written = match self.game_file(&game_id) {
            None => require_id(name).and_then(|()| self.new_game(&game_id))?,
            Some(file) => self.name_players(file)?,
        };
        let catalog = self.reopened();
        let game = catalog.find_game(&game_id)?;
        let text = match catalog.default_ruleset(game) {
            Ok(parent) => include_str!("rival.yaml").replace("{parent}", &parent.id),
            Err(_) => first_reading(game),
        };
        let folder =
            catalog.game_file(&game_id).and_then(|file| file.rsplit_once('/')).map_or("rulesets", |(folder, _)| folder);
        let stem = if reading.eq_ignore_ascii_case("game") { "game-reading".into() } else { file_name(reading) };
        written.push(self.start(format!("{folder}/{stem}.yaml"), &text, &id)?);
        Ok(written)
    }

    /// An imported game has only its names, and a ruleset needs players and pieces.
    fn name_players(&self, file: &str) -> Result<Vec<String>, Error> {
        let Layout { tree, lines, spots, .. } = self.layout(file)?;
        if tree.get("players").or(tree.get("pieces")).is_some() || spots.is_empty() {
            return Ok(Vec::new());
        }
        let names = include_str!("game.yaml").rsplit("\n\n").next().unwrap_or_default();
        write_atomically(&self.own_folder()?.join(file), format!("{}\n\n{names}", lines.join("\n")).as_bytes())?;
        Ok(vec![file.to_owned()])
    }

    fn start(&self, path: String, starter: &str, id: &str) -> Result<String, Error> {
        let file = self.own_folder()?.join(&path);
        let is_taken = |other: &String| other.eq_ignore_ascii_case(&path);
        if file.symlink_metadata().is_ok() || self.files.list_all().paths.iter().any(is_taken) {
            return Err(Error::io(Path::new(&path))(std::io::ErrorKind::AlreadyExists.into()));
        }
        let id = if Tree::is_bare(id) { json!(id).to_string() } else { id.to_owned() };
        write_atomically(&file, starter.replace("{id}", &id).as_bytes())?;
        Ok(path)
    }
}

fn first_reading(game: &Game) -> String {
    let mut text = include_str!("ruleset.yaml").to_owned();
    for (seat, player) in ["first", "second"].into_iter().zip(game.players.keys()) {
        text = text.replace(&format!("{{{seat}}}"), player);
    }
    text
}

fn require_id(id: &str) -> Result<(), Error> {
    id_fault(id).map_or(Ok(()), |fault| Err(fault.message.into()))
}

fn require_new(what: &str, id: &str, file: Option<&str>) -> Result<(), Error> {
    file.map_or(Ok(()), |file| Err(format!("the {what} `{id}` is already in {file}; nothing was changed").into()))
}
