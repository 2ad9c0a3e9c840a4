// What plugins ask of the game: sounds, music, freezes and checkpoints.
#include "rig.hpp"
#include "world/api/host_api.hpp"
#include "world/objects/populate.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace graft::host {
namespace {

void restartWith(Rig& rig, std::string_view map, const Setup& setup) {
    rig.world.reset();
    rig.level = levelOf(map);
    rig.world = std::make_unique<World>(rig.runtime, rig.level);
    populate(*rig.world, setup);
}

} // namespace

BOOST_AUTO_TEST_SUITE(cues)

BOOST_FIXTURE_TEST_CASE(sounds_and_freezes_are_no_part_of_the_state, Rig) {
    start("1");
    const std::string before = snapshot();
    as(1, [] {
        game().playSound("jump", {.volume = 7, .pitch = 2});
        game().freeze(0.2F);
        game().freeze(0.1F);
    });
    BOOST_TEST_REQUIRE(world->cues.sounds.size() == 1U);
    BOOST_TEST((world->cues.sounds[0].sound == AudioName{"base", "jump"}));
    BOOST_TEST(world->cues.sounds[0].volume == 1);
    BOOST_TEST(world->cues.sounds[0].pitch == 2);
    BOOST_TEST(world->cues.freezeSeconds == 0.2F);
    BOOST_TEST((snapshot() == before));
}

BOOST_FIXTURE_TEST_CASE(a_placed_sound_comes_from_its_side_and_fades_out_of_view, Rig) {
    start("1");
    const Rect view = world->view();
    as(1, [&] {
        game().playSoundAt({view.x, view.center().y}, "left");
        game().playSoundAt({view.right() + 48, view.center().y}, "faint");
        game().playSoundAt({view.center().x, view.bottom() + 200}, "unheard");
    });
    const std::vector<SoundCue>& sounds = world->cues.sounds;
    BOOST_TEST_REQUIRE(sounds.size() == 2U);
    BOOST_TEST((sounds[0].pan < 0 && sounds[0].volume == 1));
    BOOST_TEST((sounds[1].pan > 0 && sounds[1].volume == 0.5F));
}

BOOST_FIXTURE_TEST_CASE(cues_are_bounded_and_a_nan_is_the_callers_fault, Rig) {
    start("1");
    as(1, [] {
        game().freeze(60);
        for (int i = 0; i < 1000; ++i) {
            game().playSound("coin");
        }
    });
    BOOST_TEST(world->cues.sounds.size() == Cues::mostSounds);
    BOOST_TEST(world->cues.freezeSeconds == Cues::longestFreeze);
    const std::string failure = failureOf([&] {
        as(1, [] { game().playSound("coin", {.pitch = std::numeric_limits<float>::quiet_NaN()}); });
    });
    BOOST_TEST(failure.find("NaN") != std::string::npos, failure);
}

BOOST_FIXTURE_TEST_CASE(music_is_restored_with_the_world, Rig) {
    start("1");
    as(1, [] { game().playMusic("boss"); });
    Rig later;
    later.resume(*this);
    BOOST_TEST((later.world->music == AudioName{"base", "boss"}));
}

BOOST_AUTO_TEST_CASE(an_edited_level_starts_at_the_checkpoint_unless_that_has_gone) {
    Rig played;
    played.start("1..2");
    played.as(2, [] { game().reachCheckpoint(); });
    Puppet::script = [](Puppet& puppet, const std::string& event) {
        if (event == "onSpawn" && puppet.mark == 1) {
            game().follow(puppet.handle);
        }
    };
    const Setup setup{{}, {}, played.world->levelState.checkpoint};
    restartWith(played, "1.3...2", setup);
    BOOST_TEST(played.object<Puppet>(1).position.x == 96);
    restartWith(played, "1.3", setup);
    BOOST_TEST(played.object<Puppet>(1).position.x == 0);
}

BOOST_FIXTURE_TEST_CASE(any_plugins_field_can_be_read_by_name_and_sort, Rig) {
    start("7b|##");
    run(2);
    as(1, [&] {
        BOOST_TEST(handle(2).field<bool>("collision.ground"));
        BOOST_TEST(handle(2).field<int>("gravity.maxFall") == 400);
        BOOST_TEST(handle(1).field<float>("mark") == 7);
        BOOST_TEST((handle(2).field<Vec2>("collision.groundVelocity", {1, 1}) == Vec2{}));
        BOOST_TEST(handle(1).field("collision.ground", true));
        BOOST_TEST((handle(1).field<Name>("mark", "none") == "none"));
        BOOST_TEST(Handle{}.field("mark", -1) == -1);
    });
}

BOOST_FIXTURE_TEST_CASE(an_object_can_be_spawned_by_its_feet, Rig) {
    start("1");
    as(1, [] { game().spawnStanding("base.ball", {40, 30}); });
    BOOST_TEST(shown(object<Ball>(2).position) == shown(Rect{35, 16, 10, 14}));
}

BOOST_AUTO_TEST_CASE(every_call_in_the_hosts_table_is_filled_in) {
    using Words = std::array<std::uintptr_t, sizeof(graft_host) / sizeof(std::uintptr_t)>;
    BOOST_TEST(std::ranges::count(std::bit_cast<Words>(hostApi()), 0U) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
