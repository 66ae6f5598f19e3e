//! Types and properties that only the runtime uses. Markup cannot spell their names.

use super::table::*;

declare! {
    after super::interactivity::END;

    base Internal {
        /// Never set. Those who watch it hear when the element, or an ancestor, gets a parent or other resources.
        PLACE "#Place": Value;
        /// Never set. Those who watch it hear when an inherited value may have changed.
        INHERITANCE "#Inheritance": Value;
        /// Never set. Those who watch it hear when data gets another field.
        FIELDS "#Fields": Value;
        /// Never set. Those who watch it hear when the scope that the object is the root of gets another name.
        NAMES "#Names": Value;
        /// The triggers of a style's or a template's instance.
        TRIGGERS "#Triggers": Vec<Object> [Kind::List(TriggerBase::ID)], NOTIFIES;
        /// The key that a binding's converter was named by.
        CONVERTER_KEY "#ConverterKey": String = "";
        /// For the `MultiBinding` of a `{Localize}`, the binding of its key and then those of its arguments.
        TEXT_PARTS "#TextParts": Vec<Object> [Kind::List(BindingBase::ID)];
        /// The names of those arguments, each followed by a space.
        ARGUMENT_NAMES "#ArgumentNames": String = "";
        /// The struct, variant or undefined type that data stands for, or the class of a document's root.
        DATA_TYPE "#DataType": String = "";
        /// Whether data is a variant of an enum.
        IS_VARIANT "#IsVariant": bool = "False";
        /// The one value of data that is a box.
        VALUE "#Value": Value;
        /// How many frames of its animation an Image has been through.
        PLAYED_STEPS "#PlayedSteps": f64 = "0", PAINT;
        /// The timer of a TimerTrigger, or the MediaElement of a PlaySoundAction.
        HELPER "#Helper": Value;
        /// How often a TimerTrigger's timer has ticked.
        TICKS "#Ticks": i32 = "0";
        /// The control whose content a presenter shows, if not the one whose template it is in.
        CONTENT_OWNER "#ContentOwner": Option<Object>;
        /// The data that this data was published as part of.
        NEST "#Nest": Option<Object>;
    }

    base TriggerSet: DependencyObject {}
}
