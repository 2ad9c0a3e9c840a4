#include "levels/tiled/library.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "levels/tiled/element.hpp"

#include <fmt/format.h>

namespace graft::host::tiled {
namespace {

// The tileset of automapping rules is inside Tiled, as `:/automap-tiles.tsx` or `qrc:/...`.
bool isBuiltIn(const fs::path& source) {
    return source.stem() == "automap-tiles" && source.parent_path().string().ends_with(':');
}

} // namespace

const Tileset& Library::tileset(const Element& element) {
    const Element* image = element.child("image");
    if (isBuiltIn(element.text("source")) ||
        (image != nullptr && isBuiltIn(image->text("source")))) {
        Tileset& aids = embedded.emplace_back();
        aids.isEditorAid = true;
        return aids;
    }
    if (!element.has("source")) {
        return embedded.emplace_back(readTileset(element, *this));
    }
    const fs::path path = find(element, "source", "tileset");
    const auto [entry, isNew] = tilesets.try_emplace(path);
    std::optional<Tileset>& known = entry->second;
    if (isNew) {
        known = readTileset(open(element, path, "tileset"), *this);
        --depth;
    }
    if (!known) {
        element.fail(fmt::format("the tileset {} is part of a cycle: it leads back to itself",
                                 printable(path.string())));
    }
    return *known;
}

MapObject Library::object(const Element& element, const GidTable* gids) {
    MapObject result = readObject(element, properties,
                                  element.has("template") ? templateOf(element) : MapObject{});
    if (const std::uint32_t gid = element.gid(); gid != 0 && gids != nullptr) {
        const std::optional<TileUse> tile = gids->find(gid, *this);
        if (!tile) {
            element.failAt("gid", gids->unknown(gid));
        }
        result.tile = *tile;
    }
    return result;
}

const MapObject& Library::templateOf(const Element& element) {
    const fs::path path = find(element, "template", "template");
    const auto [entry, isNew] = templates.try_emplace(path);
    std::optional<MapObject>& known = entry->second;
    if (isNew) {
        const Element root = open(element, path, "template");
        GidTable gids;
        if (const Element* own = root.child("tileset")) {
            gids.add(*own, *this);
        }
        const Element* held = root.child("object");
        if (held == nullptr) {
            root.fail("the template has no object");
        }
        known = object(*held, &gids);
        --depth;
    }
    if (!known) {
        element.failAt("template",
                       fmt::format("the template {} is part of a cycle: it leads back to itself",
                                   printable(path.string())));
    }
    return *known;
}

fs::path Library::find(const Element& element, std::string_view attribute, std::string_view what) {
    try {
        return files.find(element.resolve(element.text(attribute)));
    } catch (const Error& error) {
        element.failAt(attribute, fmt::format("the {} {}", what, printable(error.what())));
    }
}

Element Library::open(const Element& element, const fs::path& path, std::string_view kind) {
    constexpr std::size_t longestChain = 16;
    if (++depth > longestChain) {
        element.fail(
            fmt::format("files refer to each other past the limit of {} deep", longestChain));
    }
    std::string bytes;
    try {
        bytes = files.read(path);
    } catch (const Error& error) {
        element.fail(fmt::format("the {} {}", kind, printable(error.what())));
    }
    return parseDocument(bytes, path, kind);
}

std::optional<ImageReference> Library::imageOf(const Element& owner) {
    const Element* image = owner.child("image");
    if (image == nullptr) {
        return std::nullopt;
    }
    ImageReference reference{{*image->file, {}, image->color("trans")}, image->place()};
    if (!image->text("source").empty()) {
        reference.source.path = find(*image, "source", "image");
    } else if (const Element* data = image->child("data")) {
        reference.source.embedded = decodeBase64(*data);
    } else {
        return std::nullopt;
    }
    return reference;
}

MapImage Library::load(const ImageReference& image, bool isTinted) {
    try {
        return files.load(image.source, isTinted);
    } catch (const Error& error) {
        throw Error{fmt::format("{}: the image {}", image.place, printable(error.what()))};
    }
}

std::optional<ArtFrame> Library::still(const Tileset& tileset, int id, bool isTinted) {
    if (const Tile& tile = tileset.tile(id); tile.image) {
        const MapImage image = load(*tile.image, isTinted);
        Rect part = tile.part;
        part.w = part.w > 0 ? part.w : static_cast<float>(image.width);
        part.h = part.h > 0 ? part.h : static_cast<float>(image.height);
        return ArtFrame{image.number, part};
    }
    if (!tileset.sheet) {
        return std::nullopt;
    }
    // By the image, since the file's own count of columns may be stale.
    const MapImage image = load(*tileset.sheet, isTinted);
    const auto fitting = [&](std::uint32_t length, int side) {
        return (static_cast<int>(length) - tileset.margin + tileset.spacing) /
               (side + tileset.spacing);
    };
    const int columns = fitting(image.width, tileset.tileWidth);
    if (columns <= 0 || id / columns >= fitting(image.height, tileset.tileHeight)) {
        return std::nullopt;
    }
    const auto edge = [&](int index, int side) {
        return static_cast<float>(tileset.margin + index * (side + tileset.spacing));
    };
    return ArtFrame{image.number,
                    {edge(id % columns, tileset.tileWidth), edge(id / columns, tileset.tileHeight),
                     static_cast<float>(tileset.tileWidth),
                     static_cast<float>(tileset.tileHeight)}};
}

} // namespace graft::host::tiled
