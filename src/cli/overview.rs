//! The two lists of gavel's commands: the few for every day, and all of them in groups.

use clap::Command;

use crate::message::{Message, msg};

/// Commands under a heading.
pub struct Group<T> {
    pub heading: Message,
    pub commands: Vec<T>,
}

/// What `gavel --help` shows: each name, with words that need no glossary. It has to fit 80 by 24.
pub fn everyday() -> [Group<(&'static str, Message)>; 3] {
    [
        Group {
            heading: msg!(cli_group_find),
            commands: vec![
                ("list", msg!(cli_everyday_list)),
                ("show", msg!(cli_everyday_show)),
                ("why", msg!(cli_everyday_why)),
            ],
        },
        Group {
            heading: msg!(cli_group_make),
            commands: vec![
                ("node", msg!(cli_everyday_node)),
                ("advise", msg!(cli_everyday_advise)),
                ("draft", msg!(cli_everyday_draft)),
                ("new", msg!(cli_everyday_new)),
                ("accept", msg!(cli_everyday_accept)),
            ],
        },
        Group {
            heading: msg!(cli_group_keep),
            commands: vec![
                ("verify", msg!(cli_everyday_verify)),
                ("check", msg!(cli_everyday_check)),
                ("health", msg!(cli_everyday_health)),
            ],
        },
    ]
}

/// Each group's heading, and the names of its commands.
fn named_groups() -> [(Message, &'static [&'static str]); 9] {
    [
        (msg!(cli_group_find), &["list", "search", "why", "show", "for", "views", "export"]),
        (
            msg!(cli_group_think),
            &[
                "node",
                "meeting",
                "interview",
                "observe",
                "organize",
                "advise",
                "advice",
                "sources",
                "discuss",
                "discussions",
            ],
        ),
        (msg!(cli_group_write), &["new", "draft", "edit", "relay", "review", "link", "import", "renumber"]),
        (
            msg!(cli_group_decide),
            &["propose", "accept", "reject", "deprecate", "attest", "reopen", "implementation"],
        ),
        (
            msg!(cli_group_keep),
            &["verify", "check", "enforce", "health", "lint", "audit", "errata", "revert", "countersign"],
        ),
        (msg!(cli_group_team), &["comment", "sync", "deliver", "who"]),
        (msg!(cli_group_try), &["trial", "trials", "ask"]),
        (msg!(cli_group_models), &["models", "runs", "kpi", "episodes", "scout", "formations", "sop", "mcp"]),
        (
            msg!(cli_group_set_up),
            &[
                "demo",
                "init",
                "trust",
                "look",
                "hives",
                "doctor",
                "backup",
                "restore",
                "repair",
                "completions",
                "man",
                "help",
            ],
        ),
    ]
}

/// What `gavel help` shows.
pub fn all(gavel: &Command) -> Vec<Group<&Command>> {
    let group = |(heading, names): (Message, &[&str])| {
        let commands = names.iter().filter_map(|name| gavel.find_subcommand(name));
        Group { heading, commands: commands.collect() }
    };
    named_groups().map(group).into()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_command_is_in_one_group() {
        let mut gavel = Cli::command();
        gavel.build();
        let mut commands: Vec<_> = gavel.get_subcommands().map(Command::get_name).collect();
        let mut grouped: Vec<_> =
            named_groups().into_iter().flat_map(|(_, names)| names.iter().copied()).collect();
        commands.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, commands);
        for (name, _) in everyday().into_iter().flat_map(|group| group.commands) {
            assert!(commands.contains(&name), "{name}");
        }
    }
}
