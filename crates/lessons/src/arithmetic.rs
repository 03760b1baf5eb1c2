//! A whole number as a student writes it: `181,440`, `9!/2`, `2⁴ × 4!` or `8!/(2!3!)`.

use num_bigint::BigUint;
use permuzzle_engine::notation::plain_characters;

use crate::limits;

/// No count of positions has half as many bits.
const MOST_BITS: u64 = 10_000;
const LARGEST_FACTORIAL: u32 = 1_000;
const DEEPEST_BRACKETS: usize = 32;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The value in decimal digits, or `None` if the text is not a whole number within the limits.
pub(crate) fn evaluate(typed: &str) -> Option<String> {
    if typed.chars().count() > limits::REPLY {
        return None;
    }
    let plain = plain_characters(typed).replace("**", "^");
    let mut reader = Reader { rest: &plain, depth: 0 };
    let value = reader.product()?.whole()?;
    reader.rest.trim().is_empty().then(|| value.to_string())
}

/// A value on the way, which need not be whole: `1/2 × 9!` is.
struct Fraction {
    above: BigUint,
    below: BigUint,
}

impl Fraction {
    fn of(number: BigUint) -> Self {
        Self { above: number, below: 1_u8.into() }
    }

    fn times(self, other: Self) -> Option<Self> {
        let product = Self { above: self.above * other.above, below: self.below * other.below };
        (product.bits() <= MOST_BITS).then_some(product)
    }

    fn over(self, Self { above, below }: Self) -> Option<Self> {
        (above != BigUint::ZERO).then(|| self.times(Self { above: below, below: above }))?
    }

    fn pow(self, exponent: u32) -> Option<Self> {
        (self.bits() * u64::from(exponent) <= MOST_BITS)
            .then(|| Self { above: self.above.pow(exponent), below: self.below.pow(exponent) })
    }

    fn factorial(self) -> Option<Self> {
        let last = self.small().filter(|&last| last <= LARGEST_FACTORIAL)?;
        Some(Self::of((1..=last).product()))
    }

    fn bits(&self) -> u64 {
        self.above.bits().max(self.below.bits())
    }

    fn whole(self) -> Option<BigUint> {
        (&self.above % &self.below == BigUint::ZERO).then(|| self.above / self.below)
    }

    fn small(self) -> Option<u32> {
        self.whole()?.try_into().ok()
    }
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl Reader<'_> {
    /// Terms with signs of multiplication and division between them, from left to right.
    fn product(&mut self) -> Option<Fraction> {
        let mut value = self.term()?;
        loop {
            if self.take("*xX·⋅∙") {
                value = value.times(self.term()?)?;
            } else if self.take("/÷") {
                value = value.over(self.term()?)?;
            } else {
                return Some(value);
            }
        }
    }

    /// Powers side by side, as in `2!3!`. Two plain numbers side by side are a mistake.
    fn term(&mut self) -> Option<Fraction> {
        let mut value = Fraction::of(1_u8.into());
        loop {
            let before = self.rest;
            value = value.times(self.power()?)?;
            let is_plain = is_plain_number(&before[..before.len() - self.rest.len()]);
            match self.rest.trim_start().chars().next() {
                Some('(') => {}
                Some('0'..='9') if !is_plain => {}
                _ => return Some(value),
            }
        }
    }

    fn power(&mut self) -> Option<Fraction> {
        let mut base = self.operand()?;
        if self.take("!") {
            base = base.factorial()?;
        }
        if self.take("^") {
            return base.pow(self.exponent()?);
        }
        let digit = |c: char| SUPERSCRIPTS.chars().position(|raised| raised == c);
        let raised = String::from_iter(self.rest.chars().map_while(digit).map(|it| it.to_string()));
        self.rest = self.rest.trim_start_matches(|c| digit(c).is_some());
        if raised.is_empty() { Some(base) } else { base.pow(raised.parse().ok()?) }
    }

    /// Reads an exponent. It has no thousands, so that `2^100 100!` is a product.
    fn exponent(&mut self) -> Option<u32> {
        let (digits, rest) = split_digits(self.rest.trim_start());
        if digits.is_empty() {
            return self.operand()?.small();
        }
        self.rest = rest;
        digits.parse().ok()
    }

    fn operand(&mut self) -> Option<Fraction> {
        if !self.take("({") {
            return self.number();
        }
        self.depth += 1;
        let inside = (self.depth <= DEEPEST_BRACKETS).then(|| self.product())??;
        self.depth -= 1;
        self.take(")}").then_some(inside)
    }

    /// Reads a number. Only a group of three digits follows a separator of thousands, so `2.5` is
    /// no number.
    fn number(&mut self) -> Option<Fraction> {
        let (first, mut rest) = split_digits(self.rest.trim_start());
        let mut digits = String::from(first);
        while let Some((group, after)) = rest.strip_prefix(is_separator).map(split_digits)
            && group.len() == 3
            && !first.is_empty()
        {
            digits += group;
            rest = after;
        }
        self.rest = rest;
        digits.parse().ok().map(Fraction::of)
    }

    /// Whether one of these signs is next. If so, it is read.
    fn take(&mut self, signs: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(|c| signs.contains(c));
        after.inspect(|after| self.rest = after).is_some()
    }
}

/// Whether a text has only digits and separators, and so no arithmetic.
pub(crate) fn is_plain_number(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",.'_".contains(c)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
