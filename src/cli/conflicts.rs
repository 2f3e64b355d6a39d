//! `ludex conflicts`

use serde_json::json;

use super::context::{Context, Status};
use super::page::{FAINT, NAME, Page, paint};
use crate::catalog::Error;
use crate::check::conflicts::{Certainty, Conflict};
use crate::text::counted;

/// Find the claims that cannot both hold
#[derive(clap::Args)]
pub struct Conflicts {
    /// A game [default: all]
    game: Option<String>,
}

impl Conflicts {
    pub fn run(self, context: &Context) -> Result<Status, Error> {
        let game = self.game.map(|name| context.catalog.find_game(&name)).transpose()?;
        let (conflicts, problems) = context.catalog.conflicts(game);
        context.warn_of(problems);
        Ok(context.report(&json!({"conflicts": conflicts}), |page| {
            conflicts.iter().for_each(|conflict| page.conflict(conflict));
            page.gap();
            page.paragraph(format!("{} found.", counted(conflicts.len(), "conflict")));
        }))
    }
}

impl Page {
    fn conflict(&mut self, conflict: &Conflict) {
        const REASONS_SHOWN: usize = 3;
        self.heading(format!("{}: {}", conflict.game, conflict.records.join(", ")));
        self.indented(|page| {
            for side in &conflict.sides {
                page.gap();
                page.field(
                    "met by",
                    if side.readings.is_empty() { "no reading".into() } else { paint(NAME, side.readings.join(", ")) },
                );
                for footing in &side.claims {
                    page.field("claim", footing.says.clone().unwrap_or_default());
                    page.footings("", std::slice::from_ref(footing));
                }
            }
            page.gap();
            for clash in conflict.distinct_clashes().take(REASONS_SHOWN) {
                let label = if clash.kind == Certainty::Proved { "proved" } else { "observed" };
                let [first, second] = &clash.claims;
                let claims = if first == second { format!("({first})") } else { format!("({first} against {second})") };
                page.field(label, format!("{} {}", clash.reason, paint(FAINT, claims)));
            }
        });
    }
}
