// A catalogue's `index.json`. The signature is in the same file as the index, so that no server or
// cache can have one without the other: {"signature":"HEX","index":SIGNED}
#pragma once

#include "catalog/signing.hpp"
#include "mods/catalog_index.hpp"

namespace graft::host {

inline constexpr const char* indexFileName = "index.json";

[[nodiscard]] std::string writeIndex(const CatalogIndex& index, const SecretKey& key);

/// Whether a file that starts with these bytes may be one.
[[nodiscard]] bool startsLikeIndex(std::string_view bytes);

/// Parses nothing unless the signature is right. All text in the result is safe to show, and its
/// names and hashes are safe in paths. Throws an Error that starts with `name`.
[[nodiscard]] CatalogIndex readIndex(std::string_view bytes, std::string_view publicKey,
                                     const std::string& name);

/// Makes its text safe to show. Throws an Error if it cannot be a release.
void checkRelease(Release& release);
/// By name, and the newest of each first.
void sortReleases(std::vector<Release>& releases);

/// As `printable`, on one line, and without the marks that would turn the text around it.
[[nodiscard]] std::string plainLine(std::string text, std::size_t limit = 1000);

/// As mod.toml has them: `name>=1.2` and `name<2`.
[[nodiscard]] std::vector<std::string> dependencyTexts(const Manifest& manifest, bool areOptional);
[[nodiscard]] std::vector<std::string> incompatibilityTexts(const Manifest& manifest);

} // namespace graft::host
