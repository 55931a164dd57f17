//! The arguments of a `command` model: one set to answer a prompt, and one to edit a trial's worktree.
//!
//! Those that a known program needs are added as it starts and are not in its preset, so a model that
//! was added long ago gets them too.
//!
//! To answer a prompt, `claude` gets no tools, `codex` is read-only with no shell or web search, and `gemini`
//! has a policy that denies every tool. As a trial's agent each may edit files. In a prompt, `@path` always
//! stays text.

use std::io;
use std::path::Path;

use super::agent::program_name;
use crate::config::ModelConfig;

/// A flag with its values.
type Flag = &'static [&'static str];

struct Known {
    program: &'static str,
    /// These keep the user's own servers and extensions out of its reach.
    always: &'static [Flag],
    /// These take away its tools.
    answering: &'static [Flag],
    /// What its preset has, and what an agent gets in its place.
    no_edits: Flag,
    edits: Flag,
    /// With one of these, the user has let it edit already.
    own_permissions: &'static [&'static str],
}

const GEMINI_POLICY: &str = "no-tools.toml";

const KNOWN: [Known; 3] = [
    Known {
        program: "claude",
        always: &[],
        answering: &[],
        no_edits: &["--tools", ""],
        edits: &[
            "--tools",
            "Read,Edit,Write,Glob,Grep",
            "--permission-mode",
            "acceptEdits",
            "--setting-sources",
            "user",
        ],
        own_permissions: &[
            "--permission-mode",
            "--allowedTools",
            "--allowed-tools",
            "--dangerously-skip-permissions",
        ],
    },
    Known {
        program: "codex",
        always: &[&["--ignore-user-config"]],
        answering: &[&["-c", "features.shell_tool=false"], &["-c", "web_search=\"disabled\""]],
        no_edits: &["--sandbox", "read-only"],
        edits: &["--sandbox", "workspace-write"],
        own_permissions: &[
            "workspace-write",
            "danger-full-access",
            "--full-auto",
            "--yolo",
            "--dangerously-bypass-approvals-and-sandbox",
        ],
    },
    Known {
        program: "gemini",
        // No MCP server has that name.
        always: &[&["--skip-trust"], &["--extensions", "none"], &["--allowed-mcp-server-names", "none"]],
        answering: &[&["--policy", GEMINI_POLICY]],
        no_edits: &["--prompt", "Answer as the text above asks."],
        edits: &["--prompt", "Do as the text above asks.", "--approval-mode", "auto_edit"],
        own_permissions: &["--approval-mode", "--yolo", "-y"],
    },
];

fn known(model: &ModelConfig) -> Option<&'static Known> {
    KNOWN.iter().find(|known| program_name(model) == Some(known.program))
}

fn own_arguments(model: &ModelConfig) -> Vec<String> {
    model.run.iter().skip(1).cloned().collect()
}

/// The arguments with which it answers a prompt. A file that they name is written to `folder`, where it starts.
pub fn answering_arguments(model: &ModelConfig, folder: &Path) -> io::Result<Vec<String>> {
    let Some(known) = known(model) else { return Ok(own_arguments(model)) };
    let arguments = with(own_arguments(model), &[known.always, known.answering].concat());
    if arguments.iter().any(|argument| argument == GEMINI_POLICY) {
        std::fs::write(folder.join(GEMINI_POLICY), include_str!("../../data/runs/no-tools.toml"))?;
    }
    Ok(arguments)
}

/// The arguments with which it edits files as a trial's agent. With none, the Worker must drive it.
pub fn editing_arguments(model: &ModelConfig) -> Option<Vec<String>> {
    let mut arguments = match &model.agent_args {
        Some(given) if given.is_empty() => return None,
        Some(given) => given.clone(),
        None => own_arguments(model),
    };
    let Some(known) = known(model) else { return Some(arguments) };
    let mut words = arguments.iter().flat_map(|argument| argument.split('='));
    let may_edit = model.agent_args.is_some() || words.any(|word| known.own_permissions.contains(&word));
    if !may_edit {
        let at = position(&arguments, known.no_edits)?;
        arguments.splice(at..at + known.no_edits.len(), owned(known.edits));
    }
    Some(with(arguments, known.always))
}

/// What its standard input gets. Gemini CLI replaces `@path` by that file, and has no switch against it.
pub fn agent_input(model: &ModelConfig, prompt: &str) -> String {
    if program_name(model) != Some("gemini") || !prompt.contains('@') {
        return prompt.to_owned();
    }
    prompt.replace('@', r"\@") + "\n\n" + include_str!("../../data/runs/escaped-at-signs.md")
}

/// Adds the flags that are missing. A last `-`, for standard input, stays last.
fn with(mut arguments: Vec<String>, flags: &[Flag]) -> Vec<String> {
    let last = arguments.pop_if(|last| last == "-");
    for flag in flags {
        if position(&arguments, flag).is_none() {
            arguments.extend(owned(flag));
        }
    }
    arguments.extend(last);
    arguments
}

fn position(arguments: &[String], flag: Flag) -> Option<usize> {
    arguments.windows(flag.len()).position(|window| window == flag)
}

fn owned(flag: Flag) -> impl Iterator<Item = String> {
    flag.iter().map(|word| (*word).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editing(settings: &str) -> Option<String> {
        let model = crate::config::yaml::parse(&format!("{{kind: command, {settings}}}"), "model").unwrap();
        editing_arguments(&model).map(|arguments| arguments.join(" "))
    }

    #[test]
    fn an_agent_keeps_the_flags_that_the_user_added() {
        assert_eq!(
            editing("run: [/opt/codex, exec, -m, sample, --sandbox, read-only, '-']").unwrap(),
            "exec -m sample --sandbox workspace-write --ignore-user-config -"
        );
        assert_eq!(
            editing("run: [claude, -p, --permission-mode=auto]").unwrap(),
            "-p --permission-mode=auto"
        );
        assert_eq!(editing("run: [mine, --answer], agent_args: [--edit]").unwrap(), "--edit");
        assert_eq!(editing("run: [mine, --edit]").unwrap(), "--edit");
    }

    #[test]
    fn a_program_with_no_arguments_for_editing_is_no_agent() {
        assert_eq!(editing("run: [claude, -p]"), None);
        assert_eq!(editing("run: [mine], agent_args: []"), None);
    }
}
