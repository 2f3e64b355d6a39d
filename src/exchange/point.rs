//! Coordinates as people write them: `29.85, 31.22` or `29°50'59.34"N, 31°13'0.04"E`.

use unicode_normalization::UnicodeNormalization;

use crate::evidence::place::Place;

/// Latitude, then longitude.
pub fn read_point(text: &str) -> Option<Place> {
    let after_latitude = text.find(['N', 'S']).filter(|&at| at > 0).map(|at| text.split_at(at + 1));
    let (latitude, longitude) = after_latitude.or_else(|| text.split_once(','))?;
    point(latitude, longitude.trim_start().trim_start_matches(','))
}

pub fn point(latitude: &str, longitude: &str) -> Option<Place> {
    let (latitude, longitude) = (angle(latitude, ['N', 'S'], 90.0)?, angle(longitude, ['E', 'W'], 180.0)?);
    Some(Place { name: None, latitude: Some(latitude), longitude: Some(longitude) })
}

fn angle(text: &str, [above, below]: [char; 2], greatest: f64) -> Option<f64> {
    // Six decimals are a tenth of a metre.
    const PRECISION: f64 = 1e6;
    let text =
        text.trim().replace('º', "°").nfkc().collect::<String>().to_uppercase().replace(',', ".").replace('−', "-");
    if let Ok(degrees) = text.parse::<f64>() {
        return (degrees.abs() <= greatest).then_some(degrees);
    }
    let unsigned = text.trim_matches([above, below]).trim();
    let is_negative = text.starts_with(below) || text.ends_with(below) || unsigned.starts_with('-');
    let figures = unsigned.strip_prefix(['-', '+']).unwrap_or(unsigned).split(|c: char| "°'′’\"” ".contains(c));
    let number = |figure: &str| figure.parse().ok().filter(|_| figure.chars().all(|c| c.is_ascii_digit() || c == '.'));
    let degrees = match figures.filter(|figure| !figure.is_empty()).map(number).collect::<Option<Vec<f64>>>()?[..] {
        [degrees] => degrees,
        [degrees, ref parts @ ..] if parts.len() <= 2 && parts.iter().all(|&part| part <= 60.0) => {
            let exact = degrees + parts.iter().zip([60.0, 3600.0]).map(|(part, share)| part / share).sum::<f64>();
            (exact * PRECISION).round() / PRECISION
        }
        _ => return None,
    };
    (degrees <= greatest).then_some(if is_negative { -degrees } else { degrees })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_forms_are_read_and_impossible_ones_are_not() {
        let read = |text| read_point(text).and_then(|place| place.point());
        assert_eq!(read(" 18° 6'18.0\" N,89°48'36\"W"), Some((18.105, -89.81)));
        assert_eq!(read("-12.5, 130"), Some((-12.5, 130.0)));
        assert_eq!(read("４９．６, 1.0015E+02"), Some((49.6, 100.15)));
        assert_eq!(read("1º30′N 2º0′36″E"), Some((1.5, 2.01)));
        assert_eq!(read("12.5S 130E"), Some((-12.5, 130.0)));
        assert_eq!(["91, 0", "1°61'N, 2°E", "Sinai", "Spain, 12", "nan, inf", "1E, 2N"].map(read), [None; 6]);
    }
}
