//! `gavel runs`.

use super::console::{self, Console, Exit};
use super::hive::{learning, trial};
use super::progress::attended;
use super::{compose, discuss};
use crate::app::resume::Resumed;
use crate::error::Result;
use crate::runs::{self, CallRecord, Detail, Outcome, RunId, Summary};
use crate::workspace::Workspace;
use crate::{app, text};

#[derive(clap::Args)]
pub struct Runs {
    #[arg(long, default_value_t = 50, value_name = "N")]
    limit: u32,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    Show { run: RunId },
    Resume { run: RunId },
    Pause { run: RunId },
    Cancel { run: RunId },
}

impl Runs {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let stopping = |id, how| {
            let run = runs::summary(&workspace.store_to_read()?, id)?;
            console.show(&run, || format!("{how} {id}."))
        };
        match self.action {
            None => {
                let runs = runs::list(workspace, self.limit)?;
                if runs.is_empty() {
                    console
                        .note("No runs yet. \"gavel advise\", \"organize\" and \"discuss\" each make one.");
                }
                console.show(&runs, || console::table(runs.iter().map(row)))
            }
            Some(Action::Show { run }) => {
                let detail = app::journal::detail(workspace, run)?;
                console.show(&detail, || in_full(&detail))
            }
            Some(Action::Resume { run }) => resume(workspace, console, run),
            Some(Action::Pause { run }) => {
                runs::pause(workspace, run).and_then(|()| stopping(run, "Pausing"))
            }
            Some(Action::Cancel { run }) => {
                runs::cancel(workspace, run).and_then(|()| stopping(run, "Cancelled"))
            }
        }
    }
}

fn resume(workspace: &Workspace, console: &Console, id: RunId) -> Result<Exit> {
    match attended(console, |watch| app::resume::resume(workspace, id, watch))? {
        Resumed::Advice(advice) => console.show(&advice, || {
            let options =
                advice.report.options.iter().zip(1..).map(|(option, k)| format!("{k}. {}\n", option.name()));
            format!("{}\"gavel advice show {id}\" has the whole report.", options.collect::<String>())
        }),
        Resumed::Organized(organized) => console.show(&organized, || {
            let count = text::count(organized.cards.len(), "proposal");
            format!("{}\n{count}: see \"gavel organize list\".", organized.report.summary)
        }),
        Resumed::Discussion(discussion) => discuss::conclude(workspace, console, *discussion),
        Resumed::Relay(baton) => compose::conclude_relay(workspace, console, *baton),
        Resumed::Assessment(assessment) => learning::conclude_assessment(workspace, console, *assessment),
        Resumed::Trial(finished) => trial::conclude(console, &finished),
        Resumed::Review(whole) => {
            compose::show_review(workspace, console, &whole.path, &whole.review, &whole)
        }
    }
}

fn row(run: &Summary) -> [String; 9] {
    [
        run.id.to_string(),
        run.state.to_string(),
        run.kind.to_string(),
        text::minute(run.started_at),
        run.who.clone(),
        run.model.clone(),
        text::count(run.calls as usize, "call"),
        if run.calls == 0 { String::new() } else { spent(run.input_tokens, run.output_tokens, run.cost) },
        text::truncate(&text::one_line(&run.title), 60).into_owned(),
    ]
}

fn spent(input: Option<i64>, output: Option<i64>, cost: Option<f64>) -> String {
    let [input, output] =
        [input, output].map(|count| count.map_or_else(|| "?".to_owned(), |count| count.to_string()));
    let cost = cost.map(|cost| format!(", cost {cost:.4}")).unwrap_or_default();
    format!("{input} tokens in, {output} out{cost}")
}

fn in_full(Detail { run, calls, events }: &Detail) -> String {
    let reason = run.reason.iter().map(|reason| format!("{reason}\n"));
    let events = events.iter().map(|event| {
        let about = event.data["reason"].as_str().or(event.data["step"].as_str()).unwrap_or_default();
        let parent = event.parent.map(|parent| format!("after {parent}")).unwrap_or_default();
        [
            event.id.to_string(),
            parent,
            text::minute(event.at),
            event.who.clone(),
            event.kind.clone(),
            about.to_owned(),
        ]
    });
    let head =
        [console::table([row(run)])].into_iter().chain(reason).chain(["\n".into(), console::table(events)]);
    head.chain(calls.iter().map(call)).collect()
}

fn call(call: &CallRecord) -> String {
    let CallRecord { step, attempt, model, outcome, answer, .. } = call;
    let spent = spent(call.input_tokens.map(Into::into), call.output_tokens.map(Into::into), call.cost);
    let problems: String = call.problems.iter().map(|problem| format!("  {problem}\n")).collect();
    let caveat = if *outcome == Outcome::Accepted { "" } else { " (not used)" };
    format!(
        "\n== {step}, attempt {attempt}: {outcome}\n{model}, {:.1} s, {spent}\n{problems}\n-- prompt\n{}\n-- raw answer{caveat}\n{answer}\n",
        f64::from(call.millis) / 1000.0,
        call.prompt.transcript(),
    )
}
