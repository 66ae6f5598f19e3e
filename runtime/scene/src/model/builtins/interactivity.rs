//! Drag and drop, and Blend's further triggers, actions and behaviours.

use super::table::*;

declare! {
    after super::forms::END;

    /// Lets the player carry a value from one element to another that has `AllowDrop`.
    base DragDrop {
        /// What a drag from the element carries. With none, only code starts a drag there.
        DATA "Data": Value, ATTACHED;
        /// Whether a faded picture of the element follows the drag.
        SHOWS_PREVIEW "ShowsPreview": bool = "True", ATTACHED;
        /// Whether a drag from the element is under way.
        IS_DRAGGING "IsDragging": bool = "False", ATTACHED, READ_ONLY;
        /// What that drag carries.
        DRAGGED_DATA "DraggedData": Value, ATTACHED, READ_ONLY;
        /// Whether a drop now would land on the element.
        IS_DRAG_OVER "IsDragOver": bool = "False", ATTACHED, READ_ONLY;
    }
    + events {
        /// A drag from the element has begun.
        STARTED "Started", BUBBLES;
        /// That drag has ended. The event's other object is what it was dropped on, if anything.
        FINISHED "Finished", BUBBLES;
    }

    /// Something that an element does, as one of its `Interaction.Behaviors`.
    base Behavior: DependencyObject {}

    /// Lets the pointer move its element, through the `RenderTransform`.
    object MouseDragElementBehavior: Behavior {
        /// Whether the element is kept within its parent's box.
        CONSTRAIN_TO_PARENT_BOUNDS "ConstrainToParentBounds": bool = "False";
    }
    + events {
        /// The element has been grabbed.
        DRAG_BEGUN "DragBegun";
        /// It has been moved.
        DRAGGING "Dragging";
        /// It has been let go.
        DRAG_FINISHED "DragFinished";
    }

    /// Takes its actions at an interval of the world's time, from its event on.
    object TimerTrigger: EventTrigger {
        /// The interval.
        MILLISECONDS_PER_TICK "MillisecondsPerTick": f64 = "1000";
        /// How often. Less than 1 is for ever.
        TOTAL_TICKS "TotalTicks": i32 = "-1";
    }

    /// Takes its actions when a storyboard completes.
    object StoryboardCompletedTrigger: EventTrigger [EventTrigger::ROUTED_EVENT = "Completed", BeginStoryboard::STORYBOARD] {}

    /// Takes its actions for a key.
    object KeyTrigger: EventTrigger {
        /// The key's name.
        KEY "Key": String = "";
        /// Those of `Control`, `Shift` and `Alt` that must be down, with commas between them.
        MODIFIERS "Modifiers": String = "None";
        /// Which of the key's events it is for.
        FIRED_ON "FiredOn": Value [Kind::Keyword(&["KeyDown", "KeyUp"])] = "KeyDown";
        /// Whether the focus must be within its element.
        ACTIVE_ON_FOCUS "ActiveOnFocus": bool = "False";
    }

    /// Takes the actions within it whenever a binding gets another value.
    object PropertyChangedTrigger: ConditionalTrigger [Condition::BINDING] {}

    /// Takes the element out of the tree.
    object RemoveElementAction: TargetedAction {}

    /// Plays a sound from its start.
    object PlaySoundAction: TargetedAction [MediaElement::SOURCE, MediaElement::VOLUME] {}
}
