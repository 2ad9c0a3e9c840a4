#include "world/inspect/inspect.hpp"

#include "base/error.hpp"
#include "world/extensions/settings.hpp"
#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/tiles/tiles.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstddef>

namespace graft::host {
namespace {

graft_handle liveHandleOf(World& world, const Subject& subject) {
    const graft_handle handle = handleOf(world, subject);
    if (world.registry.find(handle) == nullptr) {
        throw Error{subject.singleton.empty()
                        ? fmt::format("there is no object #{}, or its plugin is gone", subject.id)
                        : fmt::format("there is no singleton '{}'", subject.singleton)};
    }
    return handle;
}

const Field& fieldToEdit(const TypeInfo& type, const SetField& edit) {
    const std::vector<Field>& fields = edit.ofBody ? bodyFields() : type.fields;
    const auto found = std::ranges::find(fields, edit.field, &Field::name);
    if (found == fields.end()) {
        throw Error{fmt::format("{} has no field '{}'", type.name, edit.field)};
    }
    return *found;
}

void applyChange(World& world, const SetField& edit) {
    const graft_handle handle = liveHandleOf(world, edit.subject);
    Slot& slot = *world.registry.find(handle);
    const Field& field = fieldToEdit(*slot.type, edit);
    graft_body body = slot.body();
    std::byte* base = edit.ofBody ? reinterpret_cast<std::byte*>(&body) : slot.object;
    const auto toHandle = [&](std::uint64_t id) { return handleOf(world, {id}); };
    if (!writeValue(field.shape, base + field.offset, mapReferences(edit.value, toHandle),
                    world.runtime.names, Conversion::exact)) {
        throw Error{fmt::format("'{}' of {} must be {}", field.name, slot.type->name,
                                expectation(field.shape))};
    }
    if (edit.ofBody) {
        if (!isInRange(body.position) || !isInRange(body.velocity) || body.position.w < 0 ||
            body.position.h < 0) {
            throw Error{fmt::format("'{}' of {} is out of range", field.name, slot.type->name)};
        }
        slot.body() = body;
    }
    // So that a reload keeps it, as it keeps what a level gave.
    slot.givenProperties |= field.propertyBit;
    // Its caches may depend on the field, and a restored world would make them anew.
    notify(world, handle, Callback::load, &graft_type::on_load);
}

void applyChange(World& world, const RemoveObject& edit) {
    remove(world, liveHandleOf(world, {edit.id}));
}

void applyChange(World& world, const Place& edit) {
    Runtime& runtime = world.runtime;
    const TypeInfo* type = runtime.catalog.find(idOf(edit.type));
    if (type == nullptr && !edit.type.empty()) {
        throw Error{runtime.catalog.unknownType(edit.type)};
    }
    const TileGrid& grid = world.grid;
    const int column = grid.across.cellAt(edit.at.x);
    const int row = grid.down.cellAt(edit.at.y);
    if (!grid.contains(column, row)) {
        throw Error{"that is outside the level"};
    }
    if (type == nullptr || type->isTile()) {
        setTile(world, column, row, type != nullptr ? type->name : "");
    } else if (type->isSingleton()) {
        throw Error{fmt::format("{} is in every level without being placed", type->name)};
    } else {
        runtime.call(*type, Callback::spawn, 0, [&] { spawn(world, type->id, edit.at, {}); });
    }
}

void applyChange(World& world, const SetFlag& edit) {
    if (edit.flag.empty() || !std::isfinite(edit.value) || edit.scope > GRAFT_SCOPE_SAVE) {
        throw Error{"a flag needs a name, a number and a scope"};
    }
    setFlag(world, {world.runtime.names.intern(edit.flag), edit.value, edit.scope});
}

void applyChange(World& world, const SetSettings& edit) {
    changeSettings(world, edit.values);
}

} // namespace

const std::vector<Field>& bodyFields() {
    const auto part = [](const char* name, const char* help, FieldShape shape, std::size_t offset) {
        return Field{name, help, std::move(shape), static_cast<std::uint32_t>(offset), 0, {}};
    };
    static const std::vector<Field> fields{
        part("position", "x, y, width and height, in pixels",
             {GRAFT_FIELD_RECT, sizeof(graft_rect), 0, {}}, offsetof(graft_body, position)),
        part("velocity", "In pixels a second", {GRAFT_FIELD_VEC2, sizeof(graft_vec2), 0, {}},
             offsetof(graft_body, velocity)),
        part("state", "Chooses the animation", {GRAFT_FIELD_NAME, sizeof(graft_name), 0, {}},
             offsetof(graft_body, state)),
        part("facing", "", {GRAFT_FIELD_INT, sizeof(std::int32_t), 0, {{"left", -1}, {"right", 1}}},
             offsetof(graft_body, facing))};
    return fields;
}

graft_handle handleOf(const World& world, const Subject& subject) {
    graft_handle found = 0;
    world.registry.forEachSlot([&](graft_handle handle, const Slot& slot) {
        if (subject.id != 0 ? slot.identity.id == subject.id
                            : slot.object != nullptr && slot.type->isSingleton() &&
                                  slot.type->name == subject.singleton) {
            found = handle;
        }
    });
    return found;
}

void applyEdit(World& world, const Edit& edit) {
    std::visit([&](const auto& change) { applyChange(world, change); }, edit);
    world.locator.forgetAll();
    settle(world);
}

} // namespace graft::host
