#include "world/extensions/objects.hpp"

#include "world/api/api_guards.hpp"
#include "world/objects/objects.hpp"
#include "world/objects/properties.hpp"
#include "world/scenes/hiding.hpp"

#include <fmt/format.h>

#include <span>

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
namespace others {

// Nothing if it is of no kind, or is a handle that the host never gave out.
std::optional<Value> checkedValue(const World& world, const graft_property& property) {
    const bool isForged =
        property.kind == GRAFT_FIELD_HANDLE && world.registry.isForged(property.value.handle);
    return isForged ? std::nullopt : valueOf(property);
}

std::uint32_t assign(World& world, graft_handle handle, const char* name,
                     const std::optional<Value>& value) {
    Runtime& runtime = world.runtime;
    Slot* slot = world.registry.find(handle);
    if (slot == nullptr) {
        return 0;
    }
    const TypeInfo& type = *slot->type;
    // Only a warning, as in a level: another version of that plugin may have it.
    const Field* field = findProperty(runtime, type, name, runtime.running().type->name + ": set");
    if (field == nullptr) {
        return 0;
    }
    if (!value || !writeValue(field->shape, slot->object + field->offset, *value, runtime.names,
                              Conversion::exact)) {
        runtime.blame("it set a wrong value: " + mismatchText(type, *field));
        return 0;
    }
    if (type.plugin != runtime.running().plugin) {
        runtime.suspectOfHarming(type);
    }
    // So that a reload keeps it, as it keeps what a level gave.
    slot->givenProperties |= field->propertyBit;
    // Its caches may depend on the property, and a restored world would make them anew.
    notify(world, handle, Callback::load, &graft_type::on_load);
    return 1;
}

std::uint32_t setProperty(graft_handle handle, const graft_property* property) noexcept {
    World* world = withHandle(changing(), handle);
    return world != nullptr
               ? assign(*world, handle, property->name, checkedValue(*world, *property))
               : 0;
}

std::uint32_t setList(graft_handle handle, const char* name, const graft_property* items,
                      std::uint32_t count) noexcept {
    World* world = withHandle(changing(), handle);
    if (world == nullptr) {
        return 0;
    }
    Value::List list;
    for (const graft_property& item : std::span{items, count}) {
        std::optional<Value> value = checkedValue(*world, item);
        if (!value) {
            return assign(*world, handle, name, std::nullopt);
        }
        list.push_back(std::move(*value));
    }
    return assign(*world, handle, name, Value{std::move(list)});
}

void setHidden(graft_handle handle, std::uint32_t hides) noexcept {
    const graft_handle caller = Runtime::active().running().object;
    if (World* world =
            provided(withHandle(changing(), handle), caller != 0, "a tile cannot hide an object")) {
        host::setHidden(*world, handle, caller, hides != 0);
    }
}

std::uint32_t isHidden(graft_handle handle) noexcept {
    const World* world = withHandle(reading(), handle);
    return world != nullptr && host::isHidden(*world, handle) ? 1 : 0;
}

} // namespace others
// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_objects objectCalls{sizeof(graft_objects), others::setProperty, others::setList,
                                others::setHidden, others::isHidden};

} // namespace graft::host
