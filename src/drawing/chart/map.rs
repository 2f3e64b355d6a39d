//! Records on a map of the world, cut to where they are. Those that lie close together share a mark.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Chart, left_out, sentences};
use crate::drawing::escaped;
use crate::text::counted;

/// The lands, from the site's root. Its units are those of [`project`].
pub(crate) const WORLD: &str = "assets/world.svg";
/// A degree of longitude against one of latitude. Shapes are true at 32° north and south.
const NARROWING: f64 = 0.85;
pub(crate) const WORLD_SIZE: [f64; 2] = [360.0 * NARROWING, 180.0];
/// The page's units.
const SIZE: [f64; 2] = [480.0, 240.0];
/// In degrees. The outlines are too coarse for a closer view.
const LEAST_HEIGHT: f64 = 30.0;
const MARGIN: f64 = 22.0;
const LEAST_GAP: f64 = 25.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub latitude: f64,
    pub longitude: f64,
    /// False where the record only names a country, and this is the middle of that.
    pub is_exact: bool,
}

/// Its south, west, north and east, in degrees.
pub(crate) struct Area([f64; 4]);

impl Area {
    pub fn holds(&self, spot: &Spot) -> bool {
        let [south, west, north, east] = self.0;
        (south..=north).contains(&spot.latitude) && (west..=east).contains(&spot.longitude)
    }
}

impl FromStr for Area {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let edges: Option<Vec<f64>> = text.split(',').map(|edge| edge.trim().parse().ok()).collect();
        edges
            .and_then(|edges| edges.try_into().ok())
            .map(Self)
            .ok_or("an area is four numbers: south, west, north, east")
    }
}

pub(crate) fn project(latitude: f64, longitude: f64) -> [f64; 2] {
    [(longitude + 180.0) * NARROWING, 90.0 - latitude]
}

/// Spots that share a mark, each with the number of its record.
struct Cluster<'a> {
    at: [f64; 2],
    spots: Vec<(usize, &'a Spot)>,
}

/// Each item is one record's spots. A mark's link is `search` and its `area`.
pub(crate) fn draw<'a>(all: impl Iterator<Item = &'a [Spot]>, root: &str, search: &str) -> Chart {
    let all: Vec<&[Spot]> = all.collect();
    let unplaced = left_out(all.iter().filter(|spots| spots.is_empty()).count(), "no coordinates or country");
    let spots = || all.iter().enumerate().flat_map(|(record, spots)| spots.iter().map(move |spot| (record, spot)));
    if spots().next().is_none() {
        return Chart { svg: None, caption: unplaced.unwrap_or_default() };
    }
    let (scale, origin) = view(spots().map(|(_, spot)| spot));
    let mut clusters: Vec<Cluster<'_>> = Vec::new();
    for (record, spot) in spots() {
        let at = project(spot.latitude, spot.longitude);
        let at = [0, 1].map(|axis| origin[axis] + at[axis] * scale);
        let gap = |cluster: &Cluster<'_>| (cluster.at[0] - at[0]).abs().max((cluster.at[1] - at[1]).abs());
        match clusters.iter_mut().filter(|near| gap(near) < LEAST_GAP).min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            Some(near) => near.spots.push((record, spot)),
            None => clusters.push(Cluster { at, spots: vec![(record, spot)] }),
        }
    }
    let ([width, height], [x, y], [world_width, world_height]) = (SIZE, origin, WORLD_SIZE.map(|side| side * scale));
    let svg = format!(
        r#"<svg class="map" viewBox="0 0 {width} {height}" role="group" aria-label="Records by place"><image href="{root}{WORLD}" x="{x:.1}" y="{y:.1}" width="{world_width:.1}" height="{world_height:.1}"/>{}</svg>"#,
        clusters.iter().map(|cluster| cluster.mark(search)).collect::<String>()
    );
    let hollow = clusters.iter().any(Cluster::is_by_name).then(|| "A hollow mark stands for a whole country.".into());
    Chart { svg: Some(svg), caption: sentences([Some("Borders are modern.".into()), hollow, unplaced]) }
}

/// The scale that shows all the spots, and where the world's top left corner then lies.
fn view<'a>(spots: impl Iterator<Item = &'a Spot>) -> (f64, [f64; 2]) {
    let Area([south, west, north, east]) = around(spots);
    let (low, high) = (project(north, west), project(south, east));
    let fit = |axis: usize| (SIZE[axis] - 2.0 * MARGIN) / (high[axis] - low[axis]);
    let scale = fit(0).min(fit(1)).min(SIZE[1] / LEAST_HEIGHT);
    (scale, [0, 1].map(|axis| SIZE[axis] / 2.0 - f64::midpoint(low[axis], high[axis]) * scale))
}

fn around<'a>(spots: impl Iterator<Item = &'a Spot>) -> Area {
    Area(spots.fold([90.0, 180.0, -90.0, -180.0], |[south, west, north, east]: [f64; 4], spot| {
        [south.min(spot.latitude), west.min(spot.longitude), north.max(spot.latitude), east.max(spot.longitude)]
    }))
}

impl Cluster<'_> {
    fn is_by_name(&self) -> bool {
        self.spots.iter().all(|(_, spot)| !spot.is_exact)
    }

    fn mark(&self, search: &str) -> String {
        let count = self.spots.iter().map(|(record, _)| record).collect::<BTreeSet<_>>().len();
        let Area([south, west, north, east]) = around(self.spots.iter().map(|(_, spot)| *spot));
        let link = escaped(&format!("{search}area={south},{west},{north},{east}"));
        let ([x, y], radius) = (self.at, 8.0 + 2.5 * f64::from(count.ilog10()));
        format!(
            r#"<a href="{link}"{}><title>{} at about {:.0}°{} {:.0}°{}</title><circle cx="{x:.1}" cy="{y:.1}" r="{radius}"/><text x="{x:.1}" y="{:.1}">{count}</text></a>"#,
            if self.is_by_name() { r#" class="by-name""# } else { "" },
            counted(count, "record"),
            f64::midpoint(south, north).abs(),
            if south + north < 0.0 { 'S' } else { 'N' },
            f64::midpoint(west, east).abs(),
            if west + east < 0.0 { 'W' } else { 'E' },
            y + 3.7,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_spots_share_a_mark_whose_link_holds_them() {
        let spot = |latitude, longitude| Spot { latitude, longitude, is_exact: true };
        let all = [vec![spot(25.7, 32.6), spot(25.8, 32.7)], vec![spot(26.0, 32.0)], vec![spot(-33.9, 151.2)], vec![]];
        let Chart { svg, caption } = draw(all.iter().map(Vec::as_slice), "", "?");
        let svg = svg.unwrap();
        assert!(svg.contains(r#""?area=25.7,32,26,32.7"><title>2 records at about 26°N 32°E"#), "{svg}");
        assert!(svg.contains("1 record at about 34°S 151°E") && svg.matches("<circle").count() == 2);
        assert!(caption.ends_with("1 record has no coordinates or country, and is not shown."));
    }
}
