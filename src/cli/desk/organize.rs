//! `gavel organize …`.

use serde_json::json;

use super::node::show_all;
use crate::cli::console::{Console, Exit};
use crate::cli::progress::watched;
use crate::desk::organizer::{self, CardId, CardState, Proposal};
use crate::desk::{self, NodeId, NodeName};
use crate::error::{Result, refuse};
use crate::message::{self, msg};
use crate::present;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Organize {
    #[arg(value_name = "NODE")]
    nodes: Vec<NodeName>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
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
    members: Option<Vec<NodeName>>,
    #[arg(long = "type", value_name = "TYPE")]
    kind: Option<String>,
    #[arg(long)]
    reverse: bool,
}

impl Edits {
    fn over(mut self, workspace: &Workspace, mut proposal: Proposal) -> Result<Proposal> {
        match &mut proposal {
            Proposal::Decomposition(split) => {
                if let Some(titles) = self.children.take() {
                    split.retitle(&titles);
                }
            }
            Proposal::Grouping(group) => {
                group.group_label = self.label.take().unwrap_or(group.group_label.clone());
                if let Some(members) = self.members.take() {
                    group.node_ids = NodeName::resolve_all(&members, workspace)?;
                }
            }
            Proposal::Relation(link) => {
                link.relation_type = self.kind.take().map_or(link.relation_type.clone(), Into::into);
                if std::mem::take(&mut self.reverse) {
                    std::mem::swap(&mut link.from_node_id, &mut link.to_node_id);
                }
            }
        }
        if self != Self::default() {
            refuse!(organizer_wrong_flag, help = message::Command::OrganizeApply.with("--help"));
        }
        Ok(proposal)
    }
}

impl Organize {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let Some(command) = self.command else {
            return organize(workspace, console, &NodeName::resolve_all(&self.nodes, workspace)?);
        };
        let desk = desk::load(workspace)?;
        match command {
            Command::List => {
                let cards = organizer::cards(workspace, &desk)?;
                match organizer::overview(workspace)? {
                    Some(overview) if !cards.is_empty() => console.note(overview.summary),
                    _ => console.note(msg!(organizer_none_waiting, organize = message::Command::Organize)),
                }
                console.report(&cards, || present::organizer::list(&cards))
            }
            Command::Show { proposal } => {
                let card = organizer::card(workspace, &desk, proposal)?;
                let mut value = serde_json::to_value(&card)?;
                let preview =
                    if card.state == CardState::Open { card.proposal.preview(&desk).ok() } else { None };
                value["preview"] = json!(preview);
                console.report(&value, || present::organizer::titled_card(&card, &desk))
            }
            Command::Apply { proposal, edits } => {
                let edited = edits.over(workspace, organizer::card(workspace, &desk, proposal)?.proposal)?;
                show_all(console, &organizer::apply(workspace, proposal, Some(&edited))?)
            }
            Command::Dismiss { proposals } => {
                let cards = organizer::dismiss(workspace, &proposals)?;
                console.report(&cards, || present::organizer::list(&cards))
            }
        }
    }
}

fn organize(workspace: &Workspace, console: &Console, nodes: &[NodeId]) -> Result<Exit> {
    let organized = watched(|watch| organizer::organize(workspace, nodes, watch))?;
    let desk = desk::load(workspace)?;
    if !organized.cards.is_empty() {
        console.note(msg!(
            organizer_nothing_changed_yet,
            apply = message::Command::OrganizeApply,
            dismiss = message::Command::OrganizeDismiss
        ));
    }
    console.report(&organized, || present::organizer::organized(&organized, &desk))
}
