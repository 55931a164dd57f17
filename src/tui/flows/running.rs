//! Starting work that calls a model, and following its progress.

use crate::error::Result;
use crate::message::msg;
use crate::present::{self, Tone, toned};
use crate::runs::{self, RunId};
use crate::runs::{Progress, Watch};
use crate::tui::data;
use crate::tui::state::live::About;
use crate::tui::state::live::Ticket;
use crate::tui::state::{App, Message};
use crate::tui::work::Then;
use crate::workspace::Workspace;

impl App {
    /// Starts work that calls a model. The screen stays live, and the user can go elsewhere.
    pub fn run<T: Send + 'static>(
        &mut self,
        about: About,
        work: impl FnOnce(&Workspace, &Watch) -> Result<T> + Send + 'static,
        then: impl Then<Result<T>>,
    ) {
        let sender = self.jobs.sender.clone();
        let (ticket, watch) = self.live.begin(about, |ticket| {
            Watch::new(move |progress| {
                drop(sender.send(Message::Update(Box::new(move |app| hear(app, ticket, progress)))))
            })
        });
        let watch = watch.with_consent(super::consent::asked_at_once(self));
        self.slow(
            move |workspace: &Workspace| work(workspace, &watch),
            move |app: &mut App, outcome: Result<T>| {
                let ended = app.live.end(ticket);
                if ended.as_ref().is_some_and(|stream| stream.estimate == app.notice) {
                    app.notice = None;
                }
                let was_cancelled = ended.is_some_and(|stream| stream.watch.is_cancelled());
                if was_cancelled && outcome.is_err() {
                    app.warn(msg!(runs_can_be_resumed))
                } else {
                    then(app, outcome)
                }
                data::store_changed(app);
            },
        );
    }

    /// Stops a run, whichever process holds it.
    pub fn cancel(&mut self, run: RunId) {
        self.change(move |workspace: &Workspace| runs::cancel(workspace, run), |_: &mut App, ()| ());
    }

    pub fn pause(&mut self, run: RunId) {
        self.change(
            move |workspace: &Workspace| runs::pause(workspace, run),
            |app: &mut App, ()| app.say(msg!(runs_will_pause)),
        );
    }
}

fn hear(app: &mut App, ticket: Ticket, progress: Progress) {
    let Some(stream) = app.live.get_mut(ticket) else { return };
    stream.steps.hear(&progress);
    match progress {
        Progress::Started { run, .. } => {
            stream.run = Some(run);
            if stream.about == About::Discussion {
                app.discussion.open(run);
            }
            data::reload_store(app);
        }
        Progress::Finished { .. } | Progress::Milestone(_) => data::reload_store(app),
        Progress::Expecting(estimate) => {
            stream.estimate = Some(toned(Tone::Plain, estimate));
            app.notice.clone_from(&stream.estimate);
        }
        Progress::Advanced { task, done, total } => {
            stream.estimate = Some(toned(Tone::Plain, present::run::progress(task, done, total)));
            app.notice.clone_from(&stream.estimate);
        }
        Progress::Alarm(warning) => app.warn(warning),
        _ => {}
    }
}
