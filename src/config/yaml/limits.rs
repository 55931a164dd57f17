//! The limits that a YAML text must keep before it is parsed for its values.

use std::fmt;

use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use crate::message::{Message, ToArgument, msg};

const MOST_MEBIBYTES: usize = 1;
const MOST_LEVELS: usize = 64;
const MOST_BRACKETS: usize = 10_000;
const MOST_VALUES: usize = 100_000;
const MOST_EXPANDED_MEBIBYTES: usize = 4;
/// The parser's time grows with the square of the depth, and it reads a whole text before it gives any
/// of it. So it is given this many more opening brackets at a time.
const BRACKETS_A_STEP: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Size,
    Depth,
    Brackets,
    Expansion,
}

impl Excess {
    /// Says it of a file, or of a part of one, with no full stop.
    pub fn of(self, subject: impl ToArgument) -> Message {
        match self {
            Self::Size => msg!(config_too_large, subject, most = MOST_MEBIBYTES),
            Self::Depth => msg!(config_too_deep, subject, most = MOST_LEVELS),
            Self::Brackets => msg!(config_too_many_brackets, subject, most = MOST_BRACKETS),
            Self::Expansion => {
                msg!(
                    config_expands_too_far,
                    subject,
                    values = MOST_VALUES,
                    mebibytes = MOST_EXPANDED_MEBIBYTES
                )
            }
        }
    }
}

/// A text that is not valid YAML can pass: saying what is wrong with it is the parser's job.
pub fn check_limits(text: &str) -> Result<(), Excess> {
    if text.len() > MOST_MEBIBYTES << 20 {
        return Err(Excess::Size);
    }
    // Every level is opened by one of these marks, so most front matter need not be parsed at all.
    let could_be_deep = text.matches(['[', '{', '-', ':', '?']).nth(MOST_LEVELS).is_some();
    let could_have_aliases = text.contains('&') && text.contains('*');
    if !could_be_deep && !could_have_aliases {
        return Ok(());
    }
    for (count, (at, _)) in text.match_indices(['[', '{']).enumerate().step_by(BRACKETS_A_STEP).skip(1) {
        measure(&text[..at])?;
        if count >= MOST_BRACKETS {
            return Err(Excess::Brackets);
        }
    }
    measure(text)
}

fn measure(text: &str) -> Result<(), Excess> {
    let mut tally = Tally::default();
    let outcome =
        yaml_serde::Deserializer::from_str(text).try_for_each(|document| tally.deserialize(document));
    match (tally.excess, outcome) {
        (Some(excess), _) => Err(excess),
        // The parser has a limit of its own on aliases, and no other way of telling that it was reached.
        (None, Err(error)) if error.to_string().starts_with("repetition limit") => Err(Excess::Expansion),
        (None, _) => Ok(()),
    }
}

/// Counts the values of a text, with its aliases followed, and keeps none of them.
#[derive(Default)]
struct Tally {
    depth: usize,
    values: usize,
    bytes: usize,
    excess: Option<Excess>,
}

impl<'de> DeserializeSeed<'de> for &mut Tally {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.values += 1;
        if self.depth > MOST_LEVELS {
            self.excess = Some(Excess::Depth);
        } else if self.values > MOST_VALUES || self.bytes > MOST_EXPANDED_MEBIBYTES << 20 {
            self.excess = Some(Excess::Expansion);
        }
        if let Some(excess) = self.excess {
            return Err(de::Error::custom(format_args!("{excess:?}")));
        }
        self.depth += 1;
        deserializer.deserialize_any(&mut *self)?;
        self.depth -= 1;
        Ok(())
    }
}

macro_rules! accept_scalars {
    ($($method:ident($($kind:ty)?)),+) => {
        $(fn $method<E>(self $(, _: $kind)?) -> Result<(), E> { Ok(()) })+
    };
}

impl<'de> Visitor<'de> for &mut Tally {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    accept_scalars!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.bytes += text.len();
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_key_seed(&mut *self)?.is_some() {
            entries.next_value_seed(&mut *self)?;
        }
        Ok(())
    }

    /// A value with a tag.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        let (de::IgnoredAny, value) = tagged.variant()?;
        value.newtype_variant_seed(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_is_refused_however_it_is_written() {
        for opening in ["[", "{a: ", "[\"]\", ", "[ # ]\n ", "!t [", "- ", "? "] {
            let deep = opening.repeat(50_000);
            assert_eq!(check_limits(&deep), Err(Excess::Depth), "{opening}");
            assert_eq!(check_limits(&format!("a: 1\n---\n{deep}")), Err(Excess::Depth), "{opening}");
        }
        assert_eq!(check_limits("&a [*a]"), Err(Excess::Depth));
    }

    #[test]
    fn aliases_may_not_multiply_a_text() {
        let layers: String =
            (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))).collect();
        assert_eq!(check_limits(&format!("a0: &a0 x\n{layers}")), Err(Excess::Expansion));
        let wide = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(100));
        assert_eq!(check_limits(&wide), Err(Excess::Expansion));
    }

    #[test]
    fn ordinary_texts_pass() {
        let flat: String = (0..2000).map(|n| format!("k{n}: [a, {{b: 1.5}}]\n")).collect();
        let quoted = format!("a: '{}'", "[".repeat(3000));
        for text in ["", "a: &x [1]\nb: *x", "a: [", &flat, &quoted] {
            assert_eq!(check_limits(text), Ok(()));
        }
        assert_eq!(check_limits(&"#".repeat(2 << 20)), Err(Excess::Size));
        assert_eq!(check_limits(&"- []\n".repeat(10_001)), Err(Excess::Brackets));
    }
}
