//! Dictionaries, styles, triggers, templates and visual states.

use super::table::*;

declare! {
    after super::timelines::END;

    /// Objects and values with keys. It stands within `Resources`, or is the root of a file.
    object ResourceDictionary: DependencyObject {
        /// A file whose entries it takes.
        SOURCE "Source": String = "";
        /// Dictionaries whose entries it takes. Later ones, and its own, win.
        MERGED_DICTIONARIES "MergedDictionaries": Value [Kind::Resources];
        /// Its own entries.
        ENTRIES "Entries": Value [Kind::Resources], CONTENT;
    }

    /// The root of `App.xaml`, whose resources every other file can use.
    object Application: DependencyObject [Element::RESOURCES] {
        /// The markup to show when this file is run.
        STARTUP_URI "StartupUri": String = "";
    }

    /// Values for the properties that an element does not set itself.
    object Style: DependencyObject [Element::RESOURCES] {
        /// The type that it is for. A style with no key applies to every such element in reach.
        TARGET_TYPE "TargetType": String = "";
        /// A style whose values it starts from.
        BASED_ON "BasedOn": Option<Object> [Kind::Object(Style::ID)];
        /// The values.
        SETTERS "Setters": Vec<Object> [Kind::List(Setter::ID)], CONTENT;
        /// Triggers, of which each element gets its own.
        TRIGGERS "Triggers": Vec<Object> [Kind::List(TriggerBase::ID)];
    }

    /// Gives one property a value.
    object Setter: DependencyObject {
        /// The property's name.
        PROPERTY "Property": String = "";
        /// The value, which may be a binding.
        VALUE "Value": Value [Kind::Content], CONTENT;
        /// In a template's trigger, the name of the part to set.
        TARGET_NAME "TargetName": String = "";
    }

    /// Names the handler of one event.
    object EventSetter: Setter {
        /// The event's name.
        EVENT "Event": String = "";
        /// The handler's name.
        HANDLER "Handler": String = "";
    }

    /// Compares a property, or a binding, with a value.
    object Condition: DependencyObject [Setter::PROPERTY, Setter::VALUE, EventTrigger::SOURCE_NAME] {
        /// What is compared, in place of a property.
        BINDING "Binding": Option<Object> [Kind::Object(BindingBase::ID)];
    }

    /// A trigger that is on while its conditions hold.
    base ConditionalTrigger: TriggerBase {
        /// The values that it gives while it is on.
        SETTERS "Setters": Vec<Object> [Kind::List(Setter::ID)], CONTENT;
        /// What it does as it comes on.
        ENTER_ACTIONS "EnterActions": Vec<Object> [Kind::List(TriggerAction::ID)];
        /// What it does as it goes off.
        EXIT_ACTIONS "ExitActions": Vec<Object> [Kind::List(TriggerAction::ID)];
    }

    /// Is on while a property has a value.
    object Trigger: ConditionalTrigger [Setter::PROPERTY, Setter::VALUE, EventTrigger::SOURCE_NAME] {}

    /// Is on while a binding has a value.
    object DataTrigger: ConditionalTrigger [Condition::BINDING, Setter::VALUE] {}

    /// Is on while all of its conditions hold.
    object MultiTrigger: ConditionalTrigger {
        /// The conditions.
        CONDITIONS "Conditions": Vec<Object> [Kind::List(Condition::ID)];
    }

    /// The same as `MultiTrigger`.
    object MultiDataTrigger: MultiTrigger {}

    /// Blend's properties of an element. `Interaction.Triggers` is its name for an element's `Triggers`.
    base Interaction {
        /// What the element does of itself.
        BEHAVIORS "Behaviors": Vec<Object> [Kind::List(Behavior::ID)], ATTACHED;
    }

    /// Blend's `DataTrigger`, which takes the actions within it whenever its comparison comes to hold.
    object InteractionDataTrigger: DataTrigger {
        /// How the binding's value is compared with `Value`.
        COMPARISON "Comparison": Value [Kind::Keyword(&["Equal", "NotEqual", "LessThan", "LessThanOrEqual", "GreaterThan",
            "GreaterThanOrEqual"])] = "Equal";
    }

    /// An action upon an element, which is the trigger's own unless it names another.
    base TargetedAction: TriggerAction {
        /// The element's name.
        TARGET_NAME "TargetName": String = "";
        /// The element.
        TARGET_OBJECT "TargetObject": Option<Object>;
    }

    /// Takes the element, or the nearest around it that has the state, to a visual state.
    object GoToStateAction: TargetedAction {
        /// The state's name.
        STATE_NAME "StateName": String = "";
        /// Whether it takes the transition there.
        USE_TRANSITIONS "UseTransitions": bool = "True";
    }

    /// Sets a property.
    object ChangePropertyAction: TargetedAction {
        /// The property's name or path.
        PROPERTY_NAME "PropertyName": String = "";
        /// The value.
        VALUE "Value": Value;
    }

    /// Controls a storyboard that is a resource.
    object ControlStoryboardAction: TargetedAction [BeginStoryboard::STORYBOARD] {
        /// What it does.
        CONTROL_STORYBOARD_OPTION "ControlStoryboardOption": Value
            [Kind::Keyword(&["Play", "Stop", "TogglePlayPause", "Pause", "Resume", "SkipToFill"])] = "Play";
    }

    /// Holds one element, which is built anew for each use, with names of its own.
    base FrameworkTemplate: DependencyObject [Element::RESOURCES, Style::TRIGGERS] {}

    /// The looks of a control.
    object ControlTemplate: FrameworkTemplate [Style::TARGET_TYPE] {}

    /// The looks of a piece of data.
    object DataTemplate: FrameworkTemplate {
        /// A template with no key shows all data of the struct or variant that has this name.
        DATA_TYPE "DataType": String = "";
    }

    /// The panel that holds a list's items.
    object ItemsPanelTemplate: FrameworkTemplate {}

    /// The looks of one type of entity. It is written as a `Canvas` is, and `{Field}` binds to the entity.
    object Visual: FrameworkTemplate {
        /// The type of entity.
        TYPE "Type": String = "";
    }

    /// A file of visuals. Its root may have any name.
    object Skin: DependencyObject [Element::RESOURCES] {
        /// The visuals.
        VISUALS "Visuals": Vec<Object> [Kind::List(Visual::ID)], CONTENT;
    }

    /// Gives a control, or any element, named states.
    base VisualStateManager {
        /// The groups, set on the element, on its template's root or on its content.
        VISUAL_STATE_GROUPS "VisualStateGroups": Vec<Object> [Kind::List(VisualStateGroup::ID)], ATTACHED;
    }

    /// States of which one at a time is current.
    object VisualStateGroup: DependencyObject {
        /// The states.
        STATES "States": Vec<Object> [Kind::List(VisualState::ID)], CONTENT;
        /// The ways between them. The one that names the most ends is taken.
        TRANSITIONS "Transitions": Vec<Object> [Kind::List(VisualTransition::ID)];
        /// The state that it is in, or is going to.
        CURRENT_STATE "CurrentState": Option<Object>, READ_ONLY;
    }
    + events {
        /// It has left a state.
        CURRENT_STATE_CHANGING "CurrentStateChanging";
        /// It has reached a state.
        CURRENT_STATE_CHANGED "CurrentStateChanged";
    }

    /// A named look.
    object VisualState: DependencyObject {
        /// Runs while the state lasts.
        STORYBOARD "Storyboard": Option<Object> [Kind::Object(Storyboard::ID)], CONTENT;
    }

    /// The way from one state to another.
    object VisualTransition: DependencyObject {
        /// The state that it leaves. Empty for any.
        FROM "From": String = "";
        /// The state that it reaches. Empty for any.
        TO "To": String = "";
        /// How long numbers, colours and points take to reach the new state's values.
        GENERATED_DURATION "GeneratedDuration": Value [Kind::Duration] = "0";
        /// Shapes their way there.
        GENERATED_EASING_FUNCTION "GeneratedEasingFunction": Option<Object> [Kind::Object(EasingFunctionBase::ID)];
        /// Runs on the way.
        STORYBOARD "Storyboard": Option<Object> [Kind::Object(Storyboard::ID)], CONTENT;
    }
}
