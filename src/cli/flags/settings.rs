//! The flags of a table of settings.

use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::{Map, Value, json};

use crate::jobs::settings::{self, Patch, Setting, Table, Unit, ValueKind};

pub const NEW_STREAM: u8 = 0;
pub const EDITED_STREAM: u8 = 1;
pub const NEW_CONSUMER: u8 = 2;
pub const EDITED_CONSUMER: u8 = 3;

/// The settings named on the command line, for one of the uses above.
#[derive(Clone)]
pub struct SettingFlags<const USE: u8>(pub Patch);

impl<const USE: u8> SettingFlags<USE> {
    fn flagged() -> impl Iterator<Item = &'static Setting> {
        let table: Table = if matches!(USE, NEW_CONSUMER | EDITED_CONSUMER) {
            settings::consumer::SETTINGS
        } else {
            settings::stream::SETTINGS
        };
        table.iter().filter(|it| !it.flags.is_empty())
    }

    fn may_set(setting: &&Setting) -> bool {
        setting.editable || !matches!(USE, EDITED_STREAM | EDITED_CONSUMER)
    }

    fn settings() -> impl Iterator<Item = &'static Setting> {
        Self::flagged().filter(Self::may_set)
    }
}

fn is_switch(kind: ValueKind) -> bool {
    matches!(kind, ValueKind::Switch | ValueKind::NegatedSwitch)
}

fn negation(setting: &Setting) -> String {
    format!("no-{}", setting.flags[0])
}

/// The flag of a setting that cannot change, which is taken only to be refused with the reason.
fn refused(setting: &Setting) -> Arg {
    let refuse =
        |_: &str| Err::<Value, _>("it is fixed at creation; `copy` makes a new one with it");
    let flag = Arg::new(setting.key).long(setting.flags[0]).value_name(value_name(setting.kind));
    flag.num_args(0..=1).default_missing_value("true").value_parser(refuse).hide(true)
}

fn value_name(kind: ValueKind) -> &'static str {
    match kind {
        ValueKind::Name => "NAME",
        ValueKind::Subject | ValueKind::Filter => "SUBJECT",
        ValueKind::Choice(_) => "CHOICE",
        ValueKind::Number(number) if number.unit == Unit::Size => "SIZE",
        ValueKind::Number(number) if number.unit == Unit::Duration => "DURATION",
        ValueKind::Number(_) => "N",
        ValueKind::Percent => "PERCENT",
        ValueKind::Metadata => "KEY=VALUE",
        ValueKind::Source => "STREAM",
        ValueKind::List(item) => value_name(*item),
        _ => "TEXT",
    }
}

impl<const USE: u8> clap::Args for SettingFlags<USE> {
    fn augment_args(command: Command) -> Command {
        let fixed = Self::flagged().filter(|setting| !Self::may_set(setting)).map(refused);
        Self::settings().fold(command.args(fixed), |command, setting| {
            let (kind, help) = (setting.kind, setting.help);
            let flag = Arg::new(setting.key)
                .long(setting.flags[0])
                .visible_aliases(&setting.flags[1..])
                .help_heading("Settings")
                .hide_short_help(!setting.everyday);
            if is_switch(kind) {
                let name = negation(setting);
                let on =
                    flag.action(ArgAction::SetTrue).help(format!("{help} [opposite: --{name}]"));
                let off = Arg::new(&name).long(name).action(ArgAction::SetTrue).hide(true);
                return command.arg(on).arg(off.conflicts_with(setting.key));
            }
            let parse = move |text: &str| match (USE, setting.key, text) {
                // So the NATS manual asks for a default. In an edit, an empty filter would widen one.
                (NEW_CONSUMER, "filter_subjects", "") => Ok(json!([])),
                (NEW_CONSUMER, "deliver_group", "") | (NEW_STREAM, "duplicate_window", "0s") => {
                    Ok(Value::Null)
                }
                _ => kind.parse(text),
            };
            let flag = flag.value_name(value_name(kind)).value_parser(parse);
            command.arg(match kind {
                ValueKind::List(_) | ValueKind::Metadata => {
                    flag.action(ArgAction::Append).help(format!("{help} [repeatable]"))
                }
                ValueKind::Choice(words) => flag.help(format!("{help} [{}]", words.join(", "))),
                _ => flag.allow_negative_numbers(true).help(help),
            })
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const USE: u8> clap::FromArgMatches for SettingFlags<USE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut patch = Patch::default();
        for setting in Self::settings() {
            if is_switch(setting.kind) {
                let on = matches.get_flag(setting.key);
                if on || matches.get_flag(&negation(setting)) {
                    patch.push(setting.key, json!(on == matches!(setting.kind, ValueKind::Switch)));
                }
            } else if let Some(values) = matches.get_many::<Value>(setting.key) {
                let merged = match setting.kind {
                    ValueKind::List(_) => {
                        values.filter_map(Value::as_array).flatten().cloned().collect()
                    }
                    ValueKind::Metadata => values
                        .filter_map(Value::as_object)
                        .flat_map(Map::clone)
                        .collect::<Map<_, _>>()
                        .into(),
                    _ => values.cloned().next_back().unwrap_or_default(),
                };
                patch.push(setting.key, merged);
            }
        }
        Ok(Self(patch))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
