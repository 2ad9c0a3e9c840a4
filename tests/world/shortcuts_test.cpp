// Each quick way through the world must give just what the plain way does.
#include "world/draw/drawing.hpp"
#include "world/physics/collision.hpp"
#include "world/physics/short_move.hpp"
#include "world/physics/solids.hpp"
#include "world/rig.hpp"
#include "world/snapshot/image.hpp"
#include "world/tiles/cell_map.hpp"
#include "world/tiles/tiles.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <random>

namespace graft::host {
namespace {

class SeededRandom {
public:
    int below(int limit) { return static_cast<int>(engine() % static_cast<unsigned>(limit)); }
    /// Often on a cell's edge or a hair from it, where two ways of rounding would part.
    float pixels(int from, int to) {
        const auto whole = static_cast<float>(from + below(to - from));
        const std::array<float, 6> offsets{0, 0, 1.F / 64, -1.F / 64, 1e-4F, 0.37F};
        return (below(3) == 0 ? std::floor(whole / 16) * 16 : whole) +
               offsets.at(static_cast<std::size_t>(below(6)));
    }
    std::string map(int columns, int rows, std::string_view symbols) {
        std::string text;
        for (int cell = 0; cell < columns * rows; ++cell) {
            text += cell > 0 && cell % columns == 0 ? "|" : "";
            text += symbols[static_cast<std::size_t>(below(static_cast<int>(symbols.size())))];
        }
        return text;
    }

private:
    std::mt19937 engine{7};
};

std::string outcomeOf(const graft_rect& box, const graft_move& move) {
    return fmt::format("{} blocked {} on {} grip {} speed {}", shown(box), move.blocked,
                       move.ground, move.surface.grip, move.surface.speed);
}

struct Treadmill final : Tile {
    [[nodiscard]] TileShape shape() const override {
        return {.solid = sides::all, .surface = {0.5F, 30}};
    }
    void renderCell(Canvas&, Cell) const override {}
};

/// Moves itself and others in each way that a plugin can, and looks round after each.
struct Rover final : Gameobject {
    static inline SeededRandom* rng = nullptr;
    static inline int searches = 0;
    static inline int mistakes = 0;

    static Vec2 anywhere() { return {rng->pixels(0, 600), rng->pixels(0, 600)}; }

    static void lookRound() {
        const Rect area{anywhere(), {rng->pixels(17, 200), rng->pixels(17, 200)}};
        std::vector<Handle> found;
        for (const Handle near : graft::game().objectsIn(area)) {
            found.push_back(near);
        }
        // From the host's own lists, since a handle's `position` would mark the body as accessed.
        World& world = *Runtime::active().world;
        std::vector<Handle> expected;
        for (const Pool& pool : world.registry.pools()) {
            pool.forEach([&](graft_handle each, std::byte* object) {
                if (area.overlaps(pool.type().bodyOf(object).position)) {
                    expected.emplace_back(each);
                }
            });
        }
        ++searches;
        mistakes += std::ranges::is_permutation(found, expected) ? 0 : 1;
    }

    void update(float /*dt*/) override {
        const int choice = rng->below(12);
        if (choice == 0) {
            position.setCenter(anywhere());
        } else if (choice == 1) {
            position.w = rng->pixels(17, 400);
        } else if (choice == 2) {
            game().spawn(type(), anywhere());
            remove();
        } else if (auto* other = friendly.as<Rover>(); other != nullptr && choice == 3) {
            lookRound();
            other->position.setCenter(anywhere());
        } else if (choice == 4) {
            friendly.send(Teleport{anywhere()});
        } else if (choice == 5) {
            startTimer("jump", 0);
        }
        friendly = std::exchange(lastSeen, handle);
        lookRound();
    }

    void onTimer(Name /*timer*/) override {
        lookRound();
        position.setCenter(anywhere());
    }

    static inline Handle lastSeen;
    Handle friendly;
};

/// Mostly keeps to its course, as a crowd does, and sometimes does anything else.
struct Stroller : Gameobject {
    static inline SeededRandom* rng = nullptr;
    static inline int restlessness = 0; ///< in 2,000 ticks

    void onSpawn() override {
        velocity = {rng->pixels(-60, 60), rng->pixels(-20, 20)};
        const int largest = rng->below(60) == 0 ? 300 : 18;
        position.w = rng->below(100) == 0 ? -1 : std::abs(rng->pixels(0, largest));
        position.h = std::abs(rng->pixels(0, largest));
    }
    void update(float dt) override {
        position += velocity * dt;
        const int choice = rng->below(2000) < restlessness ? rng->below(3) : -1;
        if (choice == 0) {
            position.setCenter({rng->pixels(0, 700), rng->pixels(0, 700)});
        } else if (choice == 1) {
            onSpawn();
        } else if (choice == 2) {
            game().spawn(type(), position.center());
            remove();
        }
    }
};
struct Greeter final : Stroller {
    void onEnter(Handle /*other*/) override {}
};
struct Jostler final : Stroller {
    void onOverlap(Handle /*other*/) override {}
};

/// Its colour tells whether the cell to its left is empty.
struct Hedge final : Tile {
    static inline int renders = 0;

    static void describe(Type<Hedge>& type) { type.still(); }
    void renderCell(Canvas& canvas, Cell cell) const override {
        ++renders;
        const bool isEnd = game().tile(cell.column - 1, cell.row).type.empty();
        canvas.fill(cell.area, rgb(isEnd ? 0xff0000 : 0x00ff00));
    }
};

std::string listed(const Frame& frame) {
    std::string text;
    for (const DrawCommand& draw : frame.draws) {
        text += fmt::format("{} {:x}\n", shown(draw.target), draw.color);
    }
    return text;
}

BOOST_FIXTURE_TEST_SUITE(shortcuts, Rig)

BOOST_AUTO_TEST_CASE(a_short_move_ends_where_a_sweep_does) {
    load<Treadmill>("more", "treadmill");
    SeededRandom rng;
    start(levelOf(rng.map(12, 10, ".......##-t"), {{'t', "more.treadmill"}}));
    int taken = 0;
    for (int round = 0; round < 100'000; ++round) {
        const Rect box{rng.pixels(-20, 200), rng.pixels(-20, 170), std::abs(rng.pixels(0, 36)),
                       std::abs(rng.pixels(0, 36))};
        graft_move quick{};
        quick.by = Vec2{rng.pixels(-6, 22) - 8, rng.pixels(-6, 22)} / (round % 2 == 0 ? 1 : 8);
        quick.by.x = round % 5 == 0 ? 0 : quick.by.x;
        quick.flags = round % 7 == 0 ? std::uint32_t{GRAFT_MOVE_DROP} : 0U;
        quick.corner_correction = round % 3 == 0 ? 4 : 0;
        graft_move plain = quick;
        graft_rect quickBox = box;
        graft_rect plainBox = box;
        if (tryShortMove(world->grid, quickBox, quick)) {
            ++taken;
            moveThrough({world->grid}, plainBox, plain);
        }
        if (outcomeOf(quickBox, quick) != outcomeOf(plainBox, plain)) {
            BOOST_FAIL(fmt::format("{} by {}, {} gives {}, not {}", shown(box), plain.by.x,
                                   plain.by.y, outcomeOf(quickBox, quick),
                                   outcomeOf(plainBox, plain)));
        }
    }
    BOOST_TEST(taken > 10'000);
}

BOOST_AUTO_TEST_CASE(a_move_along_a_run_ends_where_a_sweep_does) {
    load<Treadmill>("more", "treadmill");
    SeededRandom rng;
    std::string map;
    for (const char* symbols : {"..........#", "######t-", "..........-", "tttttt.", ".", "#"}) {
        map += (map.empty() ? "" : "|") + rng.map(40, 1, symbols);
    }
    start(levelOf(map, {{'t', "more.treadmill"}}));
    world->floorRuns.makeRoom(2000);
    int taken = 0;
    graft_body body{};
    for (int round = 0; round < 100'000; ++round) {
        if (round % 50 == 0) {
            body.position = {rng.pixels(-20, 660), rng.pixels(-20, 70), rng.pixels(-1, 36),
                             rng.pixels(-1, 20)};
        }
        if (round % 170 == 0) {
            setTile(*world, std::clamp(static_cast<int>(body.position.x) / 16 + 1, 0, 39),
                    rng.below(5), rng.below(2) == 0 ? "" : "base.wall");
        }
        graft_move quick{};
        quick.by = Vec2{rng.pixels(-12, 13), rng.pixels(-1, 40)} / (round % 2 == 0 ? 1 : 8);
        quick.by.x = round % 5 == 0 ? 0 : quick.by.x;
        quick.flags = round % 47 == 0 ? std::uint32_t{GRAFT_MOVE_DROP} : 0U;
        graft_move plain = quick;
        graft_rect plainBox = body.position;
        graft_body trial = body;
        taken += world->floorRuns.tryMove(trial, quick) ? 1 : 0;
        moveBody(*world, body, quick);
        moveThrough({world->grid}, plainBox, plain);
        if (outcomeOf(body.position, quick) != outcomeOf(plainBox, plain)) {
            BOOST_FAIL(fmt::format("round {} gives {}, not {}", round,
                                   outcomeOf(body.position, quick), outcomeOf(plainBox, plain)));
        }
    }
    BOOST_TEST(taken > 10'000);
}

BOOST_AUTO_TEST_CASE(kept_candidates_give_the_contacts_of_a_full_search) {
    load("more", [](Plugin& plugin) {
        plugin.add<Greeter>("greeter");
        plugin.add<Jostler>("jostler");
    });
    SeededRandom rng;
    Stroller::rng = &rng;
    start(levelOf(rng.map(44, 44, "gj..."), {{'g', "more.greeter"}, {'j', "more.jostler"}}));
    const auto isSame = [](const Contact& a, const Contact& b) {
        return std::tie(a.firstId, a.secondId, a.first, a.second) ==
               std::tie(b.firstId, b.secondId, b.first, b.second);
    };
    int taken = 0;
    WorldImage earlier;
    for (int tick = 0; tick < 170; ++tick) {
        Stroller::restlessness = tick >= 70 && tick < 75 ? 1000 : 6;
        if (tick == 20) {
            saveImage(*world, earlier);
        } else if (tick == 25) {
            loadImage(*world, earlier, {});
        }
        run();
        ContactLists plain;
        ContactFinder{}.find(*world, plain);
        BOOST_TEST_REQUIRE((plain.watched.size() > 50 && plain.reported.size() > 50));
        BOOST_TEST_REQUIRE(std::ranges::equal(world->contacts, plain.watched, isSame), tick);
        BOOST_TEST_REQUIRE(std::ranges::equal(world->found.reported, plain.reported, isSame), tick);
        taken += world->contactFinder.hasCandidates() ? 1 : 0;
    }
    BOOST_TEST((taken > 90 && taken < 120), "it kept candidates in " << taken << " ticks");
}

BOOST_AUTO_TEST_CASE(a_search_finds_what_looking_at_every_object_does) {
    load<Rover>("more", "rover");
    SeededRandom rng;
    Rover::rng = &rng;
    start(levelOf(rng.map(20, 20, "r."), {{'r', "more.rover"}}));
    run(20);
    BOOST_TEST(Rover::searches > 3000);
    BOOST_TEST(Rover::mistakes == 0);
}

BOOST_AUTO_TEST_CASE(still_tiles_are_asked_once_and_look_as_if_asked_each_time) {
    load<Hedge>("more", "hedge");
    SeededRandom rng;
    start(levelOf("1" + rng.map(120, 12, "hh."), {{'h', "more.hedge"}}));
    for (int round = 0; round < 40; ++round) {
        run(rng.below(30), {{round < 30 ? "right" : "left"}});
        if (round % 3 == 0) {
            const int column = static_cast<int>(world->view().x / 16) + rng.below(20);
            as(1,
               [&] { game().setTile(column, rng.below(11), round % 2 == 0 ? "more.hedge" : ""); });
        }
        if (round % 4 == 0) {
            renderAndDiscard(*world);
        }
        const std::string remembered = listed(frame());
        Hedge::renders = 0;
        BOOST_TEST(listed(frame()) == remembered);
        BOOST_TEST(Hedge::renders == 0);
        world->stillTiles.forget();
        BOOST_TEST(listed(frame()) == remembered);
        BOOST_TEST(Hedge::renders > 100);
        BOOST_TEST(Hedge::renders < 300, "it draws cells that are far from the view");
    }
}

BOOST_AUTO_TEST_CASE(contacts_are_put_in_order_however_their_ids_are_spread) {
    SeededRandom rng;
    ContactSorter sorter;
    for (const int spread : {1, 3, 500, 1'000'000'000}) {
        std::vector<Contact> contacts(2000);
        std::uint64_t second = 0;
        for (Contact& contact : contacts) {
            second = (second + 977) % 2003;
            contact = {static_cast<std::uint64_t>(rng.below(rng.below(9) == 0 ? spread : 300)),
                       second};
        }
        std::vector<Contact> expected = contacts;
        std::sort(expected.begin(), expected.end());
        sorter.sort(contacts);
        BOOST_TEST(
            std::ranges::equal(contacts, expected, {}, &Contact::secondId, &Contact::secondId));
    }
}

BOOST_AUTO_TEST_CASE(packed_numbers_keep_their_values_as_they_widen) {
    SeededRandom rng;
    std::vector<std::uint32_t> plain(301);
    PackedNumbers packed{plain.size()};
    for (const int limit : {2, 4, 16, 256, 65536, 1 << 30}) {
        for (int round = 0; round < 100; ++round) {
            const auto index = static_cast<std::size_t>(rng.below(301));
            plain[index] = static_cast<std::uint32_t>(rng.below(limit));
            packed.set(index, plain[index]);
        }
        std::size_t index = 0;
        BOOST_TEST(std::ranges::all_of(
            plain, [&](std::uint32_t value) { return packed.at(index++) == value; }));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
