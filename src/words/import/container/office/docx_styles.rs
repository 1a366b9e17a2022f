//! What the styles of a Word file make of their text. Their ids depend on Word's language, but the
//! names of the built-in ones are always English.

use super::package::Package;
use super::xml::{Element, Node};
use crate::Error;
use std::collections::HashMap;

/// The most styles that are followed from one to the one that it is based on.
const DEPTH: usize = 10;

/// Whether an element such as `<w:b/>` turns its property on, as it does unless its value says no.
pub fn is_on(element: &Element<'_>) -> bool {
    element.get("val").is_none() || element.is("val")
}

/// What a style, or the formatting of one paragraph or run, says of its text.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub is_heading: Option<bool>,
    pub is_item: Option<bool>,
    pub is_hidden: Option<bool>,
    pub is_bold: Option<bool>,
    /// Whether it is a line of a table of contents.
    pub is_contents: bool,
}

impl Traits {
    fn named(name: &str) -> Self {
        let name = name.to_ascii_lowercase().replace(' ', "");
        let is = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        Self {
            is_heading: is(&["heading", "title", "subtitle"]).then_some(true),
            is_item: is(&["listnumber", "listbullet"]).then_some(true),
            is_hidden: None,
            is_bold: None,
            is_contents: is(&["toc"]),
        }
    }

    /// Takes what an element of formatting says, if it says any of this.
    pub fn take(&mut self, name: &str, element: &Element<'_>) {
        match name {
            "outlineLvl" => self.is_heading = Some(element.number("val") < Some(9)),
            "numId" => self.is_item = Some(element.number("val") != Some(0)),
            "vanish" => self.is_hidden = Some(is_on(element)),
            "b" => self.is_bold = Some(is_on(element)),
            _ => {}
        }
    }

    /// These, and those of `base` where these say nothing.
    pub fn over(self, base: Self) -> Self {
        Self {
            is_heading: self.is_heading.or(base.is_heading),
            is_item: self.is_item.or(base.is_item),
            is_hidden: self.is_hidden.or(base.is_hidden),
            is_bold: self.is_bold.or(base.is_bold),
            is_contents: self.is_contents || base.is_contents,
        }
    }
}

/// By the id of each style: its own traits, and the id of the style that it is based on.
#[derive(Default)]
pub struct Styles(HashMap<String, (Traits, Option<String>)>);

impl Styles {
    pub async fn read(package: &mut Package<'_>, part: &str) -> Result<Self, Error> {
        let (mut styles, mut id, mut traits, mut base) =
            (Self::default(), None, Traits::default(), None);
        package
            .walk(part, &["latentStyles", "tblStylePr"], |node| {
                match node {
                    Node::Open("style", element) => {
                        (id, traits, base) = (element.get("styleId"), Traits::default(), None);
                    }
                    Node::Open("name", element) => {
                        traits = Traits::named(&element.get("val").unwrap_or_default());
                    }
                    Node::Open("basedOn", element) => base = element.get("val"),
                    Node::Open(name, element) => traits.take(name, &element),
                    Node::Close("style") => {
                        styles.0.extend(id.take().map(|id| (id, (traits, base.take()))))
                    }
                    _ => {}
                }
                Ok(())
            })
            .await?;
        Ok(styles)
    }

    /// The traits of the style with this id. One that is not declared goes by its id.
    pub fn get(&self, id: &str) -> Traits {
        let bases = std::iter::successors(self.0.get(id), |(_, base)| self.0.get(base.as_ref()?));
        let all = bases.take(DEPTH).map(|style| style.0);
        all.reduce(Traits::over).unwrap_or_else(|| Traits::named(id))
    }
}
