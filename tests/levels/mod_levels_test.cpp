// Finding the levels of mods with no code, and the worlds that they are listed in.
#include "levels/level_file.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct LevelMods : Scratch {
    LevelMods() {
        for (const char* level : {"game/levels/one", "game/levels/two", "private"}) {
            putLevel(level);
        }
    }

    void putLevel(const std::string& path) const {
        write(path + ".toml", "map = 'P'\nlegend = { P = 'player.hero' }");
    }

    /// Where a `next` in the level `from` leads.
    [[nodiscard]] std::string after(const std::string& from, const std::string& next) const {
        return loader.open(next, loader.open(from)->path.parent_path())->location;
    }

    [[nodiscard]] std::string problemOfWorld(const std::string& keys) const {
        write("mods/pack/mod.toml", "[[worlds]]\n" + keys);
        return readPlugin(*this / "mods/pack", false)->problem;
    }

    LevelLoader loader{*this / "game", {{*this / "mods"}}};
};

namespace {

BOOST_FIXTURE_TEST_SUITE(levels_of_mods, LevelMods)

BOOST_AUTO_TEST_CASE(levels_are_found_wherever_a_mapper_puts_them) {
    for (const char* level :
         {"tidy/Levels/cave", "tiled/maps/hill", "loose/lake", "alone", "apart"}) {
        putLevel(std::string{"mods/"} + level);
    }
    for (const std::string location : {"tidy/cave", "tiled/hill", "loose/lake", "alone/alone"}) {
        const LevelPtr level = loader.open(location.substr(location.find('/') + 1));
        BOOST_TEST(level->location == location);
        BOOST_TEST(level->level.uniqueKey() == location);
        BOOST_TEST(loader.open(level->path.string())->location == location);
    }
    BOOST_TEST(after("alone", "apart") == "apart/apart");
    BOOST_TEST(after("alone", "two") == "two");
    BOOST_CHECK_THROW(static_cast<void>(after("alone", "../private")), Error);
    BOOST_CHECK_THROW(static_cast<void>(after("lake", "../../private")), Error);
}

BOOST_AUTO_TEST_CASE(a_replacement_has_its_own_key_and_leads_on_as_the_original_does) {
    for (const char* level : {"alder/replace/levels/one", "alder/replace/levels/two",
                              "alder/levels/bonus", "birch/replace/levels/two"}) {
        putLevel(std::string{"mods/"} + level);
    }
    BOOST_TEST(loader.open("one")->location == "one");
    BOOST_TEST(loader.openInUse("one")->level.uniqueKey() == "alder/replace/one");
    BOOST_TEST(loader.openInUse("two")->location == "birch/replace/two");
    BOOST_TEST(after("alder/replace/one", "two") == "two");
    BOOST_TEST(after("alder/replace/one", "bonus") == "alder/bonus");
}

BOOST_AUTO_TEST_CASE(a_mistake_in_a_world_names_its_place_and_cause) {
    putLevel("mods/pack/levels/cave");
    putLevel("mods/pack/levels/lake");
    for (const auto& [keys, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"levels = ['cavr']", "did you mean 'cave'"},
             {"levles = ['cave']", "did you mean 'levels'"},
             {"levels = ['cave', 'cave']", "is listed twice"},
             {"levels = [{ name = 'cave', gems = -1 }]", "'gems' must be a whole number"},
             {"levels = ['cave', 'lake']\nafter = 'lake'", "can never open"}}) {
        const std::string problem = problemOfWorld(keys);
        BOOST_TEST(problem.find("mod.toml:2:") != std::string::npos, problem);
        BOOST_TEST(problem.find(cause) != std::string::npos, problem);
    }
    BOOST_CHECK_EXCEPTION(static_cast<void>(loader.open("cave")), Error, [](const Error& error) {
        return std::string_view{error.what()}.find("can never open") != std::string_view::npos;
    });
    BOOST_TEST(problemOfWorld("levels = ['Cave.toml', 'lake']").empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
