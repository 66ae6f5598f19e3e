//! The filters that XAML has effects for: blurs and drop shadows.

use footlight::Color;
use resvg::usvg::Group;
use resvg::usvg::filtra_types::{self, ColorMatrix, CompositeOperator, Input, Primitive};

use super::Writer;
use super::brushes::color_text;
use super::markup::{Tag, number};

/// An effect's radius is this many standard deviations.
const DEVIATIONS: f32 = 3.0;

type Step = filtra_types::Node<Group>;

/// A blur, which is a shadow if it has a colour.
#[derive(Default)]
struct Blur {
    deviation: [f32; 2],
    offset: [f32; 2],
    color: Option<filtra_types::Color>,
}

impl Writer {
    pub(super) fn set_effect(&mut self, tag: &mut Tag, group: &Group) {
        let blur = match group.filters() {
            [] => return,
            [only] => as_blur(only.nodes()),
            _ => None,
        };
        let Some(Blur { deviation: [across, down], offset: [x, y], color }) = blur else {
            return self.warn("a filter is left out: only a blur or one drop shadow is converted");
        };
        if across != down {
            self.warn("a blur is the same across and down");
        }
        let radius = number(DEVIATIONS * (across + down) / 2.0);
        let Some(color) = color else {
            return tag.set_element("Effect", Tag::new("BlurEffect").with("Radius", radius));
        };
        let [r, g, b] = [color.r, color.g, color.b].map(|channel| (channel * 255.0).round() as u8);
        let mut shadow = Tag::new("DropShadowEffect").with("Color", color_text(Color::rgb(r, g, b)));
        shadow.set_number("Opacity", color.a, 1.0);
        shadow.set("BlurRadius", radius);
        shadow.set("ShadowDepth", number(x.hypot(y)));
        shadow.set("Direction", number((-y).atan2(x).to_degrees().rem_euclid(360.0)));
        tag.set_element("Effect", shadow);
    }
}

/// Reads one step, or the chain of them that Inkscape, Illustrator and Figma write for a blur or a shadow.
fn as_blur(steps: &[Step]) -> Option<Blur> {
    if let [Step { primitive: Primitive::DropShadow(it), .. }] = steps {
        let color = Some(it.color.with_opacity(it.opacity));
        return Some(Blur { deviation: [it.std_dev_x, it.std_dev_y], offset: [it.dx, it.dy], color });
    }
    let mut blur = Blur::default();
    let mut blur_count = 0;
    let mut offset_count = 0;
    for step in steps {
        match &step.primitive {
            Primitive::GaussianBlur(it) => {
                blur.deviation = [it.std_dev_x, it.std_dev_y];
                blur_count += 1;
            }
            Primitive::Offset(it) => {
                blur.offset = [it.dx, it.dy];
                offset_count += 1;
            }
            Primitive::Flood(it) if it.opacity > 0.0 => blur.color = Some(it.color.with_opacity(it.opacity)),
            // A matrix that takes no colour from its input paints that input's alpha in one colour.
            Primitive::ColorMatrix(ColorMatrix::Matrix(m))
                if [0, 5, 10].iter().all(|&row| m[row..row + 4] == [0.0; 4]) =>
            {
                blur.color = Some(filtra_types::Color::new(m[4], m[9], m[14], m[18].min(1.0)));
            }
            Primitive::Composite(it) if !matches!(it.operator, CompositeOperator::Arithmetic { .. }) => {}
            Primitive::Flood(_) | Primitive::Blend(_) | Primitive::Merge(_) => {}
            _ => return None,
        }
    }
    let last = steps.last().filter(|_| blur_count <= 1 && offset_count <= 1)?;
    let is_under_source = match last.primitive {
        Primitive::Merge(_) => last.inputs.len() > 1 && last.inputs.last() == Some(&Input::SourceGraphic),
        Primitive::Blend(_) | Primitive::Composite(_) => last.inputs.first() == Some(&Input::SourceGraphic),
        _ => false,
    };
    let reads_alpha = steps.iter().any(|step| step.inputs.contains(&Input::SourceAlpha));
    if is_under_source && blur_count + offset_count > 0 {
        blur.color = Some(blur.color.or(reads_alpha.then_some(filtra_types::Color::BLACK))?);
        return Some(blur);
    }
    let is_plain = matches!(last.primitive, Primitive::GaussianBlur(_)) && !reads_alpha && offset_count == 0;
    (is_plain && blur.color.is_none()).then_some(blur)
}
