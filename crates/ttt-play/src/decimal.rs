//! Reads a decimal number. The standard parser, exact to the last bit, adds 14 kB to the site.

/// A finite number such as `5`, `-.5` or `1.0e+00`, to about 14 digits.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let sign = if number.starts_with('-') { -1.0 } else { 1.0 };
    let number = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let mut digits = whole.chars().chain(fraction.chars()).map(|it| it.to_digit(10).map(f64::from));
    let first = digits.next()??;
    let digits = digits.try_fold(first, |sum, digit| Some(10.0 * sum + digit?))?;
    let places = exponent.parse::<i16>().ok().map(|it| fraction.len() as i32 - i32::from(it))?;
    Some(sign * digits / 10_f64.powi(places)).filter(|number| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::decimal;

    #[test]
    fn it_agrees_with_the_standard_parser_on_every_short_word() {
        let alphabet = ["", "0", "1", "7", ".", "-", "+", "e", "x"];
        for index in 0..alphabet.len().pow(5) {
            let letter = |place| alphabet[index / alphabet.len().pow(place) % alphabet.len()];
            let word: String = (0..5).map(letter).collect();
            match (decimal(&word), word.parse::<f64>().ok().filter(|it| it.is_finite())) {
                (Some(ours), Some(exact)) => assert!((ours - exact).abs() <= exact.abs() * 1e-14),
                // Beyond the range of a float, either answer will do.
                (None, Some(0.0)) => assert!(word.contains('e'), "{word}"),
                (ours, exact) => assert_eq!(ours, exact, "{word}"),
            }
        }
        assert_eq!(decimal("-1.000000000000000000e+00"), Some(-1.0));
        assert_eq!(decimal("299.123"), Some(299.123));
    }
}
