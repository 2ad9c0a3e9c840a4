// All that is known of one mod, on a page that scrolls.
#include "app/screens/screen.hpp"
#include "app/ui/mod_facts.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graft::host {
namespace {

constexpr Rect aboutPanel{10, 12, 300, 150};
constexpr Rect aboutText{21, 27, 270, 130};
constexpr std::size_t aboutLinesInView = 13;

class ModAboutScreen final : public Screen {
public:
    ModAboutScreen(ScreenContext& shared, const Folders& folders)
        : Screen(shared), assets(folders.assets) {}

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, "");
        drawLeafyPanel(overlay, aboutPanel);
        drawRibbon(overlay, {menuPage.w / 2, aboutPanel.y - 7}, title);
        Vec2 at = aboutText.corner();
        for (std::size_t i = first; i < std::min(first + aboutLinesInView, lines.size()); ++i) {
            overlay.text(at, lines[i].first, lines[i].second);
            at.y += aboutText.h / aboutLinesInView;
        }
        const float right = aboutText.x + aboutText.w;
        if (first > 0) {
            overlay.icon(Icon::up, {right, aboutText.y});
        }
        if (first < lastFirst()) {
            overlay.icon(Icon::down, {right, aboutText.y + aboutText.h - 22});
        }
    }

private:
    [[nodiscard]] std::size_t lastFirst() const {
        return lines.size() - std::min(lines.size(), aboutLinesInView);
    }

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

    void handle(const MenuInput& input) override {
        constexpr int page = aboutLinesInView - 1;
        int by = input.down + input.across * page;
        if (input.clicks && input.pointsAt(aboutPanel)) {
            by = input.pointer->y < aboutPanel.center().y ? -page : page;
        }
        first = static_cast<std::size_t>(
            std::clamp(static_cast<int>(first) + by, 0, static_cast<int>(lastFirst())));
    }

    void add(const std::string& words, graft_color color) {
        constexpr std::size_t mostLines = 2000;
        if (words.empty() || lines.size() > mostLines) {
            return;
        }
        const std::string wrapped = font().wrap(words, static_cast<int>(aboutText.w));
        for (const std::string_view line : split(wrapped, '\n')) {
            lines.emplace_back(line, color);
        }
    }

    void addList(const char* pattern, const std::vector<std::string>& items) {
        if (!items.empty()) {
            add(tr(pattern, {{"list", printable(fmt::to_string(fmt::join(items, ", ")), 4000)}}),
                colors::haze);
        }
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
        lines.clear();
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
        first = std::min(first, lastFirst());
    }

    fs::path assets;
    std::pair<PluginPtr, std::uint64_t> described; ///< a mod, and the world that it was seen with
    std::string title;
    std::vector<std::pair<std::string, graft_color>> lines;
    std::size_t first = 0; ///< in view
};

} // namespace

std::unique_ptr<GameState> makeModAboutScreen(ScreenContext& context, const Folders& folders) {
    return std::make_unique<ModAboutScreen>(context, folders);
}

} // namespace graft::host
