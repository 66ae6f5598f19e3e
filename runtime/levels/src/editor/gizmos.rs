//! Drawing the grid, the outlines, the handles and the names. They keep their size at any zoom.

use std::fmt::Write;

use footlight::prelude::*;

use super::handles::{corners, handles, meets};
use super::panel::Panel;
use super::view::View;
use super::{GRID, Session};
use crate::level::figure::Figure;

const LABEL: &str =
    r##"<Border Background="#C0101622" CornerRadius="3" Padding="3,0"><TextBlock FontSize="10"/></Border>"##;
/// The closest that lines of the grid are drawn, in the view's pixels.
const LEAST_GRID_GAP: f64 = 6.0;
const HANDLE_SIDE: f64 = 8.0;
/// The length of the tick that marks a line's solid side.
const TICK: f64 = 7.0;
/// About the width of a letter of a label, and a label's height.
const LETTER: Size = Size::new(6.2, 13.0);

/// What was last drawn, so that only what differs is drawn again.
#[derive(Default)]
pub(super) struct Gizmos {
    paths: [String; 7],
    labels: Vec<(String, Point)>,
}

impl Gizmos {
    pub fn draw(&mut self, cx: &mut Context, panel: &Panel, session: &Session) -> Result<()> {
        let (view, entities) = (session.view, session.document.level.0.entities.borrow());
        let [mut outlines, mut selected, mut grips, mut band] = [const { String::new() }; 4];
        let mut labels = Vec::new();
        for entity in entities.all.values().filter(|entity| meets(&entity.figure, view.seen())) {
            let is_selected = entity.line.is_some_and(|line| session.document.selection.contains(&line));
            outline(if is_selected { &mut selected } else { &mut outlines }, &entity.figure, view);
            for Point { x, y } in
                handles(&entity.figure).into_iter().filter(|_| is_selected).map(|it| view.to_screen(it))
            {
                polygon(&mut grips, corners(Rect::new(x, y, 0.0, 0.0).inflate(HANDLE_SIDE / 2.0)));
            }
            if session.has_names && !entity.name.is_empty() {
                labels.push((!is_selected, entity.name.as_str(), view.to_screen(entity.figure.center())));
            }
        }
        session.sketch.inspect(|sketch| outline(&mut selected, sketch, view));
        session.band.inspect(|&rect| polygon(&mut band, corners(rect).map(|corner| view.to_screen(corner))));

        let [minor, major] =
            [GRID, 10.0 * GRID].map(|gap| if session.has_grid { grid(view, gap) } else { String::new() });
        let paths = [minor, major, format!("{outlines}{selected}"), outlines, selected, format!("F1{grips}"), band];
        let names = ["minorGrid", "majorGrid", "shadows", "outlines", "selected", "handles", "band"];
        for ((name, path), drawn) in names.into_iter().zip(paths).zip(&mut self.paths) {
            if *drawn != path {
                cx.set(panel.part(cx, name)?, Path::DATA, path.as_str())?;
                *drawn = path;
            }
        }
        labels.sort_by_key(|&(is_other, ..)| is_other);
        self.label(cx, panel.part(cx, "labels")?, labels.into_iter().map(|(_, name, middle)| (name, middle)))
    }

    /// Shows the names that fit. One that would cover an earlier one is left out.
    fn label<'a>(
        &mut self,
        cx: &mut Context,
        canvas: Element,
        names: impl Iterator<Item = (&'a str, Point)>,
    ) -> Result<()> {
        let (mut labels, mut taken) = (Vec::new(), Vec::<Rect>::new());
        for (name, middle) in names {
            let width = LETTER.width * name.chars().count() as f64 + 6.0;
            let place = Rect::new((middle.x - width / 2.0).round(), middle.y.round() + 6.0, width, LETTER.height);
            if !taken.iter().any(|other| other.intersects(place)) {
                taken.push(place);
                labels.push((name.to_owned(), Point::new(place.x, place.y)));
            }
        }
        if labels == self.labels {
            return Ok(());
        }
        let (mut pool, template) = (cx.children(canvas)?.collect::<Vec<_>>().into_iter(), Template::parse(LABEL)?);
        for (name, corner) in &labels {
            let label = pool.next().map_or_else(|| cx.spawn(&template, canvas), Ok)?;
            cx.set_position(label, *corner)?;
            let text =
                cx.children(label)?.next().filter(|&text| cx.get(text, TextBlock::TEXT).is_ok_and(|it| it != *name));
            text.map_or(Ok(()), |text| cx.set(text, TextBlock::TEXT, name.as_str()))?;
        }
        self.labels = labels;
        pool.try_for_each(|spare| cx.remove(spare))
    }
}

fn grid(view: View, gap: f64) -> String {
    let (mut path, step) = (String::new(), gap * view.zoom);
    if step >= LEAST_GRID_GAP {
        let (origin, Size { width, height }) = (view.to_screen(Point::ZERO), view.size);
        let places = |origin: f64, length: f64| {
            (0..=(length / step) as u32).map(move |at| (origin.rem_euclid(step) + f64::from(at) * step).floor() + 0.5)
        };
        places(origin.x, width).for_each(|x| _ = write!(path, "M{x},0V{height}"));
        places(origin.y, height).for_each(|y| _ = write!(path, "M0,{y}H{width}"));
    }
    path
}

fn outline(path: &mut String, figure: &Figure, view: View) {
    let Point { x, y } = view.to_screen(figure.center());
    match (figure.ends(), figure.radius()) {
        (Some(ends), _) => {
            let [from, to] = ends.map(|end| view.to_screen(end));
            let up = Vector::new(to.y - from.y, from.x - to.x).normalize() * TICK;
            _ = write!(
                path,
                "M{:.1},{:.1}L{:.1},{:.1}M{x:.1},{y:.1}l{:.1},{:.1}",
                from.x, from.y, to.x, to.y, up.x, up.y
            );
        }
        (_, Some(radius)) => {
            let (r, d) = (radius * view.zoom, 2.0 * radius * view.zoom);
            _ = write!(path, "M{:.1},{y:.1}a{r:.1},{r:.1} 0 0 1 {d:.1},0a{r:.1},{r:.1} 0 0 1 -{d:.1},0Z", x - r);
        }
        _ => polygon(path, corners(figure.bounds()).map(|corner| view.to_screen(corner))),
    }
}

fn polygon(path: &mut String, corners: [Point; 4]) {
    path.push('M');
    corners.iter().for_each(|corner| _ = write!(path, "{:.1},{:.1} ", corner.x, corner.y));
    path.push('Z');
}
