// Reads a catalogue's index. JsonNode would spend most of the time on the paths of its values.
#include "mods/catalog_index.hpp"

#include "formats/json.hpp"

namespace graft::host {
namespace {

using IndexJson = nlohmann::json;

template <class Value> void takeIndexValue(IndexJson& object, const char* key, Value& value) {
    if (const auto found = object.find(key); found != object.end()) {
        try {
            found->get_to(value);
        } catch (const IndexJson::exception& error) {
            throw Error{fmt::format("\"{}\": {}", key, jsonErrorText(error))};
        }
    }
}

std::vector<std::string> indexTexts(IndexJson& object, const char* key) {
    std::vector<std::string> texts;
    takeIndexValue(object, key, texts);
    return texts;
}

// Keys that a later Graft adds are skipped.
Release readRelease(IndexJson& entry) {
    Release release;
    Manifest& manifest = release.manifest;
    for (const auto& [key, text] : {std::pair{"name", &manifest.name},
                                    {"version", &manifest.version},
                                    {"title", &manifest.title},
                                    {"author", &manifest.author},
                                    {"description", &manifest.description},
                                    {"homepage", &manifest.homepage},
                                    {"file", &release.file},
                                    {"sha256", &release.sha256},
                                    {"icon", &release.icon},
                                    {"picture", &release.picture}}) {
        takeIndexValue(entry, key, *text);
    }
    takeIndexValue(entry, "size", release.size);
    takeIndexValue(entry, "hasCode", release.hasCode);
    takeIndexValue(entry, "isChecked", release.isChecked);
    manifest.tags = indexTexts(entry, "tags");
    release.systems = indexTexts(entry, "systems");
    release.problems = indexTexts(entry, "problems");
    for (const bool isOptional : {false, true}) {
        for (const std::string& text : indexTexts(entry, isOptional ? "optional" : "requires")) {
            manifest.dependencies.push_back(parseDependency(text, isOptional));
        }
    }
    for (const std::string& text : indexTexts(entry, "incompatible")) {
        manifest.incompatibilities.push_back(parseIncompatibility(text));
    }
    return release;
}

} // namespace

CatalogIndex CatalogIndexJob::run() const {
    CatalogIndex index;
    std::string place = name;
    try {
        // No value is copied or compared, so nesting needs no limit.
        IndexJson root = IndexJson::parse(json);
        if (root.at("format").get<std::uint64_t>() != CatalogIndex::format) {
            throw Error{"it was built for a newer Graft"};
        }
        root.at("serial").get_to(index.serial);
        auto& entries = root.at("releases").get_ref<IndexJson::array_t&>();
        if (entries.size() > CatalogIndex::mostReleases) {
            throw Error{fmt::format("it has more than {} releases", CatalogIndex::mostReleases)};
        }
        index.releases.reserve(entries.size());
        for (IndexJson& entry : entries) {
            place = fmt::format("{}: release {}", name, index.releases.size() + 1);
            index.releases.push_back(readRelease(entry));
        }
    } catch (const IndexJson::exception& error) {
        throw Error{fmt::format("{}: {}", place, jsonErrorText(error))};
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", place, error.what())};
    }
    return index;
}

} // namespace graft::host
