//! The web addresses of a repository on GitHub or GitLab, from the address of its remote.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Git;

/// What must be escaped in a branch's name or a path.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForgeKind {
    GitHub,
    GitLab,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forge {
    pub kind: ForgeKind,
    /// The repository's page, such as `https://github.com/owner/name`. It never holds a login or a token.
    pub home: String,
}

impl Git {
    /// Where the remote that this branch is pushed to is on the web, if its host's name tells.
    pub fn forge(&self) -> Option<Forge> {
        let remote = self.push_remote()?;
        // `insteadOf` may spell out a short form, or lead away to a mirror.
        let addresses = [
            self.run(&["remote", "get-url", "--", &remote]).ok(),
            self.config(&format!("remote.{remote}.url")),
        ];
        addresses.iter().flatten().find_map(|address| Forge::of_remote(address))
    }

    /// The remote that `git push` would use, or else the only one.
    pub fn push_remote(&self) -> Option<String> {
        self.remote_named_by(|| {
            let branch = self.branch().unwrap_or_default();
            vec![
                format!("branch.{branch}.pushRemote"),
                "remote.pushDefault".to_owned(),
                format!("branch.{branch}.remote"),
            ]
        })
    }

    /// The only remote. Of several, the first that one of these settings names, or else `origin`.
    pub(super) fn remote_named_by(&self, keys: impl FnOnce() -> Vec<String>) -> Option<String> {
        let listing = self.run(&["remote"]).ok()?;
        let remotes: Vec<&str> = listing.lines().collect();
        if remotes.len() < 2 {
            return remotes.first().map(|only| (*only).to_owned());
        }
        let configured = keys().into_iter().filter_map(|key| self.config(&key));
        configured.chain(["origin".to_owned()]).find(|name| remotes.contains(&name.as_str()))
    }
}

impl Forge {
    /// From an https, ssh or scp-style address.
    pub fn of_remote(address: &str) -> Option<Self> {
        let address = WebAddress::of(address)?;
        let kind = if address.host.contains("gitlab") {
            ForgeKind::GitLab
        } else if address.host.contains("github") {
            ForgeKind::GitHub
        } else {
            return None;
        };
        Some(Self { kind, home: address.to_url() })
    }

    /// From the link that a server gave for opening a pull request. Its form tells the kind of any host.
    pub fn of_link(link: &str) -> Option<Self> {
        let forms = [("/-/merge_requests/", ForgeKind::GitLab), ("/pull/new/", ForgeKind::GitHub)];
        let (home, kind) =
            forms.into_iter().find_map(|(form, kind)| Some((link.split_once(form)?.0, kind)))?;
        Some(Self { kind, home: WebAddress::of(home)?.to_url() })
    }

    /// The page of a file on a branch or in a commit. `path` is from the repository's root.
    pub fn file_url(&self, revision: &str, path: &str) -> String {
        let blob = match self.kind {
            ForgeKind::GitHub => "blob",
            ForgeKind::GitLab => "-/blob",
        };
        format!("{}/{blob}/{}/{}", self.home, escaped(revision), escaped(path))
    }

    /// The page that opens a pull request from `branch` into the default branch.
    pub fn new_request_url(&self, branch: &str) -> String {
        let page = match self.kind {
            ForgeKind::GitHub => "pull/new/",
            ForgeKind::GitLab => "-/merge_requests/new?merge_request%5Bsource_branch%5D=",
        };
        format!("{}/{page}{}", self.home, escaped(branch))
    }
}

/// What follows the scheme of an address. A password may hold any character, so all before the last `@` goes.
pub(super) fn without_login(rest: &str) -> &str {
    rest.rsplit('@').next().unwrap_or(rest)
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

struct WebAddress<'a> {
    scheme: &'a str,
    host: String,
    path: &'a str,
}

impl<'a> WebAddress<'a> {
    fn of(address: &'a str) -> Option<Self> {
        let (scheme, rest, separator) = match address.trim().split_once("://") {
            Some((scheme, rest)) => (scheme, rest, '/'),
            None => ("ssh", address.trim(), ':'),
        };
        let (host, path) = without_login(rest).split_once(separator)?;
        let host = host.to_ascii_lowercase();
        let path = path.split(['?', '#']).next()?.trim_matches('/');
        let path = path.strip_suffix(".git").unwrap_or(path);
        let is_plain =
            |text: &str, marks: &str| text.chars().all(|c| c.is_alphanumeric() || marks.contains(c));
        if !is_plain(&host, "-_.:") || !is_plain(path, "-_./~%+") || !path.contains('/') {
            return None;
        }
        match scheme {
            "http" | "https" => Some(Self { scheme, host, path }),
            "ssh" | "git+ssh" | "git" => Some(Self { scheme: "https", host: web_host(&host), path }),
            _ => None,
        }
    }

    fn to_url(&self) -> String {
        format!("{}://{}/{}", self.scheme, self.host, self.path)
    }
}

/// An SSH host without its port. `ssh.github.com`, and aliases such as `github.com-work`, are the public site.
fn web_host(ssh_host: &str) -> String {
    let host = ssh_host.split(':').next().unwrap_or_default();
    let is_public = |name: &&str| {
        let is_alias =
            host.starts_with(&format!("{name}.com-")) || (host.contains(*name) && !host.contains('.'));
        is_alias || host.ends_with(&format!("ssh.{name}.com"))
    };
    ["github", "gitlab"]
        .into_iter()
        .find(is_public)
        .map_or_else(|| host.to_owned(), |name| format!("{name}.com"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn home(address: &str) -> Option<String> {
        Forge::of_remote(address).map(|forge| forge.home)
    }

    #[test]
    fn every_form_of_address_gives_the_page_without_credentials() {
        for address in [
            "https://github.com/shop/orders",
            "https://github.com/shop/orders.git/",
            "https://sample:se/cr@et@GitHub.com/shop/orders.git",
            "https://github.com/shop/orders.git?access_token=secret",
            "git@github.com:shop/orders.git",
            "github.com:/shop/orders",
            "git@github.com-work:shop/orders.git",
            "ssh://git@ssh.github.com:443/shop/orders.git",
        ] {
            assert_eq!(home(address).as_deref(), Some("https://github.com/shop/orders"), "{address}");
        }
        assert_eq!(home("ssh://git@gitlab.example:2222/a/b/c.git").unwrap(), "https://gitlab.example/a/b/c");
        assert_eq!(home("http://token@gitlab.example:8080/a/b").unwrap(), "http://gitlab.example:8080/a/b");
    }

    #[test]
    fn a_folder_or_an_unknown_host_has_no_page() {
        for address in
            ["/srv/github/a/b.git", "file:///github/a/b", "../github:a/b", "git@example.com:a/b", ""]
        {
            assert_eq!(home(address), None, "{address}");
        }
    }

    #[test]
    fn names_are_escaped_in_links() {
        let github = Forge::of_remote("git@github.com:a/b").unwrap();
        assert_eq!(
            github.file_url("main", "doc/a b#.md"),
            "https://github.com/a/b/blob/main/doc/a%20b%23.md"
        );
        assert_eq!(github.new_request_url("gavel/鍵"), "https://github.com/a/b/pull/new/gavel/%E9%8D%B5");
        let gitlab = Forge::of_link("https://code.example/a/b/-/merge_requests/new?x=y").unwrap();
        assert_eq!(gitlab.file_url("main", "a.md"), "https://code.example/a/b/-/blob/main/a.md");
        assert!(gitlab.new_request_url("a&b").ends_with("source_branch%5D=a%26b"));
    }
}
