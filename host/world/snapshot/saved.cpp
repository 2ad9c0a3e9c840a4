#include "world/snapshot/saved.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// Its present key first, and then those that it has had.
std::vector<std::string> keysOf(const TypeInfo& type, const Field& field) {
    std::vector<std::string> typeNames{type.name};
    typeNames.insert(typeNames.end(), type.formerNames.begin(), type.formerNames.end());
    std::vector<std::string> keys;
    for (const std::string& typeName : typeNames) {
        keys.push_back(fmt::format("{}/{}", typeName, field.name));
        for (const std::string& former : field.formerNames) {
            keys.push_back(fmt::format("{}/{}", typeName, former));
        }
    }
    return keys;
}

template <class Visit> void forEachSingleton(World& world, const Visit& visit) {
    for (const Pool& pool : world.registry.pools()) {
        if (pool.type().isSingleton()) {
            pool.forEach([&](graft_handle, std::byte* object) { visit(pool.type(), object); });
        }
    }
}

} // namespace

Progress progressOf(World& world) {
    Progress progress;
    for (const auto& [id, flag] : world.flags) {
        if (flag.scope == GRAFT_SCOPE_SAVE) {
            progress.flags.push_back({std::string{textOf(flag.name)}, flag.value,
                                      flag.setter != nullptr ? *flag.setter : ""});
        }
    }
    std::map<std::string, Value> fields = world.savedFields;
    forEachSingleton(world, [&](const TypeInfo& type, const std::byte* object) {
        for (const Field& field : type.fields) {
            if (field.isSaved) {
                world.runtime.call(type, Callback::hostCheck, 0, [&] {
                    fields[keysOf(type, field).front()] =
                        readValue(field.shape, object + field.offset);
                });
            }
        }
    });
    for (auto& [key, value] : fields) {
        progress.fields.push_back({key, std::move(value)});
    }
    return progress;
}

void setProgress(World& world, const Progress& progress) {
    std::erase_if(world.flags,
                  [](const auto& entry) { return entry.second.scope == GRAFT_SCOPE_SAVE; });
    for (const SavedFlag& saved : progress.flags) {
        const graft_name name = world.runtime.names.intern(saved.name);
        world.flags[name.id] = {name, saved.value, GRAFT_SCOPE_SAVE};
    }
    world.savedFields.clear();
    for (const auto& [key, value] : progress.fields) {
        world.savedFields[key] = value;
    }
    forEachSingleton(world, [&](const TypeInfo& type, std::byte* object) {
        loadSavedFields(world, type, object);
    });
}

void loadSavedFields(World& world, const TypeInfo& type, std::byte* object) {
    for (const Field& field : type.fields) {
        for (const std::string& key :
             field.isSaved ? keysOf(type, field) : std::vector<std::string>{}) {
            if (const auto kept = world.savedFields.find(key); kept != world.savedFields.end()) {
                if (!writeValue(field.shape, object + field.offset, kept->second,
                                world.runtime.names, Conversion::nearest)) {
                    world.runtime.warn(
                        fmt::format("saved field '{}' of {} changed its type, and was reset",
                                    field.name, type.name));
                }
                break;
            }
        }
    }
}

} // namespace graft::host
