//! Makes the folder of the release that this build is.

mod conversation;
mod store;

use std::fs;

use crate::{Release, command_line};

#[tokio::test]
#[ignore = "checks nothing: it writes this version's folder, once, when the version is released"]
async fn this_release() {
    let release = Release::named(env!("CARGO_PKG_VERSION"));
    assert!(!release.0.exists(), "{} exists, and is never rewritten", release.0.display());
    let folder = tempfile::tempdir_in(Release::named("").0).unwrap();
    let draft = Release(folder.path().join("draft"));
    fs::create_dir(&draft.0).unwrap();
    fs::write(draft.file("command-line.txt"), command_line::offered().join("\n") + "\n").unwrap();
    fs::write(draft.file("conversation.jsonl"), conversation::record().await).unwrap();
    store::record(&draft).await;
    fs::rename(draft.0, release.0).unwrap();
}
