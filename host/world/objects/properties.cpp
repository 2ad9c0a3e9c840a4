#include "world/objects/properties.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/objects/map_values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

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
