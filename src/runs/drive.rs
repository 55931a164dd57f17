//! A run whose model calls are mixed with other work that waits, such as commands.

use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Call, Checked, Progress, Run, journal};
use crate::error::{Error, Result};
use crate::llm;

impl Run<'_> {
    /// Drives `work`, which calls models with [`Self::call`], and hears a stop from another process meanwhile.
    pub fn drive<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        llm::block_on(async {
            tokio::select! {
                result = work => result,
                error = self.listen() => Err(error),
            }
        })?
    }

    /// Makes one checked call. The outer error is the run's end, and the inner one the model's failure.
    pub async fn call<T: DeserializeOwned>(&self, call: Call<'_, T>) -> Result<Result<Checked<T>>> {
        let answer = call.make(self).await;
        self.save(|_| Ok(()))?;
        let failure = answer.as_ref().err().map(Error::to_string);
        self.watch.report(Progress::Finished { step: call.step, failure });
        self.check_running().map(|()| answer)
    }

    /// Drops `work` as soon as the run is cancelled.
    pub async fn unless_cancelled<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        self.watch.cancellation.run_until_cancelled(work).await.ok_or_else(|| self.cancelled())
    }

    /// Records that the Sentinel stopped one part of the run, while the rest goes on.
    pub fn sentinel_stops(&self, part: &str, why: &str) -> Result<()> {
        self.warn(format!("Sentinel: {why}."));
        self.save(|tx| {
            journal::log(tx, self.id(), "sentinel.stopped", json!({ "step": part, "reason": why }))
        })
    }
}
