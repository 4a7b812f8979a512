//! Whether JSON or CSV from this build still says all that a release's did. It may say more.

use serde_json::Value;

use crate::json_lines;

/// Compares two values that hold no others, given the name of their field.
pub(crate) type Alike<'a> = dyn FnMut(&str, &Value, &Value) -> bool + 'a;

/// Fails at the first field of `then` that `now` lacks or has changed.
#[track_caller]
pub(crate) fn assert_kept(what: &str, then: &Value, now: &Value) {
    assert_kept_by(&mut |_, then, now| equal(then, now), what, then, now);
}

#[track_caller]
pub(crate) fn assert_kept_by(alike: &mut Alike, what: &str, then: &Value, now: &Value) {
    if let Err(difference) = compare(alike, "", then, now) {
        panic!("{what}{difference}\nreleased: {then}\n     now: {now}");
    }
}

/// The same for exports with one JSON value a line.
#[track_caller]
pub(crate) fn assert_lines_kept(then: &str, now: &str) {
    assert!(!then.is_empty(), "the release exported nothing");
    assert_kept("export", &json_lines(then).into(), &json_lines(now).into());
}

/// The same for CSV, which may gain last columns.
#[track_caller]
pub(crate) fn assert_columns_kept(then: &str, now: &str) {
    assert_eq!(then.split("\r\n").count(), now.split("\r\n").count());
    for (then, now) in then.split("\r\n").zip(now.split("\r\n")) {
        let with_more_columns = now.starts_with(&format!("{then},"));
        assert!(then == now || with_more_columns, "released: {then}\n     now: {now}");
    }
}

/// The last digits of an expected value depend on the order in which it was summed.
pub(crate) fn equal(then: &Value, now: &Value) -> bool {
    match (then.as_f64(), now.as_f64()) {
        (Some(a), Some(b)) if then.is_f64() => (a - b).abs() < 1e-6,
        _ => then == now,
    }
}

fn compare(alike: &mut Alike, field: &str, then: &Value, now: &Value) -> Result<(), String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().try_for_each(|(field, then)| {
            let now = now.get(field).ok_or_else(|| format!(".{field} is gone"))?;
            compare(alike, field, then, now).map_err(|rest| format!(".{field}{rest}"))
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).enumerate().try_for_each(|(index, (then, now))| {
                compare(alike, field, then, now).map_err(|rest| format!("[{index}]{rest}"))
            })
        }
        _ if !then.is_object() && !then.is_array() && alike(field, then, now) => Ok(()),
        _ => Err(format!(" was {then}, and is {now}")),
    }
}
