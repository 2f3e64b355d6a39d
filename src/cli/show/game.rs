//! `ludex show GAME`

use serde_json::json;

use crate::cli::context::{Context, Status};
use crate::ruleset::reading::Reading;
use crate::vocabulary::Game;

pub fn show(context: &Context, game: &Game) -> Status {
    let catalog = &context.catalog;
    let (records, readings): (Vec<_>, _) = (catalog.records_of(&game.id).collect(), catalog.readings_of(game));
    let options: serde_json::Map<_, _> = game
        .options
        .iter()
        .map(|(name, option)| {
            (name.clone(), json!({"values": option.values(), "default": option.default(), "says": option.says}))
        })
        .collect();
    let json = json!({
        "id": game.id,
        "kind": "game",
        "name": game.name(),
        "names": game.names[..],
        "family": game.family,
        "summary": game.summary,
        "options": options,
        "records": records.iter().map(|record| &record.id).collect::<Vec<_>>(),
        "rulesets": readings.iter().map(Reading::id).collect::<Vec<_>>(),
    });
    context.report(&json, |page| {
        page.heading(format!("{} ({})", game.name(), game.id));
        game.summary.iter().for_each(|summary| page.paragraph(summary));
        page.gap();
        page.field("also called", game.names.join(", "));
        page.field("family", game.family.clone().unwrap_or_default());
        page.options(game);
        page.heading("Evidence");
        page.record_table(catalog, records.iter().copied());
        page.heading("Readings");
        let row = |reading: &Reading<'_>| {
            let about: Vec<String> = reading
                .file()
                .title
                .iter()
                .map(|title| format!("{title}."))
                .chain(reading.file().summary.clone())
                .collect();
            vec![
                reading.id().to_owned(),
                if catalog.is_default(reading) { "default" } else { "" }.to_owned(),
                about.join(" "),
            ]
        };
        page.table_or_none(&[], readings.iter().map(row).collect());
    })
}
