// The dialogs that list the tags and the catalogues.
#include "app/catalog/screens.hpp"
#include "app/screens/dialog.hpp"
#include "catalog/mod_list.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

class FilterScreen final : public Dialog {
public:
    FilterScreen(ScreenContext& shared, ModBrowser& mods) : Dialog(shared), browser(mods) {
        constexpr std::size_t mostTagsShown = 100; // a search finds the rarer ones
        using Kind = ModFilter::Kind;
        add({}, Icon::mods, "");
        add({Kind::installed}, Icon::fine, "");
        if (const std::shared_ptr<const ModDirectory> directory = browser.service.directory()) {
            add({Kind::updates}, Icon::up, fmt::format(" ({})", directory->updateCount()));
            for (std::size_t i = 0; i < std::min(directory->tags().size(), mostTagsShown); ++i) {
                const auto& [tag, count] = directory->tags()[i];
                add({Kind::tag, tag}, Icon::star, fmt::format(" ({})", count));
            }
        }
    }

private:
    void add(const ModFilter& filter, Icon icon, const std::string& count) {
        if (filter == browser.filter) {
            menu.select(rows.size());
        }
        rows.push_back({icon, filterText(filter) + count, [this, filter] {
                            browser.filter = filter;
                            context.navigator.close();
                        }});
    }

    void layOut() override { present({tr("Show"), {}, rows}); }

    ModBrowser& browser;
    std::vector<MenuRow> rows;
};

class CatalogsScreen final : public Dialog {
public:
    CatalogsScreen(ScreenContext& shared, ModBrowser& mods) : Dialog(shared), browser(mods) {}

private:
    void goBack() override {
        if (!toRemove && pasted.empty()) {
            Dialog::goBack();
        }
        toRemove.reset();
        pasted.clear();
    }

    void layOut() override {
        if (toRemove) {
            return askAboutRemoval();
        }
        const std::shared_ptr<const ModDirectory> directory = browser.service.directory();
        if (directory && !pasted.empty()) {
            if (const auto unknown = newCatalogsIn(pasted, directory->catalogs); !unknown.empty()) {
                return askAboutAdding(unknown.front());
            }
            browser.importList(std::exchange(pasted, {}));
        }
        Contents contents{tr("Catalogues"),
                          tr("A catalogue is a web site of mods. The game contacts only those that "
                             "you add here."),
                          {rowThatOpens(Icon::book, tr("Add a catalogue..."), StateId::addCatalog)},
                          280};
        for (const ModCatalog& catalog : directory ? directory->catalogs : Catalogs{}) {
            if (catalog.id.isRemote()) {
                contents.rows.push_back({catalog.problem.empty() ? Icon::fine : Icon::warning,
                                         catalog.id.url, [this, catalog] {
                                             toRemove = catalog;
                                             menu.select(0);
                                         }});
            }
        }
        if (contents.rows.size() > 1) {
            contents.rows.push_back({Icon::restart,
                                     browser.service.isRefreshing() ? tr("Checking for updates...")
                                                                    : tr("Check for updates"),
                                     [this] {
                                         browser.pictures.forget();
                                         browser.service.refresh();
                                     }});
        }
        if (directory) {
            contents.rows.push_back(
                {Icon::up, tr("Copy the list of my mods"), [this, directory] {
                     browser.window.setClipboard(writeModList(directory->inventory));
                     browser.observer.notice(Severity::info, tr("The list is on the clipboard."));
                 }});
            contents.rows.push_back({Icon::down, tr("Install a copied list"), [this] { paste(); }});
        }
        present(std::move(contents));
    }

    void paste() {
        try {
            pasted = readModList(browser.window.clipboard(), tr("the clipboard"));
            if (pasted.empty()) {
                throw Error{tr("The clipboard has no list of mods.")};
            }
            menu.select(0);
        } catch (const Error& error) {
            browser.observer.notice(Severity::warning, error.what());
        }
    }

    void askAboutAdding(const CatalogId& id) {
        present({tr("Add a catalogue"),
                 id.url + '\n' + tr("Key: {key}", {{"key", id.key}}),
                 {{Icon::quit, tr("Cancel"), [this] { pasted.clear(); }},
                  {Icon::book, tr("Trust it, since the list needs it"),
                   [this, id] {
                       menu.select(0);
                       browser.add(id);
                   }}},
                 280});
    }

    void askAboutRemoval() {
        const auto remove = [this] {
            browser.perform(tr("Catalogues"), [url = std::exchange(toRemove, std::nullopt)->id.url](
                                                  const Folders& folders, const Transfer&) {
                removeCatalog(folders, url);
                return Catalogs{};
            });
        };
        present({tr("Catalogues"),
                 (toRemove->problem.empty() ? toRemove->id.url : toRemove->problem) + '\n' +
                     tr("Key: {key}", {{"key", toRemove->id.key}}),
                 {{Icon::fine, tr("Keep this catalogue"), [this] { toRemove.reset(); }},
                  {Icon::bin, tr("Remove it, and keep its mods"), remove}},
                 280});
    }

    ModBrowser& browser;
    std::optional<ModCatalog> toRemove;
    std::vector<ModRequest> pasted; ///< until all of its catalogues have been added
};

} // namespace

std::string filterText(const ModFilter& filter) {
    switch (filter.kind) {
    case ModFilter::Kind::installed:
        return tr("Installed");
    case ModFilter::Kind::updates:
        return tr("Updates");
    case ModFilter::Kind::tag:
        return filter.tag;
    case ModFilter::Kind::all:
        break;
    }
    return tr("All tags");
}

std::unique_ptr<GameState> makeFilterScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<FilterScreen>(context, browser);
}

std::unique_ptr<GameState> makeCatalogsScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<CatalogsScreen>(context, browser);
}

} // namespace graft::host
