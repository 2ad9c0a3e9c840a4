#include "catalog/change_plan.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "mods/file_kinds.hpp"
#include "mods/load_plan.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

namespace graft::host {
namespace {

bool isAtLeast(const std::string& version, const std::string& least) {
    return least.empty() || versionNumbers(version) >= versionNumbers(least);
}

std::string labelOf(const Manifest& manifest) {
    return fmt::format("'{}' {}", manifest.name, manifest.version);
}

std::string originText(const CatalogId& source) {
    return source.isRemote() ? source.url : (source.url.empty() ? "a file" : "the examples");
}

// The game's own rules decide, so that a plan never disagrees with what then loads.
LoadPlan loadPlanAfter(const Inventory& inventory, const std::vector<Installation>& installs,
                       const std::string& removed = {}) {
    std::vector<PluginStatus> found;
    const auto add = [&](const Release& release, bool isShipped) {
        auto file = std::make_shared<PluginFile>();
        file->path = release.manifest.name;
        file->manifest = release.manifest;
        file->hasLibrary = release.hasCode;
        file->isShipped = isShipped;
        found.push_back({std::move(file), LoadState::loaded, {}});
    };
    for (const InstalledMod& plugin : inventory.shipped) {
        add(plugin.release, true);
    }
    for (const InstalledMod& mod : inventory.mods) {
        if (mod.problem.empty() && mod.name() != removed &&
            std::ranges::count(installs, mod.name(), &Installation::name) == 0) {
            add(mod.release, false);
        }
    }
    for (const Installation& install : installs) {
        add(install.release, false);
    }
    return makeLoadPlan(found);
}

// Those that load now, and would not then.
std::vector<PluginStatus> lossesIn(const LoadPlan& after, const Inventory& inventory) {
    const std::vector<PluginPtr> before = loadPlanAfter(inventory, {}).loadOrder;
    std::vector<PluginStatus> lost = after.all;
    std::erase_if(lost, [&](const PluginStatus& plugin) {
        return findPlugin(after.loadOrder, plugin.name()) || !findPlugin(before, plugin.name());
    });
    return lost;
}

const InstalledMod& requireInstalled(const Inventory& inventory, const std::string& name) {
    if (const InstalledMod* mod = inventory.find(name)) {
        return *mod;
    }
    if (inventory.findShipped(name) != nullptr) {
        throw Error{fmt::format("'{}' is a part of the game, and not an installed mod", name)};
    }
    std::vector<std::string> names(inventory.mods.size());
    std::ranges::transform(inventory.mods, names.begin(), &InstalledMod::name);
    throw Error{fmt::format("no mod called '{}' is installed{}", plainLine(name, 100),
                            suggestion(name, names))};
}

void requireOwnFolder(const InstalledMod& mod) {
    if (mod.sharesFolder) {
        throw Error{fmt::format("'{}' shares the folder {} with other mods, so take it out by hand",
                                mod.name(), mod.copies.back().path.string())};
    }
}

/// Chooses a release for each mod that is asked for, and for each that those require. Requirements
/// are only lower bounds, so the newest release is always the best for them.
class ReleaseChooser {
public:
    explicit ReleaseChooser(const ChangePlanner& planner)
        : inventory(planner.inventory), catalogs(planner.catalogs) {}

    void ask(const ModRequest& request) {
        const InstalledMod* installed = inventory.find(request.name);
        const bool isSound = installed != nullptr && installed->problem.empty();
        if (isSound && !request.version.empty() &&
            versionNumbers(installed->version()) == versionNumbers(request.version) &&
            request.source.value_or(installed->source) == installed->source) {
            return keep(installed->release.manifest);
        }
        const ModCatalog& catalog = catalogFor(request, installed);
        const Release& release = releaseIn(catalog, request);
        if (isSound && installed->source == catalog.id && request.version.empty() &&
            isAtLeast(installed->version(), release.manifest.version)) {
            return keep(installed->release.manifest);
        }
        add({release, catalog.id});
    }

    void add(Installation install) {
        constexpr std::size_t mostAtOnce = 1000;
        if (std::ranges::count(installs, install.name(), &Installation::name) > 0) {
            throw Error{fmt::format("'{}' is asked for twice", install.name())};
        }
        if (installs.size() == mostAtOnce) {
            throw Error{fmt::format("that would install more than {} mods at once", mostAtOnce)};
        }
        if (const InstalledMod* installed = inventory.find(install.name())) {
            requireOwnFolder(*installed);
            install.replaced = *installed;
        }
        install.takesShippedName = inventory.findShipped(install.name()) != nullptr;
        unmet.push_back(install.release.manifest);
        installs.push_back(std::move(install));
    }

    /// An installed mod stays, but may lack something that it requires.
    void keep(const Manifest& manifest) {
        if (kept.insert(manifest.name).second) {
            unmet.push_back(manifest);
        }
    }

    [[nodiscard]] ModChange finish() {
        for (; !unmet.empty(); unmet.pop_front()) {
            for (const Dependency& dependency : unmet.front().dependencies) {
                meet(dependency, unmet.front());
            }
        }
        checkForClashes(inventory, installs);
        return {installs};
    }

private:
    [[nodiscard]] const ModCatalog& catalogFor(const ModRequest& request,
                                               const InstalledMod* installed) const {
        if (request.source || installed != nullptr) {
            const CatalogId source = request.source ? *request.source : installed->source;
            if (const ModCatalog* catalog = findCatalog(catalogs, source)) {
                return *catalog;
            }
            throw Error{request.source
                            ? source.url + ": is not among the catalogues"
                            : fmt::format("{} is installed from {}, and is updated only from "
                                          "there; remove it first, or name a catalogue with --from",
                                          labelOf(installed->release.manifest),
                                          originText(source))};
        }
        std::vector<std::string> names;
        for (const ModCatalog& catalog : catalogs) {
            if (!catalog.versionsOf(request.name).empty()) {
                return catalog;
            }
            for (const Release& release : catalog.index->releases) {
                names.push_back(release.manifest.name);
            }
        }
        throw Error{inventory.findShipped(request.name) != nullptr
                        ? fmt::format("'{}' is a part of the game already", request.name)
                        : fmt::format("no catalogue has a mod called '{}'{}",
                                      plainLine(request.name, 100),
                                      suggestion(request.name, names))};
    }

    [[nodiscard]] static const Release& releaseIn(const ModCatalog& catalog,
                                                  const ModRequest& request) {
        bool isListed = false;
        for (const Release& release : catalog.versionsOf(request.name)) {
            if (request.version.empty() ||
                versionNumbers(release.manifest.version) == versionNumbers(request.version)) {
                if (runsOnThisSystem(release)) {
                    return release;
                }
                isListed = true;
            }
        }
        const std::string wanted = fmt::format("'{}'{}{}", plainLine(request.name, 100),
                                               request.version.empty() ? "" : " ", request.version);
        throw Error{isListed ? wanted + " is not built for this system"
                             : fmt::format("{} is not in {}", wanted, originText(catalog.id))};
    }

    void meet(const Dependency& dependency, const Manifest& asker) {
        const InstalledMod* installed = inventory.find(dependency.name);
        // What is wrong with these is for the load plan to say.
        if (std::ranges::count(installs, dependency.name, &Installation::name) > 0 ||
            (installed == nullptr &&
             (dependency.isOptional || inventory.findShipped(dependency.name) != nullptr))) {
            return;
        }
        if (installed != nullptr && installed->problem.empty() &&
            isAtLeast(installed->version(), dependency.leastVersion)) {
            return dependency.isOptional ? void() : keep(installed->release.manifest);
        }
        if (installed != nullptr && !installed->problem.empty() && dependency.isOptional) {
            return;
        }
        const Release* best = nullptr;
        for (const ModCatalog* catalog : sourcesFor(dependency, asker, installed)) {
            best = catalog->newest(dependency.name);
            if (best != nullptr && isAtLeast(best->manifest.version, dependency.leastVersion)) {
                return add({*best, catalog->id, {}, asker.name});
            }
        }
        throw UnmetRequirement{fmt::format(
            "{} needs '{}'{}, but {}", labelOf(asker), dependency.name,
            dependency.leastVersion.empty() ? "" : " " + dependency.leastVersion + " or later",
            whyUnmet(installed, best))};
    }

    // A mod's own catalogue comes first, so that another cannot slip in a mod of the same name.
    [[nodiscard]] std::vector<const ModCatalog*> sourcesFor(const Dependency& dependency,
                                                            const Manifest& asker,
                                                            const InstalledMod* installed) const {
        const auto chosen = std::ranges::find(installs, asker.name, &Installation::name);
        const CatalogId& own =
            chosen != installs.end() ? chosen->source : inventory.find(asker.name)->source;
        std::vector<const ModCatalog*> sources;
        for (const ModCatalog& catalog : catalogs) {
            if (!catalog.versionsOf(dependency.name).empty() &&
                (installed == nullptr || installed->source == catalog.id)) {
                if (catalog.id == own) {
                    return {&catalog};
                }
                sources.push_back(&catalog);
            }
        }
        return sources;
    }

    [[nodiscard]] static std::string whyUnmet(const InstalledMod* installed, const Release* best) {
        if (installed != nullptr && !installed->problem.empty()) {
            return "the installed one is refused: " + installed->problem;
        }
        if (installed != nullptr) {
            return fmt::format(
                "{} is installed from {}{}", installed->version(), originText(installed->source),
                best != nullptr ? ", whose newest is " + best->manifest.version : "");
        }
        return best != nullptr ? "the newest on offer is " + best->manifest.version
                               : "no catalogue has it for this system";
    }

    const Inventory& inventory;
    const Catalogs& catalogs;
    std::vector<Installation> installs;
    std::deque<Manifest> unmet; ///< whose requirements are yet to be looked at
    std::set<std::string> kept;
};

} // namespace

void checkForClashes(const Inventory& inventory, const std::vector<Installation>& installs) {
    const LoadPlan after = loadPlanAfter(inventory, installs);
    std::string clashes;
    const auto explain = [&](const PluginStatus& plugin, const char* outcome) {
        clashes += fmt::format("{}{} {}: {}", clashes.empty() ? "" : "; ",
                               labelOf(plugin.file->manifest), outcome, plugin.reason);
    };
    const auto isNew = [&](const PluginStatus& plugin) {
        return !plugin.file->isShipped &&
               std::ranges::count(installs, plugin.name(), &Installation::name) > 0;
    };
    for (const PluginStatus& plugin : after.all) {
        if (plugin.status != LoadState::loaded && isNew(plugin)) {
            explain(plugin, "would not load");
        }
    }
    for (const PluginStatus& plugin : lossesIn(after, inventory)) {
        if (!isNew(plugin)) {
            explain(plugin, "would no longer load");
        }
    }
    if (!clashes.empty()) {
        throw Error{clashes};
    }
}

ModChange ChangePlanner::install(const std::vector<ModRequest>& requests) const {
    ReleaseChooser chooser{*this};
    for (const ModRequest& request : requests) {
        chooser.ask(request);
    }
    return chooser.finish();
}

ModChange ChangePlanner::installFile(const fs::path& archive) const {
    if (!isArchive(archive)) {
        throw Error{archive.string() +
                    ": is neither a mod's name nor a .zip, which 'graft pack' makes"};
    }
    const std::string bytes = readFile(archive, PluginFile::largest);
    const PluginPtr plugin = readPlugin(archive, false);
    if (!plugin->problem.empty()) {
        throw Error{fmt::format("{}: {}", archive.string(), plugin->problem)};
    }
    Release release = releaseOf(*plugin);
    release.size = bytes.size();
    release.sha256 = sha256Of(bytes);
    ReleaseChooser chooser{*this};
    const InstalledMod* installed = inventory.find(release.manifest.name);
    if (std::error_code ignored;
        installed != nullptr && (installed->release.sha256 == release.sha256 ||
                                 fs::equivalent(installed->copies.back().path, archive, ignored))) {
        chooser.keep(installed->release.manifest);
    } else {
        chooser.add({release, {}, archive});
    }
    return chooser.finish();
}

const Release* ChangePlanner::updateFor(const InstalledMod& mod) const {
    const ModCatalog* catalog = mod.source.isRemote() ? findCatalog(catalogs, mod.source) : nullptr;
    const Release* newest = catalog != nullptr ? catalog->newest(mod.name()) : nullptr;
    return newest != nullptr && !isAtLeast(mod.version(), newest->manifest.version) ? newest
                                                                                    : nullptr;
}

ModChange ChangePlanner::update(const std::vector<std::string>& names) const {
    std::vector<ModRequest> wanted;
    wanted.reserve(names.size());
    for (const std::string& name : names) {
        wanted.push_back({requireInstalled(inventory, name).name()});
    }
    if (!names.empty()) {
        return install(wanted);
    }
    for (const InstalledMod& mod : inventory.mods) {
        if (updateFor(mod) != nullptr) {
            wanted.push_back({mod.name()});
        }
    }
    // Some may work only together, so all are tried before each is.
    try {
        return install(wanted);
    } catch (const Error&) {
        ModChange change;
        std::vector<ModRequest> possible;
        for (const ModRequest& request : wanted) {
            try {
                possible.push_back(request);
                change.installs = install(possible).installs;
            } catch (const Error& error) {
                possible.pop_back();
                change.leftOut.push_back(
                    fmt::format("'{}' is not updated: {}", request.name, error.what()));
            }
        }
        return change;
    }
}

ModChange ChangePlanner::revert(const std::string& name, const CatalogRecords& records) const {
    const std::optional<Receipt>& previous = requireInstalled(inventory, name).previous;
    if (!previous) {
        throw Error{fmt::format("no earlier version of '{}' has been kept", name)};
    }
    ReleaseChooser chooser{*this};
    chooser.add({previous->release, previous->source, records.keptArchive(previous->release)});
    return chooser.finish();
}

ModChange ChangePlanner::remove(const std::string& name) const {
    ModChange change{.removal = requireInstalled(inventory, name)};
    requireOwnFolder(*change.removal);
    for (const PluginStatus& plugin : lossesIn(loadPlanAfter(inventory, {}, name), inventory)) {
        change.dependents.push_back(plugin.name());
    }
    return change;
}

} // namespace graft::host
