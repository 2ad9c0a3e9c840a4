// Snapshots: going on from one, with the same plugins or with changed ones.
#include "base/wire.hpp"
#include "world/inspect/inspect.hpp"
#include "world/objects/populate.hpp"
#include "world/rig.hpp"
#include "world/snapshot/image.hpp"
#include "world/snapshot/restore.hpp"

#include <boost/test/unit_test.hpp>

#include <limits>
#include <random>

namespace graft::host {
namespace {

// Uses all that a snapshot must keep.
struct Imp final : Gameobject, Gravity, TileCollision, Sprite {
    static void describe(Type<Imp>& type) {
        type.state("friends", &Imp::friends);
        type.state("word", &Imp::word);
        type.state("tally", &Imp::tally);
        type.on<&Imp::onHurt>();
        type.animation("idle", {}, {{0, 0, 8, 8}});
        type.animation("run", "idle");
    }

    void onSpawn() override {
        startTimer("act", game().random().between(0, 0.2F));
        game().follow(handle);
    }
    void update(float) override {
        velocity.x += game().random().between(-40, 40) + game().input().axis("left", "right");
        face(velocity.x);
        state = abs(velocity.x) > 50 ? Name{"run"} : Name{"idle"};
    }
    void onTimer(Name) override {
        const Random dice = game().random();
        const std::uint32_t crowd = game().objectsOfType(type()).size();
        word = "word" + std::to_string(dice.below(5));
        game().setFlag(word, game().flag(word) + 1, static_cast<Scope>(dice.below(3)));
        game().setTile(dice.below(30), 1, tally % 2 == 0 ? Name{"base.ledge"} : Name{});
        if (crowd < 12 && dice.chance(0.5F)) {
            game().spawn(type(), position.center(), {{"gravity.scale", 0.5}});
        } else if (crowd > 6 && dice.chance(0.5F)) {
            game().startLife();
            remove();
        }
        velocity.y = -150;
        startTimer("act", dice.between(0, 0.4F));
    }
    void onEnter(Handle other) override {
        friends.add(other);
        other.modify(stats::gravity, 1.5F);
        other.send(Hurt{handle, 3});
    }
    void onLeave(Handle other) override {
        other.unmodify(stats::gravity);
        tally = tally * 3 + 1;
    }
    void onHurt(const Hurt& hurt) { tally += static_cast<std::uint32_t>(hurt.damage); }

    List<Handle, 3> friends;
    Name word;
    std::uint32_t tally = 0;
};

struct ImpRig : Rig {
    ImpRig() { load<Imp>("test", "imp"); }

    static Level den() {
        return levelOf("..i.i.x..i.ii..b...1|.|.|" + std::string(30, '#'),
                       {{'i', "test.imp"}, {'x', "absent.thing"}});
    }

    std::string step() {
        run(1, {{world->levelState.tick % 50 < 25 ? "left" : "right"}});
        return snapshot();
    }
};

enum class OldMood { calm, angry, bored };
enum class NewMood { sleepy, angry = 7, calm };

struct OldCrate final : Gameobject {
    static void describe(Type<OldCrate>& type) {
        type.property("speed", &OldCrate::speed);
        type.state("dropped", &OldCrate::dropped);
        type.state("weight", &OldCrate::weight);
        type.state("hits", &OldCrate::hits);
        type.state("label", &OldCrate::label);
        type.state("trail", &OldCrate::trail);
        type.state("mood", &OldCrate::mood,
                   {{"calm", OldMood::calm}, {"angry", OldMood::angry}, {"bored", OldMood::bored}});
    }
    void onTimer(Name) override { ++hits; }

    float speed = 100;
    int dropped = 1;
    float weight = 2.6F;
    int hits = 1000;
    Name label = "old";
    List<int, 3> trail{1, 2, 3};
    OldMood mood = OldMood::calm;
};

struct NewCrate final : Gameobject {
    static void describe(Type<NewCrate>& type) {
        type.state("added", &NewCrate::added);
        type.state(
            "mood", &NewCrate::mood,
            {{"sleepy", NewMood::sleepy}, {"angry", NewMood::angry}, {"calm", NewMood::calm}});
        type.state("weight", &NewCrate::weight);
        type.state("hits", &NewCrate::hits);
        type.state("label", &NewCrate::label);
        type.state("trail", &NewCrate::trail);
        type.property("speed", &NewCrate::speed);
    }
    NewCrate() { position = {0, 0, 8, 8}; }

    int added = 5;
    NewMood mood = NewMood::sleepy;
    int weight = 0;
    std::int8_t hits = 0;
    int label = 9;
    List<int, 2> trail;
    float speed = 250;
};

// Three crates, the second with its default speed given by the level.
struct Upgrade {
    Upgrade() {
        before.load<OldCrate>("test", "crate");
        before.start(
            levelOf("cCc1", {{'c', "test.crate"}, {'C', "test.crate", {{"speed", {100}}}}}));
        after.load<NewCrate>("test", "crate");
    }

    Rig before;
    Rig after;
};

// Whether the bytes were taken. If so, the world that they gave must work.
bool survives(Rig& rig, const std::string& bytes) {
    try {
        rig.resume(ImpRig::den(), bytes);
    } catch (const wire::Malformed&) {
        return false;
    }
    static_cast<void>(rig.objects());
    // A field's damaged value cannot be told from one that its plugin set, and is blamed on it.
    const std::string failure = failureOf([&] {
        rig.run(2);
        static_cast<void>(rig.frame());
        rig.resume(rig);
    });
    BOOST_TEST((failure.empty() || failure.ends_with("NaN or huge") ||
                failure.ends_with("never gave out")),
               failure);
    return true;
}

BOOST_AUTO_TEST_SUITE(snapshots)

BOOST_AUTO_TEST_CASE(a_restored_world_is_the_same_at_every_later_tick) {
    ImpRig original;
    original.start(ImpRig::den(), 5);
    std::vector<std::string> history{original.snapshot()};
    std::size_t mostModifiers = 0;
    while (history.size() < 150) {
        history.push_back(original.step());
        mostModifiers = std::max(mostModifiers, original.world->modifiers.size());
    }
    const Snapshot last = decodeSnapshot(history.back());
    BOOST_TEST((mostModifiers > 0 && !last.contacts.empty() && !last.flags.empty()));
    BOOST_TEST((!last.timers.empty() && !last.tileEdits.empty() && !last.pendingSpawns.empty()));
    BOOST_TEST(last.levelState.lastId > last.slots.generations.size());
    for (const std::size_t from : {0, 1, 37, 80, 121}) {
        ImpRig copy;
        copy.resume(ImpRig::den(), history[from]);
        BOOST_REQUIRE((copy.snapshot() == history[from]));
        for (std::size_t at = from + 1; at < history.size(); ++at) {
            BOOST_REQUIRE_MESSAGE(copy.step() == history[at], "from " << from << " at " << at);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_world_that_goes_back_in_place_is_the_same_at_every_later_tick) {
    ImpRig rig;
    rig.start(ImpRig::den(), 5);
    std::vector<std::string> history;
    std::vector<WorldImage> images(120);
    for (WorldImage& image : images) {
        history.push_back(rig.snapshot());
        saveImage(*rig.world, image);
        rig.step();
    }
    std::mt19937 random{3};
    for (int round = 0; round < 60; ++round) {
        const std::size_t from = round == 59 ? 0 : random() % images.size();
        loadImage(*rig.world, images[from], {});
        BOOST_REQUIRE_MESSAGE(rig.snapshot() == history[from], "at " << from);
        for (std::size_t at = from + 1; at < std::min(from + 12, history.size()); ++at) {
            BOOST_REQUIRE_MESSAGE(rig.step() == history[at], "from " << from << " at " << at);
        }
    }
}

BOOST_AUTO_TEST_CASE(going_back_in_place_treats_plugins_as_any_restore_does) {
    const auto eventsOf = [](bool isInPlace) {
        Rig rig;
        rig.start("12|##");
        rig.run(3);
        WorldImage image;
        saveImage(*rig.world, image);
        const std::string snapshot = rig.snapshot();
        rig.object<Puppet>(1).mark = 7;
        rig.object<Puppet>(1).other = rig.handle(2); // not described
        std::string events;
        Puppet::script = [&](Puppet& puppet, const std::string& event) {
            events +=
                event + ' ' + std::to_string(puppet.mark) + (puppet.other != Handle{} ? "+ " : " ");
        };
        isInPlace ? loadImage(*rig.world, image, {}) : rig.resume(rig.level, snapshot);
        Puppet::script = {};
        return events;
    };
    BOOST_TEST(eventsOf(false).ends_with("onLoad 1 onLoad 2 "));
    BOOST_TEST(eventsOf(true) == eventsOf(false));
}

BOOST_FIXTURE_TEST_CASE(fields_are_matched_by_name_and_retyped_with_a_warning, Upgrade) {
    after.resume(before);
    BOOST_TEST(after.field(1, "added") == "5");
    BOOST_TEST(after.field(1, "dropped") == "");
    BOOST_TEST(after.field(1, "weight") == "3");
    BOOST_TEST(after.field(1, "hits") == "127");
    BOOST_TEST(after.field(1, "label") == "9");
    BOOST_TEST(after.field(1, "trail") == "[1, 2]");
    BOOST_TEST(after.warnings() ==
               "field 'weight' of test.crate changed its type, and was converted\n"
               "field 'hits' of test.crate changed its type, and was converted\n"
               "field 'label' of test.crate changed its type, and was reset\n"
               "field 'trail' of test.crate changed its type, and was converted");
}

BOOST_FIXTURE_TEST_CASE(an_enum_keeps_its_name_and_not_its_number, Upgrade) {
    before.object<OldCrate>(2).mood = OldMood::angry;
    before.object<OldCrate>(3).mood = OldMood::bored;
    after.resume(before);
    BOOST_TEST((after.object<NewCrate>(1).mood == NewMood::calm));
    BOOST_TEST((after.object<NewCrate>(2).mood == NewMood::angry));
    BOOST_TEST((after.object<NewCrate>(3).mood == NewMood::sleepy));
}

BOOST_FIXTURE_TEST_CASE(only_what_is_untouched_takes_a_new_default, Upgrade) {
    for (const float played : {7.F, std::numeric_limits<float>::infinity()}) {
        before.object<OldCrate>(3).speed = played;
        before.object<OldCrate>(3).position.w = 20;
        before.resume(before);
        after.resume(before);
        BOOST_TEST(after.object<NewCrate>(1).speed == 250.F);
        BOOST_TEST(after.object<NewCrate>(2).speed == 100.F);
        BOOST_TEST(after.object<NewCrate>(3).speed == played);
        BOOST_TEST(shown(after.object<NewCrate>(1).position) == "[4, 8, 8, 8]");
        BOOST_TEST(shown(after.object<NewCrate>(3).position) == "[32, 0, 20, 16]");
    }
}

BOOST_FIXTURE_TEST_CASE(a_placeholder_keeps_its_data_and_timers_until_its_type_returns, Upgrade) {
    before.object<OldCrate>(1).label = "kept";
    before.as(1, [] { Puppet::startTimer("hit", 0.1F); });
    Rig without;
    without.resume(before);
    without.run(20);
    without.as(4, [&] {
        BOOST_TEST(!without.handle(1));
        game().spawn("base.ball", {});
    });
    BOOST_TEST(without.objects().at(0).isPlaceholder);
    BOOST_TEST(without.field(1, "label") == "\"kept\"");
    BOOST_TEST(missingTypes(*without.world) == std::vector<std::string>{"test.crate"});
    before.resume(without);
    BOOST_TEST(!before.objects().at(0).isPlaceholder);
    BOOST_TEST(before.field(1, "label") == "\"kept\"");
    before.run(5);
    BOOST_TEST(before.field(1, "hits") == "1000");
    before.run();
    BOOST_TEST(before.field(1, "hits") == "1001");
}

BOOST_AUTO_TEST_CASE(an_object_of_a_new_type_comes_alive_as_the_level_and_others_left_it) {
    Rig without;
    without.start(levelOf("pi", {{'p', "base.puppet", {{"target", {"i"}}}},
                                 {'i', "test.imp", {{"gravity.scale", {2}}}}}));
    const Handle target = without.object<Puppet>(1).target;
    without.as(1, [&] { target.modify(stats::gravity, 0.5F); });
    without.run(9);
    ImpRig with;
    with.resume(without);
    BOOST_TEST(with.world->camera.target == target.raw()); // from its onSpawn
    BOOST_TEST(with.field(2, "gravity.scale") == "2");
    BOOST_TEST(shown(with.object<Imp>(2).position) == "[16, 0, 16, 16]");
    with.as(2, [&] { BOOST_TEST(with.object<Imp>(2).stat(stats::gravity, 10) == 5.F); });
    BOOST_TEST(missingTypes(*with.world).empty());
}

BOOST_AUTO_TEST_CASE(the_player_is_kept_in_place_or_moved_out_of_a_new_wall) {
    ImpRig rig;
    const auto keptIn = [&](std::string_view map) {
        rig.start(levelOf(map, {{'i', "test.imp"}}));
        keepPlayerAt(*rig.world, {Rect{50, 16, 16, 16}, Vec2{3, 0}, 0, {}, -1, 0});
        return shown(rig.object<Imp>(1).position);
    };
    BOOST_TEST(keptIn("i.....|...--.|######") == "[50, 16, 16, 16]");
    BOOST_TEST(keptIn("i.###.|..##..|######") == "[64, 16, 16, 16]");
    BOOST_TEST(keptIn("i.|..|##") == "[16, 16, 16, 16]");
    BOOST_TEST(rig.object<Imp>(1).velocity.x == 3.F);
    BOOST_TEST(rig.object<Imp>(1).direction() == -1.F);
}

BOOST_AUTO_TEST_CASE(a_swarm_of_placeholders_is_discarded) {
    Rig with;
    with.load<OldCrate>("test", "crate");
    with.start(levelOf(std::string(10001, 'c') + 'b', {{'c', "test.crate"}}));
    Rig without;
    without.resume(with);
    discardExcessPlaceholders(*without.world, "test");
    BOOST_TEST(without.warnings() == "the 10001 placeholders of test.crate were too many to keep");
    with.resume(without);
    BOOST_TEST(with.objects().size() == 1U);
}

BOOST_AUTO_TEST_CASE(damaged_bytes_are_refused_or_give_a_sound_world) {
    ImpRig with;
    Rig without;
    with.start(ImpRig::den(), 5);
    with.run(40);
    const std::string whole = with.snapshot();
    std::mt19937 dice{3};
    int taken = 0;
    constexpr int rounds = 600;
    for (int round = 0; round < rounds; ++round) {
        std::string bytes = whole;
        const std::size_t at = dice() % (bytes.size() - 4);
        if (round % 3 == 0) {
            bytes.replace(at, 4, 4, dice() % 2 == 0 ? '\0' : '\xff');
        } else {
            bytes[at] = static_cast<char>(dice());
        }
        BOOST_TEST_INFO_SCOPE("round " << round);
        taken += static_cast<int>(survives(round % 2 == 0 ? with : without, bytes));
        BOOST_TEST(!survives(with, whole.substr(0, at)));
    }
    BOOST_TEST((taken > rounds / 10 && taken < rounds - rounds / 10));
}

BOOST_AUTO_TEST_CASE(a_snapshot_that_contradicts_itself_is_refused) {
    ImpRig with;
    Rig without;
    with.start(ImpRig::den(), 5);
    with.run(40);
    const Snapshot sound = decodeSnapshot(with.snapshot());
    const std::vector<void (*)(Snapshot&)> damages{
        [](Snapshot& s) { ++s.version; },
        [](Snapshot& s) { s.slots.free.push_back(0); },
        [](Snapshot& s) { s.slots.generations.push_back(0); },
        [](Snapshot& s) { s.pools.back().columns.back().cells.pop_back(); },
        [](Snapshot& s) { s.pools.back().free.push_back(999); },
        [](Snapshot& s) { s.contacts.back().second = ~graft_handle{0}; },
        [](Snapshot& s) { s.modifiers.back().multiply = 1e30F; },
        [](Snapshot& s) { s.flags.back().scope = 3; },
        [](Snapshot& s) { s.pendingSpawns.back().prefab = 9999; }};
    BOOST_REQUIRE(!sound.contacts.empty() && !sound.modifiers.empty());
    for (const auto damage : damages) {
        Snapshot damaged = sound;
        damage(damaged);
        BOOST_TEST(!survives(with, wire::encode(damaged)));
        BOOST_TEST(!survives(without, wire::encode(damaged)));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
