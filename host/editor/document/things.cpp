#include "editor/document/things.hpp"

namespace graft::host::editor {
namespace {

Value withWholeNumbers(Value value) {
    constexpr double largest = 1e15;
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            item = withWholeNumbers(item);
        }
    } else if (const auto* number = std::get_if<double>(&value.data)) {
        const double finite = std::isfinite(*number) ? *number : 0;
        return std::abs(finite) < largest && finite == std::round(finite)
                   ? Value{static_cast<std::int64_t>(finite)}
                   : Value{finite};
    }
    return value;
}

} // namespace

double numberIn(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return static_cast<double>(*whole);
    }
    const auto* number = std::get_if<double>(&value.data);
    return number != nullptr ? *number : 0;
}

Vec2 pointIn(const Value& value) {
    const Value::List items = itemsIn(value);
    const auto part = [&](std::size_t i) {
        constexpr double farthest = 1e6;
        return static_cast<float>(std::clamp(numberIn(items[i]), -farthest, farthest));
    };
    return items.size() == 2 ? Vec2{part(0), part(1)} : Vec2{};
}

Value valueOf(Vec2 point) {
    return {Value::List{{double{point.x}}, {double{point.y}}}};
}

std::string textIn(const Value& value) {
    const auto* text = std::get_if<std::string>(&value.data);
    return text != nullptr ? *text : std::string{};
}

Value::List itemsIn(const Value& value) {
    const auto* list = std::get_if<Value::List>(&value.data);
    return list != nullptr ? *list : Value::List{value};
}

void setProperty(Thing& thing, const PropertySummary& property, const Value& value) {
    const Value plain = withWholeNumbers(value);
    const auto given = std::ranges::find(thing.properties, property.name, &NamedValue::name);
    const bool isNoObject = std::holds_alternative<Reference>(plain.data);
    if (isNoObject || plain == withWholeNumbers(property.defaultValue)) {
        thing.properties.erase(given, given == thing.properties.end() ? given : given + 1);
    } else if (given != thing.properties.end()) {
        given->value = plain;
    } else {
        thing.properties.push_back({property.name, plain});
    }
}

std::vector<std::string> referencesOf(const Thing& thing, const TypeIndex& types) {
    std::vector<std::string> keys;
    static_cast<void>(withReferences(
        thing, types, [&](const std::string& key) { return keys.emplace_back(key); }));
    return keys;
}

Thing withReferences(Thing thing, const TypeIndex& types,
                     const std::function<std::string(const std::string&)>& rename) {
    for (const PropertySummary& property : types.propertiesOf(thing.type)) {
        if (property.shape.kind != GRAFT_FIELD_HANDLE) {
            continue;
        }
        Value::List keys;
        bool isChanged = false;
        for (const Value& item : itemsIn(valueOf(thing, property))) {
            const std::string key = textIn(item).empty() ? "" : rename(textIn(item));
            isChanged = isChanged || key != textIn(item);
            if (!key.empty()) {
                keys.push_back({key});
            }
        }
        if (isChanged && property.shape.capacity > 0) {
            setProperty(thing, property, {keys});
        } else if (isChanged) {
            setProperty(thing, property, keys.empty() ? Value{Reference{}} : keys.front());
        }
    }
    return thing;
}

Thing flipped(Thing thing, const TypeIndex& types, bool isHorizontal) {
    const auto opposite = [&](const std::string& word) -> std::string {
        const std::string one = isHorizontal ? "left" : "up";
        const std::string other = isHorizontal ? "right" : "down";
        if (word == one || word == other) {
            return word == one ? other : one;
        }
        return {};
    };
    const Thing before = thing;
    const std::span<const PropertySummary> properties = types.propertiesOf(thing.type);
    for (const PropertySummary& property : properties) {
        const Value& value = valueOf(before, property);
        const std::string choice = opposite(textIn(value));
        const auto twin =
            std::ranges::find(properties, opposite(property.name), &PropertySummary::name);
        if (twin != properties.end() && twin->shape == property.shape) {
            setProperty(thing, *twin, value);
        } else if (std::ranges::count(property.shape.choices, choice, &EnumChoice::name) > 0) {
            setProperty(thing, property, {choice});
        } else if (isPath(property)) {
            Value::List points = itemsIn(value);
            for (Value& point : points) {
                const Vec2 at = pointIn(point);
                point = valueOf(isHorizontal ? Vec2{-at.x, at.y} : Vec2{at.x, -at.y});
            }
            setProperty(thing, property, {points});
        }
    }
    return thing;
}

std::string shortName(const std::string& type) {
    return type.substr(type.rfind('.') + 1);
}

std::string labelOf(std::string_view name) {
    std::string label;
    for (const char letter : name) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (letter == '.' || letter == '_' || letter == '-') {
            label += ' ';
        } else if (label.empty()) {
            label +=
                letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        } else {
            label += isCapital ? std::string{' ', static_cast<char>(letter - 'A' + 'a')}
                               : std::string{letter};
        }
    }
    return label;
}

} // namespace graft::host::editor
