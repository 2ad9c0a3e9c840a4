// The pictures that plugins have asked for.
#pragma once

#include "model/frame.hpp"

#include <map>
#include <span>
#include <string_view>

namespace graft::host {

/// Each function throws an Error if the plugin asked for something that cannot be.
class ImageTable {
public:
    graft_image fromRows(const std::string& plugin, std::string_view name, std::string_view rows,
                         std::span<const graft_ink> palette);
    graft_image fromFile(const std::string& plugin, std::string_view path);

    /// Image n is at n - 1. The list only grows.
    [[nodiscard]] const std::vector<ImageRequest>& requests() const { return images; }
    [[nodiscard]] bool knows(graft_image image) const { return image <= images.size(); }
    /// The name or the path by which its plugin asked for it.
    [[nodiscard]] const std::string& nameOf(graft_image image) const {
        return details[image - 1].name;
    }

    /// Notes that a type with this id has asked for an image.
    void noteUse(std::uint64_t type, graft_image image);
    /// In the order in which they were made.
    [[nodiscard]] std::vector<graft_image> usedBy(std::uint64_t type) const;

private:
    struct Details {
        std::string name;
        std::vector<std::uint64_t> users{};
    };

    graft_image add(const std::string& key, std::string_view name, ImageRequest image);

    std::vector<ImageRequest> images;
    std::vector<Details> details; ///< for each of `images`
    std::map<std::string, graft_image> byKey;
};

} // namespace graft::host
