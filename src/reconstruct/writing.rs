//! Writes a candidate as a ruleset that extends the one it came from.

use std::path::PathBuf;

use super::questions::{Answer, Question};
use super::{Candidate, Inquiry};
use crate::catalog::files::{Files, Holds};
use crate::catalog::shelf::parse_entry;
use crate::catalog::{Catalog, Error, write_atomically};
use crate::ruleset::file::Ruleset;
use crate::ruleset::rule::Rule;
use crate::vocabulary::{Game, id_fault};

const WIDTH: usize = 100;
const NO_EVIDENCE: &str = "Chosen for the game that it makes, which is modern taste and not evidence.";

/// Where a new ruleset goes. It is settled before the long work begins.
pub(crate) struct Destination {
    pub id: String,
    /// From the catalog's folder.
    pub file: String,
    path: PathBuf,
}

impl Destination {
    /// `name` is `READING` or `GAME/READING`.
    pub fn new(catalog: &Catalog, game: &Game, name: &str) -> Result<Self, String> {
        let Files::Folder(root) = catalog.files() else {
            return Err("the built-in catalog cannot be written to; make a copy with `ludex init DIR`".into());
        };
        let reading = name.strip_prefix(&format!("{}/", game.id)).unwrap_or(name);
        let (id, file) = (format!("{}/{reading}", game.id), format!("rulesets/{}/{reading}.yaml", game.id));
        let path = root.join(&file);
        match id_fault(reading) {
            Some(fault) => Err(fault.message),
            None if Holds::of(&file) != Some(Holds::Ruleset) => Err(format!("a reading cannot be called `{reading}`")),
            None if path.exists() || catalog.reading(&id).is_ok() => Err(format!("{id} exists; choose another name")),
            None => Ok(Self { id, file, path }),
        }
    }
}

impl Inquiry<'_> {
    pub fn write(&self, candidate: &Candidate, destination: &Destination) -> Result<(), Error> {
        let changes = candidate.combination.changes().map(|(question, answer)| (&self.questions[question], answer));
        let changes: Vec<(&Question<'_>, usize)> = changes.collect();
        let text = self.text(&changes, &destination.id);
        // Clauses are printed without quotation marks, which a name with a comma in it would need.
        let (read, problems) = parse_entry::<Ruleset>(&destination.file, Ok(text.as_bytes()));
        let reads_back = |(question, answer): &(&Question<'_>, usize)| {
            let rule = read.as_ref().and_then(|ruleset| ruleset.rules.get(question.defined.id));
            rule.and_then(Rule::clause) == question.answers[*answer].rule.clause()
        };
        if !problems.is_empty() || !changes.iter().all(reads_back) {
            return Err(format!("this candidate would not read back as it is, so it was not written:\n{text}").into());
        }
        write_atomically(&destination.path, text.as_bytes())
    }

    fn text(&self, changes: &[(&Question<'_>, usize)], id: &str) -> String {
        let base = self.reading.id();
        let options = if self.choices.0.is_empty() { String::new() } else { format!(", played with {}", self.choices) };
        let mut text = format!("id: {id}\ntitle: A conjecture\n");
        let summary = format!(
            "A candidate that `ludex reconstruct` made from the alternatives of {base}{options}. It breaks no further \
             claim, but no source is known to support its changes."
        );
        text += &format!("{}extends: {base}\n", entry(0, "summary", &summary));
        let (mut rules, mut drops) = (String::new(), String::new());
        for &(question, answer) in changes {
            match question.answers[answer].clause() {
                Some(clause) => rules += &rule(question, answer, &clause),
                None => {
                    let reason = format!("{} A conjecture. {NO_EVIDENCE}", question.answers[answer].says);
                    drops += &entry(2, question.defined.id, &reason);
                }
            }
        }
        for (key, entries) in [("rules", rules), ("drops", drops)].iter().filter(|(_, entries)| !entries.is_empty()) {
            text += &format!("\n{key}:\n{entries}");
        }
        text
    }
}

/// A house rule stays one, and any other becomes a conjecture, whatever it was.
fn rule(question: &Question<'_>, answer: usize, clause: &str) -> String {
    let (replaced, chosen) = (question.defined.rule, &question.answers[answer]);
    let says = if chosen.says.is_empty() { &format!("As its clause has it: `{clause}`.") } else { chosen.says };
    let mut text = format!("  {}:\n{}", question.defined.id, entry(4, "says", says));
    if !replaced.when.is_always() {
        text += &format!("    when: {}\n", serde_json::json!(replaced.when));
    }
    text += &entry(4, if replaced.is_house() { "house" } else { "conjecture" }, NO_EVIDENCE);
    text += &format!("    {clause}\n    alternatives:\n");
    let others = question.answers.iter().enumerate().filter(|&(other, _)| other != answer);
    text + &others.map(|(_, other)| alternative(other)).collect::<String>()
}

fn alternative(answer: &Answer<'_>) -> String {
    let says = (!answer.says.is_empty()).then(|| entry(8, "says", answer.says));
    let keys: String = says.into_iter().chain(answer.clause().map(|clause| format!("        {clause}\n"))).collect();
    format!("      - {}", if keys.is_empty() { "{}\n" } else { keys.trim_start() })
}

/// Prose under a key: on its line if it can stand there unquoted, and else folded below it.
fn entry(indent: usize, key: &str, prose: &str) -> String {
    let (margin, prose) = (" ".repeat(indent), prose.split_whitespace().collect::<Vec<_>>().join(" "));
    let line = format!("{margin}{key}: {prose}\n");
    if line.chars().count() <= WIDTH && serde_yaml::to_string(&prose).is_ok_and(|plain| plain.trim_end() == prose) {
        return line;
    }
    let deeper = format!("{margin}  ");
    let options = textwrap::Options::new(WIDTH).initial_indent(&deeper).subsequent_indent(&deeper).break_words(false);
    format!(
        "{margin}{key}: >-\n{}\n",
        textwrap::fill(&prose, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reconstruct::measures::Trials;
    use crate::ruleset::rule::Basis;
    use crate::study::Strength;

    #[test]
    fn every_built_in_alternative_reads_back_and_gains_no_basis() {
        let (catalog, trials) =
            (Catalog::built_in(), Trials { games: None, strength: Strength::Weak, seed: 0, threads: 1 });
        let mut written = 0;
        for reading in catalog.readings() {
            let choices = catalog.combinations(&reading).unwrap().remove(0);
            let questions = Question::all(&reading, &choices, &[]).unwrap();
            let inquiry = Inquiry { reading, choices, questions, most: 1, trials };
            for (question, answer) in
                inquiry.questions.iter().flat_map(|of| (1..of.answers.len()).map(move |n| (of, n)))
            {
                let text = inquiry.text(&[(question, answer)], "game/new");
                let (read, problems) = parse_entry::<Ruleset>("new.yaml", Ok(text.as_bytes()));
                assert!(problems.is_empty(), "{text}{problems:?}");
                let (read, old) = (read.unwrap(), question.defined.rule);
                let Some(new) = read.rules.get(question.defined.id) else {
                    assert!(
                        read.drops.contains_key(question.defined.id) && question.answers[answer].clause().is_none()
                    );
                    continue;
                };
                assert_eq!((new.clause(), &new.when), (question.answers[answer].rule.clause(), &old.when), "{text}");
                assert_eq!(new.alternatives[0].clause(), old.clause(), "{text}");
                let basis = if old.is_house() { Basis::House } else { Basis::Conjecture };
                assert_eq!(new.declared_basis(), Some((basis, NO_EVIDENCE)));
                written += 1;
            }
        }
        assert!(written > 100);
    }
}
