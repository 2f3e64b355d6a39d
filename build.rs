//! `include_dir` does not notice a new file by itself.

fn main() {
    for folder in ["evidence", "rulesets", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
