#include "world/snapshot/saved.hpp"

#include <fmt/format.h>

#include <cmath>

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

void noteSavedState(World& world, const TypeInfo& type, const std::byte* object) {
    std::map<std::string, Value>& atStart = world.savedState.fields;
    for (const Field& field : type.fields) {
        if (field.rewinds) {
            world.runtime.call(type, Callback::hostCheck, 0, [&] {
                atStart.try_emplace(keysOf(type, field).front(),
                                    readValue(field.shape, object + field.offset));
            });
        } else if (field.isSaved && !atStart.empty()) {
            atStart.erase(keysOf(type, field).front());
        }
    }
}

// It leaves alone the flags and fields that `kept` names.
void replaceProgress(World& world, const Progress& progress, const SavedState& kept) {
    std::erase_if(world.flags, [&](const auto& entry) {
        return entry.second.scope == GRAFT_SCOPE_SAVE &&
               !kept.flags.contains(textOf(entry.second.name));
    });
    for (const SavedFlag& saved : progress.flags) {
        if (!kept.flags.contains(saved.name)) {
            const graft_name name = world.runtime.names.intern(saved.name);
            world.flags[name.id] = {name, saved.value, GRAFT_SCOPE_SAVE};
        }
    }
    std::erase_if(world.savedFields,
                  [&](const auto& entry) { return !kept.fields.contains(entry.first); });
    for (const auto& [key, value] : progress.fields) {
        if (!kept.fields.contains(key)) {
            world.savedFields[key] = value;
        }
    }
}

void loadSavedField(World& world, const TypeInfo& type, const Field& field, std::byte* object) {
    for (const std::string& key : keysOf(type, field)) {
        if (const auto kept = world.savedFields.find(key); kept != world.savedFields.end()) {
            if (!writeValue(field.shape, object + field.offset, kept->second, world.runtime.names,
                            Conversion::nearest)) {
                world.runtime.warn(
                    fmt::format("saved field '{}' of {} changed its type, and was reset",
                                field.name, type.name));
            }
            return;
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

void setLastingProgress(World& world, const Progress& progress) {
    replaceProgress(world, progress, world.savedState);
    forEachSingleton(world, [&](const TypeInfo& type, std::byte* object) {
        for (const Field& field : type.fields) {
            if (field.isSaved && !field.rewinds) {
                loadSavedField(world, type, field, object);
            }
        }
    });
}

void setProgress(World& world, const Progress& progress) {
    replaceProgress(world, progress, {});
    forEachSingleton(world, [&](const TypeInfo& type, std::byte* object) {
        loadSavedFields(world, type, object);
    });
}

void loadSavedFields(World& world, const TypeInfo& type, std::byte* object) {
    for (const Field& field : type.fields) {
        if (field.isSaved) {
            loadSavedField(world, type, field, object);
        }
    }
    noteSavedState(world, type, object);
}

Progress savedStateAtStart(const World& world) {
    Progress progress;
    for (const auto& [name, value] : world.savedState.flags) {
        progress.flags.push_back({name, value});
    }
    for (const auto& [key, value] : world.savedState.fields) {
        progress.fields.push_back({key, value});
    }
    return progress;
}

void reviseSavedState(World& world) {
    forEachSingleton(world, [&](const TypeInfo& type, const std::byte* object) {
        noteSavedState(world, type, object);
    });
}

std::string captureSavedState(const World& world) {
    const bool isUnused = world.savedState.flags.empty() && world.savedState.fields.empty();
    return isUnused ? std::string{} : wire::encode(savedStateAtStart(world));
}

void restoreSavedState(World& world, std::string_view bytes) {
    auto progress = wire::decode<Progress>(bytes);
    for (const SavedFlag& flag : progress.flags) {
        wire::Reader::require(std::isfinite(flag.value));
        world.savedState.flags[flag.name] = flag.value;
    }
    for (auto& [key, value] : progress.fields) {
        world.savedState.fields[key] = std::move(value);
    }
}

} // namespace graft::host
