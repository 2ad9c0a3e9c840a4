#include "mods/mod_description.hpp"

#include "assets/sheet_job.hpp"
#include "base/text.hpp"
#include "mods/mod_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace graft::host {
namespace {

void requireNamedFile(const AssetFolder& files, const NamedFile& named) {
    const fs::path path = pathOf(named.path);
    if (path.has_root_path() || files.inside(path).empty()) {
        throw Error{fmt::format("{}: '{}' must be a path within the mod's folder", named.source,
                                named.path)};
    }
    if (files.find(path)) {
        return;
    }
    // Whole paths share most of their letters, so they would all seem near.
    std::string nearest = suggestion(path.filename().string(), files.list(path.parent_path()));
    for (const std::string& folder : files.list(".")) {
        if (const fs::path other = pathOf(folder) / path.filename(); files.find(other)) {
            nearest = fmt::format("; did you mean '{}'?", other.generic_string());
        }
    }
    throw Error{fmt::format("{}: the mod has no file '{}'{}", named.source, named.path, nearest)};
}

// The file's word counts for more than the library's, but for the name, which its code relies on.
void mergeManifest(const ModFile& mod, PluginFile& plugin) {
    Manifest& manifest = plugin.manifest;
    if (plugin.hasLibrary && !mod.manifest.name.empty() && mod.manifest.name != manifest.name) {
        throw Error{fmt::format("{}: the name is '{}', but the library beside this file is '{}'; "
                                "make them the same, or give each mod a folder of its own",
                                mod.nameSource, mod.manifest.name, manifest.name)};
    }
    if (!plugin.hasLibrary && !mod.manifest.name.empty()) {
        manifest.title.clear(); // it was the folder's name
    }
    for (const auto text : {&Manifest::name, &Manifest::version, &Manifest::title,
                            &Manifest::author, &Manifest::description, &Manifest::homepage}) {
        if (!(mod.manifest.*text).empty()) {
            manifest.*text = mod.manifest.*text;
        }
    }
    for (const std::string& tag : mod.manifest.tags) {
        if (!tag.empty() && std::ranges::count(manifest.tags, tag) == 0) {
            manifest.tags.push_back(tag);
        }
    }
    std::ranges::copy(mod.manifest.dependencies, std::back_inserter(manifest.dependencies));
    std::ranges::copy(mod.manifest.incompatibilities,
                      std::back_inserter(manifest.incompatibilities));
}

// Naming another mod's type is as good as requiring that mod, unless it is listed as optional.
void dependOnOwner(TypeRule& rule, Manifest& manifest) {
    const std::size_t dot = rule.base.find('.');
    const std::string owner = rule.base.substr(0, dot);
    if (dot == std::string::npos || owner == manifest.name) {
        return;
    }
    std::vector<Dependency>& all = manifest.dependencies;
    if (std::ranges::count(all, owner, &Dependency::name) == 0) {
        all.push_back({owner, {}, false, rule.source});
    }
    rule.isOptional = std::ranges::none_of(
        all, [&](const Dependency& other) { return other.name == owner && !other.isOptional; });
}

void addRules(ModFile& mod, const AssetFolder& files, PluginFile& plugin) {
    // Each rule has a copy of its sheet.
    constexpr std::size_t mostInAll = 65536;
    std::size_t used = 0;
    std::map<std::string, Sheet> sheets;
    for (auto& [rule, named] : mod.rules) {
        if (!named.path.empty()) {
            if (!sheets.contains(named.path)) {
                requireNamedFile(files, named);
                sheets[named.path] = loadSheet(files, named.path);
            }
            const Sheet& sheet = rule.sheet.emplace(sheets[named.path]);
            if ((used += sheet.frames.size() + sheet.tags.size()) > mostInAll) {
                throw Error{fmt::format("{}: the mod's types have more than {} frames and tags",
                                        named.source, mostInAll)};
            }
        }
        dependOnOwner(rule, plugin.manifest);
        plugin.rules.push_back(std::move(rule));
    }
}

} // namespace

void applyModFile(const Asset& modFile, const AssetFolder& files, PluginFile& plugin) {
    ModFile mod =
        decodeModFile(modFile.origin, {modFile.shown.string(), modFile.read(ModFile::largest)});
    mergeManifest(mod, plugin);
    if (!mod.problem.empty()) {
        throw Error{mod.problem};
    }
    if (!mod.icon.path.empty()) {
        requireNamedFile(files, mod.icon);
        plugin.manifest.icon = mod.icon.path;
    }
    for (const NamedFile& font : mod.fonts) {
        requireNamedFile(files, font);
        plugin.fonts.push_back(font.path);
    }
    addRules(mod, files, plugin);
    plugin.worlds = checkedWorlds(std::move(mod.worlds), plugin.contents);
}

} // namespace graft::host
