//! TreeView and TabControl.

use footlight::forms::{TreeView, TreeViewItem};
use footlight::prelude::*;
use serde::Serialize;

use crate::stage::Stage;

fn tree() -> Stage {
    let mut stage = Stage::new(
        r#"<TreeView Name="tree" SelectedValuePath="Name" SelectedItemChanged="changed">
            <TreeViewItem Name="arms" Header="Arms">
                <TreeViewItem Name="sword" Header="Sword"/>
                <TreeViewItem Name="cursed" Header="Cursed" IsEnabled="False"/>
                <TreeViewItem Name="bow" Header="Bow"/>
            </TreeViewItem>
            <TreeViewItem Name="food" Header="Food"/>
        </TreeView>"#,
    );
    stage.frame();
    stage
}

#[test]
fn the_keys_walk_open_and_close_a_tree() {
    let mut stage = tree();
    stage.tap(&[Key::Tab]);
    let steps = [
        (Key::Down, "arms False"),
        (Key::Down, "food False"),
        (Key::Home, "arms False"),
        (Key::Right, "arms True"),
        (Key::Right, "sword True"),
        (Key::Down, "bow True"),
        (Key::Left, "arms True"),
        (Key::Left, "arms False"),
        (Key::Enter, "arms True"),
        (Key::End, "food True"),
    ];
    for (key, expected) in steps {
        stage.tap(&[key]);
        assert_eq!(stage.show("tree:SelectedValue arms:IsExpanded"), expected, "{key:?}");
    }
    assert_eq!(stage.take_log().len(), 7);
}

#[test]
fn the_pointer_opens_an_item_by_its_arrow_and_selects_the_innermost() {
    let mut stage = tree();
    stage.watch("tree", TreeViewItem::EXPANDED);
    let arms = stage.bounds("arms");
    stage.click(arms.x + 8.0, arms.center().y);
    assert_eq!((stage.take_log(), stage.value("tree", "SelectedItem")), (vec!["tree".to_owned()], Value::Null));
    stage.click_on("bow");
    assert_eq!(stage.show("tree:SelectedValue bow:IsSelected arms:IsSelected"), "bow True False");

    stage.put("arms", "IsExpanded", false);
    stage.frame();
    assert_eq!(stage.show("tree:SelectedValue bow:IsSelected"), "arms False");
}

#[test]
fn a_tree_follows_is_selected_at_once_and_forgets_an_item_that_goes() -> Result<()> {
    let mut stage = tree();
    stage.put("food", "IsSelected", true);
    stage.put("sword", "IsSelected", true);
    assert_eq!(stage.show("tree:SelectedValue food:IsSelected"), "sword False");
    let sword = stage.element("sword");
    stage.cx().remove(sword)?;
    stage.frame();
    assert_eq!(stage.value("tree", "SelectedItem"), Value::Null);
    Ok(())
}

#[derive(Serialize)]
struct Skill {
    name: &'static str,
    next: Vec<Skill>,
}

#[test]
fn a_hierarchical_template_shows_data_at_every_depth() -> Result<()> {
    let mut stage = Stage::new(
        r#"<TreeView Name="tree" ItemsSource="{Binding Next}" SelectedValuePath="Name">
            <TreeView.ItemTemplate>
                <HierarchicalDataTemplate ItemsSource="{Binding Next}"><TextBlock Text="{Binding Name}"/></HierarchicalDataTemplate>
            </TreeView.ItemTemplate>
        </TreeView>"#,
    );
    let skill = |name, next| Skill { name, next };
    let mut skills = skill("", vec![skill("Fire", vec![skill("Ball", vec![skill("Rain", vec![])])])]);
    let data = stage.bind_to(&skills);
    stage.tap(&[Key::Tab, Key::Down, Key::Right, Key::Right, Key::Right, Key::Right]);
    let tree = stage.element("tree");
    assert_eq!(stage.cx().get(tree, TreeView::SELECTED_VALUE)?, "Rain".into());

    skills.next[0].next.push(skill("Wall", vec![]));
    stage.cx().publish(data, &skills)?;
    stage.frame();
    assert_eq!((stage.texts("tree").as_str(), stage.warnings()), ("Fire|Ball|Rain|Wall", Vec::new()));
    Ok(())
}

fn tabs(attributes: &str) -> Stage {
    let mut stage = Stage::new(&format!(
        r#"<TabControl Name="tabs" SelectionChanged="changed" {attributes}>
            <TabItem Name="first" Header="Sound"><Button Name="mute" Click="mute"/></TabItem>
            <TabItem Header="Locked" IsEnabled="False"/>
            <TabItem Name="last" Header="Keys"><Button Name="reset" Tag="{{Binding Name, ElementName=mute}}" Click="reset"/></TabItem>
        </TabControl>"#
    ));
    stage.frame();
    stage
}

#[test]
fn a_click_on_a_heading_shows_its_page_and_the_others_keep_their_names() {
    let mut stage = tabs("");
    assert_eq!(stage.show("tabs:SelectedIndex reset:Tag"), "0 mute");
    stage.click(300.0, 300.0);
    stage.click_on("last");
    stage.click(300.0, 300.0);
    assert_eq!(stage.take_log(), ["mute", "changed", "reset"]);
    assert_eq!(stage.show("tabs:SelectedIndex first:IsSelected mute:Name"), "2 False mute");
    assert_eq!(stage.value("tabs", "SelectedContent"), stage.object("reset").into());
}

#[test]
fn the_keys_go_along_the_headings_and_into_the_page() {
    for (placement, along) in [("Top", Key::Right), ("Left", Key::Down)] {
        let mut stage = tabs(&format!(r#"TabStripPlacement="{placement}""#));
        stage.tap(&[Key::Tab, along, Key::Tab, Key::Enter, Key::PageUp]);
        assert_eq!(stage.take_log(), ["changed", "reset", "changed"], "{placement}");
        assert_eq!(stage.show("tabs:SelectedIndex"), "0");
    }
}

#[test]
fn a_tab_that_is_removed_takes_its_page_and_leaves_a_neighbour_selected() -> Result<()> {
    let mut stage = tabs(r#"SelectedIndex="2""#);
    let [last, reset] = ["last", "reset"].map(|name| stage.element(name));
    stage.cx().remove(last)?;
    stage.frame();
    assert_eq!((stage.show("tabs:SelectedIndex").as_str(), stage.cx().exists(reset)), ("0", false));
    Ok(())
}

#[test]
fn tabs_from_data_have_one_template_for_headings_and_one_for_pages() {
    let mut stage = Stage::new(
        r#"<TabControl Name="tabs" ItemsSource="{Binding Next}" DisplayMemberPath="Name">
            <TabControl.ContentTemplate><DataTemplate><TextBlock Text="{Binding Next.Count}"/></DataTemplate></TabControl.ContentTemplate>
        </TabControl>"#,
    );
    let skill = |name, next| Skill { name, next };
    stage.bind_to(&skill("", vec![skill("Fire", vec![skill("", vec![])]), skill("Ice", vec![])]));
    stage.frame();
    assert_eq!((stage.texts("tabs").as_str(), stage.show("tabs:SelectedIndex").as_str()), ("Fire|Ice|1|0", "0"));
}

#[test]
fn templates_with_silverlights_parts_work() {
    let mut stage = Stage::new(
        r#"<TabControl Name="tabs">
            <TabControl.Resources><Style TargetType="TabItem"><Setter Property="Template"><ControlTemplate TargetType="TabItem">
                <Grid Background="Gray">
                    <Grid x:Name="TemplateTopSelected" Visibility="Collapsed" Width="90"><ContentControl x:Name="HeaderTopSelected"/></Grid>
                    <Grid x:Name="TemplateTopUnselected" Visibility="Collapsed" Width="50"><ContentControl x:Name="HeaderTopUnselected"/></Grid>
                </Grid>
            </ControlTemplate></Setter></Style></TabControl.Resources>
            <TabControl.Template><ControlTemplate TargetType="TabControl">
                <StackPanel x:Name="TemplateTop" Visibility="Collapsed"><TabPanel x:Name="TabPanelTop"/><ContentPresenter x:Name="ContentTop"/></StackPanel>
            </ControlTemplate></TabControl.Template>
            <TabItem Name="a" Header="A" Content="one"/><TabItem Name="b" Header="B" Content="two"/>
        </TabControl>"#,
    );
    stage.frame();
    stage.click_on("b");
    assert_eq!(
        (stage.show("a:ActualWidth b:ActualWidth").as_str(), stage.texts("tabs").as_str()),
        ("50 90", "A|B|one|two")
    );
}
