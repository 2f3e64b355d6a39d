use serde_json::{Value, json};

use crate::fixture::{Fixture, counts, imported};

const LIBRARY: [&str; 3] = [
    include_str!("../samples/library.bib"),
    include_str!("../samples/library.ris"),
    include_str!("../samples/library.json"),
];

fn entries(export: &Value) -> Vec<Value> {
    export["sources"].as_object().unwrap().values().cloned().collect()
}

#[test]
fn three_formats_give_the_same_sources_and_match_each_other() {
    let chapter = json!({
        "type": "chapter", "author": [{"family": "von Example", "given": "Anna"}, {"literal": "Society of Games & Play"}],
        "editor": [{"family": "Sample", "given": "Béla"}], "issued": "1901", "title": "Pebbles: a game",
        "container-title": "Old Games", "page": "9-17", "publisher": "Example Press", "publisher-place": "London",
    });
    let [bibtex, ris, csl] = LIBRARY.map(|text| entries(&imported(text)));
    assert_eq!(bibtex[1], chapter);
    assert_eq!((&bibtex[2]["issued"], &bibtex[2]["DOI"]), (&json!("1901-06"), &json!("10.1000/a_b")));
    assert_eq!([&ris, &csl], [&bibtex; 2]);
    assert_eq!(entries(&imported(LIBRARY[1].replace("  - ", "\u{a0}\u{a0}– "))), ris);
    let fixture = Fixture::bare();
    assert_eq!(LIBRARY.map(|text| counts(&fixture.import(text, ""))), [[3, 0, 0], [0, 0, 3], [0, 0, 3]]);
}

#[test]
fn an_author_and_a_year_are_not_enough_for_a_match() {
    let fixture = Fixture::with_games(&[]);
    let book = |key: &str, title: &str, more: &str| {
        format!("@book{{{key}, author = {{Murray, H. J. R.}}, year = 1913, title = {{{title}}}, {more}}}")
    };
    assert_eq!(counts(&fixture.import(book("murray-1913", "Another Work", ""), "")), [1, 0, 0]);
    assert_eq!(counts(&fixture.import(book("hoc", "A history of chess", "isbn = 123"), "")), [0, 1, 0]);
    let sources = &fixture.exported()["sources"];
    assert_eq!([&sources["murray-1913"]["title"], &sources["murray-1913"]["ISBN"]], ["A History of Chess", "123"]);
    assert_eq!(sources["murray-1913-2"]["title"], "Another Work");
    assert_eq!(counts(&fixture.import(book("v1", "Games", "volume = 1"), "")), [1, 0, 0]);
    assert_eq!(counts(&fixture.import(book("v2", "Games", "volume = 2"), "")), [1, 0, 0]);
}

#[test]
fn a_corrected_source_is_still_the_same_source() {
    let fixture = Fixture::bare();
    fixture.import(LIBRARY[1], "");
    fixture.edit("evidence/sources.yaml", "title: Old Games", "title: Ancient Pastimes # from the title page");
    assert_eq!(counts(&fixture.import(LIBRARY[1], "")), [0, 0, 3]);
    assert!(fixture.read("evidence/sources.yaml").starts_with("# The bibliography"));
    assert!(fixture.read("evidence/sources.yaml").contains("Ancient Pastimes # from the title page"));
}

#[test]
fn csl_counts_years_without_a_zero() {
    let dates = [
        json!({"date-parts": [[-250]]}),
        json!({"date-parts": [[1987], [0]]}),
        json!({"date-parts": [[2005, 12]], "circa": 1}),
    ];
    let items: Value = dates.iter().map(|date| json!({"title": "T", "issued": date})).collect();
    let issued: Vec<Value> =
        entries(&imported(items.to_string())).iter().map(|source| source["issued"].clone()).collect();
    assert_eq!(issued, ["-0249", "1987/..", "2005-12~"]);
}

#[test]
fn loops_and_deep_braces_in_bibtex_do_no_harm() {
    let deep = format!("{}x{}", "{".repeat(50_000), "}".repeat(50_000));
    let text = format!(
        "@string{{s = s}}\n@book{{a, crossref = {{b}}, title = s}}\n@book{{b, crossref = {{a}}, note = {deep}}}"
    );
    assert_eq!(counts(&Fixture::bare().import(text, "")), [2, 0, 0]);
    let doubling: String = (0..40).map(|_| "@string{s = s # s}\n").collect();
    Fixture::bare().write("bomb", doubling).run("import bomb").exits(2).stderr_has("longer than the limit of 1 MB");
    let repeated =
        format!("@xdata{{x, note = {{{}}}}}\n{}", "x".repeat(1 << 19), "@book{b, xdata = {x}}\n".repeat(100));
    Fixture::bare().write("bomb", repeated).run("import bomb").exits(2).stderr_has("passes the limit of 32 MB");
}

#[test]
fn each_format_gives_back_the_sources_that_it_was_given() {
    let fixture = Fixture::bare();
    let dates = ["-0249", "1850~", "196X", "1987/2003", "1996-06-17", "1987/..", "1850?"];
    let entry = |(number, date)| {
        format!(
            "s{number}:\n  type: chapter\n  issued: '{date}'\n  title: '100% \\input{{x}} $a_b & #{number} -- ~é^'\n  page: 1-9\n  \
             URL: https://example.org/a_b%20c?d=e&f#g\n  author: [{{family: de Sample, given: A., suffix: Jr.}}, {{literal: Dice and Sons}}]\n"
        )
    };
    fixture.write("evidence/sources.yaml", dates.iter().enumerate().map(entry).collect::<String>());
    for format in ["bibtex", "ris", "csl-json"] {
        let text = fixture.run(&format!("export --format {format}")).exits(0).stdout.clone();
        assert!(format != "bibtex" || !text.contains("\\input"));
        assert_eq!(imported(text)["sources"], fixture.exported()["sources"], "{format}");
    }
}
