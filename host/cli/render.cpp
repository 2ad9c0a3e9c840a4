#include "cli/commands.hpp"

#include "cli/outputs.hpp"
#include "cli/search_path.hpp"
#include "media/images/png.hpp"
#include "media/render/raster.hpp"
#include "media/text/typeset.hpp"
#include "os/stop_request.hpp"
#include "report/console.hpp"
#include "session/atlas_cache.hpp"
#include "session/supervisor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

Rect pictureAreaOf(const LevelFile& file) {
    constexpr double mostPixels = 1 << 28;
    constexpr float longestSide = 1'000'000; // that libpng writes
    const Level& level = file.level;
    const Rect area = level.isTiled
                          ? Rect{level.pictureArea}
                          : Rect{0, 0, static_cast<float>(level.columns * level.cellWidth),
                                 static_cast<float>(level.rows * level.cellHeight)};
    if (double{area.w} * double{area.h} > mostPixels || std::max(area.w, area.h) > longestSide) {
        throw Error{fmt::format("{}: its picture would be {:.0f}x{:.0f} pixels; the limits are "
                                "{:.0f} a side and {:.0f} in all",
                                file.path.string(), area.w, area.h, longestSide, mostPixels)};
    }
    return area;
}

// Small enough for a frame to hold all its layers, however small the cells are.
std::uint32_t partSideFor(const Level& level) {
    std::uint32_t side = 1024;
    const std::size_t cell = std::size_t{level.cellWidth} * level.cellHeight;
    while (side > 16 && std::size_t{side} * side * (level.layers.size() + 8) >
                            std::min(cell * Scene::mostQuads, Scene::mostPixelsDrawn) / 4) {
        side /= 2;
    }
    return side;
}

} // namespace

ExitStatus renderLevel(const Arguments& arguments) {
    StandardOutput output;
    const Folders folders = findFolders();
    Outputs outputs{arguments, folders};
    Console console{folders.state};
    const std::vector<PluginFolder> searched = foldersToSearch(arguments, folders);
    const LevelPtr file = LevelLoader{folders.assets, searched}.openInUse(arguments.subject);
    const Level& level = file->level;
    const Rect area = pictureAreaOf(*file);

    SupervisorOptions options;
    options.link.inProcess = arguments.inProcess;
    options.link.program = folders.worldProgram;
    Supervisor supervisor{options, PluginSet{PluginFolders{searched}.plugins()}, console};
    outputs.check();
    supervisor.begin(file, {});
    AtlasCache atlasCache{folders.assets, console};
    const Translations asWritten = Translations::load("en", {});
    const bool hasBackground = level.hasOwnBackground && !arguments.skipsObjects;

    Picture whole =
        Picture::filled(static_cast<std::uint32_t>(area.w), static_cast<std::uint32_t>(area.h), 0);
    const std::uint32_t side = partSideFor(level);
    for (std::uint32_t top = 0; top < whole.height; top += side) {
        for (std::uint32_t left = 0; left < whole.width; left += side) {
            throwIfAskedToStop();
            const std::uint32_t width = std::min(side, whole.width - left);
            const std::uint32_t height = std::min(side, whole.height - top);
            const Rect part{area.x + static_cast<float>(left), area.y + static_cast<float>(top),
                            static_cast<float>(width), static_cast<float>(height)};
            Frame frame =
                supervisor.query(requests::Draw{ViewOverride{part, !arguments.skipsObjects}});
            frame.viewWidth = width;
            frame.viewHeight = height;
            atlasCache.update(supervisor.connect());
            DisplayList list{frame};
            typeset(list, atlasCache.atlas()->font(), asWritten, defaultPrompts({}));
            Scene scene = compose(std::move(list), atlasCache.atlas());
            scene.background = hasBackground ? scene.background : 0;
            const Picture drawn = rasterize(scene);
            for (std::size_t y = 0; y < height; ++y) {
                std::copy_n(&drawn.pixels[y * width], width, &whole.at(left, top + y));
            }
        }
    }
    outputs.write({{arguments.screenshot, encodePng(whole)}}, output);
    const LoadPlan loadPlan = supervisor.pluginSet().loadPlan();
    return loadPlan.all.size() == loadPlan.loadOrder.size() ? ExitStatus::fine
                                                            : ExitStatus::pluginLeftOut;
}

} // namespace graft::host
