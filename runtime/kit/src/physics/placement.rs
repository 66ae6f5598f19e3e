//! Where an element is on its canvas, as a body sees it: the place and angle of one point.

use footlight::prelude::*;

use crate::elements::size_of;

/// An element that stands for a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub element: Element,
    /// The point of the element's own space that is the body's position.
    pub center: Point,
}

impl Placement {
    /// An element that is placed by the middle of its box or, if it has none, by its 0,0.
    pub fn by_middle(cx: &Context, element: Element) -> Result<Self> {
        let size = size_of(cx, element)?;
        Ok(Self { element, center: Point::new(size.width / 2.0, size.height / 2.0) })
    }

    /// From the element's space to its parent's.
    pub fn matrix(&self, cx: &Context) -> Result<Matrix> {
        let corner = cx.position(self.element)?;
        Ok(self.own_matrix(cx)?.then(Matrix::translation(corner.x, corner.y)))
    }

    /// Its `RenderTransform`, about its `RenderTransformOrigin`.
    fn own_matrix(&self, cx: &Context) -> Result<Matrix> {
        let transform = cx.get(self.element, Element::RENDER_TRANSFORM)?;
        if transform == Transform::NONE {
            return Ok(Matrix::IDENTITY);
        }
        let origin = self.origin(cx)?;
        let to_origin = Matrix::translation(-origin.x, -origin.y);
        Ok(to_origin.then(cx.matrix_of(transform)?).then(Matrix::translation(origin.x, origin.y)))
    }

    fn origin(&self, cx: &Context) -> Result<Point> {
        let (size, share) = (size_of(cx, self.element)?, cx.get(self.element, Element::RENDER_TRANSFORM_ORIGIN)?);
        Ok(Point::new(size.width * share.x, size.height * share.y))
    }

    /// Moves and turns the element, so that its centre is at `position` of its parent.
    pub fn set(&self, cx: &mut Context, position: Point, degrees: f64) -> Result<()> {
        let mut matrix = self.own_matrix(cx)?;
        let turn = shortest_turn(angle_of(matrix), degrees);
        if turn.abs() > 1e-4 {
            let (transform, angle) = self.rotation(cx)?;
            cx.set(transform, angle, cx.get(transform, angle)? + turn)?;
            matrix = self.own_matrix(cx)?;
        }
        cx.set_position(self.element, Point::ZERO + (position - matrix.transform_point(self.center)))
    }

    /// The transform and property that turn the element. It is given a rotation, after its other transforms,
    /// if it has none.
    fn rotation(&self, cx: &mut Context) -> Result<(Object, Property<f64>)> {
        let transform = cx.get(self.element, Element::RENDER_TRANSFORM)?;
        let mut group = None;
        if let Some(object) = transform.object() {
            match cx.type_name(object)? {
                "RotateTransform" => return Ok((object, RotateTransform::ANGLE)),
                "CompositeTransform" => return Ok((object, CompositeTransform::ROTATION)),
                "TransformGroup" => group = Some(object),
                _ => {}
            }
        }
        if let Some(group) = group
            && let Value::List(parts) = cx.get_by_name(group, "Children")?
            && let Some(&part) = parts.iter().rfind(|&&part| cx.type_name(part).is_ok_and(|it| it == "RotateTransform"))
        {
            return Ok((part, RotateTransform::ANGLE));
        }
        let (rotation, pivot) = (cx.create(RotateTransform)?, self.center - self.origin(cx)?);
        cx.set(rotation, RotateTransform::CENTER_X, pivot.x)?;
        cx.set(rotation, RotateTransform::CENTER_Y, pivot.y)?;
        if transform == Transform::NONE {
            cx.set(self.element, Element::RENDER_TRANSFORM, rotation)?;
            return Ok((rotation, RotateTransform::ANGLE));
        }
        // The old transform may be shared with other elements, so it is wrapped and not changed.
        let (wrapper, old) = (cx.create(TransformGroup)?, transform.object());
        let old = old.map_or_else(|| cx.create(MatrixTransform), Ok)?;
        if let Some(matrix) = transform.value().to::<Matrix>() {
            cx.set(old, MatrixTransform::MATRIX, matrix)?;
        }
        cx.set(wrapper, TransformGroup::CHILDREN, vec![old, rotation])?;
        cx.set(self.element, Element::RENDER_TRANSFORM, wrapper)?;
        Ok((rotation, RotateTransform::ANGLE))
    }
}

/// How far a matrix turns what it moves. It goes by the upright, so that a sprite flipped left to right is not turned.
pub(crate) fn angle_of(matrix: Matrix) -> f64 {
    let [_, _, x, y, ..] = matrix.coefficients();
    Vector::new(y, -x).angle()
}

/// The turn from one angle to another, from -180 to 180 degrees.
pub(crate) fn shortest_turn(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}
