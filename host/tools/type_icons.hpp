// Pictures of types, drawn by the types themselves in a sandboxed world.
#pragma once

#include "model/picture.hpp"
#include "session/atlas_cache.hpp"

namespace graft::host {

struct TypeIcon {
    std::string type;
    bool isTile = false;
    std::optional<NamedValue> choice; ///< of an enum, where that changes the look
    std::string file;                 ///< relative to its tileset
    /// Whole cells. An object stands on the middle of the bottom edge, which is a cell's middle.
    Picture picture;
    bool isStandIn = false; ///< the type draws nothing in its place
};

inline constexpr std::uint32_t iconCell = 16;

class IconRenderer {
public:
    /// Throws a Fault if the plugins cannot be loaded.
    IconRenderer(PluginSet& plugins, LinkOptions options, const fs::path& assets,
                 Observer& listener);

    /// Those that a level can place.
    [[nodiscard]] const std::vector<TypeSummary>& types() const { return placeable; }
    [[nodiscard]] const LoadReply& declared() const { return loaded; }
    /// Its usual look comes first. A type that draws nothing, or faults, gets a label.
    [[nodiscard]] std::vector<TypeIcon> iconsOf(const TypeSummary& type);

private:
    [[nodiscard]] Picture paint(const Frame& frame);
    [[nodiscard]] TypeIcon iconOf(const TypeSummary& type, const std::optional<NamedValue>& choice);
    [[nodiscard]] Picture label(const TypeSummary& type);

    PluginSet& pluginSet;
    LinkOptions link;
    Observer& observer;
    std::optional<Connection> world;
    AtlasCache atlasCache;
    LoadReply loaded;
    std::vector<TypeSummary> placeable;
};

/// Cut or padded round the middle of its bottom edge.
[[nodiscard]] Picture withCanvasSize(const Picture& picture, std::uint32_t width,
                                     std::uint32_t height);

} // namespace graft::host
