//! `covsum serve`: the reading page and the JSON interface under it. `docs/serve.md` describes both.

mod api;
mod guard;
mod page;
mod response;
mod server;
mod workers;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::middleware::from_fn_with_state;
use guard::AccessGuard;
use response::HttpError;
use server::Server;

use super::{Outcome, terminal};
use crate::page::{PageError, Session};
use crate::{Error, Reader, Result};

/// Open a page on which to read and steer summaries. Nothing leaves this machine
#[derive(clap::Args)]
#[command(after_help = "Examples:
  covsum serve
  covsum serve judgment.pdf
  covsum serve --no-open --port 8400")]
pub(super) struct Serve {
    /// Files, or folders of them, with which the page opens
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The port on this machine [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// Match questions by meaning too, with this sentence encoder, as for summarise
    #[arg(long, value_name = "MODEL")]
    embeddings: Option<PathBuf>,
    #[command(flatten)]
    reader: Reader,
}

impl Serve {
    pub fn run(self, threads: Option<u16>) -> Result<Outcome> {
        let port = self.port.unwrap_or(0);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
            Error::setting(format!("cannot listen on port {port} ({cause}); give another --port"))
        })?;
        let guard = AccessGuard::new(listener.local_addr()?.port())?;
        let server =
            Server::new(Session::new(self.reader, self.embeddings)?, guard.token().to_owned(), threads)?;
        server.workers.install(|| open_with(&server.session, &self.paths))?;

        let address = guard.address();
        writeln!(io::stdout(), "{address}")?;
        terminal::note(
            "the page is at that address until you press Ctrl-C; whoever has it can read your documents",
        );
        if !self.no_open && open::that_detached(&address).is_err() {
            terminal::note("no browser could be opened; paste the address into one");
        }

        let not_found = async || HttpError::not_found("there is nothing at this address");
        let routes = api::routes().merge(page::routes()).fallback(not_found).with_state(Arc::new(server));
        let guarded = routes.layer(from_fn_with_state(Arc::new(guard), guard::check));
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime
            .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, guarded).await })?;
        Ok(Outcome::Done)
    }
}

/// Reads the files that the command names. A missing path ends the command. A file that cannot be read is reported on
/// the page, like one that is dropped there.
fn open_with(session: &Session, paths: &[PathBuf]) -> Result<()> {
    let (reader, mut failures) = (session.reader(), Vec::new());
    for path in paths {
        if path.as_os_str() != "-" {
            path.metadata().map_err(|cause| Error::from(cause).in_file(path))?;
        }
        for path in reader.list(path)?.documents {
            let store =
                |documents| session.files.add(path.to_string_lossy().into(), reader.clone(), documents);
            let read = reader.read_files(std::slice::from_ref(&path));
            failures.extend(read.map_err(PageError::from).and_then(store).err());
        }
    }
    failures.iter().for_each(terminal::note);
    session.open_with_stored_files(failures);
    Ok(())
}
