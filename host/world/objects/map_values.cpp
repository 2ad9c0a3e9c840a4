#include "world/objects/map_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace graft::host {
namespace {

Value pointValue(Vec2 point) {
    return {Value::List{{double{point.x}}, {double{point.y}}}};
}

// The points after the first, from the first: an object starts where its path does.
Value pathValue(const std::vector<graft_vec2>& path) {
    Value::List points;
    for (std::size_t i = 1; i < path.size(); ++i) {
        points.push_back(pointValue(Vec2{path[i]} - path.front()));
    }
    return {std::move(points)};
}

bool isPathField(const FieldShape& shape) {
    return shape.kind == GRAFT_FIELD_VEC2 && shape.capacity > 0;
}

Value wordValue(const FieldShape& shape, std::string_view word) {
    if (shape.kind == GRAFT_FIELD_BOOL && (word == "true" || word == "false")) {
        return {word == "true"};
    }
    const bool isText = shape.kind == GRAFT_FIELD_NAME || shape.kind == GRAFT_FIELD_HANDLE;
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (!isText && error == std::errc{} && end == word.data() + word.size()) {
        return {number};
    }
    return {std::string{word}};
}

// Brackets and quotes are optional, since the field says how the words are grouped.
Value::List wordValues(const FieldShape& shape, std::string_view text) {
    const std::string_view separators = shape.kind == GRAFT_FIELD_NAME ? "[],\n" : "[], \t\n";
    constexpr std::string_view wrapping = " \t\"'";
    Value::List words;
    while (!text.empty()) {
        std::string_view word = text.substr(0, text.find_first_of(separators));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        word.remove_prefix(std::min(word.find_first_not_of(wrapping), word.size()));
        if (!word.empty()) {
            words.push_back(wordValue(shape, word.substr(0, word.find_last_not_of(wrapping) + 1)));
        }
    }
    return words;
}

Value textValue(const FieldShape& shape, const std::string& text) {
    const bool hasParts = shape.kind == GRAFT_FIELD_VEC2 || shape.kind == GRAFT_FIELD_RECT;
    if (shape.capacity == 0 && shape.kind == GRAFT_FIELD_NAME) {
        return {text};
    }
    if (shape.capacity == 0 && shape.kind == GRAFT_FIELD_HANDLE) {
        return text.empty() ? Value{Reference{}} : Value{text};
    }
    Value::List words = wordValues(shape, text);
    if (shape.capacity == 0 && !hasParts) {
        return words.size() == 1 ? words.front() : Value{text};
    }
    if (shape.capacity == 0 || !hasParts) {
        return {std::move(words)};
    }
    Value::List items;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i % (shape.width / sizeof(float)) == 0) {
            items.emplace_back().data = Value::List{};
        }
        std::get<Value::List>(items.back().data).push_back(words[i]);
    }
    return {std::move(items)};
}

// A line that another object follows may start anywhere, so its points are from that object.
std::optional<Value> pathOfOther(const Level& level, const Prefab& prefab, std::uint64_t id) {
    const std::string key = std::to_string(id);
    const auto other = std::ranges::find(level.prefabs, key, &Prefab::key);
    if (other == level.prefabs.end()) {
        return std::nullopt;
    }
    const std::optional<Placement>& line = other->placement;
    if (!line || line->path.empty()) {
        return std::nullopt;
    }
    std::vector<graft_vec2> path = line->path;
    if (prefab.placement && !Rect{prefab.placement->box}.grown(1).contains(path.front())) {
        path.insert(path.begin(), Rect{prefab.placement->box}.center());
    }
    return pathValue(path);
}

} // namespace

Value mapValueFor(const Level& level, const Prefab& prefab, const FieldShape& shape,
                  const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return textValue(shape, *text);
    }
    const auto* object = std::get_if<Reference>(&value.data);
    if (object != nullptr && isPathField(shape)) {
        return object->handle == 0 ? Value{Value::List{}}
                                   : pathOfOther(level, prefab, object->handle).value_or(value);
    }
    // JSON does not say that a class's member is an object.
    if (const auto* id = std::get_if<std::int64_t>(&value.data);
        id != nullptr && shape.kind == GRAFT_FIELD_HANDLE) {
        return mapValueFor(level, prefab, shape, {Reference{static_cast<std::uint64_t>(*id)}});
    }
    // One value is a list of one.
    const bool isList = std::holds_alternative<Value::List>(value.data);
    return shape.capacity > 0 && !isList ? Value{Value::List{value}} : value;
}

std::optional<Field> partOfField(const TypeInfo& type, std::string_view name) {
    static const std::map<std::string_view, std::uint32_t> parts{
        {"x", 0}, {"y", 1}, {"w", 2}, {"width", 2}, {"h", 3}, {"height", 3}};
    const std::size_t dot = name.rfind('.');
    const Field* whole = dot < name.size() ? type.findField(name.substr(0, dot)) : nullptr;
    const auto part = parts.find(name.substr(dot + 1));
    if (whole == nullptr || part == parts.end() || whole->propertyBit == 0 ||
        whole->shape.capacity > 0 ||
        (whole->shape.kind != GRAFT_FIELD_VEC2 && whole->shape.kind != GRAFT_FIELD_RECT)) {
        return std::nullopt;
    }
    Field field = *whole;
    field.name = name;
    field.shape = {GRAFT_FIELD_FLOAT, sizeof(float), 0, {}};
    field.offset += part->second * field.shape.width % whole->shape.width;
    return field;
}

std::vector<NamedValue> shapeProperties(const Level& level, const Prefab& prefab,
                                        const TypeInfo& type) {
    std::vector<NamedValue> given;
    if (!prefab.placement) {
        return given;
    }
    const Placement& placed = *prefab.placement;
    bool needsPath = !placed.path.empty();
    for (const Field& field : type.fields) {
        const std::uint32_t kind = field.shape.kind;
        const bool isSizing =
            field.propertyBit != 0 && placed.setsSize && field.shape.capacity == 0;
        const bool isWhole = kind == GRAFT_FIELD_INT || kind == GRAFT_FIELD_UINT;
        if (field.propertyBit != 0 && isPathField(field.shape) && std::exchange(needsPath, false)) {
            given.push_back({field.name, pathValue(placed.path)});
        } else if (isSizing && field.name == "size" && kind == GRAFT_FIELD_VEC2) {
            given.push_back({field.name, pointValue(Rect{placed.box}.size())});
        } else if (isSizing && (field.name == "columns" || field.name == "rows") &&
                   field.shape.choices.empty() && (isWhole || kind == GRAFT_FIELD_FLOAT)) {
            const double cells = field.name == "rows" ? double{placed.box.h} / level.cellHeight
                                                      : double{placed.box.w} / level.cellWidth;
            given.push_back({field.name, {isWhole ? std::max(std::round(cells), 1.0) : cells}});
        }
    }
    return given;
}

} // namespace graft::host
