//! Draws a position as SVG, on any board.
//!
//! `layout` puts each site on the page. Then, from the bottom up: `surface` draws lines, squares or
//! holes; `landmarks` marks the sites that have a meaning; `labels` names the sites; `pieces` stands
//! the pieces on them; and `key` explains it all. The result has no ids and no style sheet, so it is
//! a file of its own, and any number of them can also stand in one page.

mod canvas;
pub(super) mod heat;
mod key;
mod labels;
mod landmarks;
mod layout;
mod pieces;
mod surface;

use self::canvas::{Canvas, EDGE, GROUND, Xy};
use self::key::Key;
use self::landmarks::Landmark;
use self::layout::Layout;
use crate::engine::board::Surface;
use crate::engine::notation::fields;
use crate::engine::position::Position;
use crate::engine::spec::Spec;
use crate::vocabulary::Scope;

pub(crate) struct Picture<'a> {
    spec: &'a Spec,
    position: &'a Position,
    layout: Layout,
    landmarks: Vec<Landmark<'a>>,
}

impl<'a> Picture<'a> {
    pub fn new(scope: Scope<'a>, position: &'a Position) -> Self {
        let (layout, landmarks) = (Layout::of(&scope.spec.board), landmarks::worth_marking(scope));
        Self { spec: scope.spec, position, layout, landmarks }
    }

    /// With the names of the sites, and a key.
    pub fn diagram(&self, title: &str) -> String {
        let key = Key::new(self);
        let size = Xy(self.layout.size.0, self.layout.size.1 + key.height());
        let mut canvas = Canvas::default();
        canvas.rectangle(size * 0.5, size - Xy(1.0, 1.0), 8.0, format_args!(r#"fill="{GROUND}" stroke="{EDGE}""#));
        surface::draw(&mut canvas, self, (self.layout.spacing / 30.0).clamp(1.2, 2.2));
        landmarks::draw(&mut canvas, self);
        labels::draw(&mut canvas, self);
        pieces::draw(&mut canvas, self);
        key.draw(&mut canvas);
        canvas.finish(size, &self.description(title))
    }

    /// Only the board and its pieces, in lines that still show when it is made small.
    pub fn thumbnail(&self, title: &str) -> String {
        let size = self.layout.size;
        let mut canvas = Canvas::default();
        canvas.rectangle(size * 0.5, size, 0.0, format_args!(r#"fill="{GROUND}""#));
        surface::draw(&mut canvas, self, size.0.max(size.1) / 200.0);
        landmarks::draw(&mut canvas, self);
        pieces::draw(&mut canvas, self);
        canvas.finish(size, &self.description(title))
    }

    /// For a reader who cannot see it.
    fn description(&self, title: &str) -> String {
        let sites = match self.spec.board.surface {
            Surface::Lines => "points",
            Surface::Squares => "squares",
            Surface::Holes => "holes",
        };
        format!("{title}: a board of {} {sites}. {}", self.spec.board.len(), fields::write(self.spec, self.position))
    }
}
