#include "app/ui/menu_art.hpp"

#include "media/images/png.hpp"

namespace graft::host {

MenuArt::MenuArt(const fs::path& assets)
    : logo(readPng(assets / "ui/logo.png")), icons(readPng(assets / "ui/icons.png")),
      fruit(readPng(assets / "ui/fruit.png")), sprigs(readPng(assets / "ui/sprigs.png")) {}

} // namespace graft::host
