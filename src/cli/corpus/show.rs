//! `show`: one record, its past, or how it has drifted.

use crate::app::records;
use crate::cli::console::{Console, Exit, table};
use crate::corpus::{Corpus, Record};
use crate::decide::{self, Standing};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Show {
    #[arg(value_name = "REF")]
    record: String,
    #[arg(long, group = "instead")]
    history: bool,
    #[arg(long, group = "instead")]
    as_accepted: bool,
    #[arg(long, group = "instead")]
    drift: bool,
}

impl Show {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let corpus = records::load_with_history(workspace)?;
        let record = corpus.find(workspace, &self.record)?;
        if self.history {
            let revisions =
                workspace.git.as_ref().map_or(Ok(Vec::new()), |git| git.revisions(&record.path))?;
            let rows = revisions.iter().map(|each| {
                [each.commit.clone(), text::day(each.when), each.author.clone(), each.subject.clone()]
            });
            return console.show(&revisions, || table(rows));
        }
        if self.as_accepted || self.drift {
            let text = if self.drift {
                decide::drift(workspace, record)?
            } else {
                decide::as_accepted(workspace, record)?
            };
            return console.show(&serde_json::json!({ "path": record.path, "text": text }), || text.clone());
        }
        if console.json {
            return console.show_json(&corpus.json(record));
        }
        console.show_text(&format!(
            "{}\n{}",
            table(facts(&corpus, &Standing::read(workspace)?, record)),
            record.text(workspace)?
        ))
    }
}

fn facts(corpus: &Corpus, standing: &Standing, record: &Record) -> Vec<[String; 2]> {
    let since = record.since.map_or_else(
        || "imported, so since when is not known".to_owned(),
        |since| format!("since {}", text::day(since)),
    );
    let remarks = records::remarks(corpus, standing, record).into_iter().map(|(_, remark)| remark);
    let state = [record.status.title().to_owned(), since].into_iter().chain(remarks).collect::<Vec<_>>();
    let mut facts = vec![["path".into(), record.path.clone()], ["status".into(), state.join(", ")]];
    facts.extend(record.implementation().map(|progress| ["implementation".into(), progress.into()]));
    facts.extend(
        corpus
            .links(record)
            .into_iter()
            .map(|(kind, other)| [kind.to_string(), format!("{} {}", other.label(), other.facts.title)]),
    );
    let chain: Vec<String> = corpus.chain(record).iter().map(|each| each.label()).collect();
    facts.extend((chain.len() > 1).then(|| ["chain".into(), chain.join(" > ")]));
    facts
}
