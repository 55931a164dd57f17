//! Value parsers that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

/// Parses the name of one of an enum's variants, and lists them in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
