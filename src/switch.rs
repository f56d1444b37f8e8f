//! Flags that are on or off. Each is an `Option<bool>`, so that it can undo a config's `true`.

use clap::{Arg, ArgAction, Command};

/// Lets a field be declared with `#[arg(long, switch())]`.
pub(crate) trait Switch {
    /// Takes `--flag`, `--flag=true` and `--flag=false`.
    fn switch(self) -> Self;
}

impl Switch for Arg {
    fn switch(self) -> Self {
        let value_is_optional = self.num_args(0..=1).require_equals(true).default_missing_value("true");
        value_is_optional.value_name("BOOL").hide_possible_values(true)
    }
}

/// Gives each switch its opposite: `--no-explain` for `--explain`, and `--fill` for `--no-fill`. Of the two,
/// the later wins.
pub(crate) fn with_opposites(mut command: Command) -> Command {
    let switches: Vec<_> =
        command.get_arguments().filter(|arg| arg.is_require_equals_set()).cloned().collect();
    for switch in switches {
        let name = switch.get_long().expect("a switch has a long name");
        let opposite = name.strip_prefix("no-").map_or_else(|| format!("no-{name}"), str::to_owned);
        let help = format!("{} [opposite: --{opposite}]", switch.get_help().cloned().unwrap_or_default());
        let undo = Arg::new(&opposite).long(&opposite).action(ArgAction::SetTrue).hide(true);
        command = command.arg(undo.overrides_with(switch.get_id())).mut_args(|arg| match arg == switch {
            true => arg.default_value_if(&opposite, "true", "false").help(&help),
            false => arg,
        });
    }
    command.mut_subcommands(with_opposites)
}
