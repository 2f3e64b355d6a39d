//! The templates, and the functions that they may call. A template escapes all that it prints.

use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, HtmlEscape, State, UndefinedBehavior, Value, context};

use super::address::Address;
use crate::catalog::Error;
use crate::ruleset::rule::Basis;

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub(super) struct Renderer(Environment<'static>);

impl Renderer {
    pub fn new(version: &str) -> Result<Self, Error> {
        let mut environment = Environment::new();
        let mut syntax = SyntaxConfig::builder();
        syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
        environment.set_syntax(syntax.build().map_err(template_error)?);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        for (name, source) in embedded(&TEMPLATES) {
            environment.add_template(name, source).map_err(template_error)?;
        }
        environment.add_global("version", version);
        environment.add_global("bases", Serde(Basis::ALL.map(|basis| [basis.name(), basis.meaning()])));
        environment.add_function("game_url", |state: &State, id: &str| url(state, Address::Game(id), None));
        environment.add_function("source_url", |state: &State, id: &str| url(state, Address::Source(id), None));
        environment.add_function("board_url", |state: &State, id: &str| url(state, Address::Board(id), None));
        environment.add_function("thumbnail_url", |state: &State, id: &str| url(state, Address::Thumbnail(id), None));
        environment.add_function("record_url", |state: &State, id: &str, claim: Option<&str>| {
            url(state, Address::Record(id), claim)
        });
        environment.add_function("ruleset_url", |state: &State, id: &str, rule: Option<&str>| {
            url(state, Address::Ruleset(id), rule)
        });
        environment.add_test("web_address", is_web_address);
        environment.add_test("language_tag", is_language_tag);
        Ok(Self(environment))
    }

    pub fn page(&self, name: &str, address: Address<'_>, facts: &serde_json::Value) -> Result<String, Error> {
        let (root, path) = (Value::from_safe_string(address.root()), Value::from_safe_string(address.path()));
        let template = self.0.get_template(&format!("{name}.html")).map_err(template_error)?;
        template.render(context! { root, path, ..Value::from(Serde(facts)) }).map_err(template_error)
    }
}

/// The files that are copied as they are.
pub(super) fn assets() -> impl Iterator<Item = (String, String)> {
    let files = TEMPLATES.get_dir("assets").into_iter().flat_map(embedded);
    files.map(|(name, text)| (format!("assets/{name}"), text.to_owned()))
}

fn embedded(folder: &'static Dir<'static>) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder.files().filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
}

fn template_error(error: minijinja::Error) -> Error {
    Error::Request(format!("a template of the site is at fault: {error}"))
}

/// Relative to the page that is being written, so that the site works wherever it is put.
fn url(state: &State, address: Address<'_>, anchor: Option<&str>) -> Value {
    let root = state.lookup("root").unwrap_or_default();
    let anchor = anchor.map(|anchor| format!("#{}", HtmlEscape(anchor))).unwrap_or_default();
    Value::from_safe_string(format!("{root}{}{anchor}", address.path()))
}

/// Any other scheme, such as `javascript:`, is shown as text.
fn is_web_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| matches!(scheme.to_ascii_lowercase().as_str(), "http" | "https"))
}

/// `fr` or `zh-Hant`. A record may as well say `French`, which means nothing to a browser.
fn is_language_tag(text: Option<&str>) -> bool {
    let mut parts = text.unwrap_or_default().split('-');
    parts.next().is_some_and(|first| (2..=3).contains(&first.len()) && first.bytes().all(|c| c.is_ascii_alphabetic()))
        && parts.all(|part| (1..=8).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphanumeric()))
}
