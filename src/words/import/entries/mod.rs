//! Reads a whole file by its plan. There is a `cutter` for each layout, and every entry passes
//! `watch` on its way to the sink.

mod cutter;
mod hunspell;
mod items;
mod json;
mod rows;
mod watch;

use super::options::Layout;
use super::roles::plan::Plan;
use crate::Error;
use crate::words::list::entry::Sink;
use crate::words::list::progress::Progress;
use crate::words::list::written::Preamble;
use cutter::Cutter;
pub use watch::Seen;
use watch::Watch;

/// The bytes of text in one slice.
const BLOCK: usize = 8 << 10;

/// Passes every entry of `text` to `sink`.
pub async fn read(
    text: &str,
    plan: &Plan,
    sink: &mut dyn Sink,
    progress: Progress<'_>,
) -> Result<Seen, Error> {
    let (mut out, layout) = (Watch::new(sink, plan), plan.reading.layout);
    let mut cutter: Box<dyn Cutter> = match (layout, plan.roles_for(layout)) {
        (Layout::Exact, _) => {
            Preamble::of(text).read_entries(text, &mut out, progress).await?;
            return Ok(out.finish());
        }
        (Layout::Json, _) => Box::new(json::Json::new(text, plan.start, plan.unicode)),
        (Layout::Hunspell, _) => Box::new(hunspell::Stems::new(text, plan.start)),
        (_, Some(roles)) => Box::new(rows::Rows::new(text, plan, roles)),
        (_, None) => Box::new(items::Items::new(text, plan)),
    };
    let mut until = plan.start.at;
    while until <= text.len() {
        until += BLOCK;
        cutter.cut(until, &mut out)?;
        out.flush()?;
        progress.pause(until, text.len()).await;
    }
    Ok(out.finish())
}
