//! The browser page, whose files are part of the program.

use std::sync::LazyLock;

use bytes::Bytes;
use http_body_util::Full;
use hyper::{Response, header};
use ring::digest;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

/// The page itself, which names the other files as `/page/NAME`.
const INDEX: &str = include_str!("../../page/index.html");

/// The name and text of everything that the page loads.
const FILES: &[(&str, &str)] = embed![
    "amount.js",
    "cards.js",
    "dock.js",
    "dom.js",
    "en.js",
    "felt.js",
    "fold.js",
    "icon.svg",
    "keys.js",
    "ko.js",
    "link.js",
    "lobby.js",
    "main.js",
    "menu.js",
    "narrate.js",
    "page.css",
    "panels.js",
    "pasted.js",
    "saved.js",
    "session.js",
    "setting-list.js",
    "settings.js",
    "state.js",
    "table.css",
    "words.js"
];

/// The page may use its own files and its own server, and can never turn a string into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

/// Where the files are served. The path follows from their content, so a browser can keep them for
/// good, and never mixes two releases.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hash = digest::Context::new(&digest::SHA256);
    FILES.iter().for_each(|(_, text)| hash.update(text.as_bytes()));
    format!("/page/{}/", hex::encode(&hash.finish().as_ref()[..6]))
});

static PAGE: LazyLock<String> = LazyLock::new(|| INDEX.replace("/page/", &FOLDER));

/// The page or one of its files. Every table's link gets the same page, so that fetching one tells
/// nothing about the table.
pub(crate) fn respond(path: &str) -> Option<Response<Full<Bytes>>> {
    if path == "/" || path.starts_with("/t/") {
        return Some(response("text/html; charset=utf-8", "no-cache", &PAGE));
    }
    let wanted = path.strip_prefix(FOLDER.as_str())?;
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    Some(response(content_type(name)?, "max-age=31536000, immutable", text))
}

fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}

fn response(content_type: &str, caching: &str, text: &'static str) -> Response<Full<Bytes>> {
    Response::builder()
        .header(header::CONTENT_TYPE, content_type)
        .header(header::CACHE_CONTROL, caching)
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::REFERRER_POLICY, "no-referrer")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .body(Full::from(text))
        .expect("every header is a constant")
}

#[cfg(test)]
mod tests {
    use http_body_util::BodyExt;

    use super::*;

    async fn body(path: &str) -> Bytes {
        respond(path).unwrap().collect().await.unwrap().to_bytes()
    }

    #[test]
    fn the_whole_page_weighs_under_100_kib_compressed() {
        let gzipped = |text: &str| {
            let encoder = flate2::read::GzEncoder::new(text.as_bytes(), Default::default());
            std::io::copy(&mut { encoder }, &mut std::io::sink()).unwrap()
        };
        let bytes = gzipped(&PAGE) + FILES.iter().map(|(_, text)| gzipped(text)).sum::<u64>();
        assert!(bytes < 100 * 1024, "{bytes} bytes");
    }

    #[test]
    fn every_file_that_the_page_needs_is_served() {
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            let served = respond(&format!("{}{name}", *FOLDER)).is_some();
            assert_eq!(served, !matches!(&*name, "index.html" | "types.d.ts"), "{name}");
        }
    }

    #[tokio::test]
    async fn every_link_gets_the_same_page() {
        for link in ["/t/main", "/t/main/", "/t/%3Cscript%3E"] {
            assert_eq!(body(link).await, body("/").await);
        }
    }

    #[test]
    fn nothing_else_is_served() {
        for path in ["", "/t", "/page/icon.svg", &FOLDER, &format!("{}../Cargo.toml", *FOLDER)] {
            assert!(respond(path).is_none(), "{path}");
        }
    }
}
