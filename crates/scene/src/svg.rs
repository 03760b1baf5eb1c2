//! Shapes as SVG elements. The page builds its DOM from the same elements that files are written from.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::fmt::{self, Write};

use crate::{
    Point, Rect, Scene, Shape, Sprite,
    paint::{Paint, Shading},
    shape::{Form, Segment},
};

/// User units to a piece. Browsers lay out text badly at font sizes below 1.
const UNIT: f32 = 100.0;

/// What every shape inherits.
pub(crate) const INHERITED: [(&str, &str); 6] = [
    ("fill", "none"),
    ("stroke-linecap", "round"),
    ("stroke-linejoin", "round"),
    ("text-anchor", "middle"),
    ("font-weight", "700"),
    ("font-family", "ui-rounded, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub(crate) fn new(tag: &'static str, attributes: Vec<(&'static str, String)>) -> Self {
        Self { tag, attributes, ..Self::default() }
    }

    pub(crate) fn holding(self, children: impl IntoIterator<Item = Self>) -> Self {
        Self { children: children.into_iter().collect(), ..self }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", Escaped(value))?;
        }
        if self.text.is_empty() && self.children.is_empty() {
            return f.write_str("/>");
        }
        write!(f, ">{}", Escaped(&self.text))?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.tag)
    }
}

/// Text that is safe between tags and in a double-quoted attribute, in SVG or HTML.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            _ => f.write_char(c),
        })
    }
}

/// A number to three decimals, which is finer than any screen shows.
fn rounded(number: f32) -> f64 {
    // Adding zero turns -0 into 0.
    libm::round(f64::from(number) * 1000.0) / 1000.0 + 0.0
}

/// A length in user units, to the nearest quarter.
fn units(length: f32) -> f64 {
    rounded(libm::roundf(length * UNIT * 4.0) / 4.0)
}

fn pair(at: Point) -> String {
    format!("{} {}", units(at.x), units(at.y))
}

/// An empty group for a scene's sprites, with the attributes that they all inherit.
pub fn outer_group() -> Element {
    Element::new("g", INHERITED.map(|(name, value)| (name, value.into())).into())
}

pub fn view_box(view: Rect) -> String {
    format!(
        "{} {} {} {}",
        units(view.left),
        units(view.top),
        units(view.width()),
        units(view.height())
    )
}

impl Scene {
    /// A picture to put in a page, which has to give it a name.
    pub fn element(&self) -> Element {
        let attributes = vec![
            ("class", "picture".into()),
            ("viewBox", view_box(self.view)),
            ("aria-hidden", "true".into()),
        ];
        let sprites = outer_group().holding(self.sprites.iter().map(Sprite::element));
        Element::new("svg", attributes).holding([definitions(), sprites])
    }
}

impl Sprite {
    /// The `transform` of the whole sprite.
    pub fn placement(&self) -> String {
        let scale = if self.scale == 1.0 {
            String::new()
        } else {
            format!(" scale({})", rounded(self.scale))
        };
        format!("translate({}){scale}", pair(self.at))
    }

    /// The `transform` of its body, if that is turned.
    pub fn rotation(&self) -> Option<String> {
        (self.angle != 0.0).then(|| format!("rotate({})", rounded(self.angle)))
    }

    /// Its `opacity`, if it is see-through.
    pub fn fading(&self) -> Option<String> {
        (self.opacity < 1.0).then(|| rounded(self.opacity).to_string())
    }

    pub(crate) fn element(&self) -> Element {
        let body = Element::new(
            "g",
            Vec::from_iter(self.rotation().map(|rotation| ("transform", rotation))),
        );
        let body = body.holding(self.body.iter().map(Shape::element));
        let mut attributes = vec![("transform", self.placement())];
        attributes.extend(self.fading().map(|opacity| ("opacity", opacity)));
        Element::new("g", attributes)
            .holding([body].into_iter().chain(self.label.iter().map(Shape::element)))
    }
}

impl Shape {
    pub fn element(&self) -> Element {
        let mut element = self.form.element();
        element.attributes.extend(paint(self.fill).map(|fill| ("fill", fill)));
        if let Some(stroke) = paint(self.stroke) {
            element.attributes.extend([
                ("stroke", stroke),
                ("stroke-width", units(self.stroke_width).to_string()),
            ]);
        }
        if self.is_dashed {
            element.attributes.push(("stroke-dasharray", pair(Point { x: 0.12, y: 0.17 })));
        }
        if self.opacity < 1.0 {
            // With one paint these look the same as `opacity`, and spare a browser a layer.
            let name = match (self.fill, self.stroke) {
                (_, Paint::None) => "fill-opacity",
                (Paint::None, _) => "stroke-opacity",
                _ => "opacity",
            };
            element.attributes.push((name, rounded(self.opacity).to_string()));
        }
        element
    }
}

impl Form {
    fn element(&self) -> Element {
        let measured = |tag, lengths: &[(&'static str, f32)]| {
            Element::new(
                tag,
                lengths.iter().map(|&(name, length)| (name, units(length).to_string())).collect(),
            )
        };
        match *self {
            Self::Rect { rect, corner } => {
                let (width, height) = (rect.width(), rect.height());
                measured(
                    "rect",
                    &[
                        ("x", rect.left),
                        ("y", rect.top),
                        ("width", width),
                        ("height", height),
                        ("rx", corner),
                    ],
                )
            }
            Self::Ellipse { centre, radii } => measured(
                "ellipse",
                &[("cx", centre.x), ("cy", centre.y), ("rx", radii.x), ("ry", radii.y)],
            ),
            Self::Path(ref segments) => {
                Element::new("path", vec![("d", segments.iter().map(segment).collect())])
            }
            Self::Text { centre, size, angle, ref text } => {
                // Renderers disagree on `dominant-baseline`, so centre digits by their usual height.
                let mut element = measured(
                    "text",
                    &[("x", centre.x), ("y", centre.y + 0.355 * size), ("font-size", size)],
                );
                if angle != 0.0 {
                    element.attributes.push((
                        "transform",
                        format!("rotate({} {})", rounded(angle), pair(centre)),
                    ));
                }
                Element { text: text.clone(), ..element }
            }
        }
    }
}

fn segment(segment: &Segment) -> String {
    match *segment {
        Segment::Jump(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Arc { to, radius } => format!("A{0} {0} 0 0 1 {1}", units(radius), pair(to)),
        Segment::Close => "Z".into(),
    }
}

fn paint(paint: Paint) -> Option<String> {
    match paint {
        Paint::None => None,
        Paint::Rgb(colour) => Some(format!("#{colour:06x}")),
        Paint::Ink => Some("currentColor".into()),
        Paint::Shading(shading) => Some(format!("url(#{})", shading_id(shading))),
    }
}

fn shading_id(shading: Shading) -> String {
    format!("permuzzle-shading-{}", shading as u8)
}

/// The gradients that shapes refer to. They are the same in every picture, so pictures on one
/// page may share ids.
pub fn definitions() -> Element {
    // A stop is an offset and a tone, from -1 for black through clear to 1 for white.
    let gradient = |shading, tag, geometry: &[(&'static str, &str)], stops: &[(f32, f32)]| {
        let geometry = geometry.iter().map(|&(name, value)| (name, value.into()));
        let stops = stops.iter().map(|&(offset, tone)| {
            let colour = if tone.is_sign_negative() { "#000" } else { "#fff" };
            let (offset, opacity) = (rounded(offset).to_string(), rounded(tone.abs()).to_string());
            Element::new(
                "stop",
                vec![("offset", offset), ("stop-color", colour.into()), ("stop-opacity", opacity)],
            )
        });
        Element::new(tag, geometry.chain([("id", shading_id(shading))]).collect()).holding(stops)
    };
    let (linear, radial, downward) =
        ("linearGradient", "radialGradient", [("x2", "0"), ("y2", "1")]);
    let cylinder = [
        (0.0, -0.2),
        (0.22, -0.0),
        (0.22, 0.0),
        (0.5, 0.16),
        (0.78, 0.0),
        (0.78, -0.0),
        (1.0, -0.2),
    ];
    let sphere = [(0.0, 0.7), (0.2, 0.28), (0.52, 0.0), (0.52, -0.0), (1.0, -0.34)];
    Element::new("defs", Vec::new()).holding([
        gradient(Shading::Sphere, radial, &[("cx", "0.36"), ("cy", "0.28"), ("r", "0.8")], &sphere),
        gradient(
            Shading::Slab,
            linear,
            &downward,
            &[(0.0, 0.2), (0.5, 0.0), (0.5, -0.0), (1.0, -0.13)],
        ),
        gradient(Shading::Rod, linear, &downward, &cylinder),
        gradient(Shading::Spine, linear, &[], &cylinder),
        gradient(Shading::Shadow, radial, &[], &[(0.0, -0.34), (0.6, -0.18), (1.0, -0.0)]),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_short_and_exact() {
        let written =
            [0.0, -0.0004, 2.0, -0.5, 1.05, 12.3456].map(|number| rounded(number).to_string());
        assert_eq!(written, ["0", "0", "2", "-0.5", "1.05", "12.346"]);
    }

    #[test]
    fn text_stays_text() {
        let element =
            Element { text: "<a&b>".into(), ..Element::new("text", vec![("id", "\"><".into())]) };
        assert_eq!(element.to_string(), "<text id=\"&quot;&gt;&lt;\">&lt;a&amp;b&gt;</text>");
    }
}
