//! The layout of StackPanel, DockPanel, WrapPanel, UniformGrid, Border and Viewbox.

use kurbo::{Rect, Vec2};

use super::LayoutPass;
use super::{UNLIMITED, per_axis};
use crate::geometry::{Extent, finite, insets, stretch_factors};
use crate::model::builtins::*;
use crate::model::keywords::{Dock, Orientation, StretchDirection, Visibility};
use crate::model::{Dirty, Element, NodeId, ObjectFlags};

/// The rectangle at `corner` of `size`, both given along `axis` first and across it second.
fn oriented(axis: usize, corner: Extent, size: Extent) -> Rect {
    Rect::from_origin_size((corner[axis], corner[1 - axis]), (size[axis], size[1 - axis]))
}

impl LayoutPass<'_> {
    fn main_axis(&self, node: NodeId) -> usize {
        usize::from(self.model.read(self.model.tree[node].object, StackPanel::ORIENTATION) == Orientation::Vertical)
    }

    pub(super) fn measure_stack(&mut self, node: NodeId, mut room: Extent) -> Extent {
        let axis = self.main_axis(node);
        let mut total = [0.0_f64; 2];
        room[axis] = f64::INFINITY;
        self.each_child(node, |pass, child| {
            let desired = pass.measure(child, room);
            total[axis] += desired[axis];
            total[1 - axis] = total[1 - axis].max(desired[1 - axis]);
        });
        total
    }

    pub(super) fn arrange_stack(&mut self, node: NodeId, size: Extent) {
        let axis = self.main_axis(node);
        let mut along = 0.0;
        self.each_child(node, |pass, child| {
            let length = pass.layout.desired(child)[axis];
            pass.arrange(child, oriented(axis, [along, 0.0], [length, size[1 - axis]]));
            along += length;
        });
    }

    /// The axis along which a child takes room, and whether it takes it from the far end.
    fn dock_side(&self, child: NodeId) -> (usize, bool) {
        let dock = self.model.read(self.model.tree[child].object, DockPanel::DOCK);
        (usize::from(matches!(dock, Dock::Top | Dock::Bottom)), matches!(dock, Dock::Right | Dock::Bottom))
    }

    pub(super) fn measure_dock(&mut self, node: NodeId, room: Extent) -> Extent {
        let mut used = [0.0; 2];
        let mut total = [0.0_f64; 2];
        self.each_child(node, |pass, child| {
            let desired = pass.measure(child, per_axis(|axis| (room[axis] - used[axis]).max(0.0)));
            total = per_axis(|axis| total[axis].max(used[axis] + desired[axis]));
            let (axis, _) = pass.dock_side(child);
            used[axis] += desired[axis];
        });
        total
    }

    pub(super) fn arrange_dock(&mut self, node: NodeId, size: Extent) {
        let fills = self.model.read(self.model.tree[node].object, DockPanel::LAST_CHILD_FILL);
        let filler = self.model.tree.children(node).next_back().filter(|_| fills);
        let mut near = [0.0; 2];
        let mut far = size;
        self.each_child(node, |pass, child| {
            let mut start = near;
            let mut end = far;
            if Some(child) != filler {
                let (axis, from_far) = pass.dock_side(child);
                let length = pass.layout.desired(child)[axis].min(far[axis] - near[axis]);
                if from_far {
                    far[axis] -= length;
                    start[axis] = far[axis];
                } else {
                    near[axis] += length;
                    end[axis] = near[axis];
                }
            }
            pass.arrange(child, Rect::new(start[0], start[1], end[0], end[1]));
        });
    }

    /// ItemWidth and ItemHeight, where they are set.
    fn cell_size(&self, node: NodeId) -> [Option<f64>; 2] {
        let id = self.model.tree[node].object;
        let set = |size: f64| size.is_finite().then(|| finite(size).max(0.0));
        [WrapPanel::ITEM_WIDTH, WrapPanel::ITEM_HEIGHT].map(|property| set(self.model.read(id, property)))
    }

    /// Breaks a WrapPanel's children into lines of at most `room`. Returns each child's slot and the size of them all.
    fn wrap(&self, node: NodeId, room: Extent) -> (Vec<(NodeId, Rect)>, Extent) {
        let axis = self.main_axis(node);
        let cell = self.cell_size(node);
        let length = |child: NodeId, axis: usize| cell[axis].unwrap_or(self.layout.desired(child)[axis]);
        let mut slots = Vec::new();
        let mut total = [0.0_f64; 2];
        let mut rest = self.model.tree.children(node);
        while rest.clone().next().is_some() {
            let ends = rest.clone().scan(0.0, |along, child| {
                Some(*along).inspect(|_| *along += length(child, axis)).map(|at| (child, at))
            });
            let line: Vec<_> =
                ends.take_while(|&(child, at)| at == 0.0 || at + length(child, axis) <= room[axis] + 1e-6).collect();
            let across = line.iter().map(|&(child, _)| length(child, 1 - axis)).fold(0.0, f64::max);
            for (child, at) in line {
                slots.push((child, oriented(axis, [at, total[1 - axis]], [length(child, axis), across])));
                total[axis] = total[axis].max(at + length(child, axis));
                rest.next();
            }
            total[1 - axis] += across;
        }
        (slots, total)
    }

    pub(super) fn measure_wrap(&mut self, node: NodeId, room: Extent) -> Extent {
        let cell = self.cell_size(node);
        self.each_child(node, |pass, child| {
            _ = pass.measure(child, per_axis(|axis| cell[axis].unwrap_or(room[axis])));
        });
        self.wrap(node, room).1
    }

    pub(super) fn arrange_wrap(&mut self, node: NodeId, size: Extent) {
        for (child, slot) in self.wrap(node, size).0 {
            self.arrange(child, slot);
        }
    }

    /// A UniformGrid's children that take a cell, its numbers of columns and rows, and the first child's cell.
    fn uniform_cells(&self, node: NodeId) -> (Vec<NodeId>, [usize; 2], usize) {
        let is_shown = |&child: &NodeId| {
            self.model.read(self.model.tree[child].object, Element::VISIBILITY) != Visibility::Collapsed
        };
        let children: Vec<_> = self.model.tree.children(node).filter(is_shown).collect();
        let [columns, rows, first] = [UniformGrid::COLUMNS, UniformGrid::ROWS, UniformGrid::FIRST_COLUMN]
            .map(|count| usize::try_from(self.model.read(self.model.tree[node].object, count)).unwrap_or(0));
        let first = if first < columns { first } else { 0 };
        let count = (children.len() + first).max(1);
        let counts = match (columns, rows) {
            (0, 0) => [(count - 1).isqrt() + 1; 2],
            (0, _) => [count.div_ceil(rows), rows],
            (_, 0) => [columns, count.div_ceil(columns)],
            _ => [columns, rows],
        };
        (children, counts, first)
    }

    pub(super) fn measure_uniform(&mut self, node: NodeId, room: Extent) -> Extent {
        let (_, counts, _) = self.uniform_cells(node);
        let mut cell = [0.0_f64; 2];
        self.each_child(node, |pass, child| {
            let desired = pass.measure(child, per_axis(|axis| room[axis] / counts[axis] as f64));
            cell = per_axis(|axis| cell[axis].max(desired[axis]));
        });
        per_axis(|axis| cell[axis] * counts[axis] as f64)
    }

    pub(super) fn arrange_uniform(&mut self, node: NodeId, size: Extent) {
        let (children, counts, first) = self.uniform_cells(node);
        let cell = per_axis(|axis| size[axis] / counts[axis] as f64);
        let mut shown = (first..).zip(children).peekable();
        self.each_child(node, |pass, child| {
            let at = shown.next_if(|(_, next)| *next == child).map_or(0, |(at, _)| at);
            pass.arrange(
                child,
                oriented(0, [(at % counts[0]) as f64 * cell[0], (at / counts[0]) as f64 * cell[1]], cell),
            );
        });
    }

    /// The room that a border's frame and padding take before its child, and in all.
    fn chrome(&self, node: NodeId) -> (Extent, Extent) {
        let id = self.model.tree[node].object;
        if self.model.store[id].has(ObjectFlags::TEMPLATED) {
            return Default::default();
        }
        let [frame, padding] =
            [Border::BORDER_THICKNESS, Border::PADDING].map(|sides| insets(self.model.read(id, sides)));
        (per_axis(|axis| frame.0[axis] + padding.0[axis]), per_axis(|axis| frame.1[axis] + padding.1[axis]))
    }

    pub(super) fn measure_border(&mut self, node: NodeId, room: Extent) -> Extent {
        let (_, chrome) = self.chrome(node);
        let child = self.model.tree.children(node).next();
        let inner = per_axis(|axis| (room[axis] - chrome[axis]).max(0.0));
        let desired = child.map_or([0.0; 2], |child| self.measure(child, inner));
        per_axis(|axis| desired[axis] + chrome[axis])
    }

    pub(super) fn arrange_border(&mut self, node: NodeId, size: Extent) {
        let (before, chrome) = self.chrome(node);
        let slot = oriented(0, before, per_axis(|axis| (size[axis] - chrome[axis]).max(0.0)));
        self.each_child(node, |pass, child| pass.arrange(child, slot));
    }

    fn viewbox_scale(&self, node: NodeId, content: Extent, room: Extent) -> Extent {
        let id = self.model.tree[node].object;
        stretch_factors(self.model.read(id, Viewbox::STRETCH), content, room).map(|factor| {
            match self.model.read(id, Viewbox::STRETCH_DIRECTION) {
                StretchDirection::Both => factor,
                StretchDirection::UpOnly => factor.max(1.0),
                StretchDirection::DownOnly => factor.min(1.0),
            }
        })
    }

    pub(super) fn measure_viewbox(&mut self, node: NodeId, room: Extent) -> Extent {
        let child = self.model.tree.children(node).next();
        let content = child.map_or([0.0; 2], |child| self.measure(child, UNLIMITED));
        let scale = self.viewbox_scale(node, content, room);
        per_axis(|axis| content[axis] * scale[axis])
    }

    pub(super) fn arrange_viewbox(&mut self, node: NodeId, size: Extent) {
        self.each_child(node, |pass, child| {
            let content = pass.layout.desired(child);
            let scale = pass.viewbox_scale(node, content, size);
            // The child is centred in what it does not fill. Its offset is in its own, unscaled space.
            let corner = per_axis(|axis| finite((size[axis] / scale[axis] - content[axis]) / 2.0).max(0.0));
            pass.arrange_scaled(child, oriented(0, [0.0; 2], content), Vec2::new(scale[0], scale[1]));
            // Arranging would round the corner in that space, which is off by up to half the scale on screen.
            let frame = pass.frame_of(child);
            let [x, y] = per_axis(|axis| {
                finite(frame.round(corner[axis] * scale[axis]) / scale[axis]) + frame.round(frame.before[axis])
            });
            if std::mem::replace(&mut pass.layout.state_mut(child).offset, Vec2::new(x, y)) != Vec2::new(x, y) {
                pass.model.changes.mark(child, Dirty::TRANSFORM);
            }
        });
    }
}
