#include "saves/shares.hpp"

#include "os/files.hpp"
#include "saves/toml_table.hpp"

#include <cmath>
#include <map>
#include <unordered_map>

namespace graft::host {
namespace {

// Shares shrink once the whole is crowded, so that a plugin that comes late still has one. With
// the snapshots, a full save is within `DurableFile::largest` and `TomlFile::mostValues`.
constexpr SaveRoom crowdedSave{250'000, 40 * mebibyte};
constexpr SaveRoom fullSave{310'000, 46 * mebibyte};
constexpr SaveRoom crowdedShare{500, 32 * std::size_t{1024}};

// The most that a number takes with what is round it, so that a new value never needs more room.
constexpr std::size_t numberBytes = 32;

SaveRoom operator+(SaveRoom a, SaveRoom b) {
    return {a.values + b.values, a.bytes + b.bytes};
}

SaveRoom operator-(SaveRoom a, SaveRoom b) {
    return {a.values - b.values, a.bytes - b.bytes};
}

bool isWithin(SaveRoom needed, SaveRoom limit) {
    return needed.values <= limit.values && needed.bytes <= limit.bytes;
}

// No described field nests deeper than a list of points, so nothing has room for one that does.
SaveRoom roomFor(const Value& value, int depth = 0) {
    SaveRoom room = depth > 4 ? fullSave : SaveRoom{1, numberBytes};
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        room.bytes += tomlText(*text).size();
    } else if (const auto* list = std::get_if<Value::List>(&value.data)) {
        for (const Value& item : *list) {
            room = room + roomFor(item, depth + 1);
        }
    }
    return room;
}

SaveRoom roomFor(const NamedValue& field) {
    return roomFor(field.value) + SaveRoom{0, tomlText(field.name).size()};
}

// The name of one that has an owner is written again in that owner's list.
SaveRoom roomFor(const SavedFlag& flag) {
    return {1, tomlText(flag.name).size() * (flag.owner.empty() ? 1 : 2) + numberBytes};
}

std::string ownerOf(const NamedValue& field) {
    return field.name.substr(0, field.name.find('.'));
}

class ShareLedger {
public:
    void charge(const std::string& owner, SaveRoom room) {
        used[owner] = used[owner] + room;
        total = total + room;
    }

    /// Takes `room` in place of `before`, if the owner may.
    bool grant(const std::string& owner, SaveRoom room, SaveRoom before = {}) {
        const SaveRoom owners = used[owner] - before + room;
        const SaveRoom all = total - before + room;
        const SaveRoom share = isWithin(all, crowdedSave) ? pluginShare : crowdedShare;
        if (!isWithin(room, before) && !(isWithin(owners, share) && isWithin(all, fullSave))) {
            full.insert(owner);
            return false;
        }
        used[owner] = owners;
        total = all;
        return true;
    }

    std::set<std::string> full;

private:
    std::map<std::string, SaveRoom> used;
    SaveRoom total;
};

template <class Named> using ByName = std::map<std::string_view, const Named*>;

template <class Named> ByName<Named> indexByName(const std::vector<Named>& items) {
    ByName<Named> index;
    for (const Named& item : items) {
        index[item.name] = &item;
    }
    return index;
}

std::vector<NamedValue> storableFields(const ByName<NamedValue>& wanted,
                                       const ByName<NamedValue>& stored, ShareLedger& ledger) {
    std::vector<NamedValue> kept;
    for (const auto& [name, field] : wanted) {
        const auto old = stored.find(name);
        const SaveRoom before = old != stored.end() ? roomFor(*old->second) : SaveRoom{};
        if (ledger.grant(ownerOf(*field), roomFor(*field), before)) {
            kept.push_back(*field);
        } else if (old != stored.end()) {
            kept.push_back(*old->second);
        }
    }
    return kept;
}

std::vector<SavedFlag> storableFlags(const ByName<SavedFlag>& wanted,
                                     const ByName<SavedFlag>& stored, ShareLedger& ledger) {
    std::vector<SavedFlag> kept;
    for (const auto& [name, flag] : wanted) {
        SavedFlag next = *flag;
        if (const auto old = stored.find(name); old != stored.end()) {
            next.owner = old->second->owner;
            next.value = std::isfinite(next.value) ? next.value : old->second->value;
            kept.push_back(std::move(next));
            continue;
        }
        next.owner = next.owner.empty() ? unknownOwner : next.owner;
        if (std::isfinite(next.value) && ledger.grant(next.owner, roomFor(next))) {
            kept.push_back(std::move(next));
        }
    }
    return kept;
}

} // namespace

Storable storable(const Progress& fromWorld, const Progress& stored) {
    const ByName<SavedFlag> flags = indexByName(fromWorld.flags);
    const ByName<NamedValue> fields = indexByName(fromWorld.fields);
    ShareLedger ledger;
    for (const SavedFlag& flag : stored.flags) {
        if (flags.contains(flag.name)) {
            ledger.charge(flag.owner, roomFor(flag));
        }
    }
    for (const NamedValue& field : stored.fields) {
        if (fields.contains(field.name)) {
            ledger.charge(ownerOf(field), roomFor(field));
        }
    }
    // Fields first, since there are only as many as a plugin has described.
    Progress kept;
    kept.fields = storableFields(fields, indexByName(stored.fields), ledger);
    kept.flags = storableFlags(flags, indexByName(stored.flags), ledger);
    return {std::move(kept), std::move(ledger.full)};
}

Progress withOwners(Progress fromWorld, const Progress& earlier) {
    std::unordered_map<std::string_view, std::string_view> owners;
    for (const SavedFlag& flag : earlier.flags) {
        owners[flag.name] = flag.owner;
    }
    for (SavedFlag& flag : fromWorld.flags) {
        if (const auto known = owners.find(flag.name);
            flag.owner.empty() && known != owners.end()) {
            flag.owner = known->second;
        }
    }
    return fromWorld;
}

} // namespace graft::host
