//! The format that an output's name asks for, where no `--format` is given.

use std::path::Path;

use crate::{Error, Result};

/// The extensions that name a format, and so must not be given to plain text or JSON by mistake. Any other extension,
/// such as `.txt` or `.out`, asks for no format.
const FORMATS: &str = "md markdown html htm xhtml json jsonl ndjson csv tsv pdf doc docx docm dotx odt rtf pages epub tex ps \
                       ppt pptx odp xls xlsx ods eml mbox msg mht mhtml srt vtt xml ipynb zip gz png jpg jpeg svg";
pub(in crate::cli) const JSON: &str = "json jsonl ndjson";
pub(in crate::cli) const MARKDOWN: &str = "md markdown";

/// `written` has the formats that the command can write, each with its extensions. The first is the default. Fails if
/// the name asks for another.
pub(in crate::cli) fn format_named_by<F: Copy>(output: Option<&Path>, written: &[(&str, F)]) -> Result<F> {
    let Some((path, extension)) = output.and_then(|path| Some((path, path.extension()?.to_str()?))) else {
        return Ok(written[0].1);
    };
    let has_it =
        |extensions: &str| extensions.split(' ').any(|listed| listed.eq_ignore_ascii_case(extension));
    match written.iter().find(|(extensions, _)| has_it(extensions)) {
        None if has_it(FORMATS) => {
            let first = |(extensions, _): &(&str, F)| {
                format!(".{}", extensions.split(' ').next().unwrap_or_default())
            };
            let choices = written.iter().map(first).collect::<Vec<_>>().join(" or ");
            let message =
                format!("this command cannot write a .{extension} file; name one that ends in {choices}");
            Err(Error::setting(message).in_file(path))
        }
        named => Ok(named.unwrap_or(&written[0]).1),
    }
}

/// Fails if the name asks for a format other than JSON. It serves the commands that write only JSON.
pub(in crate::cli) fn check_is_for_json(output: Option<&Path>) -> Result<()> {
    format_named_by(output, &[(JSON, ())])
}
