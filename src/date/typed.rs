//! Rewrites a date as people type it into EDTF.

use super::edtf_year;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const HOW_TO_WRITE: &str = "write it like 1974, 1963-1966, 1960s, c. 1850, 18th century, 500 BCE or 1996-06-17";

/// One end of a range, or a whole date.
#[derive(Clone, Default)]
struct Point {
    words: Vec<String>,
    /// Whether it is BCE, where it says.
    is_bce: Option<bool>,
    /// The years in a century or a millennium, if it counts those.
    unit: Option<i64>,
    is_approximate: bool,
    is_doubtful: bool,
}

pub(super) fn to_edtf(text: &str) -> Result<String, &'static str> {
    let text = text.to_lowercase().replace(['–', '—', '−'], "-").replace('\u{a0}', " ");
    let text = text.replace(" to ", " - ").replace(" and ", " - ");
    // A spreadsheet adds midnight to a day.
    let text = text.trim_end_matches(" 00:00:00").trim_end_matches(" 00:00");
    if let Some(day) = day_in_figures(text) {
        return day;
    }
    if split_words(text).any(|word| matches!(word, "early" | "mid" | "late")) {
        return Err("early, mid and late have no agreed years; write a range");
    }
    let text = ["between ", "from "]
        .iter()
        .fold(text, |text, word| text.strip_prefix(word).filter(|rest| rest.contains('-')).unwrap_or(text));
    // Curators put the word last: `1804 (after)`.
    let beside = |word: &str| match text.split_once(&format!("({word}")) {
        Some((date, doubt)) => Some(Point::read(&format!("{date}{doubt}"))),
        None => text.strip_prefix(word).map(Point::read),
    };
    if let Some(last) = ["before", "until"].into_iter().find_map(beside) {
        return Ok(format!("../{}", last.ends()?[1]));
    }
    if let Some(first) = ["after", "since", "from"].into_iter().find_map(beside) {
        return Ok(format!("{}/..", first.ends()?[0]));
    }
    let ranges = text
        .match_indices(['-', '/'])
        .map(|(index, _)| range(Point::read(&text[..index]), Point::read(&text[index + 1..])));
    Point::read(text).alone().or_else(|cause| ranges.flatten().next().ok_or(cause))
}

/// `17/06/1996`, where only one order of day and month can be meant. With dots the day comes first.
fn day_in_figures(text: &str) -> Option<Result<String, &'static str>> {
    let figure = |part: &str| Some((part.len(), part.parse::<u16>().ok()?));
    let separator = text.chars().find(|c| matches!(c, '/' | '.' | '-'))?;
    let (year, month, day) = match text.split(separator).map(figure).collect::<Option<Vec<_>>>()?[..] {
        [(4, year), (1 | 2, month), (1 | 2, day)] => (year, month, day),
        [(1 | 2, day), (1 | 2, month), (4, year)] if day > 12 || day == month || text.contains('.') => {
            (year, month, day)
        }
        [(1 | 2, month), (1 | 2, day @ 13..), (4, year)] => (year, month, day),
        [(1 | 2, _), (1 | 2, _), (4, _)] => {
            return Some(Err("the day and the month could be either way round; write it like 1990-04-03"));
        }
        [(1 | 2, _), (1 | 2, _), (2, _)] => return Some(Err("its year has no century; write it like 1990-04-03")),
        _ => return None,
    };
    Some(Ok(format!("{year:04}-{month:02}-{day:02}")))
}

fn range(mut first: Point, mut last: Point) -> Result<String, &'static str> {
    // What follows the second end is said of both: `700-600 BC`, `1st-3rd centuries`.
    first.is_bce = first.is_bce.or(last.is_bce);
    first.unit = first.unit.or(last.unit);
    first.is_doubtful |= last.is_doubtful;
    first.is_approximate |= last.is_approximate;
    last.is_approximate = first.is_approximate;
    if let ([start], [end], None) = (&first.words[..], &mut last.words[..], last.is_bce)
        && start.len() == 4
        && end.len() == 2
        && start.is_ascii()
    {
        end.insert_str(0, &start[..2]);
    }
    Ok(format!("{}/{}", first.ends()?[0], last.ends()?[1]))
}

impl Point {
    fn read(text: &str) -> Self {
        let mut point = Self { is_doubtful: text.contains('?'), is_approximate: text.contains('~'), ..Self::default() };
        let spaced = text
            .replace("b.c.e", "bce")
            .replace("b.c", "bc")
            .replace("a.d", "ad")
            .replace("c.e", "ce")
            .replace(['\'', '’'], "");
        for word in split_words(&spaced) {
            let follows_ordinal = point.words.last().is_some_and(|last| last == "th");
            match word {
                "the" | "of" => {}
                "bc" | "bce" => point.is_bce = Some(true),
                "ad" | "ce" => point.is_bce = Some(false),
                "century" | "centuries" | "cent" => point.unit = Some(100),
                "millennium" | "millennia" => point.unit = Some(1000),
                "c" if follows_ordinal && point.unit.is_none() => point.unit = Some(100),
                "c" | "ca" | "circa" | "about" | "around" => point.is_approximate = true,
                "stc" | "ndc" | "rdc" | "thc" => {
                    point.unit = Some(100);
                    point.words.push("th".into());
                }
                "st" | "nd" | "rd" | "th" => point.words.push("th".into()),
                other => point.words.push(other.into()),
            }
        }
        point
    }

    fn alone(&self) -> Result<String, &'static str> {
        let [first, last] = self.ends()?;
        let is_decade =
            self.words.last().is_some_and(|word| word == "s") && self.is_bce != Some(true) && first.len() == 4;
        Ok(match first == last {
            true => first,
            false if is_decade => format!("{}X", &first[..3]),
            false => format!("{first}/{last}"),
        })
    }

    /// The first and last date that it covers, in EDTF.
    fn ends(&self) -> Result<[String; 2], &'static str> {
        let number = |word: &str| {
            word.parse::<i64>()
                .ok()
                .filter(|number| word.starts_with(|c: char| c.is_ascii_digit()) && (1..=9999).contains(number))
                .ok_or(HOW_TO_WRITE)
        };
        let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        let on_day = |year: &str, month: usize, day: &str| {
            Ok(twice(self.write(number(year)?, &format!("-{month:02}-{:02}", number(day)?))))
        };
        match words[..] {
            [nth, "th"] if let Some(unit) = self.unit => {
                Ok(self.years((number(nth)? - 1) * unit + 1, number(nth)? * unit))
            }
            _ if self.unit.is_some() => Err(HOW_TO_WRITE),
            [thousands, rest] if self.is_bce.is_some() && thousands.len() == 1 && rest.len() == 3 => {
                number(&format!("{thousands}{rest}")).map(|year| self.years(year, year))
            }
            [day, "-", name, "-", year] if year.len() == 4 => on_day(year, month(name).ok_or(HOW_TO_WRITE)?, day),
            [year] => Ok(self.years(number(year)?, number(year)?)),
            [hundred, "s"] if number(hundred)? % 100 == 0 => Err("it could be ten years or a hundred; write a range"),
            [decade, "s"] if number(decade)? % 10 == 0 && decade.len() > 2 => {
                Ok(self.years(number(decade)?, number(decade)? + 9))
            }
            [year, "-", month, "-", day] if year.len() > 2 => on_day(year, number(month)? as usize, day),
            [name, year] if year.len() > 2 => {
                Ok(twice(self.write(number(year)?, &format!("-{:02}", month(name).ok_or(HOW_TO_WRITE)?))))
            }
            [day, name, year] | [day, "th", name, year] if month(name).is_some() => {
                on_day(year, month(name).ok_or(HOW_TO_WRITE)?, day)
            }
            [name, day, year] | [name, day, "th", year] => on_day(year, month(name).ok_or(HOW_TO_WRITE)?, day),
            _ => Err(HOW_TO_WRITE),
        }
    }

    fn years(&self, low: i64, high: i64) -> [String; 2] {
        if self.is_bce == Some(true) { [high, low] } else { [low, high] }.map(|year| self.write(year, ""))
    }

    fn write(&self, year: i64, month_and_day: &str) -> String {
        let year = if self.is_bce == Some(true) { 1 - year } else { year };
        let mark = match (self.is_approximate, self.is_doubtful) {
            (true, true) => "%",
            (true, false) => "~",
            (false, true) => "?",
            (false, false) => "",
        };
        format!("{}{month_and_day}{mark}", edtf_year(year))
    }
}

fn twice(date: String) -> [String; 2] {
    [date.clone(), date]
}

fn month(word: &str) -> Option<usize> {
    MONTHS.iter().position(|month| word.len() >= 3 && month.starts_with(word)).map(|index| index + 1)
}

/// Runs of digits, runs of letters, and any other sign that is not mere punctuation.
fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '.' | ',' | '(' | ')' | '?' | '~'));
        let first = rest.chars().next()?;
        let is_alike =
            |c: char| (c.is_ascii_digit() && first.is_ascii_digit()) || (c.is_alphabetic() && first.is_alphabetic());
        let (word, after) = rest.split_at(rest.find(|c| !is_alike(c)).unwrap_or(rest.len()).max(first.len_utf8()));
        rest = after;
        Some(word)
    })
}
