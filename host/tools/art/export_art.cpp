#include "tools/art/export_art.hpp"

#include "assets/file_names.hpp"
#include "base/text.hpp"
#include "media/images/png.hpp"
#include "session/atlas_cache.hpp"
#include "tools/art/sheet_writer.hpp"
#include "tools/check/arena.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

TypeSummary declaredType(const Connection& world, const std::string& name) {
    std::vector<std::string> names;
    for (const PluginSummary& plugin : world.declared().plugins) {
        for (const TypeSummary& type : plugin.types) {
            if (type.name == name) {
                return type;
            }
            names.push_back(type.name);
        }
    }
    const auto whole = std::ranges::find_if(
        names, [&](const std::string& other) { return other.ends_with("." + name); });
    const std::string nearest = suggestion(whole != names.end() ? *whole : name, names);
    throw Error{fmt::format("unknown type '{}'{}", name,
                            nearest.empty() ? "; `graft plugins` lists the types" : nearest)};
}

// A type may make a texture only once it is placed, and another for each choice of an enum.
TypeArt artOfEveryLook(Connection& world, const TypeSummary& type, const fs::path& assets) {
    constexpr std::size_t mostLooks = 256;
    std::vector<std::vector<NamedValue>> looks(1);
    for (const PropertySummary& property : type.properties) {
        for (const EnumChoice& choice : property.shape.choices) {
            if (property.shape.capacity == 0 && looks.size() < mostLooks) {
                looks.push_back({{property.name, {choice.name}}});
            }
        }
    }
    const LevelPtr plain = Arena{assets}.filledWith(type.name, 1);
    for (const std::vector<NamedValue>& look : looks) {
        auto level = std::make_shared<LevelFile>(*plain);
        level->level.prefabs.back().properties = look;
        world.play({level, {}, {requests::Draw{}}});
    }
    return world.run({requests::ListArt{type.name}}).take<requests::ListArt>();
}

Picture pictureInWorld(const Connection& world, graft_image image, const fs::path& assets) {
    if (image == 0 || image > world.images().size()) {
        return {};
    }
    const ImageRequest& request = world.images()[image - 1];
    if (request.path.empty()) {
        return {request.width, request.height, request.pixels};
    }
    const PluginPtr owner = findPlugin(world.plugins(), request.plugin);
    return owner ? readImage(*owner, {assets, Origin::game}, request.path) : Picture{};
}

SheetWriter sheetOfArt(const TypeArt& art, const Connection& world, const fs::path& assets) {
    SheetWriter sheet;
    for (const TypeArt::Animation& animation : art.animations) {
        sheet.addTag(animation.tag, pictureInWorld(world, animation.image, assets),
                     animation.frames, animation.run, animation.isMirrored);
    }
    for (const TypeArt::Texture& texture : art.textures) {
        const Picture picture = pictureInWorld(world, texture.image, assets);
        const auto width = static_cast<float>(picture.width);
        const auto height = static_cast<float>(picture.height);
        sheet.addTag(std::string{SheetTag::texturePrefix} + texture.name, picture,
                     {{.source = {0, 0, width, height},
                       .canvas = {width, height},
                       .feet = {width / 2, height}}},
                     {}, false);
    }
    return sheet;
}

// The file may hold hours of painting, and looks no different from an earlier export.
void requireNewFile(const fs::path& path) {
    if (std::error_code ignored; fs::exists(fs::symlink_status(path, ignored))) {
        throw Error{path.string() + ": already exists; move it away, or choose another with --out"};
    }
}

} // namespace

std::string exportArt(const ArtOrder& order, PluginSet& pluginSet) {
    const fs::path json = order.sheet.empty()
                              ? fs::path{order.type.substr(order.type.rfind('.') + 1) + ".json"}
                              : order.sheet;
    if (extensionOf(json) != ".json") {
        throw Error{json.string() + ": a sheet's name must end in .json"};
    }
    const fs::path png = fs::path{json}.replace_extension(".png");
    SheetWriter sheet;
    try {
        Connection world{pluginSet, order.link};
        const TypeArt art = artOfEveryLook(world, declaredType(world, order.type), order.assets);
        if (art.animations.empty() && art.textures.empty()) {
            throw Error{order.type + " has no pictures: it draws only shapes and text, or nothing"};
        }
        sheet = sheetOfArt(art, world, order.assets);
    } catch (const Fault& fault) {
        throw Error{fmt::format("{} cannot be drawn: {}", order.type, fault.cause)};
    }
    requireNewFile(json);
    requireNewFile(png);
    std::error_code reportedBelow;
    fs::create_directories(json.parent_path(), reportedBelow);
    writeFile(png, encodePng(sheet.picture()));
    writeFile(json, sheet.json(png.filename().string()));
    return fmt::format(
        "Wrote {} and {}. Paint over the picture, and add this to your mod.toml:\n\n"
        "    [change.\"{}\"]\n"
        "    sheet = {}\n",
        printable(json.string()), printable(png.string()), order.type,
        printable(quotedText((json.is_absolute() ? json.filename() : json).generic_string())));
}

} // namespace graft::host
