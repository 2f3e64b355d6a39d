//! Numbers as sources give them: `12`, `[22, 24, 26]`, `22 to 26`, `at least 1`.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::{Many, scalar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub least: u32,
    pub most: u32,
}

scalar!(Span, "a number, such as `12`, `22 to 26` or `at least 1`");

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| {
            part.trim()
                .parse::<u32>()
                .map_err(|_| format!("`{text}` is not a number like `12`, `22 to 26` or `at least 1`"))
        };
        let (least, most) = match (text.strip_prefix("at least "), text.split_once(" to ")) {
            (Some(least), _) => (number(least)?, u32::MAX),
            (_, Some((least, most))) => (number(least)?, number(most)?),
            _ => (number(text)?, number(text)?),
        };
        if least <= most { Ok(Self { least, most }) } else { Err(format!("`{text}` runs backwards")) }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { least, most: u32::MAX } => write!(f, "at least {least}"),
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most } => write!(f, "{least} to {most}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct Amount(Many<Span>);

impl Amount {
    pub fn exactly(number: usize) -> Self {
        Self(Many(vec![Span { least: number as u32, most: number as u32 }]))
    }

    pub fn allows(&self, number: usize) -> bool {
        self.overlaps(&Self::exactly(number))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().any(|a| other.0.iter().any(|b| a.least <= b.most && b.least <= a.most))
    }

    pub fn least(&self) -> u64 {
        self.0.iter().map(|span| span.least.into()).min().unwrap_or(0)
    }

    pub fn most(&self) -> u64 {
        self.0.iter().map(|span| span.most.into()).max().unwrap_or(0)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Span::to_string).collect::<Vec<_>>().join(" or "))
    }
}
