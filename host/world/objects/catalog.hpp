// What the loaded plugins have declared.
#pragma once

#include "model/input.hpp"
#include "world/draw/animation.hpp"
#include "world/objects/field.hpp"

#include <graft/geometry.hpp>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include <map>
#include <memory>

namespace graft::host {

struct Skin;

/// A property's default that a mod has set.
struct ChangedDefault {
    std::uint32_t offset = 0;
    std::vector<std::byte> bytes;
};

struct TypeInfo {
    std::string name; ///< with its plugin's
    std::string help;
    std::vector<std::string> formerNames;
    graft_name id{};
    /// The name that plugins are told: its own, or for a variant that of the type whose code it
    /// runs.
    graft_name codeId{};
    const TypeInfo* base = nullptr; ///< of a variant
    std::uint32_t plugin = 0;       ///< whose code it runs
    std::uint32_t owner = 0;        ///< the plugin that it is named for
    std::uint32_t index = 0;        ///< in `Catalog::types`
    graft_type table{};
    Vec2 defaultSize;
    std::vector<Field> fields;
    std::vector<std::uint64_t> tags;
    std::map<std::uint64_t, graft_handler> handlers;
    Animations animations;
    std::vector<ChangedDefault> changedDefaults;
    std::shared_ptr<const Skin> skin; ///< null unless a mod has given it a sheet
    bool hasVariants = false;
    bool isPerPlayer = false; ///< a singleton of which each player has their own

    [[nodiscard]] bool isTile() const { return table.kind == GRAFT_KIND_TILE; }
    [[nodiscard]] bool isSingleton() const { return table.kind == GRAFT_KIND_SINGLETON; }
    [[nodiscard]] bool has(std::uint32_t trait) const { return (table.traits & trait) != 0; }
    [[nodiscard]] bool hasTag(std::uint64_t tag) const {
        return std::find(tags.begin(), tags.end(), tag) != tags.end();
    }
    [[nodiscard]] graft_body& bodyOf(std::byte* object) const {
        return *reinterpret_cast<graft_body*>(object + table.body_offset);
    }
    /// Whether it is `other`, or a variant of that at any remove.
    [[nodiscard]] bool isKindOf(const TypeInfo* other) const {
        const TypeInfo* type = this;
        while (type != nullptr && type != other) {
            type = type->base;
        }
        return type != nullptr;
    }
    /// Runs its constructor, and then puts in the defaults that mods have changed.
    void construct(std::byte* object) const {
        table.construct(object);
        for (const auto& [offset, bytes] : changedDefaults) {
            std::copy(bytes.begin(), bytes.end(), object + offset);
        }
    }
    /// By its name, or else by a former one.
    [[nodiscard]] const Field* findField(std::string_view wanted) const;
};

struct Listener {
    const TypeInfo* type;
    graft_handler handler;
};

class Catalog {
public:
    void add(std::vector<std::unique_ptr<TypeInfo>> more);

    /// In update order: by phase, then by name, with variants straight after their base.
    [[nodiscard]] const std::vector<std::unique_ptr<TypeInfo>>& types() const { return ordered; }
    /// By its name, or else by a former one.
    [[nodiscard]] const TypeInfo* find(std::uint64_t id) const {
        const auto found = byId.find(id);
        return found != byId.end() ? found->second : nullptr;
    }
    [[nodiscard]] const std::vector<Listener>& listeners(std::uint64_t message) const;
    /// "unknown type 'x'", with the nearest known name.
    [[nodiscard]] std::string unknownType(std::string_view name) const;

private:
    std::vector<std::unique_ptr<TypeInfo>> ordered;
    boost::unordered_flat_map<std::uint64_t, const TypeInfo*> byId;
    std::unordered_map<std::uint64_t, std::vector<Listener>> byMessage;
};

} // namespace graft::host
