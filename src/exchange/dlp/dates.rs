//! The DLP's dates: two days, each with an unsigned year and an era.

use crate::date::{Date, edtf_year};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Day {
    year: u16,
    month: u8,
    day: u8,
    /// None if the flag is neither 0 nor 1.
    is_bce: Option<bool>,
}

impl Day {
    /// `0100-01-01`, or unpadded.
    pub fn read(text: &str, is_bce: Option<bool>) -> Option<Self> {
        let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else { return None };
        Some(Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()?, is_bce })
    }

    /// As the portal writes it: `0100-01-01BCE`.
    pub fn with_era(text: &str) -> Option<Self> {
        let (day, era) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        match era.trim().to_uppercase().as_str() {
            "BC" | "BCE" => Self::read(day, Some(true)),
            "AD" | "CE" | "" => Self::read(day, Some(false)),
            _ => None,
        }
    }

    fn edtf(self, is_whole_year: bool) -> String {
        let year = if self.is_bce == Some(true) { 1 - i32::from(self.year) } else { self.year.into() };
        let day = if is_whole_year { String::new() } else { format!("-{:02}-{:02}", self.month, self.day) };
        edtf_year(year) + &day
    }

    fn fault_of_year(self) -> Option<&'static str> {
        (self.year == 0).then_some("there is no year 0").or(self.is_bce.is_none().then_some("its era is unknown"))
    }

    fn exists(self) -> bool {
        Date::from_edtf(&self.edtf(false)).is_some()
    }
}

/// What can safely be made of them, and what was wrong.
pub(super) fn range(ends: [Option<Day>; 2]) -> (Option<Date>, Option<&'static str>) {
    let ends = ends.map(|end| end.filter(|day| (day.year, day.month, day.day) != (0, 0, 0)));
    let fault = ends.into_iter().flatten().find_map(Day::fault_of_year);
    let [first, last] = ends.map(|end| end.filter(|day| day.fault_of_year().is_none()));
    let is_impossible = [first, last].into_iter().flatten().any(|day| !day.exists());
    // Where only years are known, the DLP fills in the first or the last day of each.
    let is_in_years = is_impossible
        || (first.is_none_or(|first| (first.month, first.day) == (1, 1))
            && last.is_none_or(|last| matches!((last.month, last.day), (1, 1) | (12, 31))));
    let date = match [first, last].map(|end| end.map(|day| day.edtf(is_in_years)).unwrap_or_default()) {
        [first, last] if first.is_empty() && last.is_empty() => return (None, fault),
        [first, last] if first == last => Date::from_edtf(&first),
        [first, last] => Date::from_edtf(&format!("{first}/{last}")),
    };
    let fault = fault.or(is_impossible.then_some("there is no such day"));
    let fault = fault.or(date.is_none().then_some("it ends before it starts"));
    (date, fault)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(first: &str, last: &str) -> (String, bool) {
        let (date, fault) = range([first, last].map(Day::with_era));
        (date.map(|date| date.to_string()).unwrap_or_default(), fault.is_some())
    }

    #[test]
    fn days_that_stand_for_years_become_years() {
        assert_eq!(read("2592-01-01BCE", "2566-01-01BC"), ("-2591/-2565".into(), false));
        assert_eq!(read("0100-01-01BCE", "699-12-31AD"), ("-0099/0699".into(), false));
        assert_eq!(read("1974-01-01", "1974-12-31"), ("1974".into(), false));
        assert_eq!(read("1992-05-01", "1993-05-31"), ("1992-05-01/1993-05-31".into(), false));
        assert_eq!(read("", "1401-12-31"), ("/1401".into(), false));
    }

    #[test]
    fn a_faulty_date_keeps_only_what_is_sure() {
        assert_eq!(read("0202-00-01BC", "0220-12-31"), ("-0201/0220".into(), true));
        assert_eq!(read("0122-01-01BC", "1220-12-31BC"), (String::new(), true));
        assert_eq!(read("0000-01-01", "0220-12-31"), ("/0220".into(), true));
    }
}
