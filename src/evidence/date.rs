//! Dates and ranges of dates, kept as EDTF.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use edtf_core::{Bound, BoundDate, Edtf};

use super::typed_date;
use crate::input::scalar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    edtf: String,
    days: RangeInclusive<i64>,
}

scalar!(Date, "a date");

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

    /// For a reader: `1963–1966`, `c. 500 BCE`, `1960s`.
    pub fn in_words(&self) -> String {
        match self.edtf.split_once('/') {
            Some(("" | "..", last)) => format!("until {}", point_in_words(last)),
            Some((first, "" | "..")) => format!("from {}", point_in_words(first)),
            Some((first, last)) => format!("{}–{}", point_in_words(first), point_in_words(last)),
            None => point_in_words(&self.edtf),
        }
    }

    fn from_edtf(edtf: &str) -> Option<Self> {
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

fn point_in_words(edtf: &str) -> String {
    let plain = edtf.trim_end_matches(['~', '?', '%']);
    let words = match (plain.parse::<i64>(), plain.strip_suffix('X').map(str::parse::<u16>)) {
        (Ok(year @ ..=0), _) => format!("{} BCE", 1 - year),
        (Ok(year), _) => year.to_string(),
        (_, Some(Ok(decade))) => format!("{decade}0s"),
        _ => plain.to_owned(),
    };
    match &edtf[plain.len()..] {
        "~" => format!("c. {words}"),
        "?" => format!("{words}?"),
        "%" => format!("c. {words}?"),
        _ => words,
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_DATE {
            return Err("this is too long to be a date".into());
        }
        let text = text.trim();
        if let Some(date) = Self::from_edtf(text) {
            return Ok(date);
        }
        let cannot = |why: &str| format!("cannot read the date `{text}`: {why}");
        let edtf = typed_date::to_edtf(text).map_err(cannot)?;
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
    use super::Date;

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
            ("1974-01-01 - 1974-12-31", "1974-01-01/1974-12-31"),
        ];
        for (typed, edtf) in cases {
            assert_eq!(date(typed).edtf(), edtf, "{typed}");
        }
    }

    #[test]
    fn doubtful_text_is_refused_and_never_guessed() {
        for typed in ["03/04/1990", "1966-1963", "31 June 1996", "0 BC", "-500", "1800s", "soon", "", "0th century"] {
            assert!(typed.parse::<Date>().is_err(), "{typed}");
        }
    }

    #[test]
    fn circa_and_doubt_stay_apart() {
        assert_eq!(
            ["1723~", "1723?", "1723%", "-0249"].map(|edtf| date(edtf).in_words()),
            ["c. 1723", "1723?", "c. 1723?", "250 BCE"]
        );
    }

    #[test]
    fn a_range_with_an_unknown_end_counts_as_its_one_date() {
        assert_eq!(date("1850/").days(), date("1850").days());
        assert_eq!(date("/1850").years(), [Some(1850), Some(1850)]);
        assert_eq!(date("-0499/..").years(), [Some(-499), None]);
    }
}
