//! How a feature makes its calls: in batches that it waits for, or mixed with other work such as commands.

use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::de::DeserializeOwned;

use super::answer::Checked;
use super::call::Call;
use super::run::Run;
use super::watch::Progress;
use crate::error::{Error, Kind, Result};
use crate::llm;
use crate::message::msg;
use crate::store::Tx;

/// Calls that end this close together share one transaction, and so one wait for the disk.
const GATHER_FOR: Duration = Duration::from_millis(30);

impl Run<'_> {
    /// Makes one checked call.
    pub fn ask<T: DeserializeOwned>(&self, call: Call<'_, T>) -> Result<Checked<T>> {
        let mut answer = Err(Error::new(msg!(runs_not_asked)));
        self.ask_all(vec![call], |_, _, result| {
            answer = result;
            Ok(())
        })?;
        answer
    }

    /// Makes calls side by side. As each ends, `keep` gets its index and result, in the transaction
    /// that journals it. If the run is stopped, the calls that this cuts off get no result.
    pub fn ask_all<T: DeserializeOwned>(
        &self,
        calls: Vec<Call<'_, T>>,
        mut keep: impl FnMut(&Tx<'_>, usize, Result<Checked<T>>) -> Result<()>,
    ) -> Result<()> {
        let asking = calls.iter().enumerate().map(async |(index, call)| (index, call.make(self).await));
        let mut asking: FuturesUnordered<_> = asking.collect();
        let mut cut_off = None;
        llm::block_on(async {
            let mut listening = pin!(self.listen());
            loop {
                let first = tokio::select! {
                    first = asking.next() => first,
                    error = &mut listening => return Err(error),
                };
                let Some(first) = first else { return Ok(()) };
                let mut batch = vec![first];
                batch.extend(
                    asking.by_ref().take_until(tokio::time::sleep(GATHER_FOR)).collect::<Vec<_>>().await,
                );
                let mut finished = Vec::new();
                self.save(|tx| {
                    for (index, result) in batch {
                        if result.as_ref().is_err_and(|error| error.kind() == Kind::Halted) {
                            cut_off = result.err();
                            continue;
                        }
                        if let Err(error) = &result {
                            self.last_failure.set(Some(error.kind()));
                        }
                        let failure = result.as_ref().err().map(Error::to_message);
                        finished.push(Progress::Finished { step: calls[index].step.clone(), failure });
                        keep(tx, index, result)?;
                    }
                    Ok(())
                })?;
                finished.into_iter().for_each(|progress| self.watch.report(progress));
                self.show_colleagues();
            }
        })??;
        cut_off.map_or(Ok(()), Err)
    }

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
        let failure = answer.as_ref().err().map(Error::to_message);
        self.watch.report(Progress::Finished { step: call.step, failure });
        self.check_running().map(|()| answer)
    }
}
