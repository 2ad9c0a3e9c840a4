#include "world/image_table.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace graft::host {
namespace {

void paintRow(ImageRequest& image, std::string_view row, std::span<const graft_ink> palette) {
    std::uint32_t width = 0;
    for (const char symbol : row) {
        if (symbol == ' ' || symbol == '\t' || symbol == '\r') {
            continue;
        }
        const auto ink = std::find_if(palette.begin(), palette.end(),
                                      [&](const graft_ink& i) { return i.symbol == symbol; });
        if (symbol != '.' && ink == palette.end()) {
            throw Error{
                fmt::format("row {}: '{}' is not in the palette", image.height + 1, symbol)};
        }
        image.pixels.push_back(symbol == '.' ? 0 : ink->color);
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
    try {
        for (const std::string_view row : split(rows, '\n')) {
            paintRow(image, row, palette);
        }
        if (image.pixels.empty()) {
            throw Error{"it has no pixels"};
        }
    } catch (const Error& error) {
        throw Error{fmt::format("texture '{}': {}", name, error.what())};
    }
    return add(key, std::move(image));
}

graft_image ImageTable::fromFile(const std::string& plugin, std::string_view path) {
    if (path.empty()) {
        throw Error{"a texture's path is empty"};
    }
    const std::string key = fmt::format("{}/{}", plugin, path);
    const auto found = byKey.find(key);
    return found != byKey.end() ? found->second : add(key, {plugin, std::string{path}, 0, 0, {}});
}

graft_image ImageTable::add(const std::string& key, ImageRequest image) {
    if (images.size() == ImageRequest::mostPerWorld) {
        throw Error{fmt::format("there are more than {} textures", ImageRequest::mostPerWorld)};
    }
    images.push_back(std::move(image));
    return byKey[key] = static_cast<graft_image>(images.size());
}

} // namespace graft::host
