//! Reads a whole file by its plans. There is a `cutter` for each layout, and every entry passes
//! `watch` on its way to the sink. `outliers` then looks for those that are unlike the rest.

mod cutter;
mod hunspell;
mod items;
mod json;
mod json_map;
mod line_pairs;
mod outliers;
mod rows;
mod watch;

use super::container::Text;
use super::options::Layout;
use super::roles::regions::Plans;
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
    text: &Text,
    plans: &Plans,
    sink: &mut dyn Sink,
    progress: Progress<'_>,
) -> Result<Seen, Error> {
    let mut out = Watch::new(sink);
    for (region, plan) in &plans.taken {
        let (content, layout) = (text.of(region), plan.reading.layout);
        out.follow(plan);
        let mut cutter: Box<dyn Cutter> = match (layout, plan.roles_for(layout)) {
            (Layout::Exact, _) => {
                Preamble::of(content).read_entries(content, &mut out, progress).await?;
                continue;
            }
            (Layout::Json, _) => Box::new(json::Json::new(content, plan)),
            (Layout::Hunspell, _) => Box::new(hunspell::Stems::new(content, plan.start)),
            (_, Some(roles)) if roles.style.line_pairs.is_some() => {
                Box::new(line_pairs::LinePairs::new(content, plan, roles))
            }
            (_, Some(roles)) => Box::new(rows::Rows::new(content, plan, roles)),
            (_, None) => Box::new(items::Items::new(content, plan)),
        };
        let mut until = plan.start.at;
        while until <= content.len() {
            until += BLOCK;
            cutter.cut(until, &mut out)?;
            out.flush()?;
            progress.pause(region.bytes.start + until.min(content.len()), text.content.len()).await;
        }
    }
    Ok(out.finish())
}
