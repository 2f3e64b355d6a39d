//! Records by period, as bars. Lengths are in per cent, so that the lettering keeps its size on any page.

use super::{Chart, left_out, sentences};
use crate::date::Date;
use crate::drawing::escaped;
use crate::text::counted;

const MOST_PERIODS: i64 = 14;
const MOST_TICKS: usize = 5;
// In pixels.
const BASELINE: f64 = 180.0;
const TALLEST_BAR: f64 = 160.0;
const AXIS_HEIGHT: f64 = 22.0;

/// Astronomical years, as in EDTF: 1 BCE is 0.
pub(super) type Years = [i64; 2];

/// `limits` are the first and last year to show. A period's link is `search` and its `from` and `to`.
pub(crate) fn draw<'a>(dates: impl Iterator<Item = Option<&'a Date>>, limits: [Option<i64>; 2], search: &str) -> Chart {
    let dates: Vec<Option<[Option<i64>; 2]>> = dates.map(|date| date.map(Date::years)).collect();
    let [earliest, latest] = [limits[0].unwrap_or(i64::MIN), limits[1].unwrap_or(i64::MAX)];
    let within = |year: i64| year.max(earliest).min(latest);
    let known = || dates.iter().flatten().flatten().flatten().map(|&year| within(year));
    let undated = undated(dates.iter().filter(|years| years.is_none()).count());
    let Some((first, last)) = known().min().zip(known().max()) else {
        return Chart { svg: None, caption: undated.unwrap_or_default() };
    };
    let periods = periods([first, last]);
    let count = |period: &Years| {
        let [from, to] = period.map(within);
        let overlaps = |[first, last]: &&[Option<i64>; 2]| {
            first.is_none_or(|first| first <= to) && last.is_none_or(|last| last >= from)
        };
        ([from, to], dates.iter().flatten().filter(overlaps).count())
    };
    let counts: Vec<(Years, usize)> = periods.iter().map(count).collect();
    let svg = axis(&periods, BASELINE, &bars(&counts, search));
    let method = "A record counts in each period that its date overlaps.".to_owned();
    Chart { svg: Some(svg), caption: sentences([Some(method), undated]) }
}

pub(super) fn undated(count: usize) -> Option<String> {
    left_out(count, "no date")
}

/// Periods of one round length, numbered as centuries are: 1901 to 2000, and 100 to 1 BCE.
pub(super) fn periods([first, last]: Years) -> Vec<Years> {
    let lengths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let numbers = |length: i64| [first, last].map(|year| (year - 1).div_euclid(length));
    let fitting = lengths.map(|length| (length, numbers(length))).find(|(_, [low, high])| high - low < MOST_PERIODS);
    fitting
        .into_iter()
        .flat_map(|(length, [low, high])| (low..=high).map(move |n| [n * length + 1, (n + 1) * length]))
        .collect()
}

fn bars(counts: &[(Years, usize)], search: &str) -> String {
    let (most, slot) = (counts.iter().map(|&(_, count)| count).max().unwrap_or(1), 100.0 / counts.len() as f64);
    let bar = |(index, &([from, to], count)): (usize, &(Years, usize))| {
        let height = (TALLEST_BAR * count as f64 / most as f64).max(2.0);
        let (left, top, width) = (index as f64 * slot, BASELINE - height, (0.86 * slot).min(16.0));
        let link = escaped(&format!("{search}from={}&to={}", as_typed(from), as_typed(to)).replace(' ', "+"));
        let period = if from == to { in_words(from) } else { format!("{} to {}", in_words(from), in_words(to)) };
        format!(
            r#"<a href="{link}"><title>{period}: {}</title><rect class="slot" x="{left:.2}%" width="{slot:.2}%" height="{BASELINE}"/><rect x="{:.2}%" y="{top:.1}" width="{width:.2}%" height="{height:.1}"/><text x="{:.2}%" y="{:.1}">{count}</text></a>"#,
            counted(count, "record"),
            left + (slot - width) / 2.0,
            left + slot / 2.0,
            top - 5.0,
        )
    };
    counts.iter().enumerate().filter(|(_, (_, count))| *count > 0).map(bar).collect()
}

/// The whole chart: these marks, over an axis that names single years in their middle, and longer
/// periods where they meet.
pub(super) fn axis(periods: &[Years], baseline: f64, marks: &str) -> String {
    let height = baseline + AXIS_HEIGHT;
    let slot = 100.0 / periods.len() as f64;
    let tick = |(index, &[first, last]): (usize, &Years)| {
        let (place, year) = match first {
            _ if first == last => (0.5, first),
            ..=1 => (0.0, first),
            _ => (0.0, first - 1),
        };
        let (x, anchor) = ((index as f64 + place) * slot, if index == 0 && first < last { "start" } else { "middle" });
        format!(
            r#"<line x1="{x:.2}%" x2="{x:.2}%" y1="{baseline}" y2="{}"/><text class="tick" x="{x:.2}%" y="{}" text-anchor="{anchor}">{}</text>"#,
            baseline + 5.0,
            height - 3.0,
            in_words(year)
        )
    };
    let ticks: String =
        periods.iter().enumerate().step_by(periods.len().div_ceil(MOST_TICKS).max(1)).map(tick).collect();
    format!(
        r#"<svg class="timeline" width="100%" height="{height}" role="group" aria-label="Records in time">{marks}<line x2="100%" y1="{baseline}" y2="{baseline}"/>{ticks}</svg>"#
    )
}

fn in_words(year: i64) -> String {
    match year {
        ..=0 => format!("{} BCE", 1 - year),
        1..100 => format!("{year} CE"),
        _ => year.to_string(),
    }
}

/// Only EDTF can write a year of five digits.
fn as_typed(year: i64) -> String {
    match year {
        -9998..=9999 => in_words(year),
        -9999 => year.to_string(),
        _ => format!("Y{year}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_meet_at_the_start_of_the_era() {
        assert_eq!(periods([-1399, 1974])[..4], [[-1499, -1000], [-999, -500], [-499, 0], [1, 500]]);
        assert_eq!(periods([1974, 1975]), [[1974, 1974], [1975, 1975]]);
    }

    #[test]
    fn a_year_in_a_link_reads_back() {
        for year in [-20_000, -9999, -9998, -499, 0, 1, 19, 501, 1974, 10_000] {
            assert_eq!(as_typed(year).parse::<Date>().unwrap().years(), [Some(year); 2]);
        }
    }

    #[test]
    fn a_record_counts_in_each_period_that_it_overlaps() {
        let dates = ["500 BCE", "100 BCE - 100 CE", "1974"].map(|text| text.parse::<Date>().ok());
        let Chart { svg, caption } = draw(dates.iter().map(Option::as_ref).chain([None]), [None; 2], "?");
        let titles: Vec<&str> = svg.as_deref().unwrap().split("title>").skip(1).step_by(2).collect();
        let expected = ["600 BCE to 401 BCE", "200 BCE to 1 BCE", "1 CE to 200", "1801 to 2000"];
        assert_eq!(titles, expected.map(|period| format!("{period}: 1 record</")));
        assert!(caption.ends_with("1 record has no date, and is not shown."));
    }
}
