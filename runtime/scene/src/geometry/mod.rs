//! Geometry and transform objects, read into paths and matrices.

mod figures;
mod fit;
mod transforms;

pub(crate) use self::figures::{Figures, corner_radii, ellipse, figures, plain_rectangle, rounded_rectangle};
pub(crate) use self::fit::{Extent, finite, insets, stretch_factors};
pub(crate) use self::transforms::{Homography, is_upright, max_scale, projection, transform_matrix, unit_to};
