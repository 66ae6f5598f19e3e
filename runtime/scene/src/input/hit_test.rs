//! Which elements lie under a point or meet a rectangle, and transforms between elements.

use footlight_markup::Matrix;
use kurbo::{Affine, Point, Rect, Vec2};
use smallvec::SmallVec;

use crate::art::{Figure, Op};
use crate::geometry::{self, Contours, Homography, Outline, rounded_rectangle};
use crate::registry::Role;
use crate::visual::{Bounds, Look, bit};
use crate::{Element, Error, Result, Scene};

/// How closely curves are followed, as a share of a figure's size.
const RELATIVE_TOLERANCE: f64 = 1e-5;

/// What is being tested: one point, or the corners of a convex polygon.
#[derive(Clone)]
struct Probe(SmallVec<[Point; 8]>);

impl Probe {
    fn bounds(&self) -> Bounds {
        // The margin makes up for the bounds being less precise than the figures.
        let bounds = self.0.iter().fold(Bounds::EMPTY, |all, &point| all.union(Rect::from_points(point, point).into()));
        bounds.inflate(0.01 + 1e-6 * bounds.x1.abs().max(bounds.y1.abs()).min(1e15))
    }

    fn map(&self, homography: Homography) -> Option<Self> {
        self.0.iter().map(|&point| homography.apply(point)).collect::<Option<_>>().map(Self)
    }

    /// The part within a rectangle, whose left and top edges count as inside.
    fn clip(self, rect: Rect) -> Option<Self> {
        if let [point] = self.0[..] {
            return rect.contains(point).then_some(self);
        }
        let sides = [
            (Vec2::new(1.0, 0.0), rect.x0),
            (Vec2::new(0.0, 1.0), rect.y0),
            (Vec2::new(-1.0, 0.0), -rect.x1),
            (Vec2::new(0.0, -1.0), -rect.y1),
        ];
        sides.into_iter().try_fold(self, |probe, (inward, edge)| {
            let (depth, mut kept) = (|point: Point| point.to_vec2().dot(inward) - edge, SmallVec::new());
            for (a, b) in probe.edges() {
                kept.extend((depth(a) > 0.0).then_some(a));
                kept.extend(
                    ((depth(a) > 0.0) != (depth(b) > 0.0)).then(|| a.lerp(b, depth(a) / (depth(a) - depth(b)))),
                );
            }
            (!kept.is_empty()).then_some(Self(kept))
        })
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// Whether it shares a point with all of the areas at once.
    fn meets(&self, areas: &[&Area]) -> bool {
        let everywhere = |point: Point, but: Option<usize>| {
            areas.iter().enumerate().all(|(at, area)| Some(at) == but || area.holds(point))
        };
        if self.0.iter().any(|&corner| everywhere(corner, None)) {
            return true;
        } else if self.0.len() == 1 {
            return false;
        }
        // Otherwise any common part has a corner that is an area's own, or a crossing of two outlines.
        let own = Area { contours: Contours { points: self.0.to_vec(), ends: vec![self.0.len()] }, nonzero: true };
        let near = self.bounds();
        let edges = |area: &Area| {
            area.contours
                .edges()
                .filter(|&(a, b)| Bounds::from(Rect::from_points(a, b)).meets(near))
                .collect::<Vec<_>>()
        };
        let all: Vec<_> = areas.iter().copied().chain([&own]).collect();
        let in_others = |point: Point, on: [usize; 2]| {
            all.iter().enumerate().all(|(at, area)| on.contains(&at) || area.holds(point))
        };
        let edges: Vec<_> = all.iter().map(|area| edges(area)).collect();
        (0..areas.len()).any(|first| {
            edges[first].iter().any(|&edge| {
                let crosses = |second: usize| {
                    edges[second]
                        .iter()
                        .filter_map(|&other| crossing(edge, other))
                        .any(|at| in_others(at, [first, second]))
                };
                in_others(edge.0, [first; 2]) || (first + 1..all.len()).any(crosses)
            })
        })
    }
}

fn crossing((a, b): (Point, Point), (c, d): (Point, Point)) -> Option<Point> {
    let turn = (b - a).cross(d - c);
    let [along, across] = [(c - a).cross(d - c), (c - a).cross(b - a)].map(|area| area / turn);
    ((0.0..=1.0).contains(&along) && (0.0..=1.0).contains(&across)).then(|| a.lerp(b, along))
}

/// The inside of a figure.
struct Area {
    contours: Contours,
    nonzero: bool,
}

impl Area {
    fn of(figure: &Figure) -> Self {
        let flat = |outline: &Outline| {
            let size = outline.bounds().rect().size().max_side();
            Self { contours: outline.contours(size * RELATIVE_TOLERANCE, 0.0), nonzero: outline.is_nonzero() }
        };
        match *figure {
            Figure::Outline(ref outline) => flat(outline),
            Figure::Box { rect, radii, ring } => {
                let mut path = rounded_rectangle(rect, [radii; 4]);
                if ring > 0.0 && rect.size().min_side() > 2.0 * ring {
                    path.extend(rounded_rectangle(rect.inset(-ring), [radii - Vec2::splat(ring); 4]));
                }
                flat(&Outline::fill(path, false, false))
            }
        }
    }

    fn holds(&self, point: Point) -> bool {
        let winding = self.contours.winding(point);
        if self.nonzero { winding != 0 } else { winding % 2 != 0 }
    }

    fn map(&self, homography: Homography) -> Self {
        let points = self.contours.points.iter().map(|&point| homography.apply(point).unwrap_or(point)).collect();
        Self { contours: Contours { points, ends: self.contours.ends.clone() }, nonzero: self.nonzero }
    }
}

struct Search<'a> {
    scene: &'a Scene,
    /// Whether to go on past the first hit.
    all: bool,
    /// Whether to find what can be seen, in place of what takes input.
    by_sight: bool,
    hits: Vec<Element>,
    stack: Vec<u32>,
}

impl Search<'_> {
    /// `probe` and `clips` are in the parent's space. Says whether the node or a descendant is hit.
    fn visit(&mut self, node: u32, probe: &Probe, clips: &[Area]) -> Option<()> {
        let (scene, visual) = (self.scene, self.scene.nodes.visual(node));
        let counts = || match self.by_sight {
            true => scene.nodes.placement(node).opacity() > 0.0,
            false => scene.read(scene.nodes.node(node).object, Element::IS_HIT_TEST_VISIBLE),
        };
        if !visual.placed().meets(probe.bounds()) || !counts() {
            return None;
        }
        let composite = scene.nodes.composite(node);
        let to_parent = Homography::from(visual.to_parent());
        let inward = composite
            .and_then(|it| it.projection)
            .map_or(to_parent, |projection| to_parent.after(projection))
            .inverse()?;
        let mut probe = probe.map(inward)?;
        if let Some(rect) = composite.and_then(|it| it.clip_rect) {
            probe = probe.clip(rect)?;
        }
        let mut clips: Vec<_> = clips.iter().map(|clip| clip.map(inward)).collect();
        if let Some(clip) = composite.and_then(|it| it.clip_figure.as_ref()).map(Area::of) {
            probe.meets(&[&clip]).then_some(())?;
            // A point that is within a clip has no more need of it.
            clips.extend((probe.0.len() > 1).then_some(clip));
        }

        let (start, mut hit) = (self.stack.len(), false);
        if visual.has(bit::BRANCH) {
            scene.nodes.children_near(node, probe.bounds(), &mut self.stack);
        }
        for at in (start..self.stack.len()).rev() {
            hit |= self.visit(self.stack[at], &probe, &clips).is_some();
            if hit && !self.all {
                break;
            }
        }
        self.stack.truncate(start);
        (hit || self.hits_art(node, &probe, &clips)).then(|| self.hits.push(scene.element(node)))
    }

    fn hits_art(&self, node: u32, probe: &Probe, clips: &[Area]) -> bool {
        let (visual, size) = (self.scene.nodes.visual(node), self.scene.nodes.node(node).size);
        let frame = Rect::new(0.0, 0.0, size.width, size.height);
        let meets = |figure: &Figure| {
            let clips = clips.iter();
            match *figure {
                Figure::Box { rect, radii: Vec2::ZERO, ring: 0.0 } => {
                    probe.clone().clip(rect).is_some_and(|rest| rest.meets(&clips.collect::<Vec<_>>()))
                }
                _ => {
                    figure.bounds().meets(probe.bounds())
                        && probe.meets(&clips.chain([&Area::of(figure)]).collect::<Vec<_>>())
                }
            }
        };
        match visual.look {
            Look::Nothing => false,
            Look::Ellipse => meets(&Figure::Box { rect: frame, radii: frame.size().to_vec2() / 2.0, ring: 0.0 }),
            Look::Art if visual.role != Role::Text => self.scene.nodes.art(node).iter().any(|op| match op {
                Op::Fill(figure, _) => meets(figure),
                other => meets(&Figure::rectangle(other.bounds().rect())),
            }),
            Look::Box | Look::Sprite | Look::Art => meets(&Figure::rectangle(frame)),
        }
    }
}

impl Scene {
    fn search(&mut self, probe: Probe, all: bool) -> Vec<Element> {
        self.search_by(probe, all, false)
    }

    fn search_by(&mut self, probe: Probe, all: bool, by_sight: bool) -> Vec<Element> {
        self.refresh();
        let stack = std::mem::take(&mut self.child_stack);
        let mut search = Search { scene: self, all, by_sight, hits: Vec::new(), stack };
        for (child, matrix) in self.popup_children().rev() {
            let inside = Homography::from(matrix).inverse().and_then(|inward| probe.map(inward));
            inside.filter(|_| all || search.hits.is_empty()).and_then(|probe| search.visit(child, &probe, &[]));
        }
        self.root().filter(|_| all || search.hits.is_empty()).and_then(|_| search.visit(self.root, &probe, &[]));
        let Search { hits, stack, .. } = search;
        self.child_stack = stack;
        hits
    }

    /// The topmost element at a point of the viewport.
    pub fn hit_test(&mut self, point: footlight_markup::Point) -> Option<Element> {
        self.search(Probe([Point::new(point.x, point.y)].into_iter().collect()), false).first().copied()
    }

    /// Every element at a point of the viewport: topmost first, and each ancestor after its descendants.
    pub fn elements_at(&mut self, point: footlight_markup::Point) -> Vec<Element> {
        self.search(Probe([Point::new(point.x, point.y)].into_iter().collect()), true)
    }

    /// As [`elements_at`](Self::elements_at), of what can be seen, whether or not it takes input.
    pub fn pick(&mut self, point: footlight_markup::Point) -> Vec<Element> {
        self.search_by(Probe([Point::new(point.x, point.y)].into_iter().collect()), true, true)
    }

    /// Every element that meets a rectangle of the viewport, in the order of [`elements_at`](Self::elements_at).
    pub fn elements_in(&mut self, rect: footlight_markup::Rect) -> Vec<Element> {
        let corners =
            [(rect.x, rect.y), (rect.right(), rect.y), (rect.right(), rect.bottom()), (rect.x, rect.bottom())];
        self.search(Probe(corners.into_iter().map(Point::from).collect()), true)
    }

    /// The matrix from one element's space to another's. `None` is the viewport. Projections are left out.
    pub fn transform_between(&mut self, from: Option<Element>, to: Option<Element>) -> Result<Matrix> {
        self.refresh();
        let [from, to] = [from, to].map(|element| {
            let Some(node) = element.map(|element| self.node_of(element)).transpose()? else {
                return Ok((Affine::IDENTITY, self.root));
            };
            let outwards = |(matrix, _), node: u32| (self.nodes.visual(node).to_parent() * matrix, node);
            Ok::<_, Error>(self.nodes.ancestry(node).fold((Affine::IDENTITY, node), outwards))
        });
        let ((from, from_top), (to, to_top)) = (from?, to?);
        if from_top != to_top {
            return Err(Error::new("the elements are not in the same tree"));
        }
        let matrix = Some(to.inverse() * from).filter(Affine::is_finite);
        matrix
            .map(geometry::matrix)
            .ok_or_else(|| Error::new("the element is scaled to nothing, so no point is within it"))
    }

    /// The map from a node's space to the viewport, through projections too.
    pub(crate) fn to_viewport(&self, node: u32) -> Homography {
        let outwards = |all: Homography, node: u32| {
            let projected =
                self.nodes.composite(node).and_then(|it| it.projection).map_or(all, |projection| projection.after(all));
            Homography::from(self.nodes.visual(node).to_parent()).after(projected)
        };
        self.nodes.ancestry(node).fold(Affine::IDENTITY.into(), outwards)
    }

    /// Where a point of the viewport is in an element's own space, through projections too.
    pub fn point_in(&mut self, element: Element, point: footlight_markup::Point) -> Result<footlight_markup::Point> {
        self.refresh();
        let to_viewport = self.to_viewport(self.node_of(element)?);
        let inside = to_viewport.inverse().and_then(|inverse| inverse.apply(Point::new(point.x, point.y)));
        inside
            .map(|Point { x, y }| footlight_markup::Point { x, y })
            .ok_or_else(|| Error::new("the element is edge-on or scaled to nothing"))
    }
}
