//! Receipt signatures, made and checked by `ssh-keygen -Y`.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use tempfile::NamedTempFile;

use super::receipt::ReceiptFile;
use crate::error::{Context, Error, Result, refuse};
use crate::exec;

/// Keeps a receipt's signature from passing for a commit's, and the other way round.
const NAMESPACE: &str = "gavel-receipt";

pub fn sign(key: &Path, canonical: &[u8]) -> Result<String> {
    let signature = keygen(
        Command::new("ssh-keygen").args(["-q", "-Y", "sign", "-n", NAMESPACE, "-f"]).arg(key),
        canonical,
    );
    signature.map_err(|error| Error::new(format!("Cannot sign with {}: {error}", key.display())))
}

/// The keys that a team allows, each tied to an email address.
pub struct Signers(NamedTempFile);

impl Signers {
    pub fn new(allowed: &str) -> Result<Self> {
        scratch(allowed).map(Self)
    }

    /// Checks that the person whom the receipt names signed it, with a key that was valid then.
    pub fn check(&self, file: &ReceiptFile) -> Result<()> {
        let Some(signature) = &file.signature else { refuse!("It is not signed.") };
        let Some(email) = &file.receipt.who.email else {
            refuse!("It names no email address to check the signature against.")
        };
        let signature = scratch(signature)?;
        let mut verify = Command::new("ssh-keygen");
        verify
            .args(["-Y", "verify", "-n", NAMESPACE, "-I", email, "-f"])
            .arg(self.0.path())
            .arg("-s")
            .arg(signature.path());
        verify.env("TZ", "UTC").arg(format!("-Overify-time={}", file.receipt.when.strftime("%Y%m%d%H%M%S")));
        let refused = |error: Error| {
            Error::new(format!("Its signature is not from an allowed key of {email}: {error}"))
        };
        keygen(&mut verify, &file.canonical).map(drop).map_err(refused)
    }
}

fn scratch(content: &str) -> Result<NamedTempFile> {
    let file = NamedTempFile::new().and_then(|mut file| file.write_all(content.as_bytes()).map(|()| file));
    file.context(|| "Cannot write a temporary file")
}

fn keygen(command: &mut Command, input: &[u8]) -> Result<String> {
    let output = exec::feed(command, input).context(|| "ssh-keygen, from OpenSSH, does not run")?;
    if !output.status.success() {
        refuse!("{}", crate::text::one_line(&exec::last_words(&output)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
