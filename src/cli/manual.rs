//! `covsum completions` and `covsum man`, both made from the flags' own definitions.

use super::Outcome;
use super::output::print;
use crate::Result;

pub(super) fn completions(mut cli: clap::Command, shell: clap_complete::Shell) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "covsum", &mut script);
    print(&script).map(|()| Outcome::Done)
}

/// One page, with a section for each command.
pub(super) fn page(cli: clap::Command) -> Result<Outcome> {
    let mut page = Vec::new();
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let main = clap_mangen::Man::new(cli.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    for command in cli.get_subcommands().filter(|command| !command.is_hide_set()) {
        let (manual, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
        manual.render_synopsis_section(&mut sections)?;
        manual.render_description_section(&mut sections)?;
        manual.render_options_section(&mut sections)?;
        page.extend(format!(".SH \"COVSUM {}\"\n", command.get_name().to_uppercase()).bytes());
        page.extend(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").bytes());
    }
    print(&page).map(|()| Outcome::Done)
}
