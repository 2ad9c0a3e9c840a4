// What the loaded plugins have declared.
#pragma once

#include "model/input.hpp"
#include "world/objects/field.hpp"

#include <graft/geometry.hpp>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include <map>
#include <memory>

namespace graft::host {

struct Animation {
    graft_image image = 0;
    std::vector<graft_rect> frames;
    float frameTime = 0;
    bool once = false;
    bool mirrored = false;
};

struct TypeInfo {
    std::string name; ///< with its plugin's
    std::string help;
    std::vector<std::string> formerNames;
    graft_name id{};
    std::uint32_t plugin = 0;
    std::uint32_t index = 0; ///< in `Catalog::types`
    graft_type table{};
    Vec2 defaultSize;
    std::vector<Field> fields;
    std::vector<std::uint64_t> tags;
    std::map<std::uint64_t, graft_handler> handlers;
    std::map<std::string, Animation, std::less<>> animations;

    [[nodiscard]] bool isTile() const { return table.kind == GRAFT_KIND_TILE; }
    [[nodiscard]] bool isSingleton() const { return table.kind == GRAFT_KIND_SINGLETON; }
    [[nodiscard]] bool has(std::uint32_t trait) const { return (table.traits & trait) != 0; }
    [[nodiscard]] bool hasTag(std::uint64_t tag) const {
        return std::find(tags.begin(), tags.end(), tag) != tags.end();
    }
    [[nodiscard]] graft_body& bodyOf(std::byte* object) const {
        return *reinterpret_cast<graft_body*>(object + table.body_offset);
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

    /// In update order: by phase, then by name.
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
