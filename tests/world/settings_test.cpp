// A plugin's settings, as the world has them.
#include "rig.hpp"
#include "world/inspect/inspect.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct Tuner final : Gameobject {
    static void describe(Type<Tuner>& type) {
        type.state("changed", &Tuner::changed);
        type.on<&Tuner::onChanged>();
    }
    void onChanged(const SettingChanged& message) { changed.add(message.setting); }
    List<Name, 8> changed;
};

struct SettingsRig : Rig {
    SettingsRig() {
        load("mod", [](Plugin& plugin) {
            plugin.add<Tuner>("tuner");
            plugin.switchSetting("fog", true);
            plugin.numberSetting("pace", 1, {0.5F, 2, 0.1F});
            plugin.choiceSetting("boss", "fair", {"easy", "fair", {"hard", "No mercy"}});
        });
    }

    void begin() { start(levelOf("t1", {{'t', "mod.tuner"}})); }

    [[nodiscard]] std::string values() {
        std::string text;
        as(1, [&] {
            const auto settings = game().settings();
            text = shown({settings.isOn("fog")}) + ' ' + shown({settings.number<double>("pace")}) +
                   ' ' + settings.choice("boss").text;
        });
        return text;
    }
};

BOOST_FIXTURE_TEST_SUITE(plugin_settings, SettingsRig)

BOOST_AUTO_TEST_CASE(a_stored_value_is_fitted_to_what_the_plugin_now_takes) {
    begin();
    BOOST_TEST(values() == "true 1 fair");
    chosenSettings = {{"mod.boss", {"gone"}}, {"mod.fog", {false}}, {"mod.pace", {1.26}}};
    begin();
    BOOST_TEST(values() == "false 1.3 fair");
}

BOOST_AUTO_TEST_CASE(a_change_is_announced_once_even_across_a_restore) {
    begin();
    applyEdit(*world, SetSettings{{{"mod.boss", {"hard"}}}});
    resume(level, snapshot());
    BOOST_TEST(values() == "true 1 hard");
    run(2);
    BOOST_TEST(field(1, "changed") == R"(["boss"])");
}

BOOST_AUTO_TEST_CASE(reading_a_setting_wrongly_is_a_fault_that_says_how) {
    const auto causeOf = [&](std::uint64_t id, const char* name) {
        begin();
        return failureOf([&] { as(id, [&] { static_cast<void>(game().settings().isOn(name)); }); });
    };
    BOOST_TEST(causeOf(1, "fogg").ends_with("it has no setting 'fogg'; did you mean 'fog'?"));
    BOOST_TEST(causeOf(1, "pace").ends_with("is a number: read it with number"));
    BOOST_TEST(causeOf(2, "fog").ends_with("it has no setting 'fog'"));
}

BOOST_AUTO_TEST_CASE(a_setting_that_makes_no_sense_refuses_its_plugin) {
    BOOST_TEST(load("a", [](Plugin& plugin) {
                   plugin.numberSetting("lives", 0, {1, 9});
               }) == "setting 'lives': its default must be a whole number from 1 to 9");
    BOOST_TEST(load("b", [](Plugin& plugin) {
                   plugin.choiceSetting("x", "a", {"a", "a"});
               }) == "setting 'x': it has the choice 'a' twice");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
