// All that is known of one mod, on a page that scrolls.
#include "app/screens/screen.hpp"
#include "app/ui/mod_facts.hpp"
#include "app/ui/text_page.hpp"
#include "base/text.hpp"

namespace graft::host {
namespace {

constexpr Rect aboutPanel{10, 12, 300, 150};

class ModAboutScreen final : public Screen {
public:
    ModAboutScreen(ScreenContext& shared, const Folders& folders)
        : Screen(shared), assets(folders.assets) {}

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, "");
        drawLeafyPanel(overlay, aboutPanel);
        drawRibbon(overlay, {menuPage.w / 2, aboutPanel.y - 7}, title);
        page.draw(overlay);
    }

private:
    // An author may be mending the mod that this page tells of.
    void layOut() override {
        const std::vector<PluginStatus> plugins = listMods(view().loadPlan);
        const auto found = std::ranges::find_if(plugins, [&](const PluginStatus& plugin) {
            return plugin.file->path == context.chosenMod;
        });
        if (found == plugins.end()) {
            context.navigator.close();
        } else if (const std::pair now{found->file, view().connection};
                   std::exchange(described, now) != now) {
            describe(*found);
        }
    }

    void handle(const MenuInput& input) override { page.handle(input); }

    void add(const std::string& words, graft_color color) { page.add(font(), words, color); }

    void addList(const char* pattern, const std::vector<std::string>& items) {
        page.addList(font(), pattern, items);
    }

    void addOtherMods(const Manifest& manifest) {
        std::vector<std::string> needed;
        for (const Dependency& other : manifest.dependencies) {
            if (!other.isOptional) {
                needed.push_back(other.name + (other.leastVersion.empty() ? "" : " >= ") +
                                 other.leastVersion);
            }
        }
        addList(phrase("Needs: {list}"), needed);
        std::vector<std::string> barred;
        barred.reserve(manifest.incompatibilities.size());
        for (const Incompatibility& other : manifest.incompatibilities) {
            barred.push_back(other.name + (other.belowVersion.empty() ? "" : " < ") +
                             other.belowVersion);
        }
        addList(phrase("Does not work with: {list}"), barred);
    }

    void describe(const PluginStatus& plugin) {
        const PluginFile& file = *plugin.file;
        const Manifest& manifest = file.manifest;
        const StatusStyle style = styleOf(plugin.status);
        const Overlaps overlaps = overlapsIn(view(), assets)[plugin.file];
        title = titleOf(file);
        page.clear();
        const bool hasVersion = manifest.version != Manifest{}.version;
        add(printable(manifest.name + (hasVersion ? " " + manifest.version : ""), 200),
            colors::gold);
        add(bylineOf(file), colors::pebble);
        add(tr(style.words), style.color);
        add(reasonOf(plugin, view().loadPlan), style.color);
        add(tr(printable(manifest.description)), colors::mist);
        add(printable(manifest.homepage, 400), colors::cream);
        addList(phrase("Tags: {list}"), manifest.tags);
        addOtherMods(manifest);
        addList(phrase("Replaces: {list}"), overlaps.replaced);
        for (const std::string& clash : overlaps.lost) {
            add(clash, colors::gold);
        }
        for (const std::string& clash : overlaps.won) {
            add(clash, colors::haze);
        }
        add(printable(file.path.string()), colors::pebble);
    }

    fs::path assets;
    std::pair<PluginPtr, std::uint64_t> described; ///< a mod, and the world that it was seen with
    std::string title;
    TextPage page{{21, 27, 270, 130}};
};

} // namespace

std::unique_ptr<GameState> makeModAboutScreen(ScreenContext& context, const Folders& folders) {
    return std::make_unique<ModAboutScreen>(context, folders);
}

} // namespace graft::host
