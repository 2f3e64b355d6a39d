//! The order of the folders of `src/`, as the manual gives it.

use std::collections::BTreeSet;
use std::path::Path;

fn folders_in_order() -> Vec<&'static str> {
    let (_, layout) = include_str!("../../docs/architecture.md").split_once("## Layout").unwrap();
    let rows = layout.lines().take_while(|line| !line.starts_with("## "));
    rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

/// The folders that a file names. Its own tests may use the built-in catalog.
fn folders_used_by(file: &Path) -> BTreeSet<String> {
    let text = std::fs::read_to_string(file).unwrap();
    let code = text.split("\nmod tests {").next().unwrap();
    let first_word = |path: &str| path.split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned();
    code.split("crate::").skip(1).map(first_word).collect()
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let (order, mut seen) = (folders_in_order(), BTreeSet::new());
    for file in walkdir::WalkDir::new("src").min_depth(2).into_iter().map(|entry| entry.unwrap().into_path()) {
        let folder = file.iter().nth(1).unwrap().to_str().unwrap();
        let place = order.iter().position(|listed| *listed == folder).expect("the manual lists every folder");
        seen.insert(place);
        if file.extension().is_some_and(|ending| ending == "rs") {
            for used in folders_used_by(&file) {
                assert!(order[..=place].contains(&used.as_str()), "{} uses `{used}`", file.display());
            }
        }
    }
    assert_eq!(seen.len(), order.len());
}
