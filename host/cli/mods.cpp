#include "cli/mods.hpp"

#include "base/text.hpp"
#include "catalog/descriptions.hpp"
#include "catalog/index_file.hpp"
#include "catalog/installer.hpp"
#include "catalog/missing_mods.hpp"
#include "catalog/mod_list.hpp"
#include "catalog/search.hpp"
#include "cli/search_path.hpp"
#include "formats/source_text.hpp"
#include "mods/file_kinds.hpp"
#include "os/standard_output.hpp"
#include "os/stop_request.hpp"
#include "os/terminal.hpp"
#include "tools/catalog/build_catalog.hpp"
#include "tools/output_file.hpp"
#include "tools/progress_line.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace graft::host {
namespace {

void warnInTerminal(const std::string& text) {
    std::cerr << "graft: warning: " << plainLine(text, 4000) << '\n';
}

void applyWithProgress(const Folders& folders, const ModChange& change) {
    ProgressLine progress;
    const auto show = [&](std::uint64_t done, std::uint64_t total) {
        progress.show(fmt::format("downloading {} of {}", sizeText(done), sizeText(total)));
    };
    applyChange(folders, change, {.onProgress = show});
}

std::string textOfChange(const ModChange& change, const Folders& folders) {
    std::string text;
    for (const auto& [line, isWarning] : describeChange(change, folders)) {
        text += (isWarning ? "Warning: " : "") + plainLine(line, 4000) + '\n';
    }
    return text;
}

std::string remarksOn(const ModListing& listing) {
    std::string remarks;
    if (listing.installed != nullptr) {
        remarks += fmt::format("  [{} is installed]", listing.installed->version());
    } else if (!runsOnThisSystem(*listing.release)) {
        remarks += "  [not for this system]";
    }
    return remarks + (listing.release->problems.empty() ? "" : "  [failed its check]");
}

class ModsCommand {
public:
    ModsCommand(const CatalogArguments& asked, const Folders& gameFolders)
        : arguments(asked), folders(gameFolders) {}

    ExitStatus run() {
        using Action = CatalogArguments::Action;
        switch (arguments.action) {
        case Action::addCatalog:
            add({parseCatalogAddress(arguments.subject), parsePublicKey(arguments.key)});
            break;
        case Action::removeCatalog:
            removeCatalog(folders, parseCatalogAddress(arguments.subject));
            say("The catalogue is removed. Its mods stay, and get no more updates.");
            break;
        case Action::catalogs:
            for (const PinnedCatalog& catalog : CatalogRecords{folders}.catalogs()) {
                say(catalog.id.url + " " + catalog.id.key);
            }
            break;
        case Action::search:
            search();
            break;
        case Action::install:
            install();
            break;
        case Action::update:
            update();
            break;
        case Action::revert:
            planAndApply([&](const ChangePlanner& planner) {
                return planner.revert(arguments.subject, CatalogRecords{folders});
            });
            break;
        case Action::remove:
            apply(ChangePlanner{takeInventory(folders), {}}.remove(arguments.subject));
            break;
        case Action::exportList:
            exportList();
            break;
        case Action::importList:
            importList();
            break;
        default:
            list();
        }
        return hasFailed ? ExitStatus::failed : ExitStatus::fine;
    }

private:
    using Plan = std::function<ModChange(const ChangePlanner&)>;

    void say(const std::string& line) const { output.write(plainLine(line, 4000) + '\n'); }

    void confirm() const {
        if (!arguments.agrees && !hearsYes("Go on?")) {
            throw Error{"nothing was changed; answer y, or give --yes"};
        }
    }

    /// A catalogue that fails is as it was last seen.
    Catalogs refresh() {
        Catalogs catalogs = refreshCatalogs(folders, {});
        for (const ModCatalog& catalog : catalogs) {
            if (!catalog.problem.empty()) {
                warnInTerminal(catalog.problem);
                failed.push_back(catalog.id);
            }
        }
        return catalogs;
    }

    void add(const CatalogId& id) const {
        const std::size_t count = addCatalog(folders, id, {}).index->releases.size();
        say(fmt::format("{} is added, with {} archive{}.", id.url, count, count == 1 ? "" : "s"));
    }

    void search() {
        const ModDirectory directory{refresh(), takeInventory(folders)};
        const std::string wanted = fmt::to_string(fmt::join(arguments.words, " "));
        std::string text;
        for (const ModListing* listing : directory.search(wanted)) {
            const Manifest& mod = listing->manifest();
            text += fmt::format("{} {}  from {}{}\n", mod.name, mod.version,
                                sourceText(*listing->source), remarksOn(*listing));
            const std::string about = mod.title +
                                      (mod.title.empty() || mod.description.empty() ? "" : ": ") +
                                      mod.description;
            text += about.empty() ? "" : "    " + plainLine(about, 300) + '\n';
        }
        output.write(text);
        if (text.empty()) {
            std::cerr << (directory.catalogs.size() > 1
                              ? "No mod matches.\n"
                              : "No example matches, and no catalogue has been added.\n");
        }
        hasFailed = !failed.empty();
    }

    void list() const {
        const ModDirectory directory{loadCatalogs(folders), takeInventory(folders)};
        for (const InstalledMod& mod : directory.inventory.mods) {
            const Release* update = directory.planner().updateFor(mod);
            say(fmt::format(
                "{} {}  from {}{}{}{}", mod.name(), mod.version(), sourceText(mod.source),
                update != nullptr ? "  [update: " + update->manifest.version + "]" : "",
                mod.previous ? "  [kept: " + mod.previous->release.manifest.version + "]" : "",
                mod.problem.empty() ? "" : "  [refused]"));
        }
    }

    void install() {
        const std::string& first = arguments.words.front();
        const auto isFile = [](const std::string& word) {
            return isArchive(word) || !isIdentifier(word.substr(0, word.find('=')));
        };
        if (arguments.words.size() == 1 && arguments.from.empty() && isFile(first)) {
            return planAndApply(
                [&](const ChangePlanner& planner) { return planner.installFile(pathOf(first)); });
        }
        std::vector<ModRequest> requests;
        for (const std::string& word : arguments.words) {
            if (isFile(word)) {
                throw Error{word +
                            ": is not a mod's name; install a file by itself, with no --from"};
            }
            requests.push_back(parseRequest(word));
        }
        const Catalogs catalogs = refresh();
        const Inventory inventory = takeInventory(folders);
        for (const ModRequest& request : requests) {
            const InstalledMod* mod = inventory.find(request.name);
            refuseIfFailed(request.source.value_or(mod != nullptr ? mod->source : CatalogId{}));
        }
        apply(ChangePlanner{inventory, catalogs}.install(requests));
    }

    [[nodiscard]] ModRequest parseRequest(const std::string& word) const {
        const std::size_t sign = std::min(word.find('='), word.size());
        ModRequest request{word.substr(0, sign), word.substr(std::min(sign + 1, word.size()))};
        try {
            static_cast<void>(versionNumbers(sign < word.size() ? request.version : "0"));
        } catch (const Error&) {
            throw Error{word + ": a version such as 1.2.3 must follow the ="};
        }
        if (arguments.from == CatalogId::examples().url) {
            request.source = CatalogId::examples();
        } else if (!arguments.from.empty()) {
            request.source = CatalogId{parseCatalogAddress(arguments.from)};
            for (const PinnedCatalog& catalog : CatalogRecords{folders}.catalogs()) {
                request.source =
                    catalog.id.url == request.source->url ? catalog.id : request.source;
            }
        }
        return request;
    }

    void update() {
        Catalogs catalogs = refresh();
        const Inventory inventory = takeInventory(folders);
        for (const std::string& name : arguments.words) {
            const InstalledMod* mod = inventory.find(name);
            refuseIfFailed(mod != nullptr ? mod->source : CatalogId{});
        }
        hasFailed = arguments.words.empty() && !failed.empty();
        std::erase_if(catalogs, [](const ModCatalog& catalog) { return !catalog.problem.empty(); });
        apply(ChangePlanner{inventory, catalogs}.update(arguments.words));
    }

    void exportList() const {
        const std::string text = writeModList(takeInventory(folders));
        if (arguments.subject == "-") {
            output.write(text);
        } else {
            OutputFile{arguments.subject, OutputFile::Kind::modList, folders}.write(text);
        }
    }

    void importList() {
        const std::vector<ModRequest> mods =
            readModList(readFile(arguments.subject, mebibyte), arguments.subject);
        const std::vector<CatalogId> unknown = newCatalogsIn(mods, loadCatalogs(folders));
        for (const CatalogId& id : unknown) {
            say(fmt::format("Trust the catalogue {} with the key {}", id.url, id.key));
        }
        if (!unknown.empty()) {
            confirm();
        }
        for (const CatalogId& id : unknown) {
            add(id);
        }
        const Catalogs catalogs = refresh();
        apply(planImport({takeInventory(folders), catalogs}, mods));
    }

    /// For what is on this machine. The catalogues are asked only if it needs something more.
    void planAndApply(const Plan& plan) {
        const Inventory inventory = takeInventory(folders);
        std::optional<ModChange> change;
        try {
            change = plan({inventory, {}});
        } catch (const UnmetRequirement&) {
            const Catalogs catalogs = refresh();
            change = plan({inventory, catalogs});
        }
        apply(*change);
    }

    void refuseIfFailed(const CatalogId& source) const {
        if (std::ranges::count(failed, source) > 0) {
            throw Error{source.url + ": the catalogue cannot be used now, so nothing was changed"};
        }
    }

    void apply(const ModChange& change) {
        std::ranges::for_each(change.leftOut, warnInTerminal);
        hasFailed = hasFailed || !change.leftOut.empty();
        if (change.isEmpty()) {
            return say(hasFailed ? "Nothing was changed."
                                 : "Nothing needs to be installed or updated.");
        }
        for (const Installation& install : change.installs) {
            refuseIfFailed(install.needsDownload() ? install.source : CatalogId{});
        }
        output.write(textOfChange(change, folders));
        confirm();
        try {
            applyWithProgress(folders, change);
        } catch (const Error& error) {
            throw Error{fmt::format("{}. The installed mods are as they were.", error.what())};
        }
        say("Done.");
    }

    const CatalogArguments& arguments;
    const Folders& folders;
    StandardOutput output;
    std::vector<CatalogId> failed;
    bool hasFailed = false;
};

} // namespace

bool hearsYes(const std::string& question) {
    std::cerr << question << " [y/N] " << std::flush;
    const std::optional<std::string> line = readAnswer();
    if (!line || !isInteractive()) {
        std::cerr << '\n';
    }
    const std::string answer = boost::trim_copy(line.value_or(""), std::locale::classic());
    return boost::iequals(answer, "y") || boost::iequals(answer, "yes");
}

ExitStatus runCatalog(const Arguments& arguments, const Folders& folders) {
    const CatalogArguments& asked = arguments.catalog;
    const StandardOutput output;
    if (asked.action == CatalogArguments::Action::key) {
        output.write(makeCatalogKey(asked.subject) + '\n');
        return ExitStatus::fine;
    }
    const CatalogReport report =
        buildCatalog({asked.subject, asked.key, folders, foldersToSearch(arguments, folders)});
    output.write(report.text);
    return report.hasLeftOut ? ExitStatus::pluginLeftOut : ExitStatus::fine;
}

ExitStatus runMods(const CatalogArguments& arguments, const Folders& folders) {
    try {
        return ModsCommand{arguments, folders}.run();
    } catch (const Stopped&) {
        std::cerr << "graft: stopped; the installed mods are as they were\n";
        throw;
    }
}

bool offerMissingMods(const std::vector<Dependency>& missing, const Folders& folders, bool mayAsk) {
    try {
        const Inventory inventory = takeInventory(folders);
        if (std::ranges::all_of(missing,
                                [&](const Dependency& mod) { return inventory.find(mod.name); })) {
            return false; // without the time that a large catalogue takes to read
        }
        const Catalogs catalogs = loadCatalogs(folders);
        const ChangePlanner planner{inventory, catalogs};
        const std::vector<ModRequest> offers = findProviders(planner, missing);
        for (const ModRequest& offer : offers) {
            std::cerr << fmt::format("graft: the mod '{0}' is needed; to get it from {1}, run: "
                                     "graft mods install {0}={2}\n",
                                     offer.name, sourceText(*offer.source), offer.version);
        }
        if (offers.empty() || !mayAsk || !isInteractive()) {
            return false;
        }
        const ModChange change = planner.install(offers);
        std::cerr << textOfChange(change, folders);
        if (hearsYes("Do that now?")) {
            applyWithProgress(folders, change);
            return true;
        }
    } catch (const Error& error) {
        warnInTerminal(error.what());
    }
    return false;
}

} // namespace graft::host
