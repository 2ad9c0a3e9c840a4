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

/// Applies what was typed, erased or pasted, up to `longest` bytes. True if the input was such.
bool editText(std::string& text, const MenuInput& input, Window& window, std::size_t longest);
inline constexpr std::size_t longestQuery = 100;

} // namespace graft::host
