//! The invitation to a table.

use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use super::{Line, Tone, layout::paragraph, tell};
use crate::{Lang, Link, wording::say};

pub(crate) fn invitation(lang: Lang, link: &Link) -> Vec<Line> {
    let mut lines = paragraph(Tone::Plain, &say!(lang, "invitation", link = link.to_string()));
    if link.is_loopback() {
        lines.push(tell!(Quiet, lang, "invitation-loopback"));
    } else {
        lines.extend(qr_code(link).into_iter().map(|row| Tone::Picture.line(row)));
    }
    lines
}

/// The rows of a QR code with its margin, in half blocks, to be drawn light on dark.
pub(crate) fn qr_code(link: &Link) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(link.to_string(), EcLevel::L) else {
        return Vec::new();
    };
    let mut picture = code.render::<Dense1x2>();
    picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark);
    picture.build().lines().map(Into::into).collect()
}
