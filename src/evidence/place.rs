//! Where a game is attested.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input::{Fault, TextOr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "TextOr<Fields>")]
pub(crate) struct Place {
    pub name: Option<String>,
    pub latitude: Option<f64>,
    pub longitude: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    name: Option<String>,
    latitude: Option<f64>,
    longitude: Option<f64>,
}

impl From<TextOr<Fields>> for Place {
    fn from(written: TextOr<Fields>) -> Self {
        match written {
            TextOr::Text(names) => Self { name: Some(names.join(", ")), latitude: None, longitude: None },
            TextOr::Map(Fields { name, latitude, longitude }) => Self { name, latitude, longitude },
        }
    }
}

impl Place {
    pub(super) fn fault(&self) -> Option<Fault> {
        match (self.latitude, self.longitude) {
            (Some(latitude), Some(longitude)) if latitude.abs() <= 90.0 && longitude.abs() <= 180.0 => None,
            (None, None) if self.name.is_some() => None,
            _ => Some("a place needs a name, or a latitude from -90 to 90 with a longitude from -180 to 180".into()),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let degrees = |value: f64, [above, below]: [char; 2]| {
            format!("{:.4}°{}", value.abs(), if value < 0.0 { below } else { above })
        };
        let point = self
            .latitude
            .zip(self.longitude)
            .map(|(north, east)| format!("{} {}", degrees(north, ['N', 'S']), degrees(east, ['E', 'W'])));
        match (&self.name, point) {
            (Some(name), Some(point)) => write!(f, "{name} ({point})"),
            (name, point) => f.write_str(&name.clone().or(point).unwrap_or_default()),
        }
    }
}
