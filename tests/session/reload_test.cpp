#include "media/images/png.hpp"
#include "media/render/raster.hpp"
#include "support/rig.hpp"
#include "support/system.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>

#include <thread>

namespace graft::host {

const std::string counter = "counter.counter";
constexpr graft_color red = 0xff0000ff;
constexpr graft_color blue = 0x0000ffff;

struct ReloadRig : Rig {
    void startWith(std::string_view library) {
        putMod("counter", library);
        start(yard);
        run(10);
        pollFiles();
    }

    void checkOldVersionPlaysOn(std::string_view cause) {
        pollFiles();
        const std::int64_t before = number(counter, "total");
        run(1);
        BOOST_TEST(number(counter, "total") == before + 1);
        BOOST_TEST(entry("counter").file->manifest.version == "1.0.0");
        BOOST_TEST(told.says("the old version plays on"), told.notices);
        BOOST_TEST(told.says(cause), told.notices);
        told.notices.clear();
    }

    void editYard(const std::string& from, const std::string& to) {
        scratch.write("level.toml", std::string{yard}.replace(yard.find(from), from.size(), to));
        pollFiles();
    }

    void removeMod(const fs::path& file) {
        fs::remove(file);
        pollFiles();
        std::this_thread::sleep_for(PluginFolders::removalGrace * 1.1);
        pollFiles();
    }

    // A lone counter fills the middle of the view.
    graft_color centerPixel() {
        pollFiles();
        return rasterize(compose(*world().frame(), atlasCache.atlas())).at(160, 90);
    }

    const std::string alone = "map = 'c'\nlegend.c = 'counter.counter'";
    const std::string revised = modBytes("revised", "", "counter");
};

BOOST_FIXTURE_TEST_SUITE(reloading, ReloadRig)

BOOST_AUTO_TEST_CASE(a_dropped_plugin_brings_its_placeholders_to_life) {
    start(yard);
    run(10);
    const ObjectView before = object(counter);
    BOOST_TEST(before.isPlaceholder);
    putMod("counter", modBytes("counter"));
    pollFiles();
    run(5);
    BOOST_TEST(object(counter).id == before.id);
    BOOST_TEST(number(counter, "total") == 5);
    BOOST_TEST(told.says("plugin 'counter' is loaded"));
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(a_rebuilt_plugin_keeps_state_and_takes_new_defaults) {
    scratch.write(libraryFile("attic/counter"),
                  modBytes("counter")); // so that the replay has both builds
    startWith(modBytes("counter"));
    putMod("counter", revised);
    pollFiles();
    run(2);
    BOOST_TEST(number(counter, "total", 0) == 210);
    BOOST_TEST(number(counter, "total", 1) == 12); // the level set its step, to the old default
    BOOST_TEST(number(counter, "added") == 9);
    BOOST_CHECK_THROW(static_cast<void>(number(counter, "dropped")), std::out_of_range);
    BOOST_TEST(told.says("plugin 'counter' is reloaded"));
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(textures_are_remade_in_either_kind_of_world) {
    for (const bool inProcess : {false, true}) {
        options.link.inProcess = inProcess;
        putMod("counter", modBytes("counter"));
        start(alone);
        BOOST_TEST(centerPixel() == red);
        putMod("counter", revised);
        BOOST_TEST(centerPixel() == blue);
    }
}

BOOST_AUTO_TEST_CASE(copying_the_same_bytes_over_a_loaded_library_changes_nothing) {
    startWith(modBytes("counter"));
    const std::uint64_t before = hash();
    putMod("counter", modBytes("counter"));
    BOOST_TEST(hash() == before);
    pollFiles();
    BOOST_TEST(hash() == before);
    BOOST_TEST(told.incidents.empty());
}

BOOST_AUTO_TEST_CASE(a_slow_copy_is_harmless_at_every_length) {
    startWith(modBytes("counter"));
    for (std::size_t length = 100; length < revised.size(); length += revised.size() / 40) {
        putMod("counter", revised.substr(0, length));
        checkOldVersionPlaysOn("incomplete");
    }
    putMod("counter", revised);
    pollFiles();
    BOOST_TEST(entry("counter").file->manifest.version == "2.0.0");
}

BOOST_AUTO_TEST_CASE(a_broken_build_is_harmless) {
    startWith(modBytes("counter"));
    putMod("counter", modBytes("unbound", "", "counter"));
    checkOldVersionPlaysOn(unboundReason);
    putMod("counter", modBytes("revised", "crashes", "counter"));
    checkOldVersionPlaysOn("it aborted, in update of counter.counter");
    putMod("counter", "not a library");
    checkOldVersionPlaysOn("not a plugin");
}

BOOST_AUTO_TEST_CASE(play_goes_on_while_a_build_that_hangs_is_tried) {
    options.link.loadLimit = std::chrono::hours{1};
    putMod("saboteur", modBytes("saboteur", "nothing in nothing"));
    start(yard);
    putMod("saboteur", modBytes("saboteur", "blocking in static initializer"));
    while (!reload->isTrying()) {
        reload->poll(*session, atlasCache);
    }
    run(10);
    BOOST_TEST(!reload->poll(*session, atlasCache));
    BOOST_TEST(number("saboteur.bomb", "ticks") == 10);

    putMod("saboteur", modBytes("saboteur", "mended in nothing"));
    pollFiles();
    BOOST_TEST(told.says("plugin 'saboteur' is reloaded"));
    BOOST_TEST(told.incidents.empty());
}

BOOST_AUTO_TEST_CASE(a_removed_plugin_leaves_placeholders_until_it_returns) {
    startWith(modBytes("counter"));
    removeMod(scratch / libraryFile("mods/counter"));
    run(100);
    BOOST_TEST(object(counter).isPlaceholder);
    BOOST_TEST(number(counter, "total") == 10);
    putMod("counter", modBytes("counter"));
    pollFiles();
    run(1);
    BOOST_TEST(number(counter, "total") == 11);
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(going_back_to_the_shipped_plugins_reloads_none_of_them) {
    startWith(modBytes("counter"));
    told.notices.clear();
    PluginSet shipped = world().pluginSet();
    shipped.useShippedOnly(true);
    world().replacePlugins(shipped, 0);
    pollFiles();
    BOOST_TEST(told.notices == "plugin 'counter' is switched off\n");
}

BOOST_AUTO_TEST_CASE(losing_the_ground_or_the_hero_is_told_from_losing_an_enemy) {
    start(yard);
    const PluginSet whole = world().pluginSet();
    for (const std::string plugin : {"tiles", "player", "enemies"}) {
        PluginSet without = whole;
        without.mark(entry(plugin).file, LoadState::quarantined, "");
        world().replacePlugins(without, 0);
        BOOST_TEST(world().lostEssential() == (plugin == "enemies" ? "" : plugin));
    }
}

BOOST_AUTO_TEST_CASE(an_edited_level_keeps_the_player_in_place_or_out_of_a_new_wall) {
    start(yard);
    run(40, "0 right\n15");
    const Rect before = object("player.hero").position;
    BOOST_TEST_REQUIRE((before.x > 33 && before.right() < 64));
    editYard("o.", "oo");
    BOOST_TEST((Rect{object("player.hero").position} == before));
    BOOST_TEST(object("items.coin", 1).type == "items.coin");
    editYard(".P....#", ".P#####");
    BOOST_TEST(Rect{object("player.hero").position}.bottom() == 48);
}

BOOST_AUTO_TEST_CASE(a_level_that_fails_to_open_leaves_the_old_one_playing) {
    startWith(modBytes("counter"));
    editYard("[legend]", "[legend");
    BOOST_TEST(told.says("the level is not reloaded"));
    editYard("step = 1", "step = 'far'");
    BOOST_TEST(told.says("property 'step' of counter.counter must be a whole number"),
               told.notices);
    run(1);
    BOOST_TEST(number(counter, "total") == 11);
}

BOOST_AUTO_TEST_CASE(an_edited_image_shows_and_a_broken_one_does_not) {
    scratch.write("mods/mod.toml", "");
    scratch.write("mods/art/dot.png", encodePng(Picture::filled(2, 2, red)));
    putMod("counter", modBytes("counter", "art/dot.png"));
    start(alone);
    BOOST_TEST(centerPixel() == red);
    scratch.write("mods/art/dot.png", encodePng(Picture::filled(3, 3, blue)));
    BOOST_TEST(centerPixel() == blue);
    scratch.write("mods/art/dot.png", "half a file");
    BOOST_TEST(centerPixel() == blue);
    BOOST_TEST(told.says("dot.png"));
}

BOOST_AUTO_TEST_CASE(an_image_outside_the_plugins_folder_is_refused) {
    const fs::path secret =
        scratch.write("mods-private/secret.png", encodePng(Picture::filled(2, 2, red)));
    scratch.write("mods/mod.toml", "");
    for (const std::string& path :
         std::vector<std::string>{secret.string(), "../mods-private/secret.png"}) {
        told.notices.clear();
        putMod("counter", modBytes("counter", path));
        start(alone);
        BOOST_TEST(centerPixel() != red);
        BOOST_TEST(told.says("only files inside its own folder"), path);
    }
}

BOOST_AUTO_TEST_CASE(a_thousand_reloads_leak_nothing) {
    options.wantsHashes = false; // a recording would grow
    const std::array builds{modBytes("counter"), revised};
    startWith(builds[0]);
    const auto reloadTimes = [&](int times) {
        for (int i = 1; i <= times; ++i) {
            putMod("counter", builds[i % 2]);
            pollFiles();
            BOOST_TEST_REQUIRE(number(counter, "step") == (i % 2 == 0 ? 1 : 100));
            told.notices.clear();
        }
    };
    reloadTimes(10);
    const Resources before = resourcesInUse();
    reloadTimes(1000);
    const Resources after = resourcesInUse();
    BOOST_TEST(after.handles == before.handles);
    BOOST_TEST(after.mappings <= before.mappings + 2);
    BOOST_TEST(after.heap < before.heap + 48'000); // the allocator's caches
    BOOST_TEST(number(counter, "total") == 10);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
