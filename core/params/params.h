#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/limits.h"
#include "core/base/shared.h"
#include "core/params/value.h"

#include <functional>
#include <optional>
#include <span>
#include <type_traits>

namespace marey {

enum class ParamType : std::uint8_t { Number, Integer, Flag, Choice, Text, Vector, Colour, Reference, List };

/// What a reference means for the object that has it.
enum class Link : std::uint8_t {
    /// Nothing for where it is.
    Uses,
    /// It moves with the node.
    CarriedBy,
    /// It moves with the node; a swarm stands for its flock's centre.
    Follows,
    /// It turns toward the node; a swarm stands for its flock's centre.
    AimsAt,
    /// Its boids steer by the node.
    Heeds,
    /// Only its looks depend on the node.
    Shows,
    /// It is there for that object alone, and is deleted with it.
    Serves
};

/// What a row's seconds are in the scene's time. The window shows either in frames.
enum class SceneTime : std::uint8_t { None, Moment, Duration };

/// What else happens when a row of a scene's object is edited; core/scene defines it.
struct RowEffects;

/// One option of a Choice row. Its place in the row's list is the value of the field's enum.
struct Choice {
    const char* key;
    const char* label;
};

/// What forms, files, validation and the command line know of a parameter.
struct ParamSpec {
    const char* key = "";
    const char* label = "";
    const char* help = "";
    const char* unit = "";
    SceneTime sceneTime = SceneTime::None;
    double min = -limits::magnitude;
    double max = limits::magnitude;
    /// What one press of an arrow key adds in a form.
    double step = 0.1;
    /// For a vector: the names of its three numbers, if they are not X, Y and Z.
    /// For a reference: the kinds of object that a form offers, without their joints; none means any node.
    /// For a text that names a swarm's state: one, whose label stands for no name.
    std::vector<Choice> choices{};
    bool keyable = false;
    /// Left out of the generated form, because something else edits it.
    bool hidden = false;
    /// The key of a reference; a form shows this row only while that is set.
    const char* shownWith = nullptr;
    /// With this, that is the key of a choice, which must be one of these, with spaces between them.
    const char* shownFor = nullptr;
    /// The tab of a dialog that it stands on, marked for translation; it then stays out of the properties dock.
    const char* tab = nullptr;
    /// The usual range, which gets a slider; typing may go beyond it.
    std::array<double, 2> slider{};
    /// param() takes this from the field; state it only to make a vector a Colour.
    ParamType type = ParamType::Number;
    /// For a reference. A list whose items hold references gives theirs.
    Link link = Link::Uses;
    const RowEffects* effects = nullptr;
    /// For a list.
    int mostItems = limits::listItems;
    /// For a list: the rows of its items, and a new item's values. param() fills them in.
    std::vector<ParamSpec> (*items)() = nullptr;
    Values (*itemDefaults)() = nullptr;

    /// A flag or a choice: its track holds 0 and 1 or the choice's place, and always steps.
    bool isStepped() const { return type == ParamType::Flag || type == ParamType::Choice; }

    /// For a row that is shown with another, whose value is among these.
    bool isShownIn(const Values& values) const {
        return shownFor ? QString(shownFor).split(' ').contains(values[shownWith].toString())
                        : static_cast<bool>(values[shownWith].toReference());
    }

    /// Numbers in a key of this parameter's track.
    int width() const { return type == ParamType::Vector || type == ParamType::Colour ? 3 : 1; }
};

using ParamSpecs = std::vector<ParamSpec>;

/// Its label for an error; and its key, if it has one that the label does not give away.
QString rowName(const ParamSpec& spec);

/// Throws an Error that names the parameter unless `value` has its type and lies in its range.
void validate(const ParamSpec& spec, const Value& value);

/// A value as people type it: a number, true or false, a choice's key, or "x,y,z". Throws if it is not valid.
Value parseValue(const ParamSpec& spec, const QString& text);

/// As parseValue, for a text from the settings: empty if it is not valid.
std::optional<Value> rememberedValue(const ParamSpec& spec, const QString& text);

/// As parseValue reads it; empty for a reference or a list.
QString typedForm(const Value& value);

/// A row for a frame, or for a number of them.
ParamSpec frameSpec(const char* key, const char* label, const char* help, int least = 0);

/// The row with this key, or null.
const ParamSpec* findSpec(std::span<const ParamSpec> specs, const QString& key);

/// The value with each reference that is set, within lists too, replaced by what `replace` makes of it.
Value withReferencesMapped(const Value& value, const std::function<NodeRef(NodeRef)>& replace);

QStringList keysOf(std::span<const ParamSpec> specs);
QStringList choiceKeys(std::span<const Choice> choices);

/// The enum value that a choice's key names. The key must be one of them.
template <class Enum>
Enum choiceOf(const QString& key, std::span<const Choice> choices) {
    return static_cast<Enum>(choiceKeys(choices).indexOf(key));
}

template <class Enum>
const Choice& choiceFor(Enum value, std::span<const Choice> choices) {
    return choices[static_cast<std::size_t>(value)];
}

/// A row of a parameter table: a spec, bound to a field of Owner.
template <class Owner>
struct Param {
    ParamSpec spec;
    std::function<Value(const Owner&)> get;
    /// Takes a validated value.
    std::function<void(Owner&, const Value&)> set;
};

template <class Owner>
using ParamTable = std::vector<Param<Owner>>;

/// A struct whose fields are declared in a table.
template <class Owner>
concept HasParams = requires { Owner::params(); };
template <class Field>
concept ListOfTables = HasParams<typename Field::value_type>;

template <HasParams Owner>
Values valuesOf(const Owner& owner);
template <HasParams Owner>
void assignValues(Owner& owner, const Values& values);

template <HasParams Owner>
ParamSpecs specsOf();

namespace detail {

template <class Field>
constexpr ParamType paramTypeOf() {
    if constexpr (std::is_same_v<Field, bool>)
        return ParamType::Flag;
    else if constexpr (std::is_same_v<Field, int>)
        return ParamType::Integer;
    else if constexpr (std::is_enum_v<Field>)
        return ParamType::Choice;
    else if constexpr (std::is_same_v<Field, QString>)
        return ParamType::Text;
    else if constexpr (std::is_same_v<Field, Eigen::Vector3d>)
        return ParamType::Vector;
    else if constexpr (std::is_same_v<Field, NodeRef>)
        return ParamType::Reference;
    else if constexpr (ListOfTables<Field>)
        return ParamType::List;
    else
        return ParamType::Number;
}

template <class Field>
Value encodeField(const Field& field, const std::vector<Choice>& choices) {
    if constexpr (ListOfTables<Field>) {
        ValueList items;
        for (const auto& item : field)
            items.push_back(valuesOf(item));
        return items;
    } else if constexpr (std::is_enum_v<Field>) {
        return choiceFor(field, choices).key;
    } else {
        return field;
    }
}

template <class Field>
Field decodeField(const Value& value, const std::vector<Choice>& choices) {
    if constexpr (ListOfTables<Field>) {
        Field items;
        for (const Values& item : value.toList())
            assignValues(items.emplace_back(), item);
        return items;
    } else if constexpr (std::is_enum_v<Field>) {
        return choiceOf<Field>(value.toString(), choices);
    } else if constexpr (std::is_same_v<Field, Eigen::Vector3d>) {
        return value.toVector();
    } else if constexpr (std::is_same_v<Field, NodeRef>) {
        return value.toReference();
    } else if constexpr (std::is_same_v<Field, QString>) {
        return value.toString();
    } else if constexpr (std::is_same_v<Field, bool>) {
        return value.toBool();
    } else {
        return static_cast<Field>(value.toDouble());
    }
}

} // namespace detail

/// Declares the row for a field.
template <class Owner, class Field>
Param<Owner> param(Field Owner::* field, ParamSpec spec) {
    if (spec.type == ParamType::Number)
        spec.type = detail::paramTypeOf<Field>();
    if constexpr (ListOfTables<Field>) {
        spec.items = specsOf<typename Field::value_type>;
        spec.itemDefaults = [] { return valuesOf(typename Field::value_type()); };
    }
    const std::vector<Choice> choices = spec.choices;
    return {std::move(spec),
            [field, choices](const Owner& owner) { return detail::encodeField(owner.*field, choices); },
            [field, choices](Owner& owner, const Value& value) {
                owner.*field = detail::decodeField<Field>(value, choices);
            }};
}

/// A row of a part's table as a row of the whole. `partOf` takes the whole, const or not, to that part.
template <class Whole, class Part, class PartOf>
Param<Whole> liftedRow(const Param<Part>& row, PartOf partOf) {
    return {row.spec, [&row, partOf](const Whole& whole) { return row.get(partOf(whole)); },
            [&row, partOf](Whole& whole, const Value& value) { row.set(partOf(whole), value); }};
}

template <HasParams Owner>
ParamSpecs specsOf() {
    ParamSpecs specs;
    for (const Param<Owner>& row : Owner::params())
        specs.push_back(row.spec);
    return specs;
}

template <HasParams Owner>
Values valuesOf(const Owner& owner) {
    Values values;
    for (const Param<Owner>& row : Owner::params())
        values.set(row.spec.key, row.get(owner));
    return values;
}

/// Validates and sets each of Owner's parameters that `values` holds; other entries are passed over.
template <HasParams Owner>
void assignValues(Owner& owner, const Values& values) {
    for (const Param<Owner>& row : Owner::params()) {
        if (!values.contains(row.spec.key))
            continue;
        const Value& value = values[row.spec.key];
        validate(row.spec, value);
        row.set(owner, value);
    }
}

} // namespace marey
