// The screens that take a search and a catalogue's address.
#include "app/catalog/screens.hpp"
#include "app/screens/text_entry.hpp"
#include "catalog/index_file.hpp"
#include "formats/source_text.hpp"

namespace graft::host {
namespace {

class SearchScreen final : public TextEntryScreen {
public:
    SearchScreen(ScreenContext& shared, ModBrowser& mods)
        : TextEntryScreen(shared, mods.window, longestQuery), browser(mods) {
        heading = tr("Search");
        text = browser.query;
    }

private:
    void layOut() override {
        const std::shared_ptr<const ModDirectory> directory = browser.service.directory();
        if (directory && std::exchange(counted, text) != text) {
            prompt =
                tr("Mods: {count}", {{"count", directory->search(text, browser.filter).size()}});
        }
        TextEntryScreen::layOut();
    }

    void submit() override {
        browser.query = text;
        context.navigator.close();
    }

    ModBrowser& browser;
    std::optional<std::string> counted;
};

class AddCatalogScreen final : public TextEntryScreen {
public:
    AddCatalogScreen(ScreenContext& shared, ModBrowser& mods)
        : TextEntryScreen(shared, mods.window, 1000), browser(mods) {
        heading = tr("Add a catalogue");
        browser.hasTaskSucceeded = false;
    }

private:
    void layOut() override {
        if (browser.hasTaskSucceeded) {
            context.navigator.close();
        }
        prompt = url.empty() ? tr("Type or paste the catalogue's address.")
                             : tr("Type or paste the public key of {url}", {{"url", url}});
        TextEntryScreen::layOut();
    }

    void goBack() override {
        if (url.empty()) {
            TextEntryScreen::goBack();
        }
        text = std::exchange(url, {});
    }

    // The whole command may have been pasted, as a publisher gives it.
    void submit() override {
        std::string_view rest = text;
        if (const std::size_t command = rest.find("add-catalog ");
            command != std::string_view::npos) {
            rest.remove_prefix(command);
            takeWord(rest);
        }
        if (url.empty()) {
            url = parseCatalogAddress(takeWord(rest));
            text = std::string{takeWord(rest)};
            return;
        }
        browser.add({url, parsePublicKey(rest.substr(withoutTrailingBlanks(rest).rfind(' ') + 1))});
    }

    ModBrowser& browser;
    std::string url; ///< empty until it has been given
};

} // namespace

std::unique_ptr<GameState> makeSearchScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<SearchScreen>(context, browser);
}

std::unique_ptr<GameState> makeAddCatalogScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<AddCatalogScreen>(context, browser);
}

} // namespace graft::host
