#include "catalog/index_file.hpp"

#include "base/text.hpp"
#include "mods/mod_file.hpp"
#include "mods/plugin_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::string_view beforeSignature = R"({"signature":")";
constexpr std::string_view afterSignature = R"(","index":)";
constexpr std::size_t signedStart =
    beforeSignature.size() + signatureDigits + afterSignature.size();

bool changesDirection(char32_t code) {
    return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

bool isPlainLine(std::string_view text) {
    while (!text.empty()) {
        if (text.front() >= ' ' && text.front() <= '~') {
            text.remove_prefix(1);
        } else if (const char32_t code = takeCodePoint(text).value_or(0);
                   code < U'\u00a0' || changesDirection(code)) {
            return false;
        }
    }
    return true;
}

void makeListPlain(std::vector<std::string>& texts, std::size_t most, std::size_t limit) {
    texts.resize(std::min(texts.size(), most));
    for (std::string& text : texts) {
        text = plainLine(std::move(text), limit);
    }
}

void checkVersionText(const std::string& version) {
    constexpr std::size_t longest = 40;
    if (version.size() > longest) {
        throw Error{fmt::format("'{}' is not a version", plainLine(version, longest))};
    }
    static_cast<void>(versionNumbers(version));
}

void checkOtherMod(std::string& name, const std::string& version) {
    name = plainLine(std::move(name), 100);
    if (!version.empty()) {
        checkVersionText(version);
    }
}

nlohmann::json releaseAsJson(const Release& release) {
    const Manifest& manifest = release.manifest;
    nlohmann::json entry{
        {"size", release.size}, {"hasCode", release.hasCode}, {"isChecked", release.isChecked}};
    const auto add = [&](const char* key, const auto& value) {
        if (!value.empty()) {
            entry[key] = value;
        }
    };
    add("name", manifest.name);
    add("version", manifest.version);
    add("title", manifest.title);
    add("author", manifest.author);
    add("description", manifest.description);
    add("homepage", manifest.homepage);
    add("tags", manifest.tags);
    add("requires", dependencyTexts(manifest, false));
    add("optional", dependencyTexts(manifest, true));
    add("incompatible", incompatibilityTexts(manifest));
    add("file", release.file);
    add("sha256", release.sha256);
    add("icon", release.icon);
    add("picture", release.picture);
    add("systems", release.systems);
    entry["problems"] = release.problems;
    return entry;
}

} // namespace

std::string plainLine(std::string text, std::size_t limit) {
    if (text.size() <= limit && isPlainLine(text)) {
        return text;
    }
    std::string line;
    for (std::string_view rest = text; !rest.empty() && line.size() <= limit;) {
        const std::string_view before = rest;
        const char32_t code = takeCodePoint(rest).value_or(0);
        const bool isBlank = code == U'\n' || code == U'\t' || changesDirection(code);
        line += isBlank ? " " : before.substr(0, before.size() - rest.size());
    }
    return printable(line, limit);
}

std::vector<std::string> dependencyTexts(const Manifest& manifest, bool areOptional) {
    std::vector<std::string> texts;
    for (const Dependency& other : manifest.dependencies) {
        if (other.isOptional == areOptional) {
            texts.push_back(other.name + (other.leastVersion.empty() ? "" : ">=") +
                            other.leastVersion);
        }
    }
    return texts;
}

std::vector<std::string> incompatibilityTexts(const Manifest& manifest) {
    std::vector<std::string> texts;
    texts.reserve(manifest.incompatibilities.size());
    for (const Incompatibility& other : manifest.incompatibilities) {
        texts.push_back(other.name + (other.belowVersion.empty() ? "" : "<") + other.belowVersion);
    }
    return texts;
}

void checkRelease(Release& release) {
    Manifest& manifest = release.manifest;
    if (!isIdentifier(manifest.name)) {
        throw Error{fmt::format("'{}' is not a mod's name", plainLine(manifest.name, 100))};
    }
    checkVersionText(manifest.version);
    const std::string& file = release.file;
    if (file.empty() || file.starts_with('.') || file.find_first_of("/\\") != std::string::npos ||
        plainLine(file, 255) != file) {
        throw Error{fmt::format("'{}' is not a plain name for a file", plainLine(file, 255))};
    }
    if (release.size == 0 || release.size > PluginFile::largest) {
        throw Error{fmt::format("its size is not from 1 byte to the limit of {} MiB",
                                PluginFile::largest / mebibyte)};
    }
    const auto isPicture = [](const std::string& hash) { return hash.empty() || isSha256(hash); };
    if (!isSha256(release.sha256) || !isPicture(release.icon) || !isPicture(release.picture)) {
        throw Error{"one of its hashes is not a SHA-256"};
    }
    if (manifest.dependencies.size() + manifest.incompatibilities.size() >
        4 * ModFile::mostNamedMods) {
        throw Error{"it names too many other mods"};
    }
    for (Dependency& other : manifest.dependencies) {
        checkOtherMod(other.name, other.leastVersion);
    }
    for (Incompatibility& other : manifest.incompatibilities) {
        checkOtherMod(other.name, other.belowVersion);
    }
    manifest.title = plainLine(std::move(manifest.title), 200);
    manifest.author = plainLine(std::move(manifest.author), 200);
    manifest.description = plainLine(std::move(manifest.description));
    if (!isWebAddress(manifest.homepage) || plainLine(manifest.homepage) != manifest.homepage) {
        manifest.homepage.clear();
    }
    makeListPlain(manifest.tags, Manifest::mostTags, 60);
    makeListPlain(release.systems, 8, 20);
    makeListPlain(release.problems, 8, 400);
}

void sortReleases(std::vector<Release>& releases) {
    const auto comesFirst = [](const Release& a, const Release& b) {
        return a.manifest.name != b.manifest.name
                   ? a.manifest.name < b.manifest.name
                   : versionNumbers(a.manifest.version) > versionNumbers(b.manifest.version);
    };
    if (!std::ranges::is_sorted(releases, comesFirst)) {
        std::ranges::stable_sort(releases, comesFirst);
    }
}

std::string writeIndex(const CatalogIndex& index, const SecretKey& key) {
    nlohmann::json releases = nlohmann::json::array();
    for (const Release& release : index.releases) {
        releases.push_back(releaseAsJson(release));
    }
    // It has no line break, which a version control system might change.
    const std::string text = fmt::format(R"({{"format":{},"serial":{},"releases":{}}})",
                                         CatalogIndex::format, index.serial, releases.dump());
    return fmt::format("{}{}{}{}}}", beforeSignature, key.sign(text), afterSignature, text);
}

bool startsLikeIndex(std::string_view bytes) {
    return beforeSignature.starts_with(bytes.substr(0, beforeSignature.size()));
}

CatalogIndex readIndex(std::string_view bytes, std::string_view publicKey,
                       const std::string& name) {
    const bool isWhole = bytes.size() > signedStart && startsLikeIndex(bytes) &&
                         bytes.substr(0, signedStart).ends_with(afterSignature) &&
                         bytes.ends_with('}');
    if (!isWhole) {
        throw Error{name + ": the index is damaged or cut short, so its signature cannot be right"};
    }
    const std::string_view text = bytes.substr(signedStart, bytes.size() - signedStart - 1);
    if (!isSignedBy(publicKey, bytes.substr(beforeSignature.size(), signatureDigits), text)) {
        throw Error{name + ": the signature does not match the catalogue's key: the index has been "
                           "altered, or was signed with another key"};
    }
    CatalogIndex index = runInDecoder(Origin::player, CatalogIndexJob{name, std::string{text}});
    for (std::size_t i = 0; i < index.releases.size(); ++i) {
        try {
            checkRelease(index.releases[i]);
        } catch (const Error& error) {
            throw Error{fmt::format("{}: release {}: {}", name, i + 1, plainLine(error.what()))};
        }
    }
    sortReleases(index.releases);
    return index;
}

} // namespace graft::host
