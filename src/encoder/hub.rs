//! A model's files: in a folder, or in Hugging Face's cache, into which those that it lacks are downloaded.
//!
//! The cache and the variables are those of `huggingface_hub`, so that the two share their downloads. The `hf-hub`
//! crate would do this too, but its TLS library needs cmake.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs, io};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;
use ureq::Body;
use ureq::tls::{RootCerts, TlsConfig};

use crate::{Error, ErrorKind, Result};

const TIMEOUT: Duration = Duration::from_secs(60);
const PROGRESS: &str = "{msg} {wide_bar} {bytes}/{total_bytes} ({eta} left)";

static HIDES_PROGRESS: AtomicBool = AtomicBool::new(false);

#[cfg(feature = "cli")]
pub(crate) fn hide_progress(hides: bool) {
    HIDES_PROGRESS.store(hides, Ordering::Relaxed);
}

pub(super) enum Files {
    Folder(PathBuf),
    Hub(Repository),
}

pub(super) struct Repository {
    name: String,
    cache: PathBuf,
    /// The model's revision. Once a revision is cached, the hub is never asked for a newer one.
    commit: Option<String>,
}

impl Files {
    pub fn of(model: &Path) -> Result<Self> {
        let is_plain = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        match model.to_str().and_then(|name| name.split_once('/')) {
            _ if model.is_dir() => Ok(Self::Folder(model.to_owned())),
            Some((owner, name)) if is_plain(owner) && is_plain(name) && !model.exists() => {
                let cache = cache()?.join(format!("models--{owner}--{name}"));
                let commit =
                    fs::read_to_string(cache.join("refs/main")).ok().map(|commit| commit.trim().to_owned());
                Ok(Self::Hub(Repository { name: format!("{owner}/{name}"), cache, commit }))
            }
            _ => Err(failure(
                "this is no folder, nor a name on Hugging Face such as sentence-transformers/all-MiniLM-L6-v2",
            )),
        }
    }

    /// `None` if the model has no such file.
    pub fn get(&mut self, name: &str) -> Result<Option<PathBuf>> {
        // A model's own files name some of the others, and must not lead out of its folder.
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Ok(None);
        }
        match self {
            Self::Folder(folder) => Ok(Some(folder.join(name)).filter(|path| path.is_file())),
            Self::Hub(repository) => repository.get(name),
        }
    }
}

impl Repository {
    fn get(&mut self, name: &str) -> Result<Option<PathBuf>> {
        let commit = self.commit.take().map_or_else(|| self.latest_commit(), Ok)?;
        let commit = self.commit.insert(commit);
        let path = self.cache.join("snapshots").join(&commit).join(name);
        if !path.is_file() {
            let Some(body) = request(&format!("{}/resolve/{commit}/{name}", self.name))? else {
                return Ok(None);
            };
            let bar = match body.content_length() {
                Some(bytes) if !HIDES_PROGRESS.load(Ordering::Relaxed) => ProgressBar::new(bytes),
                _ => ProgressBar::hidden(),
            };
            bar.set_style(ProgressStyle::with_template(PROGRESS).expect("the template is valid"));
            bar.set_message(format!("downloading {name}"));
            save(bar.wrap_read(body.into_reader()), &path)?;
        }
        Ok(Some(path))
    }

    fn latest_commit(&self) -> Result<String> {
        let body = request(&format!("api/models/{}/revision/main", self.name))?;
        let body =
            body.ok_or_else(|| failure("this is no folder, and Hugging Face has no model of that name"))?;
        let model: Value = serde_json::from_reader(body.into_reader()).unwrap_or_default();
        let commit = model["sha"].as_str().filter(|commit| commit.chars().all(|c| c.is_ascii_hexdigit()));
        let commit = commit.ok_or_else(|| failure("the hub's answer names no revision of the model"))?;
        save(commit.as_bytes(), &self.cache.join("refs/main")).map(|()| commit.to_owned())
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn cache() -> Result<PathBuf> {
    let under = |name: &str, folder: &str| variable(name).map(|outer| Path::new(&outer).join(folder));
    under("HF_HUB_CACHE", "")
        .or_else(|| under("HF_HOME", "hub"))
        .or_else(|| under("XDG_CACHE_HOME", "huggingface/hub"))
        .or_else(|| Some(env::home_dir()?.join(".cache/huggingface/hub")))
        .ok_or_else(|| failure("there is no home folder to keep the model in; set HF_HOME"))
}

/// `None` if the hub has nothing at that path.
fn request(path: &str) -> Result<Option<Body>> {
    if variable("HF_HUB_OFFLINE")
        .is_some_and(|value| ["1", "on", "yes", "true"].contains(&&*value.to_lowercase()))
    {
        return Err(failure("the cache lacks this model or a file of it, and HF_HUB_OFFLINE is set"));
    }
    let hub = variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".to_owned());
    #[allow(
        deprecated,
        reason = "ring lacks only post-quantum key exchange, and the other provider needs cmake"
    )]
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = ureq::config::Config::builder().tls_config(tls.build());
    let agent = config.timeout_connect(Some(TIMEOUT)).timeout_per_read(Some(TIMEOUT)).build().new_agent();
    let mut request = agent.get(format!("{}/{path}", hub.trim_end_matches('/')));
    if let Some(token) = variable("HF_TOKEN") {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    match request.call() {
        Ok(response) => Ok(Some(response.into_body())),
        Err(ureq::Error::StatusCode(404)) => Ok(None),
        // The hub does not say whether a private model exists.
        Err(ureq::Error::StatusCode(401 | 403)) => Err(failure(
            "this is no folder, and Hugging Face has no public model of that name; a private one needs HF_TOKEN",
        )),
        Err(cause) => {
            Err(failure(format!("cannot download from {hub} ({cause}); without a network, name a folder")))
        }
    }
}

/// Writes the file whole or not at all, so that a download that breaks off is tried again.
fn save(mut contents: impl io::Read, path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        // A temporary file would be private, but a cache may serve several users.
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        io::copy(&mut contents, &mut file)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|cause| failure(format!("cannot download to {} ({cause})", path.display())))
}

fn failure(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Io, message)
}
