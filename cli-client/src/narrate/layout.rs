//! Laying text out in lines.

use unicode_width::UnicodeWidthStr;

use super::{Line, Tone};

/// The lines of `text`, of which those that begin with `##` are headings.
pub(super) fn paragraph(tone: Tone, text: &str) -> Vec<Line> {
    let tone_of = |line: &str| if line.starts_with("##") { Tone::Heading } else { tone };
    text.lines().map(|line| tone_of(line).line(line.into())).collect()
}

/// Lines the cells up by their width on screen. The columns in `numbers` align to the right.
pub(super) fn columns(rows: Vec<Vec<String>>, numbers: &[usize]) -> Vec<Line> {
    let width = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(width(column).unwrap_or(0) - cell.width());
            if numbers.contains(&column) { padding + cell } else { format!("{cell}{padding}") }
        });
        Tone::Plain.line(cells.collect::<Vec<_>>().join("  ").trim_end().into())
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_names_line_up() {
        let rows = [["포비", "5"], ["jason", "100"]].map(|row| row.map(String::from).into());
        let lines = columns(rows.into(), &[1]);
        assert_eq!([&lines[0].text, &lines[1].text], ["포비     5", "jason  100"]);
    }
}
