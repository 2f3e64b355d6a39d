//! What the site's scripts are given. A page that is opened from disk may not fetch a file, but it
//! may run one, so each of these is a script that sets one constant.

mod records;
mod tables;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::Serialize;

use super::address::Address;
use super::atlas::Atlas;
use super::content::{Content, Files};
use crate::catalog::Error;

const MODULE: &[u8] = include_bytes!("../ludex.wasm");

pub(super) fn files(atlas: &Atlas<'_>) -> Result<Files, Error> {
    let mut files = Files::from([
        (Address::Data("module").path(), script("MODULE", &BASE64_STANDARD.encode(MODULE))?),
        (Address::Data("records").path(), script("RECORDS", &records::collection(atlas))?),
    ]);
    for game in atlas.catalog.described_games() {
        let tables = tables::of(atlas.catalog, &atlas.catalog.readings_of(game))?;
        if !tables.is_empty() {
            files.insert(Address::Tables(&game.id).path(), script("TABLES", &tables)?);
        }
    }
    Ok(files)
}

/// The constant is JSON in a string, ready to be handed to the module. It has no `<`, and is all
/// ASCII, so it means the same whatever a server says of its encoding.
fn script(name: &str, value: &impl Serialize) -> Result<Content, Error> {
    let json = serde_json::to_string(value).map_err(|cause| cause.to_string())?;
    let mut script = format!("const {name} = '");
    for unit in json.encode_utf16() {
        match u8::try_from(unit).map(char::from) {
            Ok(sign @ ('\\' | '\'')) => script.extend(['\\', sign]),
            Ok(plain @ ' '..='~') if plain != '<' => script.push(plain),
            _ => script += &format!("\\u{unit:04x}"),
        }
    }
    Ok((script + "';\n").into())
}
