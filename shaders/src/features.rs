//! The numbers that the renderer and the WGSL agree on.

use std::ops::{BitOr, BitOrAssign};

/// How many texels a row of a data texture holds.
pub const TABLE_WIDTH: u32 = 2048;
/// How many texels a style takes. `wgsl/tables.wgsl` lists them.
pub const STYLE_TEXELS: usize = 11;

/// What the items of one draw need from the shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(u32);

impl Features {
    /// Nothing.
    pub const NONE: Self = Self(0);
    /// Bitmaps in quads.
    pub const SPRITE: Self = Self(1);
    /// Tessellated outlines.
    pub const MESH: Self = Self(1 << 1);
    /// Rounded corners.
    pub const ROUND: Self = Self(1 << 2);
    /// Hollow boxes.
    pub const RING: Self = Self(1 << 3);
    /// Sprites, boxes or outlines that are not smoothed.
    pub const NEAREST: Self = Self(1 << 4);
    /// Additive blending.
    pub const ADD: Self = Self(1 << 5);
    /// Boxes or sprites.
    pub const QUAD: Self = Self(1 << 6);
    /// Clips and views. All the features below need it.
    pub const STYLED: Self = Self(1 << 7);
    /// Gradients.
    pub const GRADIENT: Self = Self(1 << 8);
    /// Gradients that mix linear light.
    pub const LINEAR_LIGHT: Self = Self(1 << 9);
    /// Pictures in tiles.
    pub const PATTERN: Self = Self(1 << 10);
    /// Layers that are read back.
    pub const SOURCE: Self = Self(1 << 11);
    /// Layers that are read through a blur.
    pub const BLUR: Self = Self(1 << 12);
    /// Layers that are read through an author's shader.
    pub const EFFECT: Self = Self(1 << 13);
    /// Sprites whose colours are replaced.
    pub const SWAPS: Self = Self(1 << 14);
    /// Nothing but sprites whose texels lie on the pixels, which need no filtering and no smoothing of edges.
    pub const ALIGNED: Self = Self(1 << 15);

    /// Each feature with its name in WGSL.
    pub const NAMED: [(&str, Self); 16] = [
        ("SPRITE", Self::SPRITE),
        ("MESH", Self::MESH),
        ("ROUND", Self::ROUND),
        ("RING", Self::RING),
        ("NEAREST", Self::NEAREST),
        ("ADD", Self::ADD),
        ("QUAD", Self::QUAD),
        ("STYLED", Self::STYLED),
        ("GRADIENT", Self::GRADIENT),
        ("LINEAR_LIGHT", Self::LINEAR_LIGHT),
        ("PATTERN", Self::PATTERN),
        ("SOURCE", Self::SOURCE),
        ("BLUR", Self::BLUR),
        ("EFFECT", Self::EFFECT),
        ("SWAPS", Self::SWAPS),
        ("ALIGNED", Self::ALIGNED),
    ];

    /// The features for the kind bits of an item's code. The first six features have those same bits.
    pub const fn of_kinds(code: u32) -> Self {
        Self(code & (Self::QUAD.0 - 1))
    }

    /// Whether it has any of `others`.
    pub const fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0
    }
}

impl BitOr for Features {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Features {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

macro_rules! style_flags {
    ($($(#[$doc:meta])* $name:ident = $bit:literal,)*) => {
        /// The bits of a style's flags. WGSL knows them with the prefix `IS_`.
        pub mod style_flag {
            $($(#[$doc])* pub const $name: u32 = 1 << $bit;)*

            pub(crate) const NAMED: &[(&str, u32)] = &[$((stringify!($name), $name)),*];
        }
    };
}

style_flags! {
    /// The paint is a gradient.
    GRADIENT = 0,
    /// The gradient is radial.
    RADIAL = 1,
    /// The gradient mixes linear light.
    LINEAR_LIGHT = 2,
    /// The paint is a pattern.
    PATTERN = 3,
    /// The paint repeats.
    REPEATED = 4,
    /// Every second repeat is mirrored across.
    FLIPPED_X = 5,
    /// Every second repeat is mirrored down.
    FLIPPED_Y = 6,
    /// The pattern's cut has a hard edge.
    HARD = 7,
    /// The pattern is not smoothed.
    NEAREST = 8,
    /// The pattern's texture is in the next level's page, and not in the atlas.
    IN_PAGE = 9,
    /// A layer is drawn in place of the paint.
    SOURCE = 10,
    /// Only that layer's alpha is kept.
    SHADOW = 11,
    /// The sprite's colours are replaced.
    SWAPPED = 12,
    /// The paint's rows start from the item's unit square, and not from the device.
    IN_ITEM = 13,
}
