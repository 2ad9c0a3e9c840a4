// The screens that take text. Their keys on the screen are for a pad or the mouse.
#include "app/catalog/screens.hpp"
#include "app/ui/button_group.hpp"
#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "formats/source_text.hpp"

namespace graft::host {
namespace {

class TextEntryScreen : public Screen {
public:
    TextEntryScreen(ScreenContext& shared, ModBrowser& mods, std::size_t limit)
        : Screen(shared), browser(mods), longest(limit) {}

    [[nodiscard]] bool takesText() const override { return true; }

    void draw(Overlay& overlay) const override {
        constexpr Rect field{20, 57, 280, 24};
        drawBackground(overlay, tr("Choose"));
        drawLeafyPanel(overlay, catalogPanel);
        drawRibbon(overlay, {menuPage.w / 2, catalogPanel.y - 7}, heading);
        drawPassage(overlay, {20, 25, 280, 30}, mistake.empty() ? prompt : mistake,
                    mistake.empty() ? colors::cream : colors::peach, age);
        overlay.fillRounded(field, colors::outline);
        const std::string wrapped = overlay.wrapped(text + '_', field.w - 8);
        const std::vector<std::string_view> lines = split(wrapped, '\n');
        Vec2 at = field.corner() + Vec2{4, 3};
        for (std::size_t i = std::max(lines.size(), std::size_t{2}) - 2; i < lines.size(); ++i) {
            overlay.text(at, std::string{lines[i]}, colors::white);
            at.y += 10;
        }
        keys.draw(overlay);
    }

protected:
    /// An Error that it throws is shown.
    virtual void submit() = 0;

    void layOut() override {
        constexpr std::array rows{"1234567890-_", "qwertyuiop:/", "asdfghjkl.~%", "zxcvbnm,'+=@"};
        constexpr Vec2 step{23, 14};
        constexpr Vec2 corner{23, 85};
        const auto wide = [&](float place) {
            return Rect{corner.x + place * 46, corner.y + 4 * step.y, 44, ButtonGroup::height};
        };
        const auto types = [this](const MenuInput& input) {
            return [this, input] { edit(input); };
        };
        // The first is selected, so that Enter ends the typing.
        std::vector<PushButton> all{{wide(5), tr("Done"), [this] { finish(); }, colors::gold},
                                    {wide(0), tr("Shift"), [this] { isShifted = !isShifted; }},
                                    {wide(1), tr("Space"), types({.text = " "})},
                                    {wide(2), tr("Erase"), types({.erases = true})},
                                    {wide(3), tr("Clear"), [this] { text.clear(); }},
                                    {wide(4), tr("Paste"), types({.pastes = true})}};
        Vec2 at = corner;
        for (const std::string_view row : rows) {
            for (const char letter : row) {
                const std::string label{isShifted ? std::toupper(letter, std::locale::classic())
                                                  : letter};
                all.push_back(
                    {{at, {step.x - 2, ButtonGroup::height}}, label, types({.text = label})});
                at.x += step.x;
            }
            at = {corner.x, at.y + step.y};
        }
        keys.set(std::move(all));
    }

    ModBrowser& browser;
    std::string heading;
    std::string prompt;
    std::string text;

private:
    bool edit(const MenuInput& input) {
        const bool isEdit = editText(text, input, browser.window, longest);
        mistake = isEdit ? "" : mistake;
        return isEdit;
    }

    void finish() {
        try {
            mistake.clear();
            submit();
        } catch (const Error& error) {
            mistake = plainLine(error.what());
        }
    }

    void handle(const MenuInput& input) override {
        if (edit(input)) {
            keys.select(0);
        } else {
            context.presentation.playSound(keys.handle(input));
        }
    }

    std::size_t longest;
    std::string mistake;
    ButtonGroup keys;
    bool isShifted = false;
};

class SearchScreen final : public TextEntryScreen {
public:
    SearchScreen(ScreenContext& shared, ModBrowser& mods)
        : TextEntryScreen(shared, mods, longestQuery) {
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

    std::optional<std::string> counted;
};

class AddCatalogScreen final : public TextEntryScreen {
public:
    AddCatalogScreen(ScreenContext& shared, ModBrowser& mods)
        : TextEntryScreen(shared, mods, 1000) {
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

    std::string url; ///< empty until it has been given
};

} // namespace

bool editText(std::string& text, const MenuInput& input, Window& window, std::size_t longest) {
    while (input.erases && !text.empty()) {
        const bool startsLetter = (text.back() & 0xc0) != 0x80;
        text.pop_back();
        if (startsLetter) {
            break;
        }
    }
    std::string added = input.pastes ? window.clipboard() : input.text;
    std::ranges::replace(added, '\r', ' ');
    added = plainLine(std::move(added), longest);
    for (std::string_view rest = added; !rest.empty() && text.size() < longest;) {
        const std::string_view before = rest;
        takeCodePoint(rest);
        text += before.substr(0, before.size() - rest.size());
    }
    return input.erases || input.pastes || !input.text.empty();
}

std::unique_ptr<GameState> makeSearchScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<SearchScreen>(context, browser);
}

std::unique_ptr<GameState> makeAddCatalogScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<AddCatalogScreen>(context, browser);
}

} // namespace graft::host
