// All that a catalogue says of one mod, beside its picture.
#include "app/catalog/screens.hpp"
#include "app/ui/text_page.hpp"
#include "catalog/descriptions.hpp"
#include "catalog/index_file.hpp"

namespace graft::host {
namespace {

class ListingScreen final : public Screen {
public:
    ListingScreen(ScreenContext& shared, ModBrowser& mods)
        : Screen(shared), browser(mods), listing(std::move(mods.chosen)),
          page(listing->release->picture.empty() ? Rect{21, 27, 270, 130}
                                                 : Rect{184, 27, 112, 130}) {
        const Release& release = *listing->release;
        const Manifest& mod = release.manifest;
        page.add(font(), mod.name + " " + mod.version, colors::gold);
        if (!mod.author.empty()) {
            page.add(font(), tr("By {author}", {{"author", mod.author}}), colors::pebble);
        }
        if (listing->installed != nullptr) {
            page.add(font(), tr("You have {version}", {{"version", listing->installed->version()}}),
                     colors::grass);
        }
        page.add(font(), mod.description, colors::mist);
        page.add(font(), mod.homepage, colors::cream);
        page.addList(font(), phrase("Tags: {list}"), mod.tags);
        page.addList(font(), phrase("Needs: {list}"), dependencyTexts(mod, false));
        page.addList(font(), phrase("Does not work with: {list}"), incompatibilityTexts(mod));
        if (listing->source->isRemote()) {
            page.addList(font(), phrase("Runs on: {list}"), release.systems);
            page.add(font(), sizeText(release.size), colors::haze);
        }
        if (!release.isChecked) {
            page.add(font(), tr("Its publisher could not check it."), colors::gold);
        }
        for (const std::string& problem : release.problems) {
            page.add(font(),
                     tr("{name} failed its check: {problem}",
                        {{"name", mod.name}, {"problem", problem}}),
                     colors::gold);
        }
        page.add(font(), tr("From {source}", {{"source", sourceText(*listing->source)}}),
                 colors::pebble);
    }

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, "");
        drawLeafyPanel(overlay, catalogPanel);
        drawRibbon(overlay, {menuPage.w / 2, catalogPanel.y - 7}, listing->title());
        if (picture) {
            overlay.picture(*picture, {18, 27});
        }
        if (icon) {
            overlay.picture(*icon, {18, 122});
        }
        page.draw(overlay);
    }

private:
    void layOut() override {
        if (!listing->release->picture.empty()) {
            picture = browser.pictures.of(*listing->source, listing->release->picture, 160, 90);
            icon = browser.pictures.of(*listing->source, listing->release->icon, 32, 32);
        }
    }

    void handle(const MenuInput& input) override { page.handle(input); }

    ModBrowser& browser;
    std::shared_ptr<const ModListing> listing;
    TextPage page;
    std::shared_ptr<const Picture> picture;
    std::shared_ptr<const Picture> icon;
};

} // namespace

std::unique_ptr<GameState> makeListingScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<ListingScreen>(context, browser);
}

} // namespace graft::host
