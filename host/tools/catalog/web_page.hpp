// The page that a browser shows for a catalogue. It has no script, and loads nothing from
// elsewhere.
#pragma once

#include "mods/catalog_index.hpp"

namespace graft::host {

inline constexpr const char* webPageName = "index.html";

[[nodiscard]] std::string webPageOf(const CatalogIndex& index, const std::string& publicKey);
/// Whether `webPageOf` wrote it.
[[nodiscard]] bool isGeneratedPage(std::string_view page);

} // namespace graft::host
