#include "mods/replacements.hpp"

#include "base/text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace graft::host {
namespace {

constexpr std::array replaceableKinds{&levelAssets, &musicAssets, &soundAssets, &phraseAssets};

// The game's own names are ASCII, in lower case.
std::string inLowerCase(const std::string& text) {
    return boost::algorithm::to_lower_copy(text, std::locale::classic());
}

std::string withoutEnding(const std::string& file) {
    return file.substr(0, file.rfind('.'));
}

bool hasExtensionOf(const AssetKind& kind, const fs::path& file) {
    return std::ranges::count(kind.extensions, extensionOf(file)) > 0;
}

// As a path from `replace/`; null if there is none.
const std::string* replacingPath(const PluginFile& mod, const AssetKind& kind,
                                 const std::string& name) {
    const std::vector<std::string>& files = mod.contents.replacements;
    if (files.empty()) {
        return nullptr;
    }
    const std::string stem = inLowerCase(fmt::format("{}/{}", kind.folder, name));
    for (const std::string_view extension : kind.extensions) {
        const std::string wanted = stem.ends_with(extension) ? stem : stem + std::string{extension};
        const auto found = std::ranges::find_if(files, [&](const std::string& file) {
            return file.size() == wanted.size() && inLowerCase(file) == wanted;
        });
        if (found != files.end()) {
            return &*found;
        }
    }
    return nullptr;
}

/// Such as `music/orchard`, sorted.
std::vector<std::string> replaceableNames(const fs::path& assets) {
    std::vector<std::string> names;
    for (const AssetKind* kind : replaceableKinds) {
        for (const std::string& file : namesInFolder(assets / kind->folder)) {
            if (hasExtensionOf(*kind, file)) {
                names.push_back(fmt::format("{}/{}", kind->folder, withoutEnding(file)));
            }
        }
    }
    std::ranges::sort(names);
    return names;
}

// Such as `uk` or `pt_BR`, which a mod may bring though the game has no file for it.
bool isLanguageCode(const std::string& stem) {
    const std::string general = stem.substr(0, stem.find('_'));
    return isIdentifier(stem) && (general.size() == 2 || general.size() == 3);
}

// What editors and file managers leave behind, and what authors write for each other.
bool isNoteOrLitter(const std::string& file) {
    constexpr std::array endings{".txt", ".md", ".bak", "~", "thumbs.db", "desktop.ini"};
    return file != "text/font.txt" &&
           std::ranges::any_of(endings, [&](const char* end) { return file.ends_with(end); });
}

bool isForMaps(const PluginFile& mod, const std::string& file) {
    const fs::path path = inLowerCase(file);
    return path.extension() == ".tiled-project" || path.extension() == ".tiled-session" ||
           (*path.begin() == levelAssets.folder &&
            !isLevelAmong(mod.files, mod.contents.replaceFolder / file));
}

std::string nearestReplaceable(const std::string& wanted, const std::vector<std::string>& names) {
    const std::string stem = fs::path{wanted}.filename().string();
    const std::string folder = wanted.substr(0, wanted.find('/') + 1);
    std::vector<std::string> stems;
    for (const std::string& name : names) {
        const std::string other = name.substr(name.find('/') + 1);
        const bool isBeside = !folder.empty() && name.starts_with(folder);
        if (other == stem || (isBeside && other.starts_with(stem + '-'))) {
            return fmt::format("; did you mean '{}'?", name);
        }
        if (isBeside) {
            stems.push_back(other);
        }
    }
    return stems.empty() ? suggestion(wanted, names) : suggestion(stem, stems);
}

// Fills in `original`, or else `problem`.
void matchToOriginal(Replacement& entry, const std::vector<std::string>& names) {
    const fs::path path = inLowerCase(entry.file);
    const std::string wanted = withoutEnding(path.generic_string());
    const auto* const* kind = std::ranges::find_if(
        replaceableKinds, [&](const AssetKind* one) { return path.parent_path() == one->folder; });
    const bool isOfKnownKind = kind != replaceableKinds.data() + replaceableKinds.size();
    const bool isText = isOfKnownKind && *kind == &phraseAssets;
    if (path == "text/font.txt") {
        entry.problem = "the font cannot be replaced; list a font under 'fonts' in mod.toml";
    } else if (!isOfKnownKind) {
        entry.problem = "only the game's levels, music, sounds and text can be replaced" +
                        nearestReplaceable(wanted, names);
    } else if (!std::ranges::binary_search(names, wanted) &&
               !(isText && isLanguageCode(path.stem().string()))) {
        entry.problem = fmt::format("the game has no '{}'{}", printable(wanted, 200),
                                    isText ? "; name it for a language's code, such as 'en'"
                                           : nearestReplaceable(wanted, names));
    } else if (!hasExtensionOf(**kind, path)) {
        entry.problem =
            fmt::format("it must be saved as {}", fmt::join((*kind)->extensions, " or "));
    } else if (const std::string* used = replacingPath(*entry.mod, **kind, path.stem().string());
               used != nullptr && *used != entry.file) {
        entry.problem = fmt::format("'{}' is used instead", printable(*used, 200));
    } else {
        entry.original = wanted;
        entry.isMerged = isText;
    }
}

void addReplacementsOf(const PluginPtr& mod, const std::vector<std::string>& names,
                       std::vector<Replacement>& list) {
    const bool hasLevels = !replacingFilesOf(*mod, levelAssets).empty();
    for (const std::string& file : mod->contents.replacements) {
        if (isNoteOrLitter(inLowerCase(file))) {
            continue;
        }
        if (!isForMaps(*mod, file)) {
            matchToOriginal(list.emplace_back(Replacement{mod, file}), names);
        } else if (!hasLevels) {
            list.push_back({.mod = mod,
                            .file = file,
                            .problem = "only a map in this mod's replace/levels can use it, and "
                                       "there is none"});
        }
    }
}

} // namespace

std::vector<std::string> replacingFilesOf(const PluginFile& mod, const AssetKind& kind) {
    std::vector<std::string> names;
    for (const fs::path file : mod.contents.replacements) {
        if (inLowerCase(file.parent_path().generic_string()) == kind.folder &&
            hasExtensionOf(kind, file)) {
            names.push_back(file.filename().string());
        }
    }
    return names;
}

std::optional<Asset> replacementIn(const PluginFile& mod, const AssetKind& kind,
                                   const std::string& name) {
    const std::string* path = replacingPath(mod, kind, name);
    return path != nullptr ? mod.files.find(mod.contents.replaceFolder / *path) : std::nullopt;
}

PluginPtr replacerOf(const std::vector<PluginPtr>& loadOrder, const AssetKind& kind,
                     const std::string& name) {
    const auto found =
        std::find_if(loadOrder.rbegin(), loadOrder.rend(), [&](const PluginPtr& mod) {
            return replacingPath(*mod, kind, name) != nullptr;
        });
    return found != loadOrder.rend() ? *found : nullptr;
}

std::vector<Replacement> listReplacements(const std::vector<PluginPtr>& loadOrder,
                                          const fs::path& assets) {
    std::vector<std::string> names;
    std::vector<Replacement> list;
    for (const PluginPtr& mod : loadOrder) {
        if (!mod->contents.replacements.empty()) {
            names = names.empty() ? replaceableNames(assets) : std::move(names);
            addReplacementsOf(mod, names, list);
        }
    }
    std::map<std::string, PluginPtr> winners;
    for (const Replacement& entry : list) {
        winners[entry.original] = entry.mod;
    }
    for (Replacement& entry : list) {
        // Libraries that lie side by side share their files.
        const PluginPtr& winner = winners[entry.original];
        if (!entry.original.empty() && winner->folder() != entry.mod->folder()) {
            entry.lostTo = winner;
        }
    }
    return list;
}

std::vector<std::string> contentProblems(const PluginPtr& mod, const fs::path& assets) {
    constexpr std::size_t mostProblems = 20;
    constexpr std::string_view ofTheGame = "graft/";
    std::vector<std::string> problems;
    for (const Replacement& entry : listReplacements({mod}, assets)) {
        if (!entry.problem.empty()) {
            const fs::path path = mod->folder() / mod->contents.replaceFolder / entry.file;
            problems.push_back(
                fmt::format("{}: replaces nothing: {}", printable(path.string()), entry.problem));
        }
    }
    std::vector<std::string> levels;
    const auto check = [&](const Unlock& unlock) {
        if (!unlock.after.starts_with(ofTheGame)) {
            return;
        }
        if (levels.empty()) {
            levels = listContents({assets, Origin::game}, false).levelNames();
        }
        const std::string name = unlock.after.substr(ofTheGame.size());
        if (!std::ranges::binary_search(levels, name)) {
            problems.push_back(fmt::format("{}: the game has no level '{}'{}",
                                           printable(unlock.place), printable(name, 200),
                                           suggestion(name, levels)));
        }
    };
    for (const WorldPlan& world : mod->worlds) {
        check(world.unlock);
        for (const PlannedLevel& level : world.levels) {
            check(level.unlock);
        }
    }
    problems.resize(std::min(problems.size(), mostProblems));
    return problems;
}

} // namespace graft::host
