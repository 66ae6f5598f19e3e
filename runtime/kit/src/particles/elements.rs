//! An emitter's particles as elements, each of which one storyboard moves.

use std::rc::Rc;

use footlight::prelude::*;

use super::ParticleFactory;
use super::properties::Emission;

/// Sends out the particles of an emission. Each holds a clone of `alive` for as long as it lives.
pub(super) fn emit(cx: &mut Context, emission: &Emission, alive: &Rc<()>) -> Result<()> {
    let spray = &emission.spray;
    let mut factory = ParticleFactory::launcher(alive.clone())
        .life_span(spray.life_span)
        .gravity(spray.gravity)
        .drag(spray.drag)
        .opacity(spray.opacities[0], spray.opacities[1]);
    if spray.end_scale != 1.0 {
        factory = factory.scale(1.0, spray.end_scale);
    }
    let to_last_position = spray.last_position - spray.transform.transform_point(Point::ZERO);
    for younger in (0..spray.count).rev() {
        let particle = create(cx, emission)?;
        let life = tint(cx, emission, particle)?;
        let life = play_frames(emission, particle, life);

        let mut within = |width: f64| cx.random_range(-0.5..0.5) * width;
        let start = spray.transform.transform_point(Point::new(within(spray.area.width), within(spray.area.height)));
        let direction = Vector::from_angle(spray.angle + within(spray.spread), 1.0);
        let direction = spray.transform.transform_vector(direction).normalize();
        let velocity = direction * (spray.speed + within(2.0 * spray.speed_variation));
        if spray.spin != 0.0 {
            factory = factory.rotation(0.0, within(2.0 * spray.spin) * spray.life_span);
        }
        // How far back through the period it was born.
        let share = f64::from(younger) / f64::from(spray.count);
        let life = factory.launch(cx, particle, start + to_last_position * share, velocity, life)?;
        if share * spray.period > 0.0 {
            cx.seek(life, share * spray.period)?;
        }
    }
    Ok(())
}

fn create(cx: &mut Context, emission: &Emission) -> Result<Element> {
    let particle = match &emission.template {
        Some(template) => cx.spawn(template, emission.host)?,
        None => {
            let particle = if emission.frames.is_empty() { dot(cx)? } else { image(cx, emission)? };
            cx.set(particle, Element::WIDTH, emission.spray.size.width)?;
            cx.set(particle, Element::HEIGHT, emission.spray.size.height)?;
            cx.add(emission.host, particle)?;
            particle
        }
    };
    cx.set(particle, Element::IS_HIT_TEST_VISIBLE, false)?;
    cx.set(particle, Panel::Z_INDEX, emission.z_index)?;
    if emission.blend_mode != BlendMode::Normal {
        cx.set(particle, Element::BLEND_MODE, emission.blend_mode)?;
    }
    Ok(particle)
}

fn dot(cx: &mut Context) -> Result<Element> {
    let dot = cx.create(Ellipse)?;
    cx.set(dot, Shape::FILL, Color::WHITE).map(|()| dot)
}

fn image(cx: &mut Context, emission: &Emission) -> Result<Element> {
    let image = cx.create(Image)?;
    cx.set(image, Image::SOURCE, emission.source.clone())?;
    cx.set(image, RenderOptions::BITMAP_SCALING_MODE, emission.scaling_mode).map(|()| image)
}

fn play_frames(emission: &Emission, particle: Element, life: Storyboard) -> Storyboard {
    if emission.template.is_some() || emission.frames.len() < 2 {
        return life;
    }
    // Just short of the count, which would be the first frame again.
    let last = emission.frames.len() as f64 - 1e-3;
    life.animate(particle, Image::FRAME, Tween::to(last).from(0.0).secs(emission.spray.life_span))
}

/// Colours a particle, and returns the storyboard that changes its colour.
fn tint(cx: &mut Context, emission: &Emission, particle: Element) -> Result<Storyboard> {
    let [start, end] = emission.colors;
    if start.is_none() && end.is_none() {
        return Ok(Storyboard::new());
    }
    let start = start.unwrap_or(Color::WHITE);
    let paint = match ["Image", "TextBlock", "Shape"].map(|name| cx.is_a(particle, name)) {
        [true, ..] => None,
        [_, true, _] => Some(TextBlock::FOREGROUND),
        [.., true] => Some(Shape::FILL),
        _ => Some(Panel::BACKGROUND),
    };
    let (painted, color) = match paint {
        None => (particle.into(), Image::TINT),
        Some(paint) if end.is_none() => return cx.set(particle, paint, start).map(|()| Storyboard::new()),
        Some(paint) => {
            let brush = cx.create(SolidColorBrush)?;
            cx.set(particle, paint, brush)?;
            (brush, SolidColorBrush::COLOR)
        }
    };
    cx.set(painted, color, start)?;
    Ok(end.into_iter().fold(Storyboard::new(), |life, end| {
        life.animate(painted, color, Tween::to(end).secs(emission.spray.life_span))
    }))
}
