//! The text of `settings.json`.

use footlight_markup::Source;
use serde_json::{Map, Value, json};

/// The member of the file that gives its format.
const VERSION_KEY: &str = "footlight-settings";
/// The newest format that this build reads.
const VERSION: u64 = 1;
pub(super) const MAX_BYTES: usize = 64 << 20;

pub(super) type Values = Map<String, Value>;

/// Why a file gives no values.
pub(super) enum ReadError {
    Damaged(String),
    /// It may be valid, so it must stay as it is.
    Unusable(String),
}

pub(super) fn parse(bytes: &[u8]) -> Result<Values, ReadError> {
    // Players edit the file, and Notepad may add a byte order mark or save it as UTF-16.
    let source = Source::decode("", bytes);
    let mut file: Values =
        serde_json::from_str(source.text()).map_err(|error| ReadError::Damaged(error.to_string()))?;
    match (file.get(VERSION_KEY).and_then(Value::as_u64), file.remove("values")) {
        (Some(newer), _) if newer > VERSION => Err(ReadError::Unusable(format!(
            "has version {newer} and needs a newer Footlight: this one reads up to {VERSION}"
        ))),
        (Some(VERSION), Some(Value::Object(values))) => Ok(values),
        _ => Err(ReadError::Damaged("it lacks its version or its values".to_owned())),
    }
}

pub(super) fn write(values: Values) -> Result<Vec<u8>, String> {
    let file = json!({ VERSION_KEY: VERSION, "values": values });
    let bytes = serde_json::to_vec_pretty(&file).map_err(|error| error.to_string())?;
    // What the next run could not read must not replace what it can.
    if bytes.len() > MAX_BYTES || parse(&bytes).is_err() {
        return Err(format!("they are over {} MiB, or nested too deeply", MAX_BYTES >> 20));
    }
    Ok(bytes)
}
