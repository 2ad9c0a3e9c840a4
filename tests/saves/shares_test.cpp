// What a save keeps of a world's progress, and what becomes of the progress that 1.0 kept.
#include "saves/key_migration.hpp"
#include "saves/shares.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {
namespace {

void addManyFlags(Progress& progress, const std::string& stem, std::size_t count,
                  const std::string& owner) {
    for (std::size_t i = 0; i < count; ++i) {
        progress.flags.push_back({stem + std::to_string(i), 1, owner});
    }
}

Value listOfZeros(std::size_t size) {
    return {Value::List(size, Value{std::int64_t{0}})};
}

bool hasSavedFlag(const Progress& progress, const std::string& name) {
    return std::ranges::count(progress.flags, name, &SavedFlag::name) == 1;
}

std::string flagNamesIn(const SaveData& save) {
    std::string names;
    for (const SavedFlag& flag : save.progress.flags) {
        names += flag.name + " ";
    }
    return names;
}

SaveData saveOfRelease(const std::string& tables) {
    return parseSave("version = 1\n" + tables + "\n[end]", "save.toml");
}

BOOST_AUTO_TEST_SUITE(shares)

BOOST_AUTO_TEST_CASE(a_share_holds_from_run_to_run_whatever_the_names) {
    SaveData save;
    for (const std::string stem : {"puzzles.", "gems/"}) {
        Progress world = save.progress;
        for (SavedFlag& flag : world.flags) {
            flag.owner.clear(); // as a world gives back those that it began with
        }
        addManyFlags(world, stem, pluginShare.values * 3 / 5, "flood");
        world.flags.push_back({"z" + stem, 1, "puzzles"});
        const Storable kept = storable(world, save.progress);
        BOOST_TEST(kept.fullOwners.size() == (stem == "gems/" ? 1U : 0U));
        save.progress = kept.progress;
        save = stem == "gems/" ? save : parseSave(encodeSave(save), "s");
    }
    BOOST_TEST(save.progress.flags.size() == pluginShare.values + 2);
    BOOST_TEST(hasSavedFlag(save.progress, "zgems/"));
}

BOOST_AUTO_TEST_CASE(a_field_that_outgrows_its_share_keeps_its_last_value) {
    const Progress stored{{}, {{"a.b/list", listOfZeros(3)}}};
    const NamedValue count{"puzzles.gemCount/count", {std::int64_t{4}}};
    for (const Value& large :
         {listOfZeros(pluginShare.values), Value{std::string(pluginShare.bytes, 'x')}}) {
        const Storable kept = storable({{}, {{"a.b/list", large}, count}}, stored);
        BOOST_TEST((kept.progress.fields == std::vector{stored.fields[0], count}));
        BOOST_TEST((kept.fullOwners == std::set<std::string>{"a"}));
    }
}

BOOST_AUTO_TEST_CASE(what_is_over_a_share_already_stays_and_may_change) {
    Progress stored{{}, {{"a.b/list", listOfZeros(pluginShare.values * 2)}}};
    addManyFlags(stored, std::string(100'000, 'a'), 30, "");
    Progress world = stored;
    std::get<Value::List>(world.fields[0].value.data)[0] = {std::int64_t{123456789}};
    world.flags.push_back({"gems/first", 1, "puzzles"});
    const Storable kept = storable(world, stored);
    BOOST_TEST(kept.progress.flags.size() == 31U);
    BOOST_TEST((kept.progress.fields == world.fields));
    BOOST_TEST(kept.fullOwners.empty());
}

BOOST_AUTO_TEST_CASE(many_full_shares_leave_room_for_the_player) {
    Progress world{{{"z", 1, "puzzles"}}, {}};
    for (int plugin = 0; plugin < 20; ++plugin) {
        const std::string name = "mod" + std::to_string(plugin);
        world.fields.push_back({name + ".a/list", listOfZeros(pluginShare.values - 1)});
    }
    const Storable kept = storable(world, {});
    BOOST_TEST(kept.progress.fields.size() == 12U);
    BOOST_TEST(hasSavedFlag(kept.progress, "z"));
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE(level_keys_of_1_0)

BOOST_AUTO_TEST_CASE(gems_go_to_the_levels_that_were_played_and_stay_in_a_shipped_one) {
    SaveData save = saveOfRelease(R"(
        [finished."a/cave"]
        [finished."b/first"]
        [continue]
        level = "b/cave"
        [flags]
        "gems/cave" = 1
        "gems/big-cave" = 1
        "gems/first" = 1
        "cave/0123456789abcdef" = 1
        "c.open:cave/0123456789abcdef" = 1
        "c.seen/cave" = 1
        [fields]
        "b.x/last" = ["cave/0123456789abcdef", "first/0123456789abcdef"]
        "c.x/last" = ["cave/0123456789abcdef", "first/0123456789abcdef"])");
    const InstalledLevels installed{{"first"}, {"a/cave", "c/cave", "c/first"}};
    migrateKeys(save, installed);
    BOOST_TEST(flagNamesIn(save) ==
               "a/cave/0123456789abcdef b/cave/0123456789abcdef c.open:a/cave/0123456789abcdef "
               "c.open:b/cave/0123456789abcdef c.open:cave/0123456789abcdef c.seen/a/cave "
               "c.seen/b/cave c.seen/cave gems/a/cave gems/b/cave gems/b/first gems/big-cave "
               "gems/first ");
    const auto names = [](const std::string& cave, const std::string& first) {
        return Value{Value::List{{cave + "/0123456789abcdef"}, {first + "/0123456789abcdef"}}};
    };
    BOOST_TEST((save.progress.fields[0].value == names("b/cave", "b/first")));
    BOOST_TEST((save.progress.fields[1].value == names("a/cave", "first")));

    SaveData again = parseSave(encodeSave(save), "s");
    migrateKeys(again, installed);
    BOOST_TEST((again == save));
}

BOOST_AUTO_TEST_CASE(the_gems_of_a_mod_that_is_not_installed_wait_for_it) {
    SaveData save = saveOfRelease("[flags]\n'gems/cave' = 2\n'gems/first' = 1");
    migrateKeys(save, {{"first"}, {}});
    save = parseSave(encodeSave(save), "s");
    BOOST_TEST(hasPlainKeys(save));
    migrateKeys(save, {{"first"}, {"a/cave", "a/first"}});
    BOOST_TEST(
        (save.progress.flags == std::vector<SavedFlag>{{"gems/a/cave", 2}, {"gems/first", 1}}));
    BOOST_TEST(!hasPlainKeys(save));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
