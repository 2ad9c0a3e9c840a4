#include "world/objects/properties.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/level.hpp"
#include "world/objects/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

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
    const std::optional<double> number = isText ? std::nullopt : toNumber<double>(word);
    return number ? Value{*number} : Value{std::string{word}};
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

/// Reads text as the number, point or list that the field takes, and a polyline as its points.
/// What it cannot read it leaves as it is.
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

/// For a name such as `size.x`, a number field that is that part of a point or a rectangle.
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

/// The properties that a map's object gives by its shape: a path, `size`, `columns` and `rows`.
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

// A map names an object by its id or its name, and none by the id 0.
std::optional<std::string> keyIn(const Level& level, const Value& value) {
    if (const auto* object = std::get_if<Reference>(&value.data)) {
        return object->handle != 0 ? std::optional{std::to_string(object->handle)} : std::nullopt;
    }
    const auto* text = std::get_if<std::string>(&value.data);
    if (text == nullptr) {
        return std::nullopt;
    }
    const std::string key = keyOfObject(level, *text);
    return key.empty() ? *text : key;
}

// Turns the keys of the level's objects into references to them.
Value resolved(const World& world, Value value, OnMismatch onMismatch) {
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            item = resolved(world, item, onMismatch);
        }
    } else if (const std::optional<std::string> key = keyIn(world.level, value)) {
        const std::uint64_t first = placedId(*key, 0);
        const std::uint64_t second = placedId(*key, 1);
        Reference found;
        bool isAmbiguous = false;
        world.registry.forEachSlot([&](graft_handle handle, const Slot& slot) {
            found.handle = slot.identity.stableId == first ? handle : found.handle;
            isAmbiguous = isAmbiguous || slot.identity.stableId == second;
        });
        // In a game in play, the object may have been removed since the level started.
        const auto hasKey = [&](const Prefab& prefab) { return prefab.key == *key; };
        const std::vector<Prefab>& prefabs = world.level.prefabs;
        const bool mayBeGone =
            onMismatch == OnMismatch::warn && std::any_of(prefabs.begin(), prefabs.end(), hasKey);
        if ((found.handle != 0 || mayBeGone) && !isAmbiguous) {
            return {found};
        }
        return {*key};
    }
    return value;
}

// Tiled keeps a property when the object that it names is deleted.
std::string noteOfMissing(const Level& level, const Value& value) {
    const std::optional<std::string> key =
        std::holds_alternative<Reference>(value.data) ? keyIn(level, value) : std::nullopt;
    return key && keyOfObject(level, *key).empty()
               ? fmt::format("; it names the object {}, which is not in play in the map", *key)
               : "";
}

// An enum that Tiled saves as a number goes by its name, if the field has a choice of that name.
Value givenValue(const Level& level, const Prefab& prefab, std::size_t index,
                 const FieldShape& shape) {
    if (index < prefab.propertyChoices.size() && shape.capacity == 0 &&
        std::ranges::count(shape.choices, prefab.propertyChoices[index], &EnumChoice::name) > 0) {
        return {prefab.propertyChoices[index]};
    }
    const Value& value = prefab.properties[index].value;
    return level.isTiled ? mapValueFor(level, prefab, shape, value) : value;
}

} // namespace

const Field* findProperty(Runtime& runtime, const TypeInfo& type, std::string_view name,
                          std::string_view place) {
    if (const Field* field = type.findField(name); field != nullptr && field->propertyBit != 0) {
        return field;
    }
    std::vector<std::string> known;
    for (const Field& field : type.fields) {
        if (field.propertyBit != 0) {
            known.push_back(field.name);
        }
    }
    runtime.warn(fmt::format("{}: {} has no property '{}'{}", place, type.name, name,
                             suggestion(name, known)));
    return nullptr;
}

std::string mismatchText(const TypeInfo& type, const Field& field) {
    return fmt::format("property '{}' of {} must be {}", field.name, type.name,
                       expectation(field.shape));
}

PrefabProperties::PrefabProperties(World& world, const TypeInfo& type, const Prefab& prefab,
                                   OnMismatch onMismatch) {
    const auto assign = [&](const Field& field, const Value& value, const std::string& place) {
        std::vector<std::byte> bytes(byteSize(field.shape));
        if (writeValue(field.shape, bytes.data(),
                       field.shape.kind == GRAFT_FIELD_HANDLE ? resolved(world, value, onMismatch)
                                                              : value,
                       world.runtime.names, Conversion::exact)) {
            assignments.push_back({field.offset, field.propertyBit, std::move(bytes)});
        } else if (onMismatch == OnMismatch::fail) {
            throw Error{place + ": " + mismatchText(type, field) +
                        noteOfMissing(world.level, value)};
        } else {
            world.runtime.warn(place + ": " + mismatchText(type, field));
        }
    };
    const Level& level = world.level;
    const auto assignGiven = [&](std::size_t i) {
        const std::string& name = prefab.properties[i].name;
        const std::string& place =
            i < prefab.propertySources.size() ? prefab.propertySources[i] : prefab.source;
        const std::optional<Field> part = level.isTiled && type.findField(name) == nullptr
                                              ? partOfField(type, name)
                                              : std::nullopt;
        if (const Field* field = part ? &*part : findProperty(world.runtime, type, name, place)) {
            assign(*field, givenValue(level, prefab, i, field->shape), place);
        }
    };
    const std::size_t defaults =
        std::min<std::size_t>(prefab.classDefaults, prefab.properties.size());
    for (std::size_t i = 0; i < defaults; ++i) {
        assignGiven(i);
    }
    for (const auto& [name, value] : shapeProperties(level, prefab, type)) {
        assign(*type.findField(name), value, prefab.source);
    }
    for (std::size_t i = defaults; i < prefab.properties.size(); ++i) {
        assignGiven(i);
    }
}

void PrefabProperties::keepOnly(const Field& field) {
    std::erase_if(assignments,
                  [&](const Assignment& one) { return one.propertyBit != field.propertyBit; });
}

std::uint64_t PrefabProperties::applyTo(std::byte* object) const {
    std::uint64_t given = 0;
    for (const auto& [offset, propertyBit, bytes] : assignments) {
        std::copy(bytes.begin(), bytes.end(), object + offset);
        given |= propertyBit;
    }
    return given;
}

void applyFromLevel(World& world, const TypeInfo& type, const Field& field) {
    const Level& level = world.level;
    std::vector<bool> isOfType;
    isOfType.reserve(level.prefabs.size());
    for (const Prefab& prefab : level.prefabs) {
        isOfType.push_back(world.runtime.catalog.find(idOf(prefab.type)) == &type);
    }
    std::map<std::uint32_t, PrefabProperties> byPrefab;
    std::map<std::uint64_t, const PrefabProperties*> byStableId;
    forEachSpawnPoint(level, world.grid, isOfType, [&](const SpawnPoint& spawnPoint) {
        const auto [given, isNew] = byPrefab.try_emplace(
            spawnPoint.prefab, world, type, level.prefabs[spawnPoint.prefab], OnMismatch::warn);
        if (isNew) {
            given->second.keepOnly(field);
        }
        byStableId[type.isSingleton() ? type.id.id : spawnPoint.stableId] = &given->second;
    });
    world.registry.poolOf(type).forEach([&](graft_handle handle, std::byte* object) {
        Slot& slot = *world.registry.find(handle);
        if (const auto given = byStableId.find(slot.identity.stableId); given != byStableId.end()) {
            slot.givenProperties |= given->second->applyTo(object);
        }
    });
}

} // namespace graft::host
