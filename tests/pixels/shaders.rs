//! An author's own pixel shaders.

use footlight_scene::Assets;

use crate::picture::assert_pixel;
use crate::stage::Stage;

struct Shader(&'static str);

impl Assets for Shader {
    fn read(&self, _path: &str) -> std::io::Result<Vec<u8>> {
        Ok(self.0.into())
    }
}

const FADE_IN: &str = r#"
<Rectangle Width="8" Height="8" Fill="Blue">
  <Rectangle.Effect>
    <ShaderEffect Source="effect.wgsl"><DoubleParameter Name="red" Argument="red" Value="0"/></ShaderEffect>
  </Rectangle.Effect>
  <Rectangle.Triggers>
    <EventTrigger RoutedEvent="FrameworkElement.Loaded">
      <BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetName="red" Storyboard.TargetProperty="Value" To="1" Duration="0:0:1"/>
      </Storyboard></BeginStoryboard>
    </EventTrigger>
  </Rectangle.Triggers>
</Rectangle>"#;

#[test]
fn a_storyboard_animates_a_parameter() {
    let shader = Shader("fn effect(uv: vec2f, red: f32) -> vec4f { return vec4f(red, source(uv).gba); }");
    let mut stage = Stage::with_assets(FADE_IN, shader).unwrap();
    for red in [0, 51, 102] {
        assert_pixel(&stage.picture(), [4, 4], [red, 0, 255]);
        stage.advance(0.2);
    }
}

#[test]
fn a_faulty_shader_is_an_error_at_its_own_line_and_column() {
    let shader = Shader("fn effect(uv: vec2f, red: f32) -> vec4f {\n    return sauce(uv);\n}");
    let error = Stage::with_assets(FADE_IN, shader).err().expect("the shader is faulty");
    let [found] = error.diagnostics() else { panic!("{error}") };
    assert_eq!((found.file(), found.line(), found.column()), ("effect.wgsl", 2, 12));
    assert!(found.message().contains("sauce"), "{found}");
}

#[test]
fn a_parameter_that_the_shader_lacks_is_a_warning_at_the_parameter() {
    let mut stage =
        Stage::with_assets(FADE_IN, Shader("fn effect(uv: vec2f) -> vec4f { return source(uv); }")).unwrap();
    assert_pixel(&stage.draw(), [4, 4], [0, 0, 255]);
    let warnings = stage.scene.take_warnings();
    assert_eq!(warnings.iter().map(|it| (it.code(), it.line())).collect::<Vec<_>>(), [("unknown-property", 4)]);
}
