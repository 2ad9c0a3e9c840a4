#include "tools/type_icons.hpp"

#include "base/text.hpp"
#include "media/render/raster.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// An icon is drawn from a level that has the type in its middle column, and one spare row below.
constexpr std::uint32_t iconLevelColumns = 9;
constexpr std::uint32_t iconLevelRows = 8;

LevelPtr iconLevelFor(const TypeSummary& type, const std::optional<NamedValue>& choice) {
    auto file = std::make_shared<LevelFile>();
    Level& level = file->level;
    level.columns = iconLevelColumns;
    level.rows = iconLevelRows + 1;
    level.cells.resize(std::size_t{level.columns} * level.rows);
    level.cells[(iconLevelRows - 1) * iconLevelColumns + iconLevelColumns / 2] = 1;
    level.prefabs.push_back(
        {type.name, choice ? std::vector{*choice} : std::vector<NamedValue>{}, "icon", type.name});
    return file;
}

// Nothing if it is blank, or fills the whole view as a sky does.
std::optional<Picture> trimmed(const Picture& picture) {
    std::uint32_t reach = 0; // in cells, from the middle one
    std::uint32_t rows = 0;
    for (std::uint32_t y = 0; y < picture.height; ++y) {
        for (std::uint32_t x = 0; x < picture.width; ++x) {
            if ((picture.at(x, y) & 0xffU) != 0) {
                const std::uint32_t column = x / iconCell;
                reach = std::max(reach, std::max(column, iconLevelColumns - 1 - column) -
                                            iconLevelColumns / 2);
                rows = std::max(rows, iconLevelRows - y / iconCell);
            }
        }
    }
    const bool isSky = reach == iconLevelColumns / 2 && rows == iconLevelRows;
    if (rows == 0 || isSky) {
        return std::nullopt;
    }
    return withCanvasSize(picture, (2 * reach + 1) * iconCell, rows * iconCell);
}

Picture shrunkToCell(const Picture& picture) {
    Picture cell = Picture::filled(iconCell, iconCell, 0);
    for (std::uint32_t y = 0; y < iconCell; ++y) {
        for (std::uint32_t x = 0; x < iconCell; ++x) {
            cell.at(x, y) = picture.at(x * picture.width / iconCell, y * picture.height / iconCell);
        }
    }
    return cell;
}

} // namespace

Picture withCanvasSize(const Picture& picture, std::uint32_t width, std::uint32_t height) {
    Picture framed = Picture::filled(width, height, 0);
    for (std::uint32_t y = 0; y < height; ++y) {
        for (std::uint32_t x = 0; x < width; ++x) {
            // Below zero these wrap round, and so are out of range too.
            const std::uint32_t fromX = x + picture.width / 2 - width / 2;
            const std::uint32_t fromY = y + picture.height - height;
            if (fromX < picture.width && fromY < picture.height) {
                framed.at(x, y) = picture.at(fromX, fromY);
            }
        }
    }
    return framed;
}

IconRenderer::IconRenderer(PluginSet& plugins, LinkOptions options, const fs::path& assets,
                           Observer& listener)
    : pluginSet(plugins), link(std::move(options)), observer(listener),
      atlasCache(assets, listener) {
    loaded = world.emplace(pluginSet, link).declared();
    for (const PluginSummary& plugin : loaded.plugins) {
        for (const TypeSummary& type : plugin.types) {
            // The name comes from the world, and becomes a file's.
            const std::vector<std::string_view> parts = split(type.name, '.');
            if (type.kind != GRAFT_KIND_SINGLETON && std::ranges::all_of(parts, isIdentifier)) {
                placeable.push_back(type);
            }
        }
    }
    std::ranges::sort(placeable, {}, &TypeSummary::name);
}

Picture IconRenderer::paint(const Frame& frame) {
    atlasCache.update(*world);
    Scene scene = compose(frame, atlasCache.atlas());
    scene.background = 0;
    return rasterize(scene);
}

TypeIcon IconRenderer::iconOf(const TypeSummary& type, const std::optional<NamedValue>& choice) {
    constexpr std::uint32_t width = iconLevelColumns * iconCell;
    constexpr std::uint32_t height = iconLevelRows * iconCell;
    TypeIcon icon{type.name,
                  type.kind == GRAFT_KIND_TILE,
                  choice,
                  choice ? fmt::format("icons/{}.{}.{}.png", type.name, choice->name,
                                       std::get<std::string>(choice->value.data))
                         : fmt::format("icons/{}.png", type.name),
                  label(type),
                  true};
    const auto draw = [&](bool showsBackdrops) {
        const requests::Draw request{ViewOverride{Rect{0, 0, width, height}, true, showsBackdrops}};
        Frame frame =
            world->play({iconLevelFor(type, choice), {}, {request}}).take<requests::Draw>();
        frame.viewWidth = width;
        frame.viewHeight = height;
        return paint(frame);
    };
    try {
        const Picture whole = draw(false);
        if (std::optional<Picture> drawn = trimmed(whole)) {
            icon.picture =
                icon.isTile ? withCanvasSize(whole, iconCell, iconCell) : std::move(*drawn);
            icon.isStandIn = false;
        } else if (const Picture sky = draw(true); (sky.at(0, 0) & 0xffU) == 0xff) {
            icon.picture = shrunkToCell(sky);
        }
    } catch (const Fault& fault) {
        observer.notice(Severity::warning,
                        fmt::format("{} has a label for an icon, since drawing it failed: {}",
                                    type.name, fault.cause));
        world.emplace(pluginSet, link);
    }
    return icon;
}

Picture IconRenderer::label(const TypeSummary& type) {
    Frame frame;
    frame.viewWidth = iconCell;
    frame.viewHeight = iconCell;
    frame.texts = {type.name.substr(type.name.find('.') + 1, 2)};
    frame.draws = {{.color = 0xf4ecd8ff, .target = Rect{0, 0, iconCell, iconCell}},
                   {.color = 0x3b4a7aff, .target = Rect{1, 1, iconCell - 2, iconCell - 2}},
                   {.flags = GRAFT_DRAW_CENTER, .text = 1, .target = Rect{8, 4, 0, 0}}};
    return paint(frame);
}

std::vector<TypeIcon> IconRenderer::iconsOf(const TypeSummary& type) {
    constexpr std::size_t mostIcons = 64;
    std::vector<TypeIcon> icons{iconOf(type, {})};
    for (const PropertySummary& property : type.properties) {
        for (const EnumChoice& choice : property.shape.choices) {
            if (property.shape.capacity > 0 || !isIdentifier(property.name) ||
                !isIdentifier(choice.name) || icons.size() == mostIcons) {
                continue;
            }
            TypeIcon icon = iconOf(type, NamedValue{property.name, {choice.name}});
            if (std::ranges::count(icons, icon.picture, &TypeIcon::picture) == 0) {
                icons.push_back(std::move(icon));
            }
        }
    }
    return icons;
}

} // namespace graft::host
