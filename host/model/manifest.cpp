#include "model/manifest.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <graft/abi.h>

#include <fmt/format.h>

namespace graft::host {
namespace {

Dependency parseDependency(std::string_view text, bool isOptional) {
    const std::size_t comparison = text.find(">=");
    return {printable(text.substr(0, comparison)),
            comparison == std::string_view::npos ? "" : printable(text.substr(comparison + 2)),
            isOptional};
}

} // namespace

void parseManifest(std::string_view text, Manifest& manifest) {
    std::string abi;
    // Keys that a later SDK adds are skipped.
    for (const std::string_view line : split(text.substr(0, text.find('\0')), '\n')) {
        const std::string_view key = line.substr(0, line.find('='));
        const std::string value = printable(line.substr(std::min(key.size() + 1, line.size())));
        if (key == "abi") {
            abi = value;
        } else if (key == "name") {
            manifest.name = value;
        } else if (key == "version") {
            manifest.version = value;
        } else if (key == "author") {
            manifest.author = value;
        } else if (key == "description") {
            manifest.description = value;
        } else if (key == "requires" || key == "optional") {
            manifest.dependencies.push_back(parseDependency(value, key == "optional"));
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
    for (const Dependency& dependency : manifest.dependencies) {
        if (!dependency.leastVersion.empty()) {
            static_cast<void>(versionNumbers(dependency.leastVersion));
        }
    }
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
