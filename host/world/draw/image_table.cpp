#include "world/draw/image_table.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace graft::host {
namespace {

// By symbol. Every world paints every texture as it starts, so this is on the way to each reload.
using Inks = std::array<std::optional<graft_color>, 256>;

Inks inksOf(std::span<const graft_ink> palette) {
    Inks inks;
    for (const graft_ink& ink : palette) {
        auto& color = inks[static_cast<unsigned char>(ink.symbol)];
        color = color.value_or(ink.color);
    }
    inks['.'] = 0;
    return inks;
}

void paintRow(ImageRequest& image, std::string_view row, const Inks& inks) {
    std::uint32_t width = 0;
    for (const char symbol : row) {
        if (symbol == ' ' || symbol == '\t' || symbol == '\r') {
            continue;
        }
        const std::optional<graft_color> color = inks[static_cast<unsigned char>(symbol)];
        if (!color) {
            throw Error{
                fmt::format("row {}: '{}' is not in the palette", image.height + 1, symbol)};
        }
        image.pixels.push_back(*color);
        ++width;
    }
    if (width == 0) {
        return;
    }
    if (image.height > 0 && width != image.width) {
        throw Error{fmt::format("row {} has {} pixels, but the first has {}", image.height + 1,
                                width, image.width)};
    }
    image.width = width;
    if (std::max(width, ++image.height) > ImageRequest::longestSide) {
        throw Error{fmt::format("it is over {} pixels on a side", ImageRequest::longestSide)};
    }
}

} // namespace

graft_image ImageTable::fromRows(const std::string& plugin, std::string_view name,
                                 std::string_view rows, std::span<const graft_ink> palette) {
    const std::string key = fmt::format("{}:{}", plugin, name);
    if (const auto found = byKey.find(key); found != byKey.end()) {
        return found->second;
    }
    ImageRequest image{plugin, {}, 0, 0, {}};
    const Inks inks = inksOf(palette);
    try {
        for (const std::string_view row : split(rows, '\n')) {
            paintRow(image, row, inks);
        }
        if (image.pixels.empty()) {
            throw Error{"it has no pixels"};
        }
    } catch (const Error& error) {
        throw Error{fmt::format("texture '{}': {}", name, error.what())};
    }
    return add(key, name, std::move(image));
}

graft_image ImageTable::fromFile(const std::string& plugin, std::string_view path) {
    if (path.empty()) {
        throw Error{"a texture's path is empty"};
    }
    const std::string key = fmt::format("{}/{}", plugin, path);
    const auto found = byKey.find(key);
    return found != byKey.end() ? found->second
                                : add(key, path, {plugin, std::string{path}, 0, 0, {}});
}

void ImageTable::noteUse(std::uint64_t type, graft_image image) {
    if (std::vector<std::uint64_t>& users = details[image - 1].users;
        std::ranges::find(users, type) == users.end()) {
        users.push_back(type);
    }
}

std::vector<graft_image> ImageTable::usedBy(std::uint64_t type) const {
    std::vector<graft_image> used;
    for (graft_image image = 1; image <= details.size(); ++image) {
        if (std::ranges::count(details[image - 1].users, type) > 0) {
            used.push_back(image);
        }
    }
    return used;
}

graft_image ImageTable::add(const std::string& key, std::string_view name, ImageRequest image) {
    if (images.size() == ImageRequest::mostPerWorld) {
        throw Error{fmt::format("there are more than {} textures", ImageRequest::mostPerWorld)};
    }
    images.push_back(std::move(image));
    details.push_back({std::string{name}});
    return byKey[key] = static_cast<graft_image>(images.size());
}

} // namespace graft::host
