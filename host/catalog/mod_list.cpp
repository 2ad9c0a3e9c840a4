#include "catalog/mod_list.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "catalog/missing_mods.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// `word` is left at the one that is wrong.
ModRequest readListedMod(std::string_view line, std::string_view& word) {
    word = takeWord(line);
    if (!isIdentifier(word)) {
        throw Error{fmt::format("'{}' is not a mod's name", plainLine(std::string{word}, 100))};
    }
    ModRequest request{std::string{word}};
    const auto next = [&] {
        const std::string_view end = word.substr(word.size());
        word = takeWord(line);
        word = word.empty() || word.starts_with('#') ? end : word;
        line = word.empty() ? "" : line;
        return word;
    };
    request.version = next();
    try {
        static_cast<void>(versionNumbers(request.version));
    } catch (const Error&) {
        throw Error{"a version such as 1.2.3 must follow the name"};
    }
    if (next() == CatalogId::examples().url) {
        request.source = CatalogId::examples();
    } else if (!word.empty()) {
        const std::string url = parseCatalogAddress(word);
        request.source = {url, parsePublicKey(next())};
    }
    if (!next().empty()) {
        throw Error{"the line should end before this word"};
    }
    return request;
}

} // namespace

std::string writeModList(const Inventory& inventory) {
    std::string text = "# Mods for Graft. To install them: graft mods import FILE\n";
    for (const InstalledMod& mod : inventory.mods) {
        if (mod.problem.empty()) {
            text += withoutTrailingBlanks(fmt::format("{} {} {} {}", mod.name(), mod.version(),
                                                      mod.source.url, mod.source.key));
        } else {
            text += fmt::format("# {} is left out, since it cannot be read", mod.name());
        }
        text += '\n';
    }
    return text;
}

std::vector<ModRequest> readModList(std::string_view bytes, const std::string& fileName) {
    constexpr std::size_t mostMods = 1000;
    const std::string text = decodeText(bytes, fileName);
    std::vector<ModRequest> list;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        std::string_view start = line;
        std::string_view word = takeWord(start);
        if (word.empty() || word.starts_with('#')) {
            continue;
        }
        try {
            if (std::ranges::count(list, word, &ModRequest::name) > 0) {
                throw Error{fmt::format("'{}' is listed twice", word)};
            }
            if (list.size() == mostMods) {
                throw Error{fmt::format("a list may have no more than {} mods", mostMods)};
            }
            list.push_back(readListedMod(line, word));
        } catch (const Error& error) {
            const auto offset = static_cast<std::size_t>(word.data() - text.data());
            throw Error{fmt::format("{}: {}", placeOf(fileName, text, offset), error.what())};
        }
    }
    return list;
}

std::vector<CatalogId> newCatalogsIn(const std::vector<ModRequest>& list,
                                     const Catalogs& catalogs) {
    std::vector<CatalogId> ids;
    for (const ModRequest& request : list) {
        if (request.source && findCatalog(catalogs, *request.source) == nullptr &&
            std::ranges::count(ids, *request.source) == 0) {
            ids.push_back(*request.source);
        }
    }
    return ids;
}

ModChange planImport(const ChangePlanner& planner, const std::vector<ModRequest>& list) {
    std::vector<ModRequest> possible;
    std::vector<std::string> leftOut;
    for (const ModRequest& request : list) {
        const InstalledMod* installed = planner.inventory.find(request.name);
        const std::optional<ModRequest> offer =
            findProvider(planner.catalogs, request.name, request.version);
        if (request.source || (installed != nullptr && versionNumbers(installed->version()) ==
                                                           versionNumbers(request.version))) {
            possible.push_back(request);
        } else if (offer && versionNumbers(offer->version) == versionNumbers(request.version)) {
            possible.push_back(*offer);
        } else {
            leftOut.push_back(fmt::format("'{}' {} is in no catalogue; get its archive from "
                                          "whoever made the list",
                                          request.name, request.version));
        }
    }
    ModChange change = planner.install(possible);
    change.leftOut = std::move(leftOut);
    return change;
}

} // namespace graft::host
