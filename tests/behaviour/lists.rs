//! ItemsControl, ListBox and ComboBox.

use footlight::prelude::*;
use serde::Serialize;

use crate::stage::Stage;

#[derive(Serialize)]
struct Rock {
    id: u32,
    x: f64,
}

fn rocks(ids: &[u32]) -> Vec<Rock> {
    ids.iter().map(|&id| Rock { id, x: f64::from(id) * 20.0 }).collect()
}

#[test]
fn an_item_keeps_its_element_as_others_come_and_go() -> Result<()> {
    let mut stage = Stage::new(
        r#"<ItemsControl Name="list" ItemsSource="{Binding}">
             <ItemsControl.ItemsPanel><ItemsPanelTemplate><Canvas/></ItemsPanelTemplate></ItemsControl.ItemsPanel>
             <ItemsControl.ItemTemplate><DataTemplate><TextBlock Canvas.Left="{Binding X}" Text="{Binding Id}"/></DataTemplate></ItemsControl.ItemTemplate>
           </ItemsControl>"#,
    );
    let data = stage.bind_to(&rocks(&[1, 2, 3]));
    stage.frame();
    let (objects, third) = (stage.cx().object_count(), stage.cx().hit_test(Point::new(62.0, 5.0)));
    stage.cx().publish(data, &rocks(&[3, 4, 1]))?;
    stage.frame();
    assert_eq!((stage.texts("list").as_str(), stage.cx().object_count()), ("3|4|1", objects));
    assert!(third.is_some() && stage.cx().hit_test(Point::new(62.0, 5.0)) == third);
    stage.cx().publish(data, &rocks(&[]))?;
    assert_eq!(stage.texts("list"), "");
    Ok(())
}

#[test]
fn each_variant_is_shown_by_the_template_of_its_type_and_lists_nest() -> Result<()> {
    #[derive(Serialize)]
    enum Thing {
        Coin { worth: u8 },
        Bag { things: Vec<Thing> },
    }
    let mut stage = Stage::new(
        r#"<ItemsControl Name="list" ItemsSource="{Binding}"><ItemsControl.Resources>
             <DataTemplate DataType="local:Coin"><TextBlock Text="{Binding Worth, StringFormat=C0}"/></DataTemplate>
             <DataTemplate DataType="{x:Type local:Bag}"><ItemsControl ItemsSource="{Binding Things}"/></DataTemplate>
           </ItemsControl.Resources></ItemsControl>"#,
    );
    let bag = |things| Thing::Bag { things };
    let data = stage.bind_to(&[Thing::Coin { worth: 1 }, bag(vec![bag(vec![Thing::Coin { worth: 2 }])])]);
    assert_eq!(stage.texts("list"), "$1|$2");
    stage.cx().publish(data, &[bag(Vec::new()), Thing::Coin { worth: 3 }])?;
    stage.frame();
    assert_eq!((stage.texts("list").as_str(), stage.codes().len()), ("$3", 0));
    Ok(())
}

#[test]
fn a_container_style_places_each_item() {
    let mut stage = Stage::new(
        r#"<ItemsControl ItemsSource="{Binding}" DisplayMemberPath="Id">
             <ItemsControl.Template><ControlTemplate><Canvas IsItemsHost="True"/></ControlTemplate></ItemsControl.Template>
             <ItemsControl.ItemContainerStyle><Style><Setter Property="Canvas.Left" Value="{Binding X}"/></Style></ItemsControl.ItemContainerStyle>
           </ItemsControl>"#,
    );
    stage.bind_to(&rocks(&[1, 5]));
    let hit = stage.cx().hit_test(Point::new(102.0, 5.0)).unwrap();
    assert_eq!(stage.cx().get(hit, TextBlock::TEXT).unwrap(), "5");
}

#[test]
fn a_list_box_selects_by_pointer_key_and_binding_and_scrolls_to_that() -> Result<()> {
    let mut stage = Stage::new(
        r#"<Canvas><ListBox Name="list" Width="100" Height="50" ItemsSource="{Binding Levels}" SelectedItem="{Binding Level}"
             SelectionChanged="Chosen"/></Canvas>"#,
    );
    let data = stage.bind_to(&serde_json::json!({ "levels": ["a", "b", "c", "d", "e"], "level": "b" }));
    stage.frame();
    assert_eq!(stage.show("list:SelectedIndex"), "1");
    stage.click(20.0, 10.0);
    stage.tap(&[Key::End, Key::Up]);
    assert_eq!((stage.cx().field(data, "level")?.to_string(), stage.take_log().len()), ("d".into(), 3));
    stage.click(20.0, 42.0);
    assert_eq!(stage.show("list:SelectedItem"), "e");
    Ok(())
}

#[test]
fn a_combo_box_drops_down_over_what_follows_it() {
    let mut stage = Stage::new(
        r#"<StackPanel Width="100" HorizontalAlignment="Left">
             <ComboBox Name="box" Height="20"><ComboBoxItem Content="Easy"/><ComboBoxItem Content="Hard"/></ComboBox>
             <Button Height="200" Click="Beneath"/>
           </StackPanel>"#,
    );
    stage.click(20.0, 10.0);
    stage.click(20.0, 52.0);
    assert_eq!(
        (stage.show("box:SelectionBoxItem box:IsDropDownOpen").as_str(), stage.take_log().len()),
        ("Hard False", 0)
    );
    stage.tap(&[Key::Enter, Key::Up, Key::Enter]);
    assert_eq!(stage.show("box:SelectedIndex box:IsDropDownOpen"), "0 False");
    stage.click(20.0, 10.0);
    stage.click(500.0, 500.0);
    assert_eq!(stage.show("box:IsDropDownOpen"), "False");
}

#[test]
fn escape_in_an_open_combo_box_restores_the_old_choice() {
    let mut stage = Stage::new(
        r#"<Canvas><ComboBox Name="box" Width="100" Height="20" SelectedIndex="1">
             <ComboBoxItem Content="Easy"/><ComboBoxItem Content="Fair"/><ComboBoxItem Content="Hard"/>
           </ComboBox></Canvas>"#,
    );
    stage.click(20.0, 10.0);
    stage.tap(&[Key::Down]);
    assert_eq!(stage.show("box:SelectedIndex"), "2");
    stage.tap(&[Key::Escape]);
    assert_eq!(stage.show("box:SelectionBoxItem box:IsDropDownOpen"), "Fair False");
}

#[test]
fn scrolling_an_item_into_view_shows_it_and_selects_nothing() -> Result<()> {
    let mut stage =
        Stage::new(r#"<Canvas><ListBox Name="list" Width="100" Height="50" ItemsSource="{Binding}"/></Canvas>"#);
    stage.bind_to(&["a", "b", "c", "d", "e", "f"]);
    stage.frame();
    let list = stage.element("list");
    stage.cx().scroll_into_view(list, "e")?;
    stage.frame();
    assert_eq!(stage.show("list:SelectedIndex"), "-1");
    stage.click(20.0, 42.0);
    assert_eq!(stage.show("list:SelectedItem"), "e");
    assert!(stage.cx().scroll_into_view(list, "z").is_err());
    Ok(())
}

fn list_of_four(mode: &str) -> Stage {
    let items: String = "abcd".chars().map(|name| format!(r#"<ListBoxItem Name="{name}" Height="20"/>"#)).collect();
    let mut stage = Stage::new(&format!(
        r#"<StackPanel><ListBox Name="list" SelectionMode="{mode}" SelectionChanged="changed">{items}</ListBox>
            <Button Name="after"/></StackPanel>"#
    ));
    stage.frame();
    stage
}

fn selected(stage: &mut Stage) -> String {
    let items: Vec<Object> = stage.value("list", "SelectedItems").to().unwrap_or_default();
    let items = items.into_iter().map(|item| stage.cx().element(item).unwrap()).collect();
    stage.names(items)
}

#[test]
fn clicks_and_space_add_to_a_multiple_selection_and_selected_index_replaces_it() {
    let mut stage = list_of_four("Multiple");
    for name in ["c", "a", "b", "c"] {
        stage.click_on(name);
    }
    stage.tap(&[Key::Down, Key::Space, Key::Tab]);
    assert_eq!((selected(&mut stage).as_str(), stage.take_log().len()), ("a b d", 5));
    assert_eq!(stage.show("list:SelectedIndex after:IsFocused"), "0 True");
    stage.put("list", "SelectedIndex", 2);
    assert_eq!(selected(&mut stage), "c");
}

#[test]
fn shift_and_ctrl_extend_a_selection() {
    let mut stage = list_of_four("Extended");
    stage.click_on("d");
    stage.click_on("a");
    stage.give([Input::KeyDown(Key::LeftShift)]);
    stage.tap(&[Key::Down, Key::Down]);
    assert_eq!(selected(&mut stage), "a b c");
    stage.give([Input::KeyUp(Key::LeftShift), Input::KeyDown(Key::LeftCtrl)]);
    stage.click_on("b");
    assert_eq!(selected(&mut stage), "a c");
}

#[test]
fn a_drop_down_and_an_expander_say_when_they_open_and_close() {
    let mut stage = Stage::new(
        r#"<StackPanel><Expander Expanded="expanded" Collapsed="collapsed"/>
            <ComboBox DropDownOpened="opened" DropDownClosed="closed"/></StackPanel>"#,
    );
    stage.tap(&[Key::Tab, Key::Enter, Key::Enter, Key::Tab, Key::Enter, Key::Escape]);
    assert_eq!(stage.take_log(), ["expanded", "collapsed", "opened", "closed"]);
}
