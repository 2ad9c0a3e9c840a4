#include "tools/check/check.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/audio/audio_cache.hpp"
#include "media/text/translations.hpp"
#include "mods/replacements.hpp"
#include "os/stop_request.hpp"
#include "session/atlas_cache.hpp"
#include "tools/authoring/mod_folder.hpp"
#include "tools/check/cost.hpp"
#include "tools/check/determinism_check.hpp"
#include "tools/proof.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// Of those with the name, the one that the game would use.
PluginPtr lastNamed(const std::vector<PluginPtr>& plugins, const std::string& name) {
    const auto found = std::find_if(plugins.rbegin(), plugins.rend(), [&](const PluginPtr& plugin) {
        return plugin->manifest.name == name && !plugin->isIgnored;
    });
    return found != plugins.rend() ? *found : nullptr;
}

std::vector<PluginPtr> subjectsOf(const std::string& asked, const std::vector<PluginPtr>& found) {
    std::error_code ignored;
    if (fs::is_regular_file(asked, ignored)) {
        return {readPlugin(asked, false)};
    }
    const bool isFolder = fs::is_directory(asked, ignored);
    if (isFolder) {
        if (PluginPtr mod = modWithoutCodeIn(asked); mod && stampOf(mod->path / "mod.toml")) {
            return {mod};
        }
        std::vector<PluginPtr> inside;
        for (const PluginPtr& plugin : PluginFolders{{{asked}}}.plugins()) {
            if (!plugin->isIgnored) {
                // The folder is named as the plugin's own, so the plugin has its files.
                inside.push_back(plugin->files.hasFiles() ? plugin
                                                          : readPlugin(plugin->path, false));
            }
        }
        if (!inside.empty()) {
            return inside;
        }
    }
    if (PluginPtr plugin = lastNamed(found, asked)) {
        return {plugin};
    }
    std::vector<std::string> names(found.size());
    std::transform(found.begin(), found.end(), names.begin(),
                   [](const PluginPtr& plugin) { return plugin->manifest.name; });
    throw Error{asked + (isFolder ? ": there is no plugin in this folder; has it been built?"
                                  : ": there is no such file, folder or installed plugin" +
                                        suggestion(asked, names))};
}

// Its own types, and then the others' that it changes.
std::vector<TypeSummary> typesAndChangesOf(const PluginPtr& plugin, const Connection& world) {
    std::vector<TypeSummary> types = world.typesOf(plugin);
    for (const PluginSummary& other : world.declared().plugins) {
        for (const TypeSummary& type : other.types) {
            const auto changesIt = [&](const TypeRule& rule) {
                return rule.name.empty() && rule.base == type.name;
            };
            if (std::ranges::any_of(plugin->rules, changesIt) &&
                std::ranges::count(types, type.name, &TypeSummary::name) == 0) {
                types.push_back(type);
            }
        }
    }
    return types;
}

std::string costText(const std::optional<Cost>& cost, std::string_view unit) {
    if (!cost) {
        return {};
    }
    const double time = cost->count();
    return time < 10'000 ? fmt::format("{:.0f} ns {}", time, unit)
                         : fmt::format("{:.0f} µs {}", time / 1000, unit);
}

class Checker {
public:
    Checker(const CheckOptions& chosen, const PluginPtr& plugin, PluginSet pluginSet)
        : options(chosen), arena(options.folders.assets) {
        determinismCheck.plugin = plugin;
        determinismCheck.pluginSet = std::move(pluginSet);
        determinismCheck.link.program = options.folders.worldProgram;
        determinismCheck.seed = options.seed;
    }

    CommandResult run() {
        const Manifest& manifest = determinismCheck.plugin->manifest;
        addLine(fmt::format("{} {}  {}", manifest.name, manifest.version,
                            determinismCheck.plugin->path.string()));
        try {
            if (const std::optional<std::vector<TypeSummary>> types = load()) {
                checkContents();
                tryAll(*types);
            }
        } catch (const Fault& fault) {
            report(problemOf(fault, determinismCheck.plugin, determinismCheck.pluginSet),
                   manifest.name);
        }
        addLine(reported.empty() ? manifest.name + " is clean."
                                 : fmt::format("{} has {} problem{}.", manifest.name,
                                               reported.size(), reported.size() == 1 ? "" : "s"));
        return {text, reported.empty()};
    }

private:
    // Nothing if the plugin is refused.
    std::optional<std::vector<TypeSummary>> load() {
        const Connection world{determinismCheck.pluginSet, determinismCheck.link};
        determinismCheck.inputs = randomInput(world.declared(), options.seed, options.ticks);
        if (std::ranges::count(world.plugins(), determinismCheck.plugin) > 0) {
            return typesAndChangesOf(determinismCheck.plugin, world);
        }
        for (const PluginStatus& entry : determinismCheck.pluginSet.loadPlan().all) {
            if (entry.file == determinismCheck.plugin) {
                report({{}, "it is refused: " + entry.reason, {}}, entry.name());
            }
        }
        return std::nullopt;
    }

    void tryAll(const std::vector<TypeSummary>& types) {
        if (!trySingletons(types)) {
            addLine("  Nothing more can be tried until that is mended.");
            return;
        }
        for (const TypeSummary& type : types) {
            if (type.kind != GRAFT_KIND_SINGLETON) {
                tryType(type);
            }
        }
        std::vector<std::string> levels = levelNamesOf(*determinismCheck.plugin);
        for (const std::string& name : replacedNames(levelAssets)) {
            levels.push_back("replace/" + name);
        }
        for (const std::string& name : levels) {
            tryLevel(name);
        }
    }

    [[nodiscard]] std::set<std::string> replacedNames(const AssetKind& kind) const {
        std::set<std::string> names;
        for (const Replacement& file :
             listReplacements({determinismCheck.plugin}, options.folders.assets)) {
            if (const fs::path original = file.original; original.parent_path() == kind.folder) {
                names.insert(original.filename().string());
            }
        }
        return names;
    }

    // What no run would come upon.
    void checkContents() {
        const PluginFile& plugin = *determinismCheck.plugin;
        for (const std::string& problem :
             contentProblems(determinismCheck.plugin, options.folders.assets)) {
            report({{}, problem, {}}, plugin.manifest.name);
        }
        for (const std::string& problem :
             translationProblems(plugin.files, options.folders.assets)) {
            report({{}, problem, {}}, plugin.manifest.name);
        }
        try {
            if (!plugin.manifest.icon.empty()) {
                static_cast<void>(readImage(plugin, {options.folders.assets, Origin::game},
                                            plugin.manifest.icon));
            }
        } catch (const Error& error) {
            report({{}, error.what(), {}}, "icon");
        }
    }

    // They are in every level, so they go first: their faults would seem to be every type's.
    bool trySingletons(const std::vector<TypeSummary>& types) {
        std::string names;
        for (const TypeSummary& type : types) {
            if (type.kind == GRAFT_KIND_SINGLETON) {
                names += (names.empty() ? "" : ", ") + type.name;
            }
        }
        const DeterminismCheck::Findings findings = checkLevel(arena.bare());
        if (!names.empty()) {
            addRow(names, findings.hasFaulted
                              ? ""
                              : costText(costOfSingletons(determinismCheck.plugin, arena,
                                                          determinismCheck.pluginSet,
                                                          determinismCheck.link),
                                         "a tick"));
        }
        report(findings, names.empty() ? determinismCheck.plugin->manifest.name : names);
        if (findings.hasDiverged) {
            determinismCheck.compares = false;
            addLine("  No more runs are compared until that is mended.");
        }
        return !findings.hasFaulted;
    }

    void tryType(const TypeSummary& type) {
        const DeterminismCheck::Findings findings = checkLevel(arena.with(type));
        addRow(type.name, findings.hasFaulted
                              ? ""
                              : costText(costOfType(type.name, arena, determinismCheck.pluginSet,
                                                    determinismCheck.link),
                                         type.kind == GRAFT_KIND_TILE ? "per cell a tick"
                                                                      : "per object a tick"));
        report(findings, type.name);
    }

    void tryLevel(const std::string& name) {
        const std::string label = "level " + name;
        addRow(label, {});
        try {
            const LevelPtr level =
                openLevelOf(*determinismCheck.plugin, name, options.folders.assets);
            report(checkLevel(level), label);
            checkProofs(level, name);
            if (!level->level.next.empty()) {
                std::vector<PluginFolder> searched = options.searched;
                searched.push_back({determinismCheck.plugin->folder()});
                static_cast<void>(LevelLoader{options.folders.assets, searched}.open(
                    level->level.next, level->path.parent_path()));
            }
        } catch (const Error& error) {
            report({{}, error.what(), {}}, label);
        }
    }

    void checkProofs(const LevelPtr& level, const std::string& name) {
        for (const Asset& proof : proofsOf(*determinismCheck.plugin, name)) {
            const std::string label = "proof " + proof.shown.stem().string();
            try {
                Connection world{determinismCheck.pluginSet, determinismCheck.link};
                addRow(label, replayProof(world, level, proof));
            } catch (const Error& error) {
                report({{}, error.what(), {}}, label);
            }
        }
    }

    DeterminismCheck::Findings checkLevel(LevelPtr level) {
        throwIfAskedToStop();
        determinismCheck.level = std::move(level);
        DeterminismCheck::Findings findings = determinismCheck.run();
        for (const std::string& image : findings.images) {
            try {
                if (imagesRead.insert(image).second) {
                    static_cast<void>(readImage(*determinismCheck.plugin,
                                                {options.folders.assets, Origin::game}, image));
                }
            } catch (const Error& error) {
                findings.problems.push_back(
                    {determinismCheck.plugin->manifest.name, error.what(), {}});
            }
        }
        checkAudio(AudioKind::sound, findings.sounds, findings.problems);
        checkAudio(AudioKind::music, findings.music, findings.problems);
        return findings;
    }

    // Its own files too, since random input will not reach every sound.
    void checkAudio(AudioKind kind, std::set<std::string> names, std::vector<Problem>& problems) {
        const std::string& subject = determinismCheck.plugin->manifest.name;
        const AudioCache cache{kind, options.folders, {}};
        names.merge(cache.filesOf(*determinismCheck.plugin));
        names.merge(replacedNames(kind == AudioKind::music ? musicAssets : soundAssets));
        for (const std::string& name : names) {
            const std::string problem =
                audioRead.emplace(kind, name).second
                    ? cache.problemWith({subject, name}, {determinismCheck.plugin})
                    : "";
            if (!problem.empty()) {
                problems.push_back({subject, problem, {}});
            }
        }
    }

    void report(const DeterminismCheck::Findings& findings, const std::string& tried) {
        for (const Problem& problem : findings.problems) {
            report(problem, tried);
        }
    }

    void report(const Problem& problem, const std::string& tried) {
        if (reported.insert(problem.text).second) {
            addLine(fmt::format("  problem: {}: {}", problem.type.empty() ? tried : problem.type,
                                problem.text));
            text += problem.details;
        }
    }

    void addRow(const std::string& label, const std::string& cost) {
        addLine(cost.empty() ? "  " + label : fmt::format("  {:<26} {}", label, cost));
    }

    void addLine(const std::string& line) { text += printable(line) + "\n"; }

    const CheckOptions& options;
    Arena arena;
    DeterminismCheck determinismCheck;
    std::set<std::string> imagesRead;
    std::set<std::pair<AudioKind, std::string>> audioRead;
    std::set<std::string> reported;
    std::string text;
};

} // namespace

std::vector<PluginPtr> withWhatItNeeds(const PluginPtr& subject,
                                       const std::vector<PluginPtr>& found) {
    std::vector<PluginPtr> chosen{subject};
    const auto add = [&](const PluginPtr& plugin) {
        if (plugin && !lastNamed(chosen, plugin->manifest.name)) {
            chosen.push_back(plugin);
        }
    };
    for (const PluginPtr& plugin : found) {
        add(plugin->isShipped ? plugin : nullptr);
    }
    for (std::size_t done = 0; done < chosen.size();) {
        const PluginFile* plugin = chosen[done++].get(); // `add` may move the list
        for (const Dependency& dependency : plugin->manifest.dependencies) {
            add(lastNamed(found, dependency.name));
        }
    }
    return chosen;
}

CommandResult checkPlugin(const CheckOptions& options) {
    std::vector<PluginPtr> found = PluginFolders{options.searched}.plugins();
    const std::vector<PluginPtr> subjects = subjectsOf(options.plugin, found);
    found.insert(found.end(), subjects.begin(), subjects.end());
    CommandResult all{{}, true};
    for (const PluginPtr& subject : subjects) {
        // No other mod's faults count against it.
        const CommandResult one =
            Checker{options, subject, PluginSet{withWhatItNeeds(subject, found)}}.run();
        all.text += one.text;
        all.hasSucceeded = all.hasSucceeded && one.hasSucceeded;
    }
    return all;
}

} // namespace graft::host
