// The screens for finding and changing mods. `makeCatalogScreen` creates each.
#pragma once

#include "app/catalog/mod_browser.hpp"
#include "app/screens/screen.hpp"

namespace graft::host {

using CatalogScreenMaker = std::unique_ptr<GameState>(ScreenContext& context, ModBrowser& browser);

CatalogScreenMaker makeAddCatalogScreen;
CatalogScreenMaker makeBrowseScreen;
CatalogScreenMaker makeCatalogsScreen;
CatalogScreenMaker makeFilterScreen;
CatalogScreenMaker makeListingScreen;
CatalogScreenMaker makeModChangeScreen;
CatalogScreenMaker makeSearchScreen;

inline constexpr Rect catalogPanel{10, 12, 300, 150};

[[nodiscard]] std::string filterText(const ModFilter& filter);

inline constexpr std::size_t longestQuery = 100;

} // namespace graft::host
