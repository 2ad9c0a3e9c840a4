#include "catalog/descriptions.hpp"

#include "base/text.hpp"
#include "catalog/installer.hpp"
#include "media/text/translations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graft::host {
namespace {

void describeOwnCopies(const InstalledMod& mod, const Folders& folders,
                       std::vector<ChangeLine>& lines) {
    for (const InstalledMod::Copy& copy : mod.copies) {
        if (!copy.isManaged) {
            lines.push_back({tr("Your own {file} is moved to {folder}.",
                                {{"file", printable(copy.path.filename().string())},
                                 {"folder", printable(removedModsFolder(folders).string())}}),
                             true});
        }
    }
}

std::string summaryOf(const Installation& install) {
    const std::vector<Placeholder> facts{
        {"name", install.name()},
        {"version", install.release.manifest.version},
        {"old", install.replaced ? install.replaced->version() : ""},
        {"source", sourceText(install.source)}};
    std::string text = install.replaced
                           ? tr("Change {name} {old} to {version} from {source}", facts)
                           : tr("Install {name} {version} from {source}", facts);
    if (install.needsDownload()) {
        text += " (" + sizeText(install.release.size) + ")";
    }
    return install.neededBy.empty()
               ? text
               : tr("{change}, which {name} needs", {{"change", text}, {"name", install.neededBy}});
}

void describeRisks(const Installation& install, const Folders& folders,
                   std::vector<ChangeLine>& lines) {
    const Placeholder name{"name", install.name()};
    if (install.takesShippedName) {
        lines.push_back(
            {tr("{name} has the name of a plugin shipped with the game, and replaces it.", {name}),
             true});
    }
    if (install.replaced && install.replaced->source != install.source) {
        lines.push_back({tr("The installed {name} is from somewhere else: {source}.",
                            {name, {"source", sourceText(install.replaced->source)}}),
                         true});
    }
    if (install.replaced) {
        describeOwnCopies(*install.replaced, folders, lines);
    }
    if (!install.release.problems.empty()) {
        lines.push_back({tr("{name} failed its check: {problem}",
                            {name, {"problem", install.release.problems.front()}}),
                         true});
    }
}

} // namespace

std::string sizeText(std::uint64_t bytes) {
    return bytes < mebibyte
               ? fmt::format("{} KiB", (bytes + 1023) / 1024)
               : fmt::format("{:.1f} MiB", static_cast<double>(bytes) / double{mebibyte});
}

std::string sourceText(const CatalogId& source) {
    return source.isRemote() ? source.url
                             : (source.url.empty() ? tr("a file") : tr("the examples"));
}

std::vector<ChangeLine> describeChange(const ModChange& change, const Folders& folders) {
    // The warnings come first, so that a long list cannot push them out of sight.
    std::vector<ChangeLine> lines;
    for (const Installation& install : change.installs) {
        describeRisks(install, folders, lines);
    }
    for (const Installation& install : change.installs) {
        lines.push_back({summaryOf(install)});
    }
    if (change.removal) {
        lines.push_back(
            {tr("Remove {name} {version}. Its saved progress is kept.",
                {{"name", change.removal->name()}, {"version", change.removal->version()}})});
        if (!change.dependents.empty()) {
            lines.push_back({tr("These depend on it, and will not load without it: {list}",
                                {{"list", fmt::to_string(fmt::join(change.dependents, ", "))}}),
                             true});
        }
        describeOwnCopies(*change.removal, folders, lines);
    }
    return lines;
}

} // namespace graft::host
