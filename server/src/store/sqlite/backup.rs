//! Copying a store, whole or as far as it can be read.
//!
//! A copy keeps no write-ahead log, which is how the first server to open it knows it for one.

use std::{collections::BTreeMap, fs, io, ops::Range, path::Path};

use rusqlite::{Connection, Row, params_from_iter, types::Value};

use super::{file, rows::RowId, scan::Scan};
use crate::{
    keys::random,
    store::{StoreError, VERSION_WITH_BANS},
};

pub(in crate::store) fn back_up(path: &Path, copy: &Path) -> Result<(), StoreError> {
    let (store, _) = file::open_beside_server(path)?;
    write_new(copy, |draft| {
        let name = draft.to_str().ok_or_else(|| unwritable(copy, "its name is not Unicode"))?;
        store.execute("VACUUM INTO ?", [name]).map(drop).map_err(|error| blame(copy, error))
    })
}

/// Describes each part that it could not copy.
pub(in crate::store) fn salvage(path: &Path, copy: &Path) -> Result<Vec<String>, StoreError> {
    let (mut store, version) = file::open_beside_server(path)?;
    let snapshot = store.transaction()?;
    write_new(copy, |draft| {
        let mut blank = file::make_blank(draft, version)?;
        let target = blank.transaction()?;
        let lost = Salvage { from: &snapshot, to: &target, copy, lost: Vec::new() }.run(version)?;
        target.commit().map_err(|error| blame(copy, error))?;
        Ok(lost)
    })
}

/// Has `fill` write a draft, which becomes `copy` only once it is whole.
fn write_new<T>(
    copy: &Path,
    fill: impl FnOnce(&Path) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    if copy.symlink_metadata().is_ok() {
        return Err(unwritable(copy, "it exists already"));
    }
    let failed = |cause: io::Error| unwritable(copy, cause);
    let draft = std::path::absolute(copy).map_err(failed)?;
    let draft = draft.with_added_extension(format!("{}.partial", hex::encode(random::<4>())));
    let file = file::private().create_new(true).open(&draft).map_err(failed)?;
    let filled = fill(&draft).and_then(|filled| {
        file.sync_all().and_then(|()| fs::rename(&draft, copy)).map_err(failed)?;
        Ok(filled)
    });
    // The new name is on disk only once its folder is. Not every system can open a folder.
    _ = draft.parent().map(|folder| fs::File::open(folder)?.sync_all());
    filled.inspect_err(|_| {
        _ = file::beside(&draft, "-journal").and_then(fs::remove_file);
        _ = fs::remove_file(&draft);
    })
}

fn unwritable(copy: &Path, cause: impl std::fmt::Display) -> StoreError {
    StoreError::Failed(format!("cannot write {}: {cause}", copy.display()))
}

/// A disk that fills up during a backup is the copy's.
fn blame(copy: &Path, error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::DiskFull) => unwritable(copy, "that disk is full"),
        _ => error.into(),
    }
}

struct Salvage<'a> {
    from: &'a Connection,
    to: &'a Connection,
    copy: &'a Path,
    lost: Vec<String>,
}

impl Salvage<'_> {
    fn run(mut self, version: usize) -> Result<Vec<String>, StoreError> {
        if !self.copy_rows("server")?.is_empty() {
            return Err(StoreError::Damaged("its secret cannot be read".into()));
        }
        let gaps = self.copy_rows("checkpoints")?;
        self.name("checkpoints", "0", &gaps, |table, _| {
            format!("the table {table}, with its history")
        });
        // Each table goes back to before the gap, since it cannot replay across one.
        if let Some(gap) = self.copy_rows("journal")?.first() {
            self.to.execute("DELETE FROM journal WHERE id >= ?", [gap.start])?;
            self.lost.push("what happened at each table since its last finished round".into());
        }
        self.copy_codes()?;
        if !self.copy_rows("listings")?.is_empty() {
            self.lost.push("some rows of the lobby, which return as their tables are used".into());
        }
        let gaps = self.copy_rows("rounds")?;
        self.name("rounds", "round", &gaps, |table, it| format!("the table {table}: rounds {it}"));
        let mut parts = vec!["journal", "codes", "listings", "rounds"];
        if version >= VERSION_WITH_BANS {
            let gaps = self.copy_rows("results")?;
            self.name("results", "evening", &gaps, |table, it| {
                format!("the table {table}: results {it}")
            });
            if !self.copy_rows("bans")?.is_empty() {
                self.lost.push("some bans".into());
            }
            self.copy_rows("uses")?;
            self.to
                .execute("INSERT OR IGNORE INTO uses SELECT table_id, NULL FROM checkpoints", [])?;
            parts.extend(["results", "uses"]);
        }
        // What is left of a lost `main` would be in the way of the next.
        for part in parts {
            let orphans = "table_id NOT IN (SELECT table_id FROM checkpoints)";
            self.to.execute(&format!("DELETE FROM {part} WHERE {orphans}"), [])?;
        }
        Ok(self.lost)
    }

    /// Copies what can be read of one SQL table, and says where the gaps are.
    fn copy_rows(&self, part: &str) -> Result<Vec<Range<RowId>>, StoreError> {
        let width = self.to.prepare(&format!("SELECT * FROM {part}"))?.column_count();
        let slots = vec!["?"; width].join(", ");
        let mut insert = self.to.prepare(&format!("INSERT INTO {part} VALUES ({slots})"))?;
        let read = |row: &Row| {
            let values: rusqlite::Result<Vec<Value>> = (1..=width).map(|it| row.get(it)).collect();
            Ok((row.get::<_, RowId>(0)?, values))
        };
        let (mut scan, mut refused) = (Scan::new(part, "*"), Vec::new());
        while let Some(rows) = scan.batch(self.from, read)? {
            for (id, values) in rows {
                let inserted = values.and_then(|values| insert.execute(params_from_iter(values)));
                match inserted.map_err(|error| blame(self.copy, error)) {
                    // Garbage, which does not fit the columns.
                    Err(StoreError::Damaged(_)) => refused.push(id..id + 1),
                    inserted => _ = inserted?,
                }
            }
        }
        refused.extend(scan.gaps);
        refused.sort_by_key(|gap| gap.start);
        Ok(refused)
    }

    /// The codes are stored twice over, in two orders.
    fn copy_codes(&mut self) -> Result<(), StoreError> {
        for order in ["table_id", "hash"] {
            let mut query =
                self.from.prepare(&format!("SELECT table_id, hash FROM codes ORDER BY {order}"))?;
            for code in
                query.query_map([], |row| <(String, Vec<u8>)>::try_from(row))?.map_while(Result::ok)
            {
                self.to.execute("INSERT OR IGNORE INTO codes VALUES (?, ?)", code)?;
            }
        }
        let uncoded = "SELECT table_id FROM checkpoints EXCEPT SELECT table_id FROM codes";
        for table in self.to.prepare(uncoded)?.query_map([], |row| row.get::<_, String>(0))? {
            self.lost.push(format!("the link to the table {}", table?));
        }
        Ok(())
    }

    /// Says whose rows were in `gaps`, and their `number`s, as far as the index of `part` knows.
    fn name(
        &mut self,
        part: &str,
        number: &str,
        gaps: &[Range<RowId>],
        describe: impl Fn(&str, &str) -> String,
    ) {
        if gaps.is_empty() {
            return;
        }
        let mut numbers = BTreeMap::<String, Vec<u64>>::new();
        let index = format!("sqlite_autoindex_{part}_1");
        let query = format!("SELECT rowid, table_id, {number} FROM {part} INDEXED BY {index}");
        let looked_up = self.from.prepare(&query).and_then(|mut query| {
            query.query_map([], |row| <(RowId, String, u64)>::try_from(row))?.try_for_each(|row| {
                let (id, table, number) = row?;
                if gaps.iter().any(|gap| gap.contains(&id)) {
                    numbers.entry(table).or_default().push(number);
                }
                Ok(())
            })
        });
        self.lost.extend(numbers.iter().map(|(table, numbers)| describe(table, &runs(numbers))));
        if looked_up.is_err() {
            self.lost
                .push(format!("{part} that cannot be named, since their index is damaged too"));
        }
    }
}

/// Such as "3 to 7, 9".
fn runs(numbers: &[u64]) -> String {
    let runs = numbers.chunk_by(|number, next| number + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
