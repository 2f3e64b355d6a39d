//! `ludex site`, and `ludex board --svg`.

use std::collections::{BTreeMap, BTreeSet};

use crate::fixture::{Fixture, each};

const RULESET: &str = "rulesets/xarajlt/popova.yaml";
const RECORD_PAGE: &str = "records/DLP.Evidence.1750.html";
const RULESET_PAGE: &str = "rulesets/xarajlt/popova.html";

/// The text of every file under `site/`, by its path from there.
#[derive(Debug, PartialEq)]
struct Site(BTreeMap<String, String>);

impl Site {
    #[track_caller]
    fn build(fixture: &Fixture) -> Self {
        fixture.run("site").exits(0);
        Self::read(fixture)
    }

    fn read(fixture: &Fixture) -> Self {
        let root = fixture.path("site");
        let files = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file());
        let named = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            (path, std::fs::read_to_string(entry.path()).unwrap())
        };
        Self(files.map(named).collect())
    }

    fn pages(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter(|(path, _)| path.ends_with(".html")).map(|(path, html)| (path.as_str(), html.as_str()))
    }

    /// A page, or the rule, claim or section at an anchor in it.
    #[track_caller]
    fn at(&self, address: &str) -> &str {
        let Some((path, anchor)) = address.split_once('#') else { return &self.0[address] };
        let (_, rest) = self.0[path].split_once(&format!(" id=\"{anchor}\"")).expect(address);
        let ends = ["<li class=\"rule\" id", "</section>"].iter().filter_map(|end| rest.find(end));
        &rest[..ends.min().unwrap_or(rest.len())]
    }

    /// Where its links lead, from the site's root.
    fn links(&self, address: &str) -> BTreeSet<String> {
        let page = address.split('#').next().unwrap();
        ["href", "src"].iter().flat_map(|name| values(self.at(address), name)).map(|link| resolve(page, link)).collect()
    }

    #[track_caller]
    fn shows(&self, address: &str, words: &[&str]) {
        let text = text(self.at(address));
        words.iter().for_each(|words| assert!(text.contains(words), "{address} lacks {words:?}:\n{text}"));
    }

    /// Every link leads somewhere, every page can be reached, and no missing value is printed.
    fn assert_whole(&self) {
        let anchors: BTreeSet<String> =
            self.pages().flat_map(|(path, html)| values(html, "id").map(move |id| format!("{path}#{id}"))).collect();
        assert_eq!(anchors.len(), self.pages().flat_map(|(_, html)| values(html, "id")).count(), "an id is repeated");
        let mut linked = BTreeSet::new();
        for (path, html) in self.pages() {
            for link in self.links(path).into_iter().filter(|link| !link.starts_with("http")) {
                assert!(self.0.contains_key(&link) || anchors.contains(&link), "{path} links to {link}");
                linked.extend(Some(link).filter(|link| link != path));
            }
            assert!(values(html, "src").all(|link| !link.contains(':')), "{path} makes an outside request");
            assert!(!html.contains(">None<") && !html.contains("\"None\"") && !html.contains("<script"), "{path}");
        }
        self.pages().for_each(|(path, _)| assert!(linked.contains(path), "nothing links to {path}"));
    }
}

fn values<'a>(html: &'a str, attribute: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let opening = format!(" {attribute}=\"");
    let starts: Vec<usize> = html.match_indices(&opening).map(|(start, _)| start + opening.len()).collect();
    starts.into_iter().map(|start| html[start..].split('"').next().unwrap())
}

fn resolve(page: &str, link: &str) -> String {
    if link.starts_with("http") {
        return unescaped(link);
    }
    if link.starts_with('#') {
        return format!("{page}{link}");
    }
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            ".." => assert!(parts.pop().is_some(), "{link} in {page} leaves the site"),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// As a reader sees it.
fn text(html: &str) -> String {
    let bare: String = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    unescaped(&bare.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn unescaped(html: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/"), ("&amp;", "&")];
    entities.iter().fold(html.to_owned(), |text, (entity, plain)| text.replace(entity, plain))
}

#[test]
fn the_built_in_site_is_whole_and_links_rules_and_words_both_ways() {
    let fixture = Fixture::built_in();
    let site = Site::build(&fixture);
    site.assert_whole();
    let rulesets = fixture.json("list rulesets");
    for ruleset in each(&rulesets["rulesets"], "id") {
        for rule in fixture.json(&format!("show {ruleset}"))["rules"].as_array().unwrap() {
            let rule_address = format!("rulesets/{ruleset}.html#{}", rule["id"].as_str().unwrap());
            for cited in rule["cites"].as_array().unwrap() {
                let page = format!("records/{}.html", cited["record"].as_str().unwrap());
                let address = cited["claim"].as_str().map_or_else(|| page.clone(), |claim| format!("{page}#{claim}"));
                assert!(site.links(&rule_address).contains(&address), "{rule_address} should link to {address}");
                assert!(site.links(&address).contains(&rule_address), "{address} should link to {rule_address}");
            }
        }
    }
}

#[test]
fn it_reports_what_check_compare_and_conflicts_do() {
    let fixture = Fixture::with_games(&["uxrijn-ever", "xarajlt"]);
    let (built, checked) = (fixture.json("site"), fixture.json("check"));
    for field in ["passed", "failed", "departed", "untestable", "results", "unmet"] {
        assert_eq!(built[field], checked[field], "{field}");
    }
    let site = Site::read(&fixture);
    assert_eq!(built["pages"], site.pages().count());
    site.shows("index.html", &[&format!("{} passed", checked["passed"]), built["version"].as_str().unwrap()]);
    let conflicts = fixture.json("conflicts")["conflicts"].as_array().unwrap().len();
    assert_eq!(site.at("conflicts.html").matches("class=\"conflict\"").count(), conflicts);
    let cells = fixture.json("compare uxrijn-ever")["results"].as_array().unwrap().len();
    assert_eq!(site.at("games/uxrijn-ever.html#_claims").matches("class=\"outcome").count(), cells);
}

#[test]
fn a_rule_sheet_tells_where_each_rule_comes_from() {
    let site = Site::build(&Fixture::with_games(&["uxrijn-ever", "neg-tugal-tuux", "bajii"]));
    let page = "rulesets/uxrijn-ever/dlp.html";
    site.shows(&format!("{page}#goal"), &["catalogued", "In place of this rule of uxrijn-ever/popova", "attested"]);
    site.shows(&format!("{page}#children-blocked"), &["conjecture", "No record says", "could also be", "From uxrijn"]);
    site.shows(&format!("{page}#_departures"), &["this reading follows it"]);
    site.shows("rulesets/bajii/kabzinska.html#teams", &["Not played", "how a team shares its pawns"]);
    site.shows("rulesets/neg-tugal-tuux/kabzinska.html#escape", &["Dropped by", "Blocking is the only way to win."]);
    site.shows("games/uxrijn-ever.html#_conflicts", &["Followed by uxrijn-ever/popova", "Followed by uxrijn-ever/dlp"]);
    assert_eq!(site.at(page).matches("<svg").count(), 2, "a long horn and a short one");
}

#[test]
fn a_record_keeps_its_voices_apart_and_marks_the_claimed_words() {
    let site = Site::build(&Fixture::with_games(&["xarajlt"]));
    site.shows(RECORD_PAGE, &["The source's words", "The cataloguer's summary", "100 of 100, as given by DLP"]);
    site.shows(&format!("{RECORD_PAGE}#twelve-points"), &["xarajlt/popova departs"]);
    assert!(site.at(RECORD_PAGE).contains(r##"href="#step"><mark>pas reculer</mark>"##));
    assert!(site.links(&format!("{RECORD_PAGE}#step")).contains(&format!("{RECORD_PAGE}#_words-step")));
    assert_eq!(values(site.at(&format!("{RECORD_PAGE}#step")), "lang").collect::<Vec<_>>(), ["fr"]);
    assert_eq!(values(site.at(&format!("{RECORD_PAGE}#dlp-step")), "lang").count(), 0);
    assert!(site.links("sources/namzildorz.html").contains(&format!("{RULESET_PAGE}#step")));
}

#[test]
fn a_failed_claim_shows_on_its_pages() {
    let fixture = Fixture::with_games(&["xarajlt"]);
    fixture.edit(RULESET, "step: [forward, sideways]", "step: [forward, backward]");
    fixture.run("site").exits(1).stdout_has("2 failed").stdout_has("index.html");
    let site = Site::read(&fixture);
    site.assert_whole();
    for page in [RULESET_PAGE, RECORD_PAGE, "games/xarajlt.html"] {
        let failures = format!("{page}#_failures");
        site.shows(&failures, &["en avant ou de côté", "Expected", "b3-a3", "Actual", "b3-b2"]);
        assert!(site.at(&failures).contains("<svg") && site.links(&failures).contains(&format!("{RULESET_PAGE}#step")));
    }
    site.shows("index.html", &["2 failed"]);
}

#[test]
fn errors_are_all_listed_and_leave_the_old_site_whole() {
    let fixture = Fixture::with_games(&["xarajlt"]);
    let before = Site::build(&fixture);
    fixture.edit(RULESET, "1750#step", "1750#stepp").write("evidence/new.yaml", "id: EX.1\ncolour: red\n");
    fixture.run("site").exits(2).stderr_has("1750#stepp").stderr_has("evidence/new.yaml:2");
    assert_eq!(Site::read(&fixture), before);
}

#[test]
fn text_stays_text() {
    const MARKUP: &str = r#""><x-tag a='&'>"#;
    let fixture = Fixture::with_games(&["xarajlt"]);
    let fill = |template: &str| template.replace('@', &serde_json::to_string(MARKUP).unwrap());
    let record = "{id: EX.1, type: @, games: [@, xarajlt], names: @, place: @, doubts: @, source: @, language: @, \
        sources: [{ref: odd, pages: @}], content: @, editor_note: @, summary: @, object: {museum: @}, \
        claims: {c: {says: @, quote: @, untestable: @}}}";
    let ruleset = r#"{id: xarajlt/odd, title: @, summary: @, extends: xarajlt/popova,
        rules: {r: {says: @, inferred: @, cites: ["EX.1#c"], landmarks: {@: b3}}}}"#;
    let sources = "odd: {title: @, note: @, DOI: @, URL: 'javascript://x'}\nweb: {URL: 'https://example.org/?a&b'}\n";
    fixture.write("evidence/odd.yaml", fill(record)).write("rulesets/xarajlt/odd.yaml", fill(ruleset));
    fixture.write("evidence/sources.yaml", fixture.read("evidence/sources.yaml") + &fill(sources));
    let site = Site::build(&fixture);
    site.assert_whole();
    site.0.iter().for_each(|(path, text)| assert!(!text.contains("<x-tag") && !text.contains("a='"), "{path}"));
    for file in ["records/EX.1.html", "sources/odd.html", "rulesets/xarajlt/odd.html", "boards/xarajlt/odd.svg"] {
        site.shows(file, &[MARKUP]);
    }
    assert!(site.links("sources/web.html").contains("https://example.org/?a&b"));
}

#[test]
fn bare_catalogs_and_awkward_ids_make_whole_sites() {
    let fixture = Fixture::bare();
    let empty = Site::build(&fixture);
    empty.assert_whole();
    empty.shows("index.html", &["no records and no games yet"]);
    for (file, id) in ["index", "records", "con", "象棋.1"].iter().enumerate() {
        fixture.write(&format!("evidence/{file}.yaml"), format!("id: {id}"));
    }
    fixture.write("evidence/game.yaml", "{id: EX.1, games: [장기, Nul]}");
    let site = Site::build(&fixture);
    site.assert_whole();
    assert!(site.0.keys().all(|path| path.is_ascii() && !path.contains("/con.") && !path.contains("/nul.")));
    site.shows("records/index.html", &["This record quotes no text."]);
    site.shows("index.html", &["Games with no ruleset yet", "장기"]);
}

#[test]
fn only_what_is_built_in_is_called_model_labelled() {
    let fixture = Fixture::with_games(&["xarajlt"]);
    fixture.write("evidence/own.yaml", "{id: EX.1, summary: My own words.}");
    let site = Site::build(&fixture);
    site.shows(
        "index.html#_credits",
        &["1 ruleset come from", "model-labelled", "fragments", "Digital Ludeme Project"],
    );
    assert!(
        site.at(RECORD_PAGE).contains("model-labelled") && !site.at("records/EX.1.html").contains("model-labelled")
    );

    let fixture = Fixture::bare();
    fixture.write("evidence/own.yaml", "{id: DLP.Evidence.1750, summary: My own words.}");
    assert!(
        Site::build(&fixture).pages().all(|(_, html)| !html.contains("model-labelled") && !html.contains("Ludeme"))
    );
}

#[test]
fn the_same_catalog_gives_the_same_bytes() {
    let [one, other] = [(); 2].map(|()| Site::build(&Fixture::with_games(&["uxrijn-ever", "xarajlt"])));
    assert_eq!(one, other);
}

#[test]
fn a_rebuild_removes_its_own_stale_files_and_no_others() {
    let fixture = Fixture::with_games(&["xarajlt"]);
    fixture.write("evidence/own.yaml", "id: EX.1").run("site").exits(0);
    fixture.write("site/records/mine.html", "mine").write("site/records/EX.1.html", "mine too");
    std::fs::remove_file(fixture.path("evidence/own.yaml")).unwrap();
    std::fs::remove_file(fixture.path(RULESET)).unwrap();
    fixture.edit("rulesets/xarajlt/game.yaml", "default: popova\n", "");
    assert!(fixture.json("site")["removed"].as_array().unwrap().contains(&RULESET_PAGE.into()));
    assert!(!fixture.path("site/rulesets").exists());
    assert_eq!([fixture.read("site/records/mine.html"), fixture.read("site/records/EX.1.html")], ["mine", "mine too"]);
}

#[test]
fn it_refuses_to_overwrite_what_it_did_not_write() {
    for (foreign, named) in [
        ("index.html", "index.html"),
        (".ludex-site", ".ludex-site"),
        ("assets", "assets"),
        ("games.html/a", "games.html"),
    ] {
        let fixture = Fixture::bare();
        let before = Site::read(fixture.write(&format!("site/{foreign}"), "mine"));
        fixture.run("site").exits(2).stderr_has(named);
        assert_eq!(Site::read(&fixture), before);
    }
    let fixture = Fixture::bare();
    fixture.run("site").exits(0);
    let edited = Site::read(fixture.edit("site/index.html", "Ludex", "Mine").write("evidence/own.yaml", "id: EX.1"));
    fixture.run("site").exits(2).stderr_has("edited since");
    assert_eq!(Site::read(&fixture), edited);
}

#[test]
fn a_board_prints_as_an_svg_file() {
    let fixture = Fixture::built_in();
    let command = "board uxrijn-ever --set points=9 --after 4-6 --svg";
    let svg = fixture.run(command).exits(0).stdout.clone();
    assert!(svg.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg""#) && svg.ends_with("</svg>\n"));
    assert_eq!(fixture.json(command)["svg"], svg);
    for words in ["9 points", "calf: 6", "children: to move", "W cow", "pasture"] {
        assert!(text(&svg).contains(words), "{words} in {}", text(&svg));
    }
}
