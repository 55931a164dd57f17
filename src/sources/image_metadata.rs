//! Takes out of an image all but the picture: where and when it was taken, by whom, and its thumbnails.

/// The formats that every provider takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Jpeg,
    Png,
    Webp,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if infer::image::is_jpeg(bytes) {
            Some(Self::Jpeg)
        } else if infer::image::is_png(bytes) {
            Some(Self::Png)
        } else if bytes.starts_with(b"RIFF") && infer::image::is_webp(bytes) {
            Some(Self::Webp)
        } else {
            None
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Png => "image/png",
            Self::Webp => "image/webp",
        }
    }

    /// `None` if the file is damaged, since then there is no telling what is picture and what is not.
    pub fn without_metadata(self, bytes: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Jpeg => bare_jpeg(bytes),
            Self::Png => bare_png(bytes),
            Self::Webp => bare_webp(bytes),
        }
    }
}

/// What follows the end mark goes too: phones put a second photo or a video there.
fn bare_jpeg(bytes: &[u8]) -> Option<Vec<u8>> {
    const START_OF_SCAN: u8 = 0xDA;
    const END: u8 = 0xD9;
    const EXIF: u8 = 0xE1;
    const ADOBE_COLOURS: u8 = 0xEE;
    const COMMENT: u8 = 0xFE;

    let (start, mut rest) = bytes.split_at_checked(2)?;
    let mut bare = start.to_vec();
    loop {
        let (marker, length) = match *rest {
            [0xFF, 0xFF, ..] => {
                rest = &rest[1..];
                continue;
            }
            [0xFF, END, ..] => return Some([&bare, &rest[..2]].concat()),
            [0xFF, marker, high, low, ..] => (marker, u16::from_be_bytes([high, low])),
            _ => return None,
        };
        let (segment, after) = rest.split_at_checked(2 + usize::from(length))?;
        rest = after;
        match marker {
            EXIF => bare.extend(orientation(segment).map(exif_of_orientation).unwrap_or_default()),
            ADOBE_COLOURS => bare.extend(segment),
            0xE0..=0xEF | COMMENT => {}
            _ => bare.extend(segment),
        }
        if marker == START_OF_SCAN {
            let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0x00 | 0xD0..=0xD7);
            let (scan, after) = rest.split_at(rest.windows(2).position(is_marker)?);
            bare.extend(scan);
            rest = after;
        }
    }
}

const ORIENTATION_TAG: u16 = 0x0112;

/// Which way up the camera was held. Without it, a photo taken upright lies on its side.
fn orientation(segment: &[u8]) -> Option<u16> {
    const ENTRY_BYTES: usize = 12;

    let tiff = segment.get(4..)?.strip_prefix(b"Exif\0\0")?;
    let is_big_endian = tiff.starts_with(b"MM");
    let short_at = |at: usize| {
        let bytes = *tiff.get(at..)?.first_chunk()?;
        Some(if is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    };
    // A segment is shorter than 64 KiB, so only the lower half of an offset counts.
    let directory = usize::from(short_at(if is_big_endian { 6 } else { 4 })?);
    let mut entries = (0..usize::from(short_at(directory)?)).map(|index| directory + 2 + index * ENTRY_BYTES);
    let entry = entries.find(|entry| short_at(*entry) == Some(ORIENTATION_TAG))?;
    short_at(entry + 8)
}

/// An Exif segment that states nothing else.
fn exif_of_orientation(orientation: u16) -> Vec<u8> {
    let header = b"\xFF\xE1\x00\x22Exif\0\0MM\x00\x2A\x00\x00\x00\x08";
    let directory = [1, ORIENTATION_TAG, 3, 0, 1, orientation, 0, 0, 0].map(u16::to_be_bytes);
    [header, directory.as_flattened()].concat()
}

fn bare_png(bytes: &[u8]) -> Option<Vec<u8>> {
    const PICTURE: [&[u8]; 8] = [b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB"];
    /// The length, the type and the checksum.
    const FRAME_BYTES: usize = 12;

    let (signature, mut rest) = bytes.split_at_checked(8)?;
    let mut bare = signature.to_vec();
    loop {
        let length = usize::try_from(u32::from_be_bytes(*rest.first_chunk()?)).ok()?;
        let (chunk, after) = rest.split_at_checked(length.checked_add(FRAME_BYTES)?)?;
        let kind = &chunk[4..8];
        if PICTURE.contains(&kind) {
            bare.extend(chunk);
        }
        if kind == b"IEND" {
            return Some(bare);
        }
        rest = after;
    }
}

fn bare_webp(bytes: &[u8]) -> Option<Vec<u8>> {
    const PICTURE: [&[u8]; 6] = [b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF"];
    /// The flags that announce a colour profile, Exif and XMP.
    const METADATA_FLAGS: u8 = 0b0010_1100;

    let length_in = |chunk: &[u8]| usize::try_from(u32::from_le_bytes(*chunk.get(4..)?.first_chunk()?)).ok();
    let mut rest = bytes.get(12..length_in(bytes)?.checked_add(8)?)?;
    let mut body = b"WEBP".to_vec();
    while !rest.is_empty() {
        let padded = length_in(rest)?.checked_next_multiple_of(2)?;
        let (chunk, after) = rest.split_at_checked(padded.checked_add(8)?)?;
        let start = body.len();
        if PICTURE.contains(&&chunk[..4]) {
            body.extend(chunk);
        }
        if chunk.starts_with(b"VP8X") {
            *body.get_mut(start + 8)? &= !METADATA_FLAGS;
        }
        rest = after;
    }
    let length = u32::try_from(body.len()).ok()?.to_le_bytes();
    Some([b"RIFF".as_slice(), &length, &body].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(marker: u8, content: &[u8]) -> Vec<u8> {
        [[0xFF, marker].as_slice(), &(content.len() as u16 + 2).to_be_bytes(), content].concat()
    }

    /// A damaged file is refused at whichever byte it ends.
    #[track_caller]
    fn assert_stripped(format: Format, whole: &[u8], trailer: &[u8], wanted: &[u8]) {
        assert_eq!(Format::of(whole), Some(format));
        assert_eq!(format.without_metadata(&[whole, trailer].concat()).as_deref(), Some(wanted));
        assert_eq!(format.without_metadata(wanted).as_deref(), Some(wanted));
        for end in 0..whole.len() {
            assert_eq!(format.without_metadata(&whole[..end]), None, "{end}");
        }
    }

    #[test]
    fn a_photo_keeps_its_scans_and_its_orientation_and_nothing_else() {
        let exif =
            segment(0xE1, b"Exif\0\0II\x2A\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0GPS 35.68N");
        let scan = [segment(0xDA, b"head"), b"a\xFF\x00b\xFF\xD0c".to_vec()].concat();
        let xmp = segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0GPS");
        let start = b"\xFF\xD8".as_slice();
        let whole = [start, &exif, &xmp, &scan, &segment(0xFE, b"Tokyo"), &scan, b"\xFF\xD9"].concat();
        let wanted = [start, &exif_of_orientation(6), &scan, &scan, b"\xFF\xD9"].concat();
        assert_stripped(Format::Jpeg, &whole, b"a video with GPS", &wanted);
    }

    #[test]
    fn a_png_loses_its_texts() {
        let start = b"\x89PNG\r\n\x1A\n\0\0\0\x01IHDRx----".as_slice();
        let end = b"\0\0\0\x01IDATx----\0\0\0\0IEND----".as_slice();
        let whole = [start, b"\0\0\0\x03eXIfGPS----\0\0\0\x03iTXtGPS----", end].concat();
        assert_stripped(Format::Png, &whole, b"GPS", &[start, end].concat());
    }

    #[test]
    fn a_webp_no_longer_announces_what_it_lost() {
        let whole = b"RIFF\x24\0\0\0WEBPVP8X\x02\0\0\0\x18\0VP8 \x01\0\0\0x\0EXIF\x03\0\0\0GPS\0";
        let wanted = b"RIFF\x18\0\0\0WEBPVP8X\x02\0\0\0\x10\0VP8 \x01\0\0\0x\0";
        assert_stripped(Format::Webp, whole, b"GPS", wanted);
    }
}
