use crate::fixture::Fixture;

#[test]
fn an_existing_catalog_is_never_overwritten() {
    let fixture = Fixture::copy();
    fixture.edit("evidence/dlp/1750.yaml", "confidence: 100", "confidence: 55");
    fixture.run("init .").exits(2).stderr_has("already holds a catalog");
    assert!(fixture.read("evidence/dlp/1750.yaml").contains("confidence: 55"));
}

#[test]
fn an_interrupted_copy_is_finished() {
    let fixture = Fixture::copy();
    std::fs::remove_dir_all(fixture.path("rulesets")).unwrap();
    fixture.run("init .").exits(0);
    assert!(fixture.path("rulesets/toono/game.yaml").exists());
}
