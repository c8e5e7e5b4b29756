//! Tiled's XML: `.tmx`, `.tsx` and `.tx`.

use roxmltree::Node;

use super::model::{Chunk, Corner, Data, Layer, Map, Object, Property, Template, Text, Tile, Tileset};
use crate::source::{Diagnostic, Source};

const DEEPEST_GROUP: usize = 60;

/// A part of a map that can be a file of its own.
pub trait Element: Sized {
    const TAG: &str;

    fn read(node: Node, source: &Source) -> Result<Self, Diagnostic>;
}

fn children<'a, 'b>(node: Node<'a, 'b>, tag: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn each<T: Element>(node: Node, source: &Source) -> Result<Vec<T>, Diagnostic> {
    children(node, T::TAG).map(|child| T::read(child, source)).collect()
}

fn text(node: Node, attribute: &str) -> Option<String> {
    node.attribute(attribute).map(str::to_owned)
}

/// For what only a map's art needs, so that a fault in it does not keep the map from being read.
fn any_number(node: Node, attribute: &str) -> Option<f64> {
    node.attribute(attribute)?.trim().parse().ok()
}

fn properties(node: Node) -> Vec<Property> {
    let listed = children(node, "properties").flat_map(|list| children(list, "property"));
    let read = |property: Node| {
        // A value of several lines is the element's text, and one of a class has members instead.
        let members = properties(property).into_iter().map(|member| (member.name, member.value));
        let value = property.attribute("value").or(property.text()).unwrap_or_default();
        let value = match property.attribute("type") {
            Some("class") => members.collect(),
            Some("bool" | "int" | "float") => value.parse().unwrap_or_else(|_| value.into()),
            _ => value.into(),
        };
        Property { name: text(property, "name").unwrap_or_default(), value }
    };
    if is_too_deep(node) { Vec::new() } else { listed.map(read).collect() }
}

fn is_too_deep(node: Node) -> bool {
    node.ancestors().nth(DEEPEST_GROUP).is_some()
}

impl Element for Map {
    const TAG: &str = "map";

    fn read(node: Node, source: &Source) -> Result<Self, Diagnostic> {
        Ok(Self {
            orientation: text(node, "orientation").or(Some("orthogonal".to_owned())),
            width: source.number(node, "width")?.unwrap_or_default(),
            height: source.number(node, "height")?.unwrap_or_default(),
            tilewidth: source.number(node, "tilewidth")?.unwrap_or_default(),
            tileheight: source.number(node, "tileheight")?.unwrap_or_default(),
            infinite: node.attribute("infinite") == Some("1"),
            tilesets: each(node, source)?,
            layers: layers(node, source)?,
        })
    }
}

fn layers(parent: Node, source: &Source) -> Result<Vec<Layer>, Diagnostic> {
    let is_layer =
        |node: &Node| matches!(node.tag_name().name(), "layer" | "objectgroup" | "imagelayer" | "group");
    parent.children().filter(is_layer).map(|node| layer(node, source)).collect()
}

fn layer(node: Node, source: &Source) -> Result<Layer, Diagnostic> {
    if is_too_deep(node) {
        return Err(source.error_in(node, format!("groups are past the limit of {DEEPEST_GROUP} deep")));
    }
    let mut layer = Layer {
        name: text(node, "name").unwrap_or_default(),
        class: text(node, "class").unwrap_or_default(),
        properties: properties(node),
        offsetx: source.number(node, "offsetx")?.unwrap_or_default(),
        offsety: source.number(node, "offsety")?.unwrap_or_default(),
        x: source.number(node, "x")?.unwrap_or_default(),
        y: source.number(node, "y")?.unwrap_or_default(),
        image: children(node, "image").next().and_then(|image| text(image, "source")),
        visible: any_number(node, "visible").map(|visible| visible != 0.0),
        opacity: any_number(node, "opacity"),
        width: source.number(node, "width")?.unwrap_or_default(),
        height: source.number(node, "height")?.unwrap_or_default(),
        objects: each(node, source)?,
        layers: layers(node, source)?,
        ..Layer::default()
    };
    let Some(holder) = children(node, "data").next() else { return Ok(layer) };
    let encoding = holder.attribute("encoding");
    let chunk = |node| {
        Ok(Chunk {
            x: source.number(node, "x")?.unwrap_or_default(),
            y: source.number(node, "y")?.unwrap_or_default(),
            width: source.number(node, "width")?.unwrap_or_default(),
            height: source.number(node, "height")?.unwrap_or_default(),
            data: data(node, encoding, source)?,
        })
    };
    layer.compression = text(holder, "compression").unwrap_or_default();
    if node.document().root_element().attribute("infinite") == Some("1") {
        layer.chunks = Some(children(holder, "chunk").map(chunk).collect::<Result<_, Diagnostic>>()?);
    } else {
        layer.data = Some(data(holder, encoding, source)?);
    }
    Ok(layer)
}

fn data(node: Node, encoding: Option<&str>, source: &Source) -> Result<Data, Diagnostic> {
    let text = node.text().unwrap_or_default().trim();
    let gids: Result<_, _> = match encoding {
        Some("base64") => return Ok(Data::Base64(text.to_owned())),
        Some("csv") => {
            let not_a_tile = |_| source.error_in(node, "this data holds something other than tiles' numbers");
            text.split_terminator(',').map(|gid| gid.trim().parse().map_err(not_a_tile)).collect()
        }
        Some(other) => Err(source.error_in(node, format!("the encoding `{other}` is not one of Tiled's"))),
        None => {
            children(node, "tile").map(|tile| Ok(source.number(tile, "gid")?.unwrap_or_default())).collect()
        }
    };
    gids.map(Data::Gids)
}

impl Element for Tileset {
    const TAG: &str = "tileset";

    fn read(node: Node, source: &Source) -> Result<Self, Diagnostic> {
        let mut tileoffset = Corner::default();
        if let Some(offset) = children(node, "tileoffset").next() {
            tileoffset.x = source.number(offset, "x")?.unwrap_or_default();
            tileoffset.y = source.number(offset, "y")?.unwrap_or_default();
        }
        let image = children(node, "image").next();
        Ok(Self {
            image: image.and_then(|image| text(image, "source")),
            transparentcolor: image.and_then(|image| text(image, "trans")),
            margin: any_number(node, "margin").unwrap_or_default(),
            spacing: any_number(node, "spacing").unwrap_or_default(),
            firstgid: source.number(node, "firstgid")?.unwrap_or_default(),
            source: text(node, "source"),
            name: text(node, "name").unwrap_or_default(),
            tilewidth: source.number(node, "tilewidth")?.unwrap_or_default(),
            tileheight: source.number(node, "tileheight")?.unwrap_or_default(),
            tilerendersize: text(node, "tilerendersize").unwrap_or_default(),
            tileoffset,
            objectalignment: text(node, "objectalignment").unwrap_or_default(),
            tiles: each(node, source)?,
            ..Self::default()
        })
    }
}

impl Element for Tile {
    const TAG: &str = "tile";

    fn read(node: Node, source: &Source) -> Result<Self, Diagnostic> {
        let image = children(node, "image").next();
        let of_image = |side| image.map_or(Ok(None), |image| source.number(image, side));
        Ok(Self {
            id: source.number(node, "id")?.unwrap_or_default(),
            class: text(node, "class").unwrap_or_default(),
            r#type: text(node, "type").unwrap_or_default(),
            properties: properties(node),
            image: image.map(|image| text(image, "source").unwrap_or_default()),
            imagewidth: of_image("width")?,
            imageheight: of_image("height")?,
            x: any_number(node, "x").unwrap_or_default(),
            y: any_number(node, "y").unwrap_or_default(),
            width: source.number(node, "width")?,
            height: source.number(node, "height")?,
            objectgroup: layers(node, source)?.pop().map(Box::new),
        })
    }
}

impl Element for Object {
    const TAG: &str = "object";

    fn read(node: Node, source: &Source) -> Result<Self, Diagnostic> {
        let corners = |tag| {
            let read = |shape: Node| {
                let corner = |pair: &str| {
                    let (x, y) = pair.split_once(',')?;
                    Some(Corner { x: x.parse().ok()?, y: y.parse().ok()? })
                };
                let corners: Option<_> =
                    shape.attribute("points").unwrap_or_default().split_whitespace().map(corner).collect();
                corners.ok_or_else(|| source.error_in(shape, "these `points` are not pairs of numbers"))
            };
            children(node, tag).next().map(read).transpose()
        };
        Ok(Self {
            template: text(node, "template"),
            name: text(node, "name"),
            class: text(node, "class"),
            r#type: text(node, "type"),
            x: source.number(node, "x")?.unwrap_or_default(),
            y: source.number(node, "y")?.unwrap_or_default(),
            width: source.number(node, "width")?,
            height: source.number(node, "height")?,
            rotation: source.number(node, "rotation")?,
            gid: source.number(node, "gid")?,
            ellipse: children(node, "ellipse").next().is_some(),
            polygon: corners("polygon")?,
            polyline: corners("polyline")?,
            text: children(node, "text")
                .next()
                .map(|words| Text { text: words.text().unwrap_or_default().to_owned() }),
            properties: properties(node),
        })
    }
}

impl Element for Template {
    const TAG: &str = "template";

    fn read(node: Node, source: &Source) -> Result<Self, Diagnostic> {
        let object =
            each(node, source)?.pop().ok_or_else(|| source.error_in(node, "this template has no object"))?;
        Ok(Self { tileset: each(node, source)?.pop(), object })
    }
}
