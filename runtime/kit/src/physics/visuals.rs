//! What shows a body: an element that is bound to it, or a visual from a skin.

use footlight::prelude::*;

use super::placement::Placement;
use super::{BodyId, Physics, units};

pub(super) struct Visual {
    shown_by: ShownBy,
    /// The position and angle that it shows.
    pose: Option<(Point, f64)>,
}

#[derive(Clone, Copy)]
enum ShownBy {
    Element(Element),
    Entity(Object),
}

impl Visual {
    pub fn invalidate(&mut self) {
        self.pose = None;
    }

    fn object(&self) -> Object {
        match self.shown_by {
            ShownBy::Element(element) => element.into(),
            ShownBy::Entity(entity) => entity,
        }
    }
}

/// What a body shows to a skin.
#[derive(serde::Serialize)]
struct Fields {
    curr: Point,
    center: Point,
    center_offset: Point,
    diameter: f64,
    width: f64,
    height: f64,
    length: f64,
    angle: f64,
    p1: Point,
    p2: Point,
}

/// # Visuals
impl Physics {
    /// Has [`show`](Self::show) keep an element of a canvas on a body. One with a size has its middle there,
    /// and any other its 0,0. Removing the element removes the body.
    pub fn bind(&mut self, body: BodyId, element: Element) -> Result<()> {
        self.body(body)?;
        self.visuals.insert(body, Visual { shown_by: ShownBy::Element(element), pose: None });
        Ok(())
    }

    /// Spawns a skin's `<Visual Type="look">` for a body, and returns the entity whose fields [`show`](Self::show)
    /// keeps up to date. Removing the entity removes the visual and the body.
    ///
    /// | Field | Is |
    /// |---|---|
    /// | `Curr`, `Center` | Its position |
    /// | `Width`, `Height`, `Diameter` | The size of its outline, unturned, and the greater of the two |
    /// | `CenterOffset` | From its position to the top left corner of that. For a line, to the world's 0,0. |
    /// | `Angle` | How it is turned. For a line, its direction. |
    /// | `P1`, `P2`, `Length` | A line's ends in the world, and their distance |
    pub fn dress(
        &mut self,
        cx: &mut Context,
        body: BodyId,
        skin: Object,
        look: &str,
        parent: Element,
    ) -> Result<Object> {
        let pose = (self.position(body)?, self.angle(body)?);
        let entity = cx.spawn_entity(skin, look, parent, &self.fields(body, pose)?)?;
        self.visuals.insert(body, Visual { shown_by: ShownBy::Entity(entity), pose: Some(pose) });
        Ok(entity)
    }

    /// Moves what shows the bodies. Call it from [`Game::rendering`].
    pub fn show(&mut self, cx: &mut Context) -> Result<()> {
        let orphans: Vec<_> = self.visuals.extract_if(.., |_, visual| !cx.exists(visual.object())).collect();
        for (body, _) in orphans {
            self.remove(body);
        }
        let mut visuals = std::mem::take(&mut self.visuals);
        let shown = visuals.iter_mut().try_for_each(|(&body, visual)| {
            let pose = self.pose_at(body, cx.frame().interpolation())?;
            match visual.shown_by {
                _ if visual.pose.replace(pose) == Some(pose) => Ok(()),
                ShownBy::Element(element) => Placement::by_middle(cx, element)?.set(cx, pose.0, pose.1),
                ShownBy::Entity(entity) => cx.publish(entity, &self.fields(body, pose)?),
            }
        });
        self.visuals = visuals;
        shown
    }

    fn fields(&self, body: BodyId, (center, angle): (Point, f64)) -> Result<Fields> {
        let shape = self.shape(body)?;
        let bounds = shape.compute_local_aabb();
        let size = units::to_vector(bounds.extents());
        let ends =
            shape.as_segment().map(|line| [line.a, line.b].map(|end| center + units::to_vector(end).rotate(angle)));
        let [p1, p2] = ends.unwrap_or([center; 2]);
        Ok(Fields {
            curr: center,
            center,
            // A skin may move a line by `Center` and `CenterOffset`, as it does the rest, or use its ends as they are.
            center_offset: if ends.is_some() { Point::new(-center.x, -center.y) } else { units::to_point(bounds.mins) },
            diameter: size.x.max(size.y),
            width: size.x,
            height: size.y,
            length: p1.distance(p2),
            angle: if ends.is_some() { (p2 - p1).angle() } else { angle },
            p1,
            p2,
        })
    }
}
