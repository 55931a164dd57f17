//! Links between records. An open record is simply edited. A sealed one changes only with a receipt.

use super::publication::{Opened, Publication, Published, Step};
use super::{count, naming, sealed, verdict};
use crate::adr::{Document, Relation, Status};
use crate::corpus::{Corpus, LinkKind, Record};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::receipts::Event;
use crate::text;
use crate::workspace::Workspace;

/// How the first record stands to the second.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Link {
    Amends,
    Supersedes,
    Related,
}

impl Link {
    pub fn kind(self) -> LinkKind {
        match self {
            Self::Amends => LinkKind::Amends,
            Self::Supersedes => LinkKind::Supersedes,
            Self::Related => LinkKind::Related,
        }
    }

    fn relation(self) -> Relation {
        match self {
            Self::Amends => Relation::Amends,
            Self::Supersedes => Relation::Supersedes,
            Self::Related => Relation::Related,
        }
    }
}

/// Links the record at `path` to the one at `other`. `basis` is needed once the first is decided.
pub fn link(workspace: &Workspace, path: &str, link: Link, other: &str, basis: &str) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let record = corpus.at(path)?;
    let other = corpus.at(other)?;
    refuse_if_senseless(&corpus, record, link, other)?;
    let is_stated = match link {
        Link::Amends => corpus.amended(record).any(|known| known.path == other.path),
        Link::Supersedes => corpus.predecessors(record).any(|known| known.path == other.path),
        Link::Related => corpus.links(record).iter().any(|(_, known)| known.path == other.path),
    };
    let is_open = !record.is_sealed() && !record.status.is_decided();
    let lacks_answer = match link {
        Link::Amends => !corpus.amenders(other).any(|known| known.path == record.path),
        Link::Supersedes => other.facts.status != Status::Superseded,
        Link::Related => false,
    };
    let done = |message: Message| Published { path: path.to_owned(), ..Published::nothing(message) };
    if is_stated && (is_open || !lacks_answer) {
        return Ok(done(msg!(link_already, record = record.label(), other = other.label())));
    }
    if link == Link::Supersedes && !other.status.can_become(Status::Superseded) && lacks_answer {
        refuse!(corpus_cannot_supersede, record = other.label(), status = other.status.label());
    }
    let linked = linked_message(record, link, other);
    if is_open {
        let (bytes, text) = record.read(workspace)?;
        let text = corpus.related(workspace, path, &text, link.relation(), other)?;
        workspace.files().replace(path, Some(&bytes), Some(&text::rewrite(&bytes, &text)?))?;
        let later = (link != Link::Related)
            .then(|| msg!(link_once_accepted, record = record.label(), other = other.label()));
        return Ok(done(Message::sentences([linked].into_iter().chain(later))));
    }

    if text::perceived_length(basis) == 0 {
        refuse!(link_needs_basis, record = record.label(), status = naming::status(record.status));
    }
    publication.require_authority()?;
    if !record.is_sealed() && link != Link::Related {
        // Its status was set by hand, so nobody is known to have approved what it says.
        count::refuse_if_several_needed(workspace, &corpus, record, &record.text(workspace)?)?;
    }
    if !is_stated {
        if link != Link::Related {
            let text = corpus.related(workspace, path, &record.text(workspace)?, link.relation(), other)?;
            count::refuse_if_several_needed(workspace, &corpus, record, &text)?;
        }
        add_relation(workspace, &mut publication, &corpus, (record, link.relation(), other), basis)?;
    }
    match link {
        Link::Amends if lacks_answer => {
            add_relation(workspace, &mut publication, &corpus, (other, Relation::AmendedBy, record), basis)?
        }
        Link::Supersedes if lacks_answer => {
            verdict::refuse_if_unfit(workspace, &corpus, other)?;
            verdict::retire(workspace, &mut publication, &corpus, (other, record), basis, text::today())?;
            publication.relist(corpus.relisting().replace(&other.path, path))?;
        }
        _ => {}
    }
    publication.publish("Link", linked, Some(record), Some(basis))
}

fn linked_message(record: &Record, link: Link, other: &Record) -> Message {
    let record = record.label();
    let other = other.label();
    match link {
        Link::Amends => msg!(link_done_amends, record, other),
        Link::Supersedes => msg!(link_done_supersedes, record, other),
        Link::Related => msg!(link_done_related, record, other),
    }
}

fn refuse_if_senseless(corpus: &Corpus, record: &Record, link: Link, other: &Record) -> Result<()> {
    if record.is_same_decision(other) {
        refuse!(link_to_itself, record = record.label());
    }
    if link == Link::Related {
        return Ok(());
    }
    if record.status.is_decided() && record.status != Status::Accepted {
        refuse!(link_not_in_force, record = record.label(), status = naming::status(record.status));
    }
    let is_record = |known: &Record| known.path == record.path;
    let chain = corpus.chain(other);
    let mut replaced_by_other = chain.iter().take_while(|known| known.path != other.path);
    if replaced_by_other.any(|known| is_record(known)) || corpus.amended(other).any(is_record) {
        refuse!(link_backwards, record = record.label(), other = other.label());
    }
    Ok(())
}

/// The records in force that `record` amends, and that do not say so yet.
pub(super) fn unaware_of<'a>(
    corpus: &'a Corpus,
    record: &'a Record,
    retired: &[&Record],
) -> Result<Vec<&'a Record>> {
    let is_unaware = |old: &&Record| {
        old.status == Status::Accepted
            && !old.is_same_decision(record)
            && retired.iter().all(|gone| gone.path != old.path)
            && corpus.amenders(old).all(|known| known.path != record.path)
    };
    let mut unaware: Vec<&Record> = corpus.amended(record).filter(is_unaware).collect();
    unaware.sort_by_key(|old| &old.path);
    unaware.dedup_by_key(|old| &old.path);
    unaware.iter().try_for_each(|old| sealed::refuse_if_unsound(corpus, old))?;
    Ok(unaware)
}

/// Writes into a decided record how it stands to another. The commit gets that change and no other.
pub(super) fn add_relation(
    workspace: &Workspace,
    publication: &mut Publication<'_>,
    corpus: &Corpus,
    (record, relation, other): (&Record, Relation, &Record),
    basis: &str,
) -> Result<()> {
    let path = &record.path;
    let with_relation = |text: &str| {
        let changed = corpus.related(workspace, path, text, relation, other)?;
        let status = |text| Document::of(path, text, &corpus.vocabulary).status();
        if status(&changed) != status(text) {
            refuse!(
                decide_status_unclear,
                path,
                read = naming::status(status(&changed)),
                wanted = naming::status(status(text))
            );
        }
        Ok(changed)
    };
    if !record.is_sealed() {
        return publication.amend(path, path, &with_relation);
    }
    sealed::refuse_if_unsound(corpus, record)?;
    let opened = Opened::read(workspace, record)?;
    let what = match relation {
        Relation::Supersedes => "Supersedes",
        Relation::Amends => "Amends",
        Relation::AmendedBy => "Amended by",
        Relation::Related => "Related to",
    };
    let basis = format!("{what} {}. {}", other.name().citation(), basis.trim());
    let step =
        Step { text: with_relation(&opened.text)?, basis: Some(&basis), ..opened.step(Event::Relinked) };
    publication.seal(&opened, step, |receipt| receipt.linked = Some(other.path.clone()))
}
