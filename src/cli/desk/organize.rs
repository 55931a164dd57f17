//! `gavel organize …`.

use serde_json::json;

use super::node::{cells, show_all};
use crate::cli::console::{Console, Exit, table};
use crate::cli::progress::watched;
use crate::desk::organizer::{self, Card, CardId, CardState, Mark, Organized, PreviewLine, Proposal};
use crate::desk::{self, Desk, NodeId};
use crate::error::{Result, refuse};
use crate::text;
use crate::workspace::Workspace;

/// Beyond this many cards, the previews would bury the list.
const MOST_PREVIEWS: usize = 20;

#[derive(clap::Args)]
pub struct Organize {
    #[arg(value_name = "NODE")]
    nodes: Vec<NodeId>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    List,
    Show {
        proposal: CardId,
    },
    Apply {
        proposal: CardId,
        #[command(flatten)]
        edits: Edits,
    },
    Dismiss {
        #[arg(required = true, value_name = "PROPOSAL")]
        proposals: Vec<CardId>,
    },
}

#[derive(clap::Args, Default, PartialEq)]
struct Edits {
    #[arg(long = "child", value_name = "TITLE")]
    children: Option<Vec<String>>,
    #[arg(long, value_name = "NAME")]
    label: Option<String>,
    #[arg(long = "node", value_name = "ID")]
    members: Option<Vec<NodeId>>,
    #[arg(long = "type", value_name = "TYPE")]
    kind: Option<String>,
    #[arg(long)]
    reverse: bool,
}

impl Edits {
    fn over(mut self, mut proposal: Proposal) -> Result<Proposal> {
        match &mut proposal {
            Proposal::Decomposition(split) => {
                if let Some(titles) = self.children.take() {
                    split.retitle(&titles);
                }
            }
            Proposal::Grouping(group) => {
                group.group_label = self.label.take().unwrap_or(group.group_label.clone());
                group.node_ids = self.members.take().unwrap_or(group.node_ids.clone());
            }
            Proposal::Relation(link) => {
                link.relation_type = self.kind.take().map_or(link.relation_type.clone(), Into::into);
                if std::mem::take(&mut self.reverse) {
                    std::mem::swap(&mut link.from_node_id, &mut link.to_node_id);
                }
            }
        }
        if self != Self::default() {
            refuse!("That option does not go with a {}.", proposal.kind(); "See \"gavel organize apply --help\".");
        }
        Ok(proposal)
    }
}

impl Organize {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let Some(command) = self.command else {
            let organized = watched(|watch| organizer::organize(workspace, &self.nodes, watch))?;
            return show_organized(workspace, console, &organized);
        };
        let desk = desk::load(workspace)?;
        match command {
            Command::List => {
                let cards = organizer::cards(workspace, &desk)?;
                match organizer::overview(workspace)? {
                    Some(overview) if !cards.is_empty() => console.note(overview.summary),
                    _ => console.note("No proposal is waiting. \"gavel organize\" looks for some."),
                }
                console.show(&cards, || listed(&cards))
            }
            Command::Show { proposal } => {
                let card = organizer::card(workspace, &desk, proposal)?;
                let mut value = serde_json::to_value(&card)?;
                value["preview"] = json!(preview(&card, &desk).and_then(Result::ok));
                console.show(&value, || shown(&card, &desk))
            }
            Command::Apply { proposal, edits } => {
                let edited = edits.over(organizer::card(workspace, &desk, proposal)?.proposal)?;
                show_all(console, &organizer::apply(workspace, proposal, Some(&edited))?)
            }
            Command::Dismiss { proposals } => {
                let cards = organizer::dismiss(workspace, &proposals)?;
                console.show(&cards, || listed(&cards))
            }
        }
    }
}

fn show_organized(workspace: &Workspace, console: &Console, organized: &Organized) -> Result<Exit> {
    let Organized { report, cards, .. } = organized;
    let desk = desk::load(workspace)?;
    if !cards.is_empty() {
        console
            .note("Nothing has changed yet: \"gavel organize apply\" or \"dismiss\" takes a proposal's id.");
    }
    console.show(organized, || {
        let previews = || cards.iter().map(|card| shown(card, &desk)).collect::<Vec<_>>().join("\n");
        let cards = if cards.len() > MOST_PREVIEWS { listed(cards) } else { previews() };
        format!("{}\n\n{cards}", text::wrap(&report.summary, 80).join("\n")).trim_end().to_owned()
    })
}

fn listed(cards: &[Card]) -> String {
    table(cards.iter().map(|Card { id, state, proposal, .. }| {
        [id.to_string(), state.to_string(), proposal.headline(), proposal.reason().to_owned()]
    }))
}

fn preview(card: &Card, desk: &Desk) -> Option<Result<Vec<PreviewLine>>> {
    (card.state == CardState::Open).then(|| card.proposal.preview(desk))
}

fn shown(card: &Card, desk: &Desk) -> String {
    let row = |line: PreviewLine| {
        let [id, status, title] = cells(&line.node, line.depth);
        match line.mark {
            // Another change may take the id first.
            Mark::Added => ["  + new".to_owned(), status, title],
            Mark::Changed => [format!("  ~ {id}"), status, title],
            Mark::Unchanged => [format!("    {id}"), status, title],
        }
    };
    let tree = match preview(card, desk) {
        Some(Ok(lines)) => table(lines.into_iter().map(row)),
        Some(Err(error)) => format!("  It cannot be applied as it is. {error}\n"),
        None => format!("  It is {}.\n", card.state),
    };
    let reason: String =
        text::wrap(card.proposal.reason(), 78).iter().map(|line| format!("  {line}\n")).collect();
    format!("{}  {}\n{reason}{tree}", card.id, card.proposal.headline())
}
