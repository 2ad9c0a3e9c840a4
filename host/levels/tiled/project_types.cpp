#include "levels/tiled/project_types.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "levels/tiled/written_defaults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graft::host::tiled {
namespace {

// Without files and lines, which differ between two copies of one project.
std::string digestOf(const Element& member) {
    std::string digest = fmt::format("({}={}", member.text("name"), member.text("value"));
    for (const Element& child : member.children) {
        digest += digestOf(child);
    }
    return digest + ")";
}

bool listsMap(const ProjectFile& project, const fs::path& map) {
    return std::ranges::any_of(project.folders, [&](const fs::path& folder) {
        const fs::path inside = map.lexically_normal().lexically_relative(folder);
        return !inside.empty() && *inside.begin() != "..";
    });
}

} // namespace

ProjectTypes::ProjectTypes(MapFiles& source, const Element& map, std::vector<std::string>& warnings)
    : files(source) {
    try {
        if (const std::vector<fs::path> projects = projectsOf(map); !projects.empty()) {
            load(choose(projects, *map.file, warnings));
        }
    } catch (const Error& error) {
        types.clear();
        warnings.push_back(fmt::format("{}; so the map plays without its Tiled project's defaults",
                                       printable(error.what())));
    }
}

const CustomType* ProjectTypes::use(const std::string& name, const std::string& kind) {
    const auto found = types.find({name, kind});
    if (found == types.end()) {
        return nullptr;
    }
    const CustomType& type = found->second;
    if (!(type.members.empty() && type.choices.empty()) && used.insert(&type).second) {
        std::string digest = fmt::format("{} {} {}", name, kind, fmt::join(type.choices, ","));
        for (const auto& [key, member] : type.members) {
            digest += digestOf(member);
        }
        files.noteDefaults(digest);
    }
    return &type;
}

// A map does not name its project. One that is kept apart from its maps has their tilesets.
std::vector<fs::path> ProjectTypes::projectsOf(const Element& map) {
    std::vector<fs::path> projects = files.projectsAbove(*map.file);
    for (const Element& child : map.children) {
        if (projects.empty() && child.name == "tileset" && child.has("source")) {
            projects = files.projectsAbove(child.resolve(child.text("source")));
        }
    }
    if (projects.empty()) {
        // So that the level is reloaded if `graft tiled` makes one there.
        static_cast<void>(files.readProjectFile(map.resolve(usualProjectFile)));
    }
    return projects;
}

ProjectFile ProjectTypes::open(const fs::path& path) {
    return parseProjectFile(files.readProjectFile(path).value_or("{}"), path);
}

fs::path ProjectTypes::choose(std::vector<fs::path> projects, const fs::path& map,
                              std::vector<std::string>& warnings) {
    std::ranges::sort(projects);
    const auto narrow = [&](const auto& isBetter) {
        if (projects.size() > 1 && std::ranges::any_of(projects, isBetter)) {
            std::erase_if(projects, [&](const fs::path& path) { return !isBetter(path); });
        }
    };
    narrow([&](const fs::path& path) { return listsMap(open(path), map); });
    narrow([](const fs::path& path) { return path.filename() == usualProjectFile; });
    if (projects.size() > 1) {
        warnings.push_back(printable(fmt::format(
            "{}: the map takes its classes' defaults from {}, and not from {} beside that",
            map.string(), projects[0].string(), projects[1].filename().string())));
    }
    return projects.front();
}

void ProjectTypes::load(const fs::path& path) {
    const OptionalReader read = [&](const fs::path& file) { return files.readProjectFile(file); };
    ProjectFile project = open(path);
    const WrittenDefaults written = readWrittenDefaults(path, read);
    if (const auto bytes = project.objectTypes.empty() ? std::nullopt : read(project.objectTypes)) {
        const std::vector<CustomType> objectTypes = parseObjectTypes(*bytes, project.objectTypes);
        project.types.insert(project.types.begin(), objectTypes.begin(), objectTypes.end());
    }
    for (CustomType& type : project.types) {
        std::erase_if(type.members, [&](const auto& entry) {
            const auto& [name, member] = entry;
            return name.ends_with(helpMark) ||
                   (member.has("value") &&
                    isAsWritten(written, type.name, name, member.text("value")));
        });
        for (const char* kind : {"property", "map", "layer", "object", "tile", "tileset"}) {
            if (type.uses.contains(kind)) {
                types.try_emplace({type.name, kind}, type)
                    .first->second.members.insert(type.members.begin(), type.members.end());
            }
        }
    }
}

} // namespace graft::host::tiled
