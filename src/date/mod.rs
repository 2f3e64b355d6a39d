//! Dates and ranges of dates, kept as EDTF.

mod period;
mod typed;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use edtf_core::{Bound, BoundDate, Edtf};

pub(crate) use self::period::Period;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    edtf: String,
    days: RangeInclusive<i64>,
}

/// Days are numbered as if every month had 31, which keeps their order.
const DAYS_IN_YEAR: i64 = 12 * 31;
const LONGEST_DATE: usize = 200;

impl Date {
    pub fn edtf(&self) -> &str {
        &self.edtf
    }

    /// The first and last day that it may be, as numbers that only serve for comparing. An open end
    /// is `i64::MIN` or `i64::MAX`; a range with an unknown end counts as its one date.
    pub fn days(&self) -> RangeInclusive<i64> {
        self.days.clone()
    }

    /// The first and last year, astronomical (1 BCE is 0); none for an open end.
    pub fn years(&self) -> [Option<i64>; 2] {
        [*self.days.start(), *self.days.end()]
            .map(|day| (day != i64::MIN && day != i64::MAX).then(|| day.div_euclid(DAYS_IN_YEAR)))
    }

    pub fn or_undated(date: Option<&Self>) -> String {
        date.map_or_else(|| "undated".to_owned(), Self::in_words)
    }

    /// For a reader: `1963–1966`, `c. 500 BCE`, `1960s`.
    pub fn in_words(&self) -> String {
        match self.edtf.split_once('/') {
            Some(("" | "..", last)) => format!("until {}", point_in_words(last)),
            Some((first, "" | "..")) => format!("from {}", point_in_words(first)),
            Some((first, last)) => {
                let spans_eras = matches!(self.years(), [Some(..=0), Some(1..)]);
                format!("{}–{}{}", point_in_words(first), point_in_words(last), if spans_eras { " CE" } else { "" })
            }
            None => point_in_words(&self.edtf),
        }
    }

    /// As in a citation: without its month and day.
    pub fn year_in_words(&self) -> String {
        let year = |point: &str| {
            let end = point.match_indices('-').map(|(index, _)| index).find(|&index| index > 2);
            let mark = &point[point.trim_end_matches(['~', '?', '%']).len()..];
            end.map_or_else(|| point.to_owned(), |end| format!("{}{mark}", &point[..end]))
        };
        let mut years: Vec<String> = self.edtf.split('/').map(year).collect();
        years.dedup();
        Self::from_edtf(&years.join("/")).map_or_else(|| self.in_words(), |years| years.in_words())
    }

    pub fn from_edtf(edtf: &str) -> Option<Self> {
        let bounds = Edtf::parse(edtf).ok()?.bounds();
        let day = |bound| match bound {
            Bound::Date(BoundDate { year, month, day }) => {
                year.checked_mul(DAYS_IN_YEAR)?.checked_add(i64::from(month - 1) * 31 + i64::from(day - 1))
            }
            Bound::NegativeInfinity => Some(i64::MIN),
            Bound::PositiveInfinity => Some(i64::MAX),
            Bound::Unknown => None,
        };
        let days = match edtf.split_once('/') {
            Some(("", known) | (known, "")) => Self::from_edtf(known)?.days,
            _ => day(bounds.earliest)?..=day(bounds.latest)?,
        };
        (!days.is_empty()).then(|| Self { edtf: edtf.to_owned(), days })
    }
}

/// An astronomical year, in which 1 BCE is 0, as EDTF writes it.
pub(crate) fn edtf_year(year: impl Into<i64>) -> String {
    let year = year.into();
    format!("{}{:04}", if year < 0 { "-" } else { "" }, year.unsigned_abs())
}

fn point_in_words(edtf: &str) -> String {
    let plain = edtf.trim_end_matches(['~', '?', '%']);
    let words = match (plain.parse::<i64>(), plain.strip_suffix('X').map(str::parse::<u16>)) {
        (Ok(year @ ..=0), _) => format!("{} BCE", 1 - year),
        (Ok(year), _) => year.to_string(),
        (_, Some(Ok(decade))) => format!("{decade}0s"),
        // To print `-0043-03-15` would make a reader count one year too few.
        _ if let Some((Ok(year @ ..=0), rest)) = plain
            .get(1..)
            .and_then(|rest| rest.split_once('-'))
            .map(|(year, rest)| (plain[..=year.len()].parse::<i64>(), rest)) =>
        {
            format!("{:04}-{rest} BCE", 1 - year)
        }
        _ => plain.to_owned(),
    };
    match &edtf[plain.len()..] {
        "~" => format!("c. {words}"),
        "?" => format!("{words}?"),
        "%" => format!("c. {words}?"),
        _ => words,
    }
}

/// EDTF numbers seasons and quarters from 21 to 41, so `1921-24` is also the winter of 1921.
fn is_season_or_range(text: &str) -> bool {
    let numbers = text.split_once('-').map(|(year, rest)| (year.parse::<u16>(), rest.parse::<u16>()));
    matches!(numbers, Some((Ok(year), Ok(code @ 21..=41))) if text.len() == 7 && (year % 100 + 1..year % 100 + 20).contains(&code))
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_DATE {
            return Err("this is too long to be a date".into());
        }
        let text = text.trim();
        let cannot = |why: &str| format!("cannot read the date `{text}`: {why}");
        if is_season_or_range(text) {
            return Err(cannot("it could be a range of years, or a season in EDTF; write both ends in full"));
        }
        if let Some(date) = Self::from_edtf(text) {
            return Ok(date);
        }
        let edtf = typed::to_edtf(text).map_err(cannot)?;
        Self::from_edtf(&edtf).ok_or_else(|| {
            cannot(if edtf.contains('/') {
                "it ends before it starts, or has no such day"
            } else {
                "there is no such day"
            })
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.edtf)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Date;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_range_of_years_reads_back_from_edtf_and_from_its_words(first in -9000..3000_i64, length in 0..3000_i64) {
            let typed = |year: i64| if year > 0 { format!("{year} CE") } else { format!("{} BCE", 1 - year) };
            let read = date(&format!("{} - {}", typed(first), typed(first + length)));
            prop_assert_eq!(read.years(), [Some(first), Some(first + length)]);
            prop_assert_eq!(&date(read.edtf()), &read);
            prop_assert_eq!(date(&read.in_words()).days(), read.days());
        }

        #[test]
        fn any_text_is_refused_or_reads_back(text in "([0-9]{1,5}|[-/.~?%XY( é)]|BC|th|c|s|June|after){0,7}") {
            if let Ok(read) = text.parse::<Date>() {
                prop_assert!(!read.days().is_empty() && !read.in_words().is_empty());
                prop_assert_eq!(Date::from_edtf(read.edtf()), Some(read));
            }
        }
    }

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn typed_dates_become_edtf() {
        let cases = [
            ("1974", "1974"),
            ("569", "0569"),
            ("1963-1966", "1963/1966"),
            ("1988–1991", "1988/1991"),
            ("1963 to 1966", "1963/1966"),
            ("1963-66", "1963/1966"),
            ("1960s", "196X"),
            ("the 1960's", "196X"),
            ("1960s-1970s", "1960/1979"),
            ("c. 1850", "1850~"),
            ("circa 1850?", "1850%"),
            ("1850 (?)", "1850?"),
            ("18th century", "1701/1800"),
            ("18thC", "1701/1800"),
            ("1st-3rd centuries", "0001/0300"),
            ("5th century BC", "-0499/-0400"),
            ("500 BCE", "-0499"),
            ("500 B.C.", "-0499"),
            ("1 BC", "0000"),
            ("AD 569", "0569"),
            ("700-600 BC", "-0699/-0599"),
            ("100 BC - 100 AD", "-0099/0100"),
            ("17 June 1996", "1996-06-17"),
            ("June 5, 2009", "2009-06-05"),
            ("Nov 1996", "1996-11"),
            ("before 1911", "../1911"),
            ("17/06/1996", "1996-06-17"),
            ("6/17/1996", "1996-06-17"),
            ("04.03.1990", "1990-03-04"),
            ("1996/06/17", "1996-06-17"),
            ("17-Jun-1996", "1996-06-17"),
            ("1996-06-17 00:00:00", "1996-06-17"),
            ("1,500 BC", "-1499"),
            ("2nd millennium BC", "-1999/-1000"),
            ("1804 (after)", "1804/.."),
            ("1789 (after?)", "1789?/.."),
            ("1750-1770 (circa)", "1750~/1770~"),
            ("1815-1819 (?)", "1815?/1819?"),
            ("c. 1750-1770", "1750~/1770~"),
            ("1400BC-1200BC (circa)", "-1399~/-1199~"),
            ("1974-01-01 - 1974-12-31", "1974-01-01/1974-12-31"),
        ];
        for (typed, edtf) in cases {
            assert_eq!(date(typed).edtf(), edtf, "{typed}");
        }
    }

    #[test]
    fn doubtful_text_is_refused_and_never_guessed() {
        let impossible = ["1966-1963", "31 June 1996", "0 BC", "2000/12-12", "soon", "", "0th century"];
        let ambiguous =
            ["03/04/1990", "17/06/96", "-500", "1800s", "1921-24", "mid 17thC", "1974, 1980", "1974 or 1980"];
        for typed in impossible.into_iter().chain(ambiguous) {
            assert!(typed.parse::<Date>().is_err(), "{typed}");
        }
    }

    #[test]
    fn circa_and_doubt_stay_apart() {
        assert_eq!(
            ["1723~", "1723?", "1723%", "-0249", "-0043-03-15"].map(|edtf| date(edtf).in_words()),
            ["c. 1723", "1723?", "c. 1723?", "250 BCE", "0044-03-15 BCE"]
        );
    }

    #[test]
    fn a_range_with_an_unknown_end_counts_as_its_one_date() {
        assert_eq!(date("1850/").days(), date("1850").days());
        assert_eq!(date("/1850").years(), [Some(1850), Some(1850)]);
        assert_eq!(date("-0499/..").years(), [Some(-499), None]);
    }
}
