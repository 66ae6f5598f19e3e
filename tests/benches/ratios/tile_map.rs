//! A large map against one that just fills the view.

use footlight::prelude::*;
use footlight_kit::Kit;

use crate::timing::{Cost, Report, frame_cost};

/// Pans the camera, so that every frame draws the whole view.
struct Pan(Element);

impl Game for Pan {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        cx.set_by_name(self.0, "X", 660.0 + (frame.number() % 16) as f64)
    }
}

fn cost(columns: usize, rows: usize) -> Result<Cost> {
    let tiles: Vec<_> = (0..columns * rows).map(|at| (1 + at % 7).to_string()).collect();
    let map = format!(
        r#"<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="16" tileheight="16">
             <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
             <layer width="{columns}" height="{rows}"><data encoding="csv">{}</data></layer>
           </map>"#,
        tiles.join(",")
    );
    let files = Embedded::new()
        .file("map.tmx", map.into_bytes().leak())
        .file("tiles.png", include_bytes!("../../../examples/gallery/art/tiles.png"));
    let markup = r#"<Camera Width="1280" Height="720"><TileMap Source="map.tmx"/></Camera>"#;
    let app = App::from_markup(markup).assets(files).extension(Kit::register);
    frame_cost(&mut app.headless(|cx| Ok(Pan(cx.root())))?)
}

pub fn run(report: &mut Report) -> Result<()> {
    let (large, small) = (cost(1000, 1000)?, cost(84, 45)?);
    report.ratio("a map of 1,000 by 1,000 / one that fills the view, CPU ms", large.cpu, small.cpu, 1.5);
    Ok(())
}
