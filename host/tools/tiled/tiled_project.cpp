#include "tools/tiled/tiled_project.hpp"

#include "base/text.hpp"
#include "levels/text_level.hpp"
#include "levels/tiled/tiled_map.hpp"
#include "media/images/png.hpp"
#include "os/stop_request.hpp"
#include "tools/output_file.hpp"
#include "tools/tiled/classes.hpp"
#include "tools/tiled/launcher.hpp"
#include "tools/tiled/starter_map.hpp"
#include "tools/tiled/tilesets.hpp"

#include <algorithm>

namespace graft::host {
namespace {

using namespace project_files;
using tiled::objectTypesFile;
using tiled::writtenFile;

// From the project's folder.
constexpr const char* tilesFile = "graft/tiles.tsj";
constexpr const char* objectsFile = "graft/objects.tsj";
constexpr const char* starterFile = "first-level.tmj";

// A designer may have renamed it, or have had one already.
fs::path projectFileIn(const fs::path& folder) {
    const fs::path usual = folder / tiled::usualProjectFile;
    std::vector<fs::path> found;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, absent}) {
        if (entry.path().extension() == usual.extension()) {
            found.push_back(entry.path());
        }
    }
    return found.size() == 1 ? found.front() : usual;
}

// A designer's changes to them, such as another shortcut, stay.
void addCommands(Json& commands) {
    const Launcher own = launcherFor(thisSystem());
    const Launcher other =
        launcherFor(thisSystem() == System::windows ? System::gnuLinux : System::windows);
    const auto add = [&](const char* name, const char* verb, const char* shortcut) {
        const Json usual{{"command", own.interpreter},
                         {"arguments", fmt::format("{} {} %mapfile", own.arguments, verb)},
                         {"workingDirectory", "%projectpath"},
                         {"enabled", true},
                         {"saveBeforeExecute", true},
                         {"showOutput", true},
                         {"shortcut", shortcut}};
        Json& command = itemNamed(commands, name);
        command.insert(usual.begin(), usual.end());
        // The project may have come from another system.
        if (const std::string arguments = command.value("arguments", "");
            command.at("command") == other.interpreter && arguments.starts_with(other.arguments)) {
            command["command"] = own.interpreter;
            command["arguments"] = own.arguments + arguments.substr(other.arguments.size());
        }
    };
    add("Play in Graft", "play", "F5");
    add("Solve with Graft", "solve", "Shift+F5");
}

// A file that has not changed is not written, so that Tiled does not reload it.
void refresh(const fs::path& path, const std::string& bytes) {
    std::error_code absent;
    if (fs::file_size(path, absent) != bytes.size() || readFile(path, bytes.size()) != bytes) {
        writeFile(path, bytes);
    }
}

std::optional<std::string> readIfThere(const fs::path& path) {
    return stampOf(path) ? std::optional{readFile(path, largestMapFile)} : std::nullopt;
}

class ProjectWriter {
public:
    explicit ProjectWriter(const TiledProjectOrder& asked)
        : order(asked), projectPath(projectFileIn(order.folder)),
          project(projectPath, {{"folders", {"."}},
                                {"extensionsPath", "extensions"},
                                {"automappingRulesFile", ""},
                                {"objectTypesFile", ""}}),
          session(fs::path{projectPath}.replace_extension(".tiled-session"), Json::object()),
          objectTypes(order.folder / objectTypesFile, Json::array()),
          written(order.folder / writtenFile, Json::object()),
          tiles(order.folder / tilesFile, emptyTileset("Graft tiles")),
          objects(order.folder / objectsFile, emptyTileset("Graft objects")) {}

    void describe(const std::vector<TypeSummary>& types) {
        WrittenDefaults defaults = tiled::readWrittenDefaults(projectPath, readIfThere);
        project.edit([&](Json& root) {
            updateClasses(root["propertyTypes"], types, defaults);
            addCommands(root["commands"]);
            // From 1.9 on, Tiled drops this key once it has taken the file in.
            if (root.value("objectTypesFile", "-").empty()) {
                root["objectTypesFile"] = objectTypesFile;
            }
        });
        objectTypes.edit([&](Json& root) { updateObjectTypes(root, types, defaults); });
        noteWritten(defaults, types);
        written.edit([&](Json& root) { root = defaults; });
        // Given a project on its command line, Tiled opens the one that the session beside it
        // names.
        session.edit([&](Json& root) { root["project"] = projectPath.filename().string(); });
    }

    void add(TypeIcon icon) {
        (icon.isTile ? tiles : objects).edit([&](Json& tileset) {
            const std::uint32_t id = addToTileset(tileset, icon);
            usualIcons.try_emplace(
                icon.type, IconPlace{icon.isTile, id, icon.picture.width, icon.picture.height});
        });
        icons.push_back(std::move(icon));
    }

    [[nodiscard]] std::string save() const {
        const fs::path own = (order.folder / tilesFile).parent_path();
        const fs::path launcher = order.folder / launcherFor(thisSystem()).file;
        std::vector<fs::path> targets{launcher};
        for (const JsonFile* file : jsonFiles()) {
            targets.push_back(file->file());
        }
        for (const TypeIcon& icon : icons) {
            targets.push_back(own / icon.file);
        }
        if (const auto level = std::ranges::find_if(targets, holdsLevel); level != targets.end()) {
            throw Error{level->string() + ": it is a level, and the project needs that name. "
                                          "Nothing was changed"};
        }
        std::error_code failure;
        if (fs::create_directories(own / "icons", failure); failure) {
            throw Error{
                fmt::format("{}: the folder cannot be made: {}", own.string(), failure.message())};
        }
        // A file is written after the files that it refers to.
        for (const TypeIcon& icon : icons) {
            refresh(own / icon.file, encodePng(icon.picture));
        }
        refresh(launcher,
                launcherScript(thisSystem(), fs::canonical(order.folders.program, failure),
                               order.pluginOptions));
        for (const JsonFile* file : jsonFiles()) {
            file->save();
        }
        const fs::path starter = order.folder / starterFile;
        const bool addsStarter = written.isNew() && !fs::exists(fs::symlink_status(starter));
        if (addsStarter) {
            const fs::path plan = order.folders.assets / "tiled/first-level.toml";
            JsonFile{starter,
                     starterMap(parseTextLevel(readFile(plan, largestLevelFile), plan.string()),
                                usualIcons, tilesFile, objectsFile)}
                .save();
        }
        return fmt::format(
            "{} {}, with {} types.\nTo open it: tiled {}{}\nF5 there plays the open map.\n",
            project.isNew() ? "Wrote" : "Updated", printable(projectPath.string()),
            usualIcons.size(), pastedWord(projectPath.string()),
            addsStarter ? fmt::format(" {}", pastedWord(starter.string())) : "");
    }

private:
    [[nodiscard]] std::vector<const JsonFile*> jsonFiles() const {
        return {&tiles, &objects, &objectTypes, &project, &session, &written};
    }

    const TiledProjectOrder& order;
    fs::path projectPath;
    JsonFile project;
    JsonFile session;
    JsonFile objectTypes;
    JsonFile written;
    JsonFile tiles;
    JsonFile objects;
    std::vector<TypeIcon> icons;
    std::map<std::string, IconPlace> usualIcons;
};

} // namespace

std::string writeTiledProject(const TiledProjectOrder& order, PluginSet& pluginSet,
                              Observer& observer) {
    ProjectWriter writer{order};
    try {
        IconRenderer studio{pluginSet, order.link, order.folders.assets, observer};
        writer.describe(studio.types());
        for (const TypeSummary& type : studio.types()) {
            throwIfAskedToStop();
            for (TypeIcon& icon : studio.iconsOf(type)) {
                writer.add(std::move(icon));
            }
        }
    } catch (const Fault& fault) {
        throw Error{fmt::format("plugin '{}' cannot be loaded: {}", fault.plugin, fault.cause)};
    }
    return writer.save();
}

} // namespace graft::host
