// Checks and collects what one plugin declares.
#pragma once

#include "world/runtime.hpp"

#include <optional>
#include <span>

namespace graft::host {

/// The `add` functions throw an Error for what the host cannot accept.
class Registration {
public:
    /// Runs the plugin's `register_types`. Throws an Error, and adds nothing, if it is refused.
    /// Gives the actions that it declares.
    static std::vector<ActionInfo> run(Runtime& runtime, std::uint32_t plugin,
                                       const graft_plugin& entry);

    void addField(const graft_field& field);
    /// Of the type that is being described; null if it has none yet.
    [[nodiscard]] Field* lastField() {
        return draft->fields.empty() ? nullptr : &draft->fields.back();
    }
    /// Of the type itself if `field` is null.
    void addFormerName(const char* field, const std::string& former);
    void addTag(graft_name tag) { draft->tags.push_back(tag.id); }
    void markPerPlayer() { draft->isPerPlayer = true; }
    void addHandler(graft_name message, graft_handler handler);
    /// With `seconds`, each frame has a time of its own.
    void addAnimation(const graft_animation& animation,
                      std::optional<std::span<const float>> seconds = {});
    /// All its tags if `tag` is null, or else that one as the animation `name`.
    void addSheet(const std::string& path, const char* tag, const char* name);
    /// The plugin has asked for this texture while describing a type.
    void noteTexture(graft_image image) { draftTextures.push_back(image); }
    graft_name addType(const graft_type& table);
    void addAction(graft_name action, const char* defaultKey, const char* label = nullptr);

    /// Only the first cause is kept.
    void refuse(const std::string& cause);
    /// For a cause that is not about the type that is being described.
    void refusePlugin(const std::string& cause) {
        isRefusalPlaced = isRefusalPlaced || refusal.empty();
        refuse(cause);
    }

private:
    Registration(Runtime& owner, std::uint32_t index) : runtime(owner), plugin(index) {}

    [[nodiscard]] Animation aliasOf(std::string_view source) const;
    void keepAnimation(const std::string& name, Animation animation);
    void addTags(const Sheet& sheet, const Animation& whole);
    void readDefaults(TypeInfo& type);

    Runtime& runtime;
    std::uint32_t plugin;
    std::unique_ptr<TypeInfo> draft = std::make_unique<TypeInfo>();
    std::uint32_t draftProperties = 0;
    std::vector<graft_image> draftTextures;
    std::vector<std::unique_ptr<TypeInfo>> types;
    std::vector<ActionInfo> actions;
    std::string refusal;
    bool isRefusalPlaced = false;
};

} // namespace graft::host
