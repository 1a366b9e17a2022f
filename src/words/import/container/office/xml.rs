//! XML as a stream of openings, texts and closings.

use crate::Error;
use crate::words::problems::DAMAGED_DOCUMENT;
use crate::work::Pace;
use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};
use std::io::BufRead;

/// The bytes of XML in one slice.
const BLOCK: u64 = 32 << 10;
/// No document of words nests deeper.
const MAX_DEPTH: usize = 256;

/// An element that opens.
pub struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    /// The value of an attribute, whatever its prefix.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .flatten()
            .find(|a| a.key.local_name().as_ref() == name)?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    /// Whether an attribute is there and says yes.
    pub fn is(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true" | "on"))
    }

    /// The value of an attribute that is a whole number.
    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

/// Names come without their prefix.
pub enum Node<'a> {
    Open(&'a str, Element<'a>),
    Text(&'a str),
    Close(&'a str),
}

/// Passes on each node, but for the elements that are `ignored` and all that they hold.
pub async fn walk(
    source: &mut dyn BufRead,
    ignored: &[&str],
    pace: &Pace,
    visit: &mut dyn FnMut(Node<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    let damaged = || DAMAGED_DOCUMENT.error();
    let mut reader = Reader::from_reader(source);
    reader.config_mut().expand_empty_elements = true;
    // The depth of the ignored element that is open.
    let (mut buffer, mut depth, mut hidden) = (Vec::new(), 0, None);
    let mut slice_end = BLOCK;
    loop {
        if reader.buffer_position() > slice_end {
            slice_end = reader.buffer_position() + BLOCK;
            pace.pause().await;
        }
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(|_| damaged())? {
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(damaged()),
            Event::Start(_) if depth == MAX_DEPTH => return Err(damaged()),
            Event::Start(start) => {
                let name = start.local_name().into_inner();
                depth += 1;
                hidden = hidden.or(ignored.contains(&name).then_some(depth));
                if hidden.is_none() {
                    visit(Node::Open(name, Element(&start)))?;
                }
            }
            Event::End(end) => {
                if hidden.is_none() {
                    visit(Node::Close(end.local_name().into_inner()))?;
                }
                hidden = hidden.filter(|&own| own < depth);
                depth -= 1;
            }
            _ if hidden.is_some() => {}
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(|_| damaged())? {
                Some(character) => visit(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                None => {
                    visit(Node::Text(resolve_predefined_entity(&entity).ok_or_else(damaged)?))?;
                }
            },
            _ => {}
        }
    }
}
