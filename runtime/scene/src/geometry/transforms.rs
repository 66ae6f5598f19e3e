//! Transform objects as matrices, and perspective.

use footlight_markup::{Matrix, Size};
use glam::{DMat3, DVec3};
use kurbo::{Affine, Point, Rect, Vec2};

use footlight_display::Bounds;

use crate::model::builtins::*;
use crate::model::{Budget, Model, ObjectId, Property, Value};

/// How far the eye is from a `PlaneProjection`, in pixels.
const EYE_DISTANCE: f64 = 999.0;

fn affine(matrix: Matrix) -> Affine {
    Affine::new(matrix.coefficients())
}

/// The larger of the lengths that a matrix gives the two axes.
#[inline]
pub(crate) fn max_scale(matrix: Affine) -> f64 {
    let [a, b, c, d, ..] = matrix.as_coeffs();
    (a * a + b * b).max(c * c + d * d).sqrt()
}

/// Whether a matrix takes upright rectangles to upright rectangles.
pub(crate) fn is_upright(matrix: Affine) -> bool {
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| matrix.as_coeffs()[at].abs());
    b + c <= 1e-7 * (a + d) || a + d <= 1e-7 * (b + c)
}

/// The matrix of a transform property's value.
pub(crate) fn transform_matrix(model: &Model, value: &Value) -> Affine {
    match value {
        Value::Matrix(matrix) => affine(**matrix),
        _ => model.live(value).next().map_or(Affine::IDENTITY, |id| transform(model, id, &Budget::new(0))),
    }
}

fn transform(model: &Model, id: ObjectId, budget: &Budget) -> Affine {
    let number = |property: Property<f64>| model.read(id, property);
    let scale = || Affine::scale_non_uniform(number(ScaleTransform::SCALE_X), number(ScaleTransform::SCALE_Y));
    let skew = |x, y| Affine::skew(number(x).to_radians().tan(), number(y).to_radians().tan());
    let centred = |matrix: Affine| {
        let center = Vec2::new(number(RotateTransform::CENTER_X), number(RotateTransform::CENTER_Y));
        matrix.pre_translate(-center).then_translate(center)
    };
    match model.store[id].ty {
        RotateTransform::ID => centred(Affine::rotate(number(RotateTransform::ANGLE).to_radians())),
        TranslateTransform::ID => Affine::translate((number(TranslateTransform::X), number(TranslateTransform::Y))),
        ScaleTransform::ID => centred(scale()),
        SkewTransform::ID => centred(skew(SkewTransform::ANGLE_X, SkewTransform::ANGLE_Y)),
        MatrixTransform::ID => affine(model.read(id, MatrixTransform::MATRIX)),
        CompositeTransform::ID => {
            let skew = skew(CompositeTransform::SKEW_X, CompositeTransform::SKEW_Y);
            let shift = Vec2::new(number(CompositeTransform::TRANSLATE_X), number(CompositeTransform::TRANSLATE_Y));
            centred(Affine::rotate(number(CompositeTransform::ROTATION).to_radians()) * skew * scale())
                .then_translate(shift)
        }
        _ => {
            let children = model.read_objects(id, TransformGroup::CHILDREN);
            children
                .map_while(|child| budget.visit(|| transform(model, child, budget)))
                .fold(Affine::IDENTITY, |all, next| next * all)
        }
    }
}

/// What a `PlaneProjection` does to an element of this size, unless that is nothing.
pub(crate) fn projection(model: &Model, id: ObjectId, size: Size) -> Option<Homography> {
    type P = PlaneProjection;
    let vector = |properties: [_; 3]| DVec3::from(properties.map(|property| model.read::<f64>(id, property)));
    let angles = vector([P::ROTATION_X, P::ROTATION_Y, P::ROTATION_Z]).map(|degrees| -degrees.to_radians());
    let local = vector([P::LOCAL_OFFSET_X, P::LOCAL_OFFSET_Y, P::LOCAL_OFFSET_Z]);
    let global = vector([P::GLOBAL_OFFSET_X, P::GLOBAL_OFFSET_Y, P::GLOBAL_OFFSET_Z]);
    if [angles, local, global] == [DVec3::ZERO; 3] {
        return None;
    }
    let extent = DVec3::new(size.width, size.height, 1.0);
    let pivot = vector([P::CENTER_OF_ROTATION_X, P::CENTER_OF_ROTATION_Y, P::CENTER_OF_ROTATION_Z]) * extent;
    let eye = DVec3::new(size.width / 2.0, size.height / 2.0, 0.0);
    let turn = DMat3::from_rotation_z(angles.z) * DMat3::from_rotation_y(angles.y) * DMat3::from_rotation_x(angles.x);
    // Columns for the element's x, y and origin in space, with z towards the eye.
    let space = DMat3::from_cols(turn.x_axis, turn.y_axis, turn * (local - pivot) + pivot + global - eye);
    let mut view = DMat3::from_diagonal(DVec3::new(1.0, 1.0, -1.0 / EYE_DISTANCE)) * space;
    view.z_axis.z += 1.0;
    Some(Homography::from(Affine::translate((eye.x, eye.y))).after(Homography(view)))
}

/// A perspective transform of the plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Homography(DMat3);

impl Homography {
    /// What is nearer to the eye than this share of its distance is not drawn.
    const NEAR: f64 = 1e-3;

    pub fn after(self, first: Self) -> Self {
        Self(self.0 * first.0)
    }

    pub fn inverse(self) -> Option<Self> {
        let determinant = self.0.determinant();
        (determinant.is_finite() && determinant.abs() > 1e-30).then(|| Self(self.0.inverse()))
    }

    /// Where a point goes, unless that is behind the eye.
    pub fn apply(self, point: Point) -> Option<Point> {
        let DVec3 { x, y, z } = self.0 * DVec3::new(point.x, point.y, 1.0);
        (z > Self::NEAR).then(|| Point::new(x / z, y / z))
    }

    /// A box that holds the image of `bounds`.
    pub fn bounds(self, bounds: Bounds) -> Bounds {
        let Rect { x0, y0, x1, y1 } = bounds.rect();
        let image = |corner: (f64, f64)| match self.apply(corner.into()) {
            Some(point) => Rect::from_points(point, point).into(),
            None => Bounds::from(Rect::new(f64::MIN, f64::MIN, f64::MAX, f64::MAX)),
        };
        let corners = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].into_iter().filter(|_| !bounds.is_empty());
        corners.map(image).fold(Bounds::EMPTY, Bounds::union)
    }

    /// The rows that give x, y and the divisor from `(x, y, 1)`.
    pub fn rows(self) -> [[f32; 3]; 3] {
        self.0.transpose().as_mat3().to_cols_array_2d()
    }
}

impl From<Affine> for Homography {
    fn from(affine: Affine) -> Self {
        let [a, b, c, d, x, y] = affine.as_coeffs();
        Self(DMat3::from_cols_array(&[a, b, 0.0, c, d, 0.0, x, y, 1.0]))
    }
}

/// The matrix from the unit square to `rect`.
pub(crate) fn unit_to(rect: Rect) -> Affine {
    Affine::new([rect.width(), 0.0, 0.0, rect.height(), rect.x0, rect.y0])
}
