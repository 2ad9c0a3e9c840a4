// Sound, the window, and the way to the controls and the assists.
#include "app/screens/dialog.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

class OptionsScreen final : public Dialog {
public:
    OptionsScreen(ScreenContext& shared, const Folders& folders,
                  const SettingsApplier& settingsApplier)
        : Dialog(shared), applier(settingsApplier),
          languages(languagesIn(textFolders(folders, view().loadPlan.loadOrder))) {}

private:
    void layOut() override {
        Contents contents{tr("Options"),
                          {},
                          {slider(Icon::music, tr("Music"), &Settings::musicVolume),
                           slider(Icon::sound, tr("Sounds"), &Settings::soundVolume),
                           slider(Icon::shake, tr("Screen shake"), &Settings::shake),
                           slider(Icon::screen, tr("Screen flashes"), &Settings::flashes),
                           switchRow(Icon::screen, tr("Full screen"), &Settings::isFullScreen, {}),
                           scaleRow(),
                           switchRow(Icon::pause, tr("Pause in the background"),
                                     &Settings::pausesOnFocusLoss, {})},
                          224};
        if (languages.size() > 1) {
            contents.rows.push_back(languageRow());
        }
        contents.rows.push_back(
            switchRow(Icon::shake, tr("Gamepad rumble"), &Settings::rumbles, {}));
        contents.rows.push_back(
            switchRow(Icon::clock, tr("Race ghosts"), &Settings::racesGhosts, {}));
        contents.rows.push_back(rowThatOpens(Icon::pad, tr("Controls..."), StateId::controls));
        contents.rows.push_back(rowThatOpens(Icon::heart, tr("Assist..."), StateId::assist));
        contents.rows.push_back(rowThatOpens(Icon::star, tr("Credits"), StateId::credits));
        present(std::move(contents));
    }

    MenuRow slider(Icon icon, const std::string& label, int Settings::*percent) {
        constexpr int step = 100 / MenuRow::notches;
        const int notch = (context.settings.get().*percent + step - 1) / step;
        return {.icon = icon, .label = label, .notch = notch, .adjust = [=, this](int steps) {
                    context.settings.change([&](Settings& now) {
                        now.*percent = std::clamp((notch + steps) * step, 0, 100);
                    });
                }};
    }

    MenuRow scaleRow() {
        const int scale = std::min(context.settings.get().scale, applier.largestScale());
        const unsigned pixels = applier.pixelScale(scale);
        return {.icon = Icon::scale,
                .label = tr("Window size"),
                .value = fmt::format("{}x{}", pixels * 320, pixels * 180),
                .adjust = [=, this](int steps) {
                    context.settings.change([&](Settings& now) {
                        now.scale = std::clamp(scale + steps, 1, applier.largestScale());
                    });
                }};
    }

    // The first choice is the system's, and the languages follow.
    MenuRow languageRow() {
        const auto found =
            std::ranges::find(languages, context.settings.get().language, &Language::code);
        const auto count = static_cast<int>(languages.size()) + 1;
        const int chosen = (static_cast<int>(found - languages.begin()) + 1) % count;
        return {.icon = Icon::language,
                .label = tr("Language"),
                .value = chosen == 0 ? tr("System") : found->name,
                .adjust = [=, this](int steps) {
                    const int next = (chosen + steps + count) % count;
                    context.settings.change([&](Settings& now) {
                        now.language = next == 0 ? "" : languages.at(next - 1).code;
                    });
                }};
    }

    const SettingsApplier& applier;
    std::vector<Language> languages;
};

} // namespace

std::unique_ptr<GameState> makeOptionsScreen(ScreenContext& context, const Folders& folders,
                                             const SettingsApplier& applier) {
    return std::make_unique<OptionsScreen>(context, folders, applier);
}

} // namespace graft::host
