// Aseprite's sheets, judged by the pixels that the game draws.
#include "mods/mod_studio.hpp"

#include "media/render/raster.hpp"
#include "support/rig.hpp"

#include <graft/geometry.hpp>

#include <array>

namespace graft::host {
namespace {

// Frame n is a square of the nth colour, which none of the game's art has.
constexpr std::array<graft_color, 4> frameColors{0xff0001ff, 0x00ff01ff, 0x0001ffff, 0xff01ffff};
constexpr std::uint32_t frameSide = 8;

std::string stripOfFrames(std::size_t firstColor = 0) {
    Picture strip = Picture::filled(frameSide * frameColors.size(), frameSide, 0);
    for (std::size_t i = 0; i < strip.pixels.size(); ++i) {
        strip.pixels[i] = frameColors.at((i / frameSide + firstColor) % frameColors.size());
    }
    return encodePng(strip);
}

// The keys of a hash sort the wrong way round, as "10" does before "2".
std::string sheetText(const std::vector<int>& durations, const std::string& tags = {},
                      bool isHash = false, const std::string& more = {}) {
    std::string frames;
    for (std::size_t i = 0; i < durations.size(); ++i) {
        frames +=
            fmt::format(R"({}{}{{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, {}"duration": {}}})",
                        i == 0 ? "\n" : ",\n", isHash ? fmt::format(R"("f{}": )", 9 - i) : "",
                        i * frameSide, more, durations[i]);
    }
    return fmt::format(
        "{{\"frames\": {}{}{},\n\"meta\": {{\"image\": \"a.png\",\n\"frameTags\": [{}]}}}}",
        isHash ? '{' : '[', frames, isHash ? '}' : ']', tags);
}

std::string tagText(const char* name, int from, int to, const char* direction = "forward") {
    return fmt::format(R"({{"name": "{}", "from": {}, "to": {}, "direction": "{}"}})", name, from,
                       to, direction);
}

char frameIn(const Picture& view) {
    for (std::size_t i = 0; i < frameColors.size(); ++i) {
        if (std::ranges::count(view.pixels, frameColors.at(i)) > 0) {
            return static_cast<char>('0' + i);
        }
    }
    return '-';
}

Vec2 cornerOfFirstFrame(const Picture& view) {
    const auto index = std::ranges::find(view.pixels, frameColors[0]) - view.pixels.begin();
    const auto row = index / view.width;
    return {static_cast<float>(index % view.width), static_cast<float>(row)};
}

void putSkin(const Scratch& scratch, const std::string& sheet, const char* heading = "right") {
    scratch.write("mods/skin/art/a.png", stripOfFrames());
    scratch.write("mods/skin/art/a.json", sheet);
    scratch.write("mods/skin/mod.toml",
                  fmt::format("[types.t]\nbase = 'enemies.walker'\nsheet = 'art/a.json'\n"
                              "properties = {{ speed = 0, heading = '{}' }}",
                              heading));
}

} // namespace

struct SkinRig : Rig {
    char shown() {
        atlasCache.update(world().connect());
        return frameIn(rasterize(compose(world().query(requests::Draw{}), atlasCache.atlas())));
    }

    /// The frame in the middle of each tenth of a second.
    std::string film(const std::string& sheet) {
        putSkin(scratch, sheet);
        start(levelWith("skin.t"));
        std::string frames;
        for (run(3); frames.size() < 8; run(6)) {
            frames += shown();
        }
        return frames;
    }
};

BOOST_FIXTURE_TEST_SUITE(sheets, ModStudio)

BOOST_AUTO_TEST_CASE(a_screenshot_shows_each_frame_for_its_duration) {
    putSkin(scratch, sheetText({100, 300, 50}, {}, true));
    std::string frames;
    for (const int ticks : {5, 6, 23, 24, 27}) {
        frames += frameIn(viewOf("skin.t", ticks));
    }
    BOOST_TEST(frames == "01120");
}

BOOST_FIXTURE_TEST_CASE(a_tag_plays_in_its_direction, SkinRig) {
    const std::vector<int> even(4, 100);
    BOOST_TEST(film(sheetText(even, tagText("stomped", 0, 0) + "," + tagText("Walk", 1, 3))) ==
               "12312312");
    BOOST_TEST(film(sheetText(even, tagText("walk", 1, 3, "reverse"), true)) == "32132132");
    BOOST_TEST(film(sheetText({100, 200, 100}, tagText("walk", 0, 2, "pingpong"))) == "01121101");
    BOOST_TEST(film(sheetText(even, tagText("walk", 0, 2, "pingpong_reverse"))) == "21012101");
    BOOST_TEST(film(sheetText(even, R"({"name": "walk", "from": 0, "to": 1, "repeat": "2"})")) ==
               "01011111");
    BOOST_TEST(film(sheetText(even, tagText("stomped", 0, 0) + "," + tagText("idle", 2, 2))) ==
               "22222222");
    BOOST_TEST(told.notices == "");
}

BOOST_AUTO_TEST_CASE(a_trimmed_frame_keeps_its_place_and_is_mirrored) {
    putSkin(scratch, sheetText({100}));
    const Vec2 whole = cornerOfFirstFrame(viewOf("skin.t", 1));
    const std::string trimmed = sheetText(
        {100}, {}, false,
        R"("spriteSourceSize": {"x": 1, "y": 3, "w": 8, "h": 8}, "sourceSize": {"w": 16, "h": 16},)");
    putSkin(scratch, trimmed);
    BOOST_TEST((cornerOfFirstFrame(viewOf("skin.t", 1)) == whole + Vec2{-3, -5}));
    putSkin(scratch, trimmed, "left");
    BOOST_TEST((cornerOfFirstFrame(viewOf("skin.t", 1)) == whole + Vec2{3, -5}));
}

BOOST_AUTO_TEST_CASE(a_sheet_without_tags_goes_on_through_every_state_of_any_type) {
    put("skin/a.png", stripOfFrames());
    put("skin/a.json", sheetText({100, 100, 100, 100}));
    for (const char* type : {"player.hero", "items.coin", "tiles.spikes", "scenery.prop"}) {
        put("skin/mod.toml", fmt::format("change.'{}'.sheet = 'a.json'", type));
        const Outcome outcome = playWith(type, 15, {"--screenshot", "view.png"}, "10 jump\n");
        BOOST_TEST(frameIn(readPng(scratch / "view.png")) == '2', type << outcome.errors);
    }
}

BOOST_FIXTURE_TEST_CASE(a_late_object_starts_at_the_first_frame, SkinRig) {
    scratch.write("mods/skin/a.png", stripOfFrames());
    scratch.write("mods/skin/a.json", sheetText({100, 100000}));
    scratch.write("mods/skin/mod.toml", "change.'hunters.seed'.sheet = 'a.json'");
    start("map = '''\nP.....x\n#######'''\n"
          "legend = { P = 'player.hero', x = 'hunters.turret', '#' = 'tiles.solid' }");
    while (std::ranges::count(view().objects, "hunters.seed", &ObjectView::type) == 0) {
        BOOST_TEST_REQUIRE(session->updates() < 600U);
        run(2);
    }
    BOOST_TEST(session->updates() > 6U);
    BOOST_TEST(shown() == '0');
    run(7);
    BOOST_TEST(shown() == '1');
}

BOOST_FIXTURE_TEST_CASE(a_rewind_and_a_replay_show_the_frames_of_the_time, SkinRig) {
    putSkin(scratch, sheetText({100, 100, 100, 100}));
    start(levelWith("skin.t"));
    run(21);
    BOOST_TEST(shown() == '3');
    const std::uint64_t before = hash();
    run(6, "0 rewind");
    const auto tick = world().queryAll({requests::Hash{}}).status.tick;
    BOOST_TEST_REQUIRE(tick < 18U);
    BOOST_TEST(shown() == static_cast<char>('0' + tick / 6));
    run(21 - tick);
    BOOST_TEST(hash() == before);
    BOOST_TEST(replay() == before);
}

BOOST_FIXTURE_TEST_CASE(saving_the_picture_or_the_json_shows_at_once, SkinRig) {
    putSkin(scratch, sheetText({100, 100}, tagText("walk", 0, 0)));
    start(levelWith("skin.t"));
    run(1);
    BOOST_TEST(shown() == '0');
    scratch.write("mods/skin/art/a.png", stripOfFrames(2));
    pollFiles();
    BOOST_TEST(shown() == '2');
    scratch.write("mods/skin/art/a.json", sheetText({100, 1000}, tagText("walk", 1, 1)));
    pollFiles();
    BOOST_TEST(shown() == '3');
    scratch.write("mods/skin/art/a.json", "{");
    pollFiles();
    BOOST_TEST(shown() == '3');
    BOOST_TEST(told.says("a.json:1:"), told.notices);
}

BOOST_AUTO_TEST_CASE(a_mistake_in_a_sheet_is_placed_and_refuses_its_mod) {
    const std::vector<std::pair<std::string, const char*>> mistakes{
        {sheetText({100}, tagText("walk", 0, 0, "pinpong")),
         "a.json:4: unknown direction 'pinpong'; did you mean 'pingpong'?"},
        {sheetText({100}, tagText("walk", 0, 1)), "a.json:4: the tag 'walk' has \"to\": 1"},
        {sheetText({100, -1}), "a.json:3: \"duration\" must be"},
        {sheetText({1, 1, 1, 1, 1}), "a.json:6: the frame of 8x8 at 32, 0 lies outside"},
        {sheetText(std::vector(4097, 1)), "a.json:1: the sheet has 4097 frames"},
        {"{\n\"farmes\": []}", "a.json:2: unknown key 'farmes'; did you mean 'frames'?"},
        {stripOfFrames(), "this is the picture itself"}};
    for (std::size_t i = 0; i <= mistakes.size(); ++i) {
        const bool isTooWide = i == mistakes.size();
        put(fmt::format("bad{}/mod.toml", i), "change.'enemies.walker'.sheet = 'a.json'");
        put(fmt::format("bad{}/a.json", i), isTooWide ? sheetText({1}) : mistakes[i].first);
        put(fmt::format("bad{}/a.png", i),
            isTooWide ? encodePng(Picture::filled(4097, 8, 0)) : stripOfFrames());
    }
    const Outcome outcome = listing();
    for (std::size_t i = 0; i <= mistakes.size(); ++i) {
        const std::string reason = outcome.plugin(fmt::format("bad{}", i)).value("reason", "");
        BOOST_TEST(
            has(reason, i < mistakes.size() ? mistakes[i].second : "the limit is 4096 pixels"),
            reason);
    }
}

BOOST_AUTO_TEST_CASE(a_misspelt_tag_is_a_warning) {
    putSkin(scratch, sheetText({100}, tagText("wakl", 0, 0)));
    const Outcome outcome = playWith("skin.t", 1);
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(
        outcome.says("a.json:4: skin.t has no state for the tag 'wakl'; did you mean 'walk'?"),
        outcome.errors);
}

BOOST_AUTO_TEST_CASE(no_output_replaces_a_sheet) {
    const std::string sheet = sheetText({100});
    scratch.write("unused.json", sheet);
    const Outcome outcome = graft(
        {"play", "1-1-morning-orchard", "--headless", "--ticks", "1", "--dump", "unused.json"});
    BOOST_TEST(outcome.says("it is a sprite sheet"));
    BOOST_TEST(readFile(scratch / "unused.json", mebibyte) == sheet);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
