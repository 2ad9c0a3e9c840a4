// Checks and collects what one plugin declares.
#pragma once

#include "world/runtime.hpp"

namespace graft::host {

/// The `add` functions throw an Error for what the host cannot accept.
class Registration {
public:
    /// Runs the plugin's `register_types`. Throws an Error, and adds nothing, if it is refused.
    /// Gives the actions that it declares.
    static std::vector<ActionInfo> run(Runtime& runtime, std::uint32_t plugin,
                                       const graft_plugin& entry);

    void addField(const graft_field& field);
    /// Of the type itself if `field` is null.
    void addFormerName(const char* field, const std::string& former);
    void addTag(graft_name tag) { draft->tags.push_back(tag.id); }
    void addHandler(graft_name message, graft_handler handler);
    void addAnimation(const graft_animation& animation);
    graft_name addType(const graft_type& table);
    void addAction(graft_name action, const char* defaultKey);

    /// Only the first cause is kept.
    void refuse(const std::string& cause);

private:
    Registration(Runtime& owner, std::uint32_t index) : runtime(owner), plugin(index) {}

    [[nodiscard]] Animation aliasOf(std::string_view source) const;
    void readDefaults(TypeInfo& type);

    Runtime& runtime;
    std::uint32_t plugin;
    std::unique_ptr<TypeInfo> draft = std::make_unique<TypeInfo>();
    std::uint32_t draftProperties = 0;
    std::vector<std::unique_ptr<TypeInfo>> types;
    std::vector<ActionInfo> actions;
    std::string refusal;
    bool isRefusalPlaced = false;
};

} // namespace graft::host
