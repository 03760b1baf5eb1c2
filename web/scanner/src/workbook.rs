use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// A cell holds no more characters than this.
const LONGEST_TEXT: usize = 32_767;
const WIDEST_COLUMN_PIXELS: u32 = 300;

pub enum Value {
    Empty,
    Number(f64),
    /// A text, which is never a formula, however it begins.
    Text(String),
}

/// An .xlsx file of one sheet, whose first row and first column stay in view.
pub fn workbook(rows: &[Vec<Value>]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_row_format(0, &Format::new().set_bold())?;
    for (row, values) in (0..).zip(rows) {
        for (column, value) in (0..).zip(values) {
            match value {
                Value::Empty => continue,
                Value::Number(number) => sheet.write_number(row, column, *number)?,
                Value::Text(text) => sheet.write_string(
                    row,
                    column,
                    String::from_iter(text.chars().take(LONGEST_TEXT)),
                )?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}
