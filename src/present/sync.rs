//! What a sync will send, and what it did.

use super::Doc;
use crate::message::{Command, Message, msg};
use crate::sync::{Kind, Lack, Outgoing, Remote, Synced, Waiting};

/// For each thing that waits.
const MOST_PATHS: usize = 5;

/// What a person agrees to before their first sync.
pub fn notice(remote: &Remote, outgoing: &Outgoing) -> Doc {
    let Outgoing { nodes, advice, discussions, comments, private_nodes } = outgoing;
    let mut doc =
        Doc::of(msg!(sync_notice, remote = remote.name, address = remote.address, email = remote.email));
    doc.bullets([
        msg!(sync_notice_nodes, count = nodes),
        msg!(sync_notice_advice, count = advice),
        msg!(sync_notice_discussions, count = discussions),
        msg!(sync_notice_comments, count = comments),
    ]);
    doc.text(msg!(sync_notice_stays, count = private_nodes));
    doc
}

pub fn summary(synced: &Synced) -> Message {
    let Synced { remote, sent, received, unsettled, closed, released, .. } = synced;
    let mut sentences = vec![if sent + received == 0 {
        msg!(sync_up_to_date, remote)
    } else {
        msg!(sync_done, remote, sent, received)
    }];
    sentences.extend(news(synced));
    sentences.extend(closed.iter().map(|node| msg!(sync_node_closed, node)));
    if let Some(first) = unsettled.first() {
        let nodes = Message::list(unsettled.iter().take(10));
        sentences.push(msg!(sync_unsettled, nodes, settle = Command::NodeSettle.with(first)));
    }
    sentences.extend(released.iter().map(|sent| msg!(sync_released, name = name(sent))));
    Message::sentences(sentences)
}

/// How many things of each kind colleagues have added or changed.
fn news(synced: &Synced) -> Option<Message> {
    let kinds: Vec<Kind> = synced.news.iter().map(|(kind, _)| *kind).collect();
    let counted = |alike: &[Kind]| {
        let count = alike.len();
        match alike[0] {
            Kind::Node => msg!(sync_news_nodes, count),
            Kind::Advice => msg!(sync_news_advice, count),
            Kind::Discussion => msg!(sync_news_discussions, count),
            Kind::Comment => msg!(sync_news_comments, count),
        }
    };
    let things = Message::list(kinds.chunk_by(PartialEq::eq).map(counted));
    (!kinds.is_empty()).then(|| msg!(sync_news, things))
}

pub fn report(synced: &Synced) -> Doc {
    let mut doc = Doc::of(summary(synced));
    if let Some(first) = synced.waiting.first() {
        doc.append(waiting(&synced.waiting));
        doc.text(msg!(sync_how_to_release, release = Command::Sync.with(format!("--release {}", first.id))));
    }
    doc
}

/// What stays here, and why.
pub fn waiting(all: &[Waiting]) -> Doc {
    let mut doc = Doc::of(msg!(sync_waiting));
    doc.bullets(all.iter().map(|each| msg!(common_labelled, label = name(each), value = awaited(each))));
    doc
}

pub fn name(waiting: &Waiting) -> Message {
    msg!(sync_waiting_name, kind = waiting.kind.name(), id = waiting.id)
}

fn awaited(waiting: &Waiting) -> Message {
    let shown = waiting.awaited.iter().take(MOST_PATHS).map(|(path, lack)| match lack {
        Lack::File => msg!(sync_lacks_file, path),
        Lack::Wording => msg!(sync_lacks_wording, path),
    });
    let count = waiting.awaited.len().saturating_sub(MOST_PATHS);
    Message::sentences(shown.chain((count > 0).then(|| msg!(sync_lacks_more, count))))
}
