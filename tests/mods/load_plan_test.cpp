// Which plugins load, and in what order.
#include "mods/plugin_set.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {
namespace {

// `lines` is more of its manifest, with spaces for line ends.
PluginPtr pluginNamed(const std::string& name, std::string lines = {},
                      const fs::path& folder = {}) {
    auto plugin = std::make_shared<PluginFile>();
    plugin->path = (folder / (name + ".so")).generic_string();
    std::replace(lines.begin(), lines.end(), ' ', '\n');
    parseManifest("abi=1\nname=" + name + '\n' + lines, plugin->manifest);
    return plugin;
}

// The load order, and then a line for each plugin that is left out.
std::string outcome(const PluginSet& pluginSet) {
    const LoadPlan loadPlan = pluginSet.loadPlan();
    std::string text;
    for (const PluginPtr& plugin : loadPlan.loadOrder) {
        text += (text.empty() ? "" : " ") + plugin->path.string();
    }
    for (const PluginStatus& plugin : loadPlan.all) {
        if (plugin.status != LoadState::loaded) {
            text += '\n' + plugin.name() + ' ' + std::string{nameOf(plugin.status)} + ": " +
                    plugin.reason;
        }
    }
    return text;
}

std::string outcomeOf(const std::vector<PluginPtr>& found) {
    return outcome(PluginSet{found});
}

BOOST_AUTO_TEST_SUITE(loadPlans)

BOOST_AUTO_TEST_CASE(plugins_load_by_name_after_their_dependencies_however_they_are_found) {
    std::vector found{pluginNamed("a", "requires=d"), pluginNamed("b", "optional=c"),
                      pluginNamed("c"), pluginNamed("d", "optional=absent")};
    std::sort(found.begin(), found.end());
    do {
        BOOST_TEST(outcomeOf(found) == "d.so a.so c.so b.so");
    } while (std::next_permutation(found.begin(), found.end()));
}

BOOST_AUTO_TEST_CASE(of_two_with_one_name_the_later_wins_and_is_reported) {
    const PluginSet pluginSet{{pluginNamed("a", "", "game"), pluginNamed("a", "", "mods")}};
    BOOST_TEST(outcome(pluginSet) == "mods/a.so");
    BOOST_TEST(pluginSet.loadPlan().replaced ==
               std::vector<std::string>{"plugin 'a': mods/a.so replaces game/a.so"});
}

BOOST_AUTO_TEST_CASE(a_later_one_that_is_refused_leaves_the_earlier_in_play) {
    const PluginPtr later = pluginNamed("a", "", "mods");
    PluginSet pluginSet{{pluginNamed("a", "", "game"), later}};
    pluginSet.mark(later, LoadState::refused, "broken");
    BOOST_TEST(outcome(pluginSet) == "game/a.so\na refused: broken");
    BOOST_TEST(outcomeOf({pluginNamed("a", "", "game"), pluginNamed("b", "", "game"),
                          pluginNamed("a", "requires=b", "mods"),
                          pluginNamed("b", "requires=absent", "mods")}) ==
               "game/b.so mods/a.so\n"
               "b refused: it needs 'absent', which is missing or was refused");
}

BOOST_AUTO_TEST_CASE(a_missing_dependency_refuses_those_that_need_it) {
    BOOST_TEST(outcomeOf({pluginNamed("a", "requires=b"), pluginNamed("b", "requires=absent"),
                          pluginNamed("c", "optional=b")}) ==
               "c.so\n"
               "a refused: it needs 'b', which is refused\n"
               "b refused: it needs 'absent', which is missing or was refused");
}

BOOST_AUTO_TEST_CASE(a_dependency_must_be_new_enough) {
    BOOST_TEST(
        outcomeOf({pluginNamed("lib", "version=1.10"), pluginNamed("a", "requires=lib>=1.9.5"),
                   pluginNamed("b", "requires=lib>=1.10.0"),
                   pluginNamed("c", "requires=lib>=1.10.1"),
                   pluginNamed("d", "optional=lib>=2")}) ==
        "lib.so a.so b.so\n"
        "c refused: it needs 'lib' 1.10.1 or later, but 1.10 is installed\n"
        "d refused: it needs 'lib' 2 or later, but 1.10 is installed");
}

BOOST_AUTO_TEST_CASE(a_cycle_refuses_only_those_concerned) {
    BOOST_TEST(outcomeOf({pluginNamed("a", "requires=b"), pluginNamed("b", "requires=d requires=c"),
                          pluginNamed("c", "requires=b"), pluginNamed("d"),
                          pluginNamed("e", "requires=e")}) ==
               "d.so\n"
               "a refused: it needs 'b', which is refused\n"
               "b refused: its dependencies form a cycle: b -> c -> b\n"
               "c refused: its dependencies form a cycle: b -> c -> b\n"
               "e refused: its dependencies form a cycle: e -> e");
}

BOOST_AUTO_TEST_CASE(an_optional_dependency_gives_way_in_a_cycle) {
    BOOST_TEST(outcomeOf({pluginNamed("a", "optional=b"), pluginNamed("b", "requires=c"),
                          pluginNamed("c", "requires=a")}) == "a.so c.so b.so");
}

BOOST_AUTO_TEST_CASE(a_quarantine_suspends_dependents_until_the_file_is_new) {
    std::vector found{pluginNamed("a"), pluginNamed("b", "requires=a"),
                      pluginNamed("c", "optional=a")};
    PluginSet pluginSet{found};
    pluginSet.mark(found[0], LoadState::quarantined, "it crashed");
    BOOST_TEST(outcome(pluginSet.updated(found)) ==
               "c.so\n"
               "a quarantined: it crashed\n"
               "b quarantined: it needs 'a', which is quarantined");
    found[0] = pluginNamed("a");
    BOOST_TEST(outcome(pluginSet.updated(found)) == "a.so b.so c.so");
}

BOOST_AUTO_TEST_CASE(the_old_version_stands_in_while_a_broken_one_is_on_disk) {
    const PluginPtr broken = pluginNamed("a", "", "broken");
    PluginSet pluginSet{{broken}};
    pluginSet.fallBack(broken, pluginNamed("a", "", "old"));
    BOOST_TEST(outcome(pluginSet.updated({broken})) == "old/a.so");
    BOOST_TEST(outcome(pluginSet.updated({pluginNamed("a", "", "mended")})) == "mended/a.so");
}

BOOST_AUTO_TEST_CASE(a_plugin_that_is_switched_off_is_no_refusal_and_takes_its_dependents) {
    std::vector found{pluginNamed("a", "requires=b"), pluginNamed("b"),
                      pluginNamed("c", "optional=b")};
    PluginSet pluginSet{found, {"b"}};
    BOOST_TEST(outcome(pluginSet) == "c.so");
    BOOST_TEST(pluginSet.loadPlan().switchedOff.at(0).reason ==
               "it needs 'b', which is switched off");
    found[1] = pluginNamed("b");
    pluginSet = pluginSet.updated(found);
    BOOST_TEST(outcome(pluginSet) == "c.so");
    pluginSet.mark(found[1], LoadState::quarantined, "it crashed");
    pluginSet.switchPlugin("b", true);
    BOOST_TEST(outcome(pluginSet) == "b.so a.so c.so");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
