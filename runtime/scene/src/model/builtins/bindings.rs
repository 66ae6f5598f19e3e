//! Bindings, and the data that they read.

use super::table::*;

declare! {
    after super::styles::END;

    /// Gives a property a value that follows something else.
    base BindingBase: DependencyObject {
        /// A .NET format for a target that is text, such as `N0` or `Score: {0:D6}`.
        STRING_FORMAT "StringFormat": String = "";
        /// The value while the path leads nowhere.
        FALLBACK_VALUE "FallbackValue": Value;
        /// The value while the source's is null.
        TARGET_NULL_VALUE "TargetNullValue": Value;
    }

    /// Follows a path from a source, which is the `DataContext` unless it names another.
    object Binding: BindingBase {
        /// Fields and properties, as in `Ship.Guns[0].Heat`. Empty for the source itself.
        PATH "Path": String = "";
        /// The source.
        SOURCE "Source": Value;
        /// The name of the source.
        ELEMENT_NAME "ElementName": String = "";
        /// The source, by its place.
        RELATIVE_SOURCE "RelativeSource": Option<Object> [Kind::Object(RelativeSource::ID)];
        /// Which way values go.
        MODE "Mode": BindingMode = "Default";
        /// When a change goes back to the source.
        UPDATE_SOURCE_TRIGGER "UpdateSourceTrigger": UpdateSourceTrigger = "Default";
        /// Changes values on their way. The game registers it under the resource's key or type name.
        CONVERTER "Converter": Value;
        /// A second value for the converter.
        CONVERTER_PARAMETER "ConverterParameter": Value;
        /// Checks that an edit must pass before it goes to the source. The game registers each under its type's name.
        VALIDATION_RULES "ValidationRules": Vec<Object> [Kind::List(DependencyObject::ID)];
        /// Whether an edit that the source cannot take, or refuses, is a validation error.
        VALIDATES_ON_EXCEPTIONS "ValidatesOnExceptions": bool = "False";
        /// Whether the source is asked what is wrong with an edit that it has taken.
        VALIDATES_ON_DATA_ERRORS "ValidatesOnDataErrors": bool = "False";
        /// Whether errors raise `BindingValidationError`.
        NOTIFY_ON_VALIDATION_ERROR "NotifyOnValidationError": bool = "False";
    }

    /// Follows a property of the control whose template it is in.
    object TemplateBinding: Binding {}

    /// Formats several bindings as one text.
    object MultiBinding: BindingBase {
        /// The values of `{0}`, `{1}` and so on.
        BINDINGS "Bindings": Vec<Object> [Kind::List(Binding::ID)], CONTENT;
    }

    /// Follows the resource that has a key, wherever it is added or replaced.
    object DynamicResource: BindingBase {
        /// The key.
        RESOURCE_KEY "ResourceKey": String = "";
    }

    /// Names a binding's source by its place.
    object RelativeSource: DependencyObject {
        /// The target itself, the control whose template it is in, or an ancestor.
        MODE "Mode": Value [Kind::Keyword(&["FindAncestor", "Self", "TemplatedParent"])] = "FindAncestor";
        /// The ancestor's type.
        ANCESTOR_TYPE "AncestorType": String = "";
        /// Which ancestor of that type, from 1 for the nearest.
        ANCESTOR_LEVEL "AncestorLevel": i32 = "1";
    }

    /// A converter that makes false `Collapsed`.
    object BooleanToVisibilityConverter: DependencyObject {}

    /// Named fields for bindings to read. In markup, each attribute is a field.
    object Data: DependencyObject {}
    + events {
        /// A binding has written to a field, here or in nested data. The event's text is the field's name.
        CHANGED "Changed", BUBBLES;
    }
}
