use serde_json::{Value, json};

use crate::fixture::Fixture;

const ORIGIN: &str = ".ludex/built-in.json";
const RULES: &str = "rulesets/xarajlt/popova.yaml";
const RECORD: &str = "evidence/dlp/1750.yaml";

impl Fixture {
    /// Makes it a copy of an earlier built-in catalog, in which a file had this text or was not there.
    fn was(&self, file: &str, text: Option<String>) {
        let mut origin: Value = serde_json::from_str(&self.read(ORIGIN)).unwrap();
        match text {
            Some(text) => origin[file] = json!(self.write(file, &text).read(file)),
            None => {
                origin.as_object_mut().unwrap().remove(file);
                std::fs::remove_file(self.path(file)).unwrap();
            }
        }
        self.write(ORIGIN, origin.to_string());
    }
}

#[test]
fn a_newer_catalog_comes_in_around_the_users_edits() {
    let fixture = Fixture::with_games(&["xarajlt", "toono"]);
    let (rules, toono) = (fixture.read(RULES), fixture.read("rulesets/toono/popova.yaml"));
    fixture.was(RULES, Some(rules.replace("move: {step: [forward, sideways]}", "move: {step: any}")));
    fixture.was("rulesets/toono/popova.yaml", None);
    fixture.was("evidence/gone.yaml", Some("id: Gone\n".into()));
    fixture.edit(RULES, "title: After Popova's text", "# I prefer this.\ntitle: Mine");
    let before = fixture.snapshot("");
    let report = fixture.json("update --dry-run");
    assert_eq!(fixture.snapshot(""), before);
    let mended = json!({"ruleset": "xarajlt/popova", "record": "DLP.Evidence.1750", "claim": "step", "was": "fail", "now": "pass"});
    assert!(report["verdicts"].as_array().unwrap().contains(&mended), "{report}");
    fixture.run("update").exits(0).stdout_has("DLP.Evidence.1750#step fail → pass");
    assert_eq!(fixture.read(RULES), rules.replace("title: After Popova's text", "# I prefer this.\ntitle: Mine"));
    assert_eq!(fixture.read("rulesets/toono/popova.yaml"), toono);
    assert!(!fixture.path("evidence/gone.yaml").exists() && !fixture.path("rulesets/bajr").exists());
    fixture.run("update").exits(0).stdout_has("No file needs to change");
}

#[test]
fn where_both_changed_a_value_the_users_is_kept_and_named() {
    let fixture = Fixture::with_games(&["xarajlt"]);
    fixture.was(RECORD, Some(fixture.read(RECORD).replace("confidence: 100", "confidence: 90")));
    fixture.edit(RECORD, "confidence: 90", "confidence: 50");
    let place = fixture.place_of(RECORD, "confidence");
    fixture
        .run("update")
        .exits(0)
        .stderr_has(&format!("{place}: you and the built-in catalog both changed `confidence`"));
    assert!(fixture.read(RECORD).contains("confidence: 50"));
}

#[test]
fn a_catalog_that_is_no_copy_is_left_alone() {
    Fixture::bare().run("update").exits(2).stderr_has("no copy of the built-in one");
}
