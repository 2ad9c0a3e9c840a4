// The settings that one mod has declared.
#include "app/screens/dialog.hpp"
#include "app/ui/labels.hpp"
#include "app/ui/mod_facts.hpp"
#include "base/text.hpp"

namespace graft::host {
namespace {

class ModSettingsScreen final : public Dialog {
public:
    ModSettingsScreen(ScreenContext& shared, const PluginSwitches& pluginSwitches)
        : Dialog(shared), switches(pluginSwitches), values(view().settingValues) {}

private:
    void layOut() override {
        const std::vector<PluginPtr>& loaded = view().loadPlan.loadOrder;
        const auto mod = std::ranges::find(loaded, context.chosenMod, &PluginFile::path);
        const std::string name = mod != loaded.end() ? (*mod)->manifest.name : "";
        const auto declared = view().declarations->find(name);
        if (declared == view().declarations->end() || declared->second.settings.empty()) {
            present({tr("Mods"),
                     tr("This mod has no settings now."),
                     {{Icon::left, tr("Back"), [this] { goBack(); }}}});
            return;
        }
        Contents contents{titleOf(**mod), {}, {}, 264};
        for (const SettingInfo& setting : declared->second.settings) {
            contents.rows.push_back(rowOf(setting));
        }
        contents.rows.push_back({Icon::restart, tr("Back to the defaults"), [this, name] {
                                     change([prefix = name + '.'](SettingValues& all) {
                                         std::erase_if(all, [&](const NamedValue& entry) {
                                             return entry.name.starts_with(prefix);
                                         });
                                     });
                                 }});
        present(std::move(contents));
    }

    MenuRow rowOf(const SettingInfo& setting) {
        constexpr int roomForValue = 58;
        const Value value = setting.valueIn(values);
        const auto step = [this, setting, value](int steps) {
            change([name = setting.name, next = setting.stepped(value, steps)](SettingValues& all) {
                setValue(all, name, next);
            });
        };
        MenuRow row{.label = translatedLabel(setting.label, setting.shortName()),
                    .help = tr(printable(setting.help, 400))};
        if (setting.kind != SettingInfo::Kind::number) {
            row.choose = [step] { step(1); };
        }
        if (setting.kind == SettingInfo::Kind::onOff) {
            row.isOn = value == Value{true};
            return row;
        }
        row.adjust = step;
        row.value = settingText(value);
        if (const auto choice =
                std::ranges::find(setting.choices, row.value, &SettingInfo::Choice::name);
            choice != setting.choices.end()) {
            row.value = translatedLabel(choice->label, choice->name);
        }
        if (font().width(row.value) > roomForValue) {
            row.help = row.help.empty() ? row.value : row.value + ". " + row.help;
        }
        return row;
    }

    void change(const std::function<void(SettingValues& all)>& edit) {
        edit(values);
        switches.changeSettings(edit);
    }

    PluginSwitches switches;
    SettingValues values; ///< ahead of the view's, which a held key would outrun
};

} // namespace

std::unique_ptr<GameState> makeModSettingsScreen(ScreenContext& context,
                                                 const PluginSwitches& switches) {
    return std::make_unique<ModSettingsScreen>(context, switches);
}

} // namespace graft::host
