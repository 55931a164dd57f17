//! Images and diagrams, as files of the site that cannot run.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::panics;
use crate::receipts::Digest;
use crate::site::addresses;
use crate::text::{self, credentials};

/// The folder of the site that holds them.
pub const FOLDER: &str = "images";

const MEDIA_TYPES: [(&str, &str); 7] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("avif", "image/avif"),
    ("svg", "image/svg+xml"),
];
/// What must be escaped in a `data:` address within an attribute.
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'/').remove(b'=').remove(b',');
/// In pixels.
const UNITS: [(&str, f64); 6] =
    [("px", 1.0), ("pt", 4.0 / 3.0), ("mm", 3.78), ("cm", 37.8), ("in", 96.0), ("", 1.0)];
/// In bytes. The time to lay out a diagram grows faster than its length.
const LONGEST_DIAGRAM: usize = 20_000;

pub struct Image {
    /// In the site. It is named after its content, so it says nothing of where it came from.
    pub path: String,
    pub bytes: Vec<u8>,
    /// A credential in it was blanked.
    pub has_blanks: bool,
}

pub fn media_type(ending: &str) -> Option<&'static str> {
    MEDIA_TYPES
        .iter()
        .find(|(known, _)| ending.eq_ignore_ascii_case(known))
        .map(|(_, media_type)| *media_type)
}

impl Image {
    /// `None` if the file is no image.
    pub fn of_file(path: &str, bytes: Vec<u8>) -> Option<Self> {
        let ending = path.rsplit('.').next()?.to_ascii_lowercase();
        media_type(&ending)?;
        if ending == "svg" {
            let written = text::decode(&bytes).ok()?;
            let svg = credentials::blank(&written);
            Some(Self { has_blanks: svg != written, ..Self::of_svg(&svg)? })
        } else {
            Some(Self::named(&ending, bytes))
        }
    }

    /// `None` if it cannot be drawn.
    pub fn of_mermaid(source: &str) -> Option<Self> {
        if source.len() > LONGEST_DIAGRAM {
            return None;
        }
        // A Gantt chart marks today, which would change the site from day to day.
        let is_gantt = source.lines().any(|line| line.trim() == "gantt");
        let source = if is_gantt { format!("{source}\ntodayMarker off\n") } else { source.to_owned() };
        let svg = panics::caught(|| mermaid_svg::render_with(&source, &mermaid_svg::Theme::neutral()))?;
        Self::of_svg(&svg.ok()?)
    }

    /// An SVG that holds `svg` as an image. Browsers run no script in an image and load nothing for it,
    /// and that stays so when the outer file is opened by itself.
    fn of_svg(svg: &str) -> Option<Self> {
        let svg = addresses::hide(svg.trim_start());
        let (width, height) = size_of(&svg)?;
        let size = format!("width=\"{width:.0}\" height=\"{height:.0}\"");
        let outer = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width:.0} {height:.0}\">\
             <image {size} href=\"data:image/svg+xml;charset=utf-8,{}\"/></svg>\n",
            utf8_percent_encode(&svg, RESERVED)
        );
        Some(Self::named("svg", outer.into_bytes()))
    }

    fn named(ending: &str, bytes: Vec<u8>) -> Self {
        let path = format!("{FOLDER}/{}.{ending}", hex::encode(&Digest::of(&bytes).bytes()[..10]));
        Self { path, bytes, has_blanks: false }
    }
}

/// In pixels. `None` if it is not XML.
fn size_of(svg: &str) -> Option<(f64, f64)> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(svg, options).ok()?;
    let root = document.root_element();
    let length = |name: &str| {
        let value = root.attribute(name)?.trim();
        UNITS.iter().find_map(|(unit, pixels)| Some(value.strip_suffix(unit)?.parse::<f64>().ok()? * pixels))
    };
    let view = root.attribute("viewBox").unwrap_or_default().split([' ', ',']);
    let view: Vec<f64> = view.filter_map(|number| number.parse().ok()).collect();
    Some(match (length("width"), length("height"), &view[..]) {
        (Some(width), Some(height), _) => (width, height),
        (_, _, [_, _, width, height]) => (*width, *height),
        // What a browser gives an image that states no size.
        _ => (300.0, 150.0),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_svg_is_published_only_inside_an_image() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="3in" height="10" onload="a()"><script>b()</script></svg>"#;
        let outer = String::from_utf8(Image::of_file("a.SVG", svg.into()).unwrap().bytes).unwrap();
        let document = roxmltree::Document::parse(&outer).unwrap();
        let names: Vec<&str> =
            document.root_element().descendants().map(|node| node.tag_name().name()).collect();
        assert_eq!(names, ["svg", "image"]);
        assert_eq!(document.root_element().attribute("width"), Some("288"));
    }

    #[test]
    fn what_is_no_image_or_diagram_gives_none() {
        assert!(Image::of_file(".env", b"KEY=1".to_vec()).is_none());
        assert!(Image::of_file("a.svg", b"<svg".to_vec()).is_none());
        assert!(Image::of_mermaid("not a diagram").is_none());
        assert!(Image::of_mermaid("graph LR\na --> b").is_some());
    }
}
