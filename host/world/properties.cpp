#include "world/properties.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <graft/math.hpp>

#include <fmt/core.h>

namespace graft::host {
namespace {

// Turns the keys of the level's objects into references to them.
Value resolved(const World& world, Value value, OnMisfit onMisfit) {
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            item = resolved(world, item, onMisfit);
        }
    } else if (const auto* key = std::get_if<std::string>(&value.data)) {
        const std::uint64_t first = placedId(*key, 0);
        const std::uint64_t second = placedId(*key, 1);
        Reference found;
        bool isAmbiguous = false;
        world.registry.forEachSlot([&](graft_handle handle, const Slot& slot) {
            found.handle = slot.identity.stableId == first ? handle : found.handle;
            isAmbiguous = isAmbiguous || slot.identity.stableId == second;
        });
        // In a game in play, the object may have been removed since the level started.
        const auto hasKey = [&](const Stamp& stamp) { return stamp.key == *key; };
        const std::vector<Stamp>& stamps = world.level.stamps;
        const bool mayBeGone =
            onMisfit == OnMisfit::warn && std::any_of(stamps.begin(), stamps.end(), hasKey);
        if ((found.handle != 0 || mayBeGone) && !isAmbiguous) {
            return {found};
        }
    }
    return value;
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

std::string misfit(const TypeInfo& type, const Field& field) {
    return fmt::format("property '{}' of {} must be {}", field.name, type.name,
                       expectation(field.shape));
}

StampProperties::StampProperties(World& world, const TypeInfo& type, const Stamp& stamp,
                                 OnMisfit onMisfit) {
    for (const auto& [name, value] : stamp.properties) {
        const Field* field = findProperty(world.runtime, type, name, stamp.source);
        if (field == nullptr) {
            continue;
        }
        std::vector<std::byte> bytes(byteSize(field->shape));
        if (writeValue(field->shape, bytes.data(),
                       field->shape.kind == GRAFT_FIELD_HANDLE ? resolved(world, value, onMisfit)
                                                               : value,
                       world.runtime.names, Conversion::exact)) {
            assignments.push_back({field, std::move(bytes)});
        } else if (onMisfit == OnMisfit::fail) {
            throw Error{stamp.source + ": " + misfit(type, *field)};
        } else {
            world.runtime.warn(stamp.source + ": " + misfit(type, *field));
        }
    }
}

std::uint64_t StampProperties::applyTo(std::byte* object) const {
    std::uint64_t given = 0;
    for (const auto& [field, bytes] : assignments) {
        std::copy(bytes.begin(), bytes.end(), object + field->offset);
        given |= field->propertyBit;
    }
    return given;
}

void applyFromLevel(World& world, const TypeInfo& type, const Field& field) {
    const Level& level = world.level;
    for (std::size_t i = 0; i < level.stamps.size(); ++i) {
        Stamp stamp = level.stamps[i];
        std::erase_if(stamp.properties, [&](const NamedValue& given) {
            return type.findField(given.name) != &field;
        });
        if (stamp.properties.empty() || world.runtime.catalog.find(idOf(stamp.type)) != &type) {
            continue;
        }
        std::set<std::uint64_t> placed;
        for (auto count = std::count(level.cells.begin(), level.cells.end(), i + 1); count > 0;) {
            placed.insert(placedId(stamp.key, static_cast<std::uint32_t>(--count)));
        }
        const StampProperties property{world, type, stamp, OnMisfit::warn};
        world.registry.poolOf(type).forEach([&](graft_handle handle, std::byte* object) {
            if (Slot& slot = *world.registry.find(handle);
                placed.contains(slot.identity.stableId)) {
                slot.givenProperties |= property.applyTo(object);
            }
        });
    }
}

std::uint64_t placedId(std::string_view key, std::uint32_t ordinal) {
    return scramble(idOf(key), ordinal);
}

} // namespace graft::host
