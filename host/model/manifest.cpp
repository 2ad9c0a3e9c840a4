#include "model/manifest.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <graft/abi.h>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace graft::host {
namespace {

std::string withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return printable(text.substr(0, text.find_last_not_of(' ') + 1));
}

// A name, and the version that follows `sign`, if that is there.
std::pair<std::string, std::string> nameAndVersion(std::string_view text, std::string_view sign) {
    const std::size_t comparison = text.find(sign);
    std::string version;
    if (comparison != std::string_view::npos) {
        version = withoutBlanks(text.substr(comparison + sign.size()));
    }
    if (!version.empty()) {
        static_cast<void>(versionNumbers(version));
    }
    return {withoutBlanks(text.substr(0, comparison)), version};
}

} // namespace

Dependency parseDependency(std::string_view text, bool isOptional) {
    const auto [name, version] = nameAndVersion(text, ">=");
    return {name, version, isOptional};
}

Incompatibility parseIncompatibility(std::string_view text) {
    const auto [name, version] = nameAndVersion(text, "<");
    return {name, version};
}

bool isWebAddress(std::string_view text) {
    const auto isUnsafe = [](char c) { return c == ' ' || c == '\t' || c == '"' || c == '\\'; };
    return (text.starts_with("https://") || text.starts_with("http://")) && !text.ends_with("//") &&
           printable(text) == text && std::ranges::none_of(text, isUnsafe);
}

void parseManifest(std::string_view text, Manifest& manifest) {
    std::string abi;
    const std::map<std::string_view, std::string*> texts{{"abi", &abi},
                                                         {"name", &manifest.name},
                                                         {"version", &manifest.version},
                                                         {"author", &manifest.author},
                                                         {"description", &manifest.description},
                                                         {"title", &manifest.title},
                                                         {"icon", &manifest.icon}};
    // Keys that a later SDK adds are skipped.
    for (const std::string_view line : split(text.substr(0, text.find('\0')), '\n')) {
        const std::string_view key = line.substr(0, line.find('='));
        const std::string value = printable(line.substr(std::min(key.size() + 1, line.size())));
        if (const auto known = texts.find(key); known != texts.end()) {
            *known->second = value;
        } else if (key == "requires" || key == "optional") {
            manifest.dependencies.push_back(parseDependency(value, key == "optional"));
        } else if (key == "incompatible") {
            manifest.incompatibilities.push_back(parseIncompatibility(value));
        } else if (key == "homepage" && isWebAddress(value)) {
            manifest.homepage = value;
        } else if (key == "tag" && manifest.tags.size() < Manifest::mostTags) {
            manifest.tags.push_back(value);
        }
    }
    if (abi.empty()) {
        throw Error{"it is not a plugin: the library has no GRAFT_PLUGIN in it"};
    }
    if (versionNumbers(abi)[0] > GRAFT_ABI_VERSION) {
        throw Error{
            fmt::format("it needs a newer Graft: it is built for ABI {}, and this has ABI {}", abi,
                        GRAFT_ABI_VERSION)};
    }
    if (!isIdentifier(manifest.name)) {
        throw Error{"its name may have only letters, digits, _ and -"};
    }
    static_cast<void>(versionNumbers(manifest.version));
}

std::array<std::uint32_t, 3> versionNumbers(std::string_view version) {
    std::array<std::uint32_t, 3> numbers{};
    const std::vector<std::string_view> parts = split(version, '.');
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<std::uint32_t> number = toNumber<std::uint32_t>(parts[i]);
        if (!number || i == numbers.size()) {
            throw Error{fmt::format("its manifest has '{}' for a version such as 1.2.3", version)};
        }
        numbers[i] = *number;
    }
    return numbers;
}

} // namespace graft::host
