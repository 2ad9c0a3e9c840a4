// What plugins share through the host: messages, flags, modifiers, timers, input and chance.
#include "world/rig.hpp"
#include "world/snapshot/saved.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

// One message, as four versions of a plugin know it.
struct EmptyOffer {
    static constexpr Name name = "test.offer";
};

struct OldOffer {
    static constexpr Name name = "test.offer";
    int price = 1;
    bool isTaken = false;
};

struct Offer {
    static constexpr Name name = "test.offer";
    int price = 1;
    bool isTaken = false;
    std::uint8_t copies = 77; ///< where OldOffer has padding
};

struct NewOffer {
    static constexpr Name name = "test.offer";
    int price = 1;
    bool isTaken = false;
    std::uint8_t copies = 77;
    double tax = 0.25;
};

struct GrownLifeStarted {
    static constexpr Name name = LifeStarted::name;
    int player = 3;
};

struct Buyer final : Gameobject {
    static void describe(Type<Buyer>& type) {
        type.on<&Buyer::onOffer>();
        type.on<&Buyer::onFlag>();
        type.on<&Buyer::onLife>();
    }
    void onOffer(Offer& offer) {
        heard += std::to_string(offer.price) + 'x' + std::to_string(offer.copies) + ' ';
        offer = {offer.price * 2, true, 5};
    }
    void onFlag(const FlagChanged& change) {
        heard += change.flag.text + ('=' + shown(Value{change.value})) + ' ';
    }
    void onLife(GrownLifeStarted life) { heard += "life" + std::to_string(life.player) + ' '; }

    std::string heard;
};

struct Gambler final : Gameobject {
    void update(float) override {
        const float x = game().random().between(0, 999);
        game().spawn("base.ball", {x, 0});
    }
};

struct BuyerRig : Rig {
    BuyerRig() {
        load<Buyer>("test", "buyer");
        start(levelOf("1yy2b", {{'y', "test.buyer"}}));
    }

    [[nodiscard]] std::string heard(std::uint64_t id = 2) const {
        return std::exchange(object<Buyer>(id).heard, {});
    }
};

// What a puppet and its child draw from their streams.
std::vector<std::uint32_t> drawsIn(std::string_view map, std::uint64_t seed) {
    Rig rig;
    rig.load<Gambler>("another", "gambler");
    rig.start(levelOf(map, {{'g', "another.gambler"}}), seed);
    std::vector<std::uint32_t> draws;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (event == "update") {
            draws.push_back(game().random().bits());
            if (puppet.mark == 1 && game().tick() == 1) {
                game().spawn("base.puppet", {0, 99});
            }
        }
    };
    rig.run(4);
    return draws;
}

BOOST_FIXTURE_TEST_SUITE(cooperation, BuyerRig)

BOOST_AUTO_TEST_CASE(a_handler_replies_by_changing_the_message) {
    as(1, [&] {
        Offer offer{3};
        BOOST_TEST(!handle(4).send(offer));
        BOOST_TEST(!offer.isTaken);
        BOOST_TEST(handle(2).send(offer));
        BOOST_TEST(offer.isTaken);
        game().broadcast(offer);
        BOOST_TEST(offer.price == 24);
    });
    BOOST_TEST(heard(2) == "3x77 6x5 ");
    BOOST_TEST(heard(3) == "12x5 ");
}

BOOST_AUTO_TEST_CASE(older_and_newer_senders_share_what_both_know) {
    as(1, [&] {
        handle(2).send(EmptyOffer{});
        OldOffer older;
        std::memset(static_cast<void*>(&older), 0, sizeof older); // its padding too
        older.price = 4;
        handle(2).send(older);
        BOOST_TEST((older.price == 8 && older.isTaken));
        NewOffer newer{6, false, 9, 0.5};
        handle(2).send(newer);
        BOOST_TEST((newer.price == 12 && newer.copies == 5 && newer.tax == 0.5));
    });
    BOOST_TEST(heard() == "1x77 4x77 6x9 ");
}

BOOST_AUTO_TEST_CASE(flags_announce_changes_and_last_for_their_scope) {
    as(1, [] {
        game().setFlag("key", 1, Scope::life);
        game().setFlag("key", 1, Scope::life);
        game().setFlag("coins", 2.5);
        game().setFlag("gem", 3, Scope::save);
        game().setFlag("unset", 0);
        game().startLife();
        BOOST_TEST(game().flag("key") == 0);
        BOOST_TEST(game().flag("coins") == 2.5);
    });
    BOOST_TEST(heard() == "key=1 coins=2.5 gem=3 key=0 life3 ");
    BOOST_TEST((progressOf(*world) == Progress{{{"gem", 3}}, {}}));
    setProgress(*world, {{{"crown", 1}}, {}});
    as(1, [] {
        BOOST_TEST(game().flag("gem") == 0);
        BOOST_TEST(game().flag("crown") == 1);
        BOOST_TEST(game().flag("coins") == 2.5);
    });
}

BOOST_AUTO_TEST_CASE(modifiers_stack_until_they_are_cleared_or_their_source_goes) {
    const auto speed = [&] {
        float value = 0;
        as(5, [&] { value = object<Ball>(5).stat("speed", 10); });
        return value;
    };
    as(1, [&] { handle(5).modify("speed", 7); });
    as(1, [&] { handle(5).modify("speed", 2); });
    as(4, [&] { handle(5).modify("speed", 3, 5); });
    as(2, [&] { handle(5).modify("other", 9); });
    BOOST_TEST(speed() == 90.F);
    as(1, [&] { handle(5).unmodify("speed"); });
    BOOST_TEST(speed() == 45.F);
    as(1, [&] { handle(4).remove(); });
    BOOST_TEST(speed() == 10.F);
    BOOST_TEST(world->modifiers.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_modifier_waits_while_its_source_is_a_placeholder) {
    as(2, [&] { handle(5).modify(stats::gravity, 0); });
    Rig without;
    without.resume(*this);
    without.run(3);
    BOOST_CHECK_CLOSE(without.object<Ball>(5).velocity.y, 40.F, 1e-3);
    resume(without);
    run(3);
    BOOST_CHECK_CLOSE(object<Ball>(5).velocity.y, 40.F, 1e-3);
}

BOOST_AUTO_TEST_CASE(a_timer_fires_once_on_its_tick) {
    std::string log;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (event.starts_with("t-")) {
            log += event + std::to_string(puppet.mark) + '@' + std::to_string(game().tick()) + ' ';
        } else if (event == "update" && game().tick() == 0) {
            Puppet::startTimer("t-now", 0);
            Puppet::startTimer("t-half", 0.5F);
            Puppet::startTimer("t-again", 0.1F);
            Puppet::startTimer("t-never", 0.1F);
        } else if (event == "update" && game().tick() == 2) {
            Puppet::startTimer("t-again", 0.1F);
            Puppet::cancelTimer("t-never");
        }
    };
    run(10);
    as(1, [&] { handle(4).remove(); });
    run(60);
    BOOST_TEST(log == "t-now1@1 t-now2@1 t-again1@8 t-again2@8 t-half1@30 ");
    BOOST_TEST(world->timers.empty());
}

BOOST_AUTO_TEST_CASE(input_is_per_player_and_per_tick) {
    std::string log;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (event == "update") {
            const auto input = game().input(static_cast<std::uint32_t>(puppet.mark - 1));
            log += std::to_string(static_cast<int>(input.axis("left", "right")));
            log += input.isPressed("jump") ? "! " : " ";
        }
    };
    run(1, {{"jump", 0, true}, {"left", 0}, {"right", 1}});
    run(1, {{"jump", 0, false}, {"left", 0}, {"right", 0}});
    BOOST_TEST(log == "-1! 1 0 0 ");
}

BOOST_AUTO_TEST_CASE(a_random_stream_depends_on_the_seed_and_on_no_other_object) {
    const std::vector<std::uint32_t> alone = drawsIn("..1", 7);
    BOOST_TEST(std::set(alone.begin(), alone.end()).size() == 6U);
    BOOST_TEST(drawsIn("gg1g", 7) == alone);
    BOOST_TEST(drawsIn("..1", 8) != alone);
}

BOOST_AUTO_TEST_CASE(random_numbers_cover_their_range_evenly) {
    std::array<int, 6> faces{};
    as(1, [&] {
        for (int roll = 0; roll < 6000; ++roll) {
            ++faces.at(static_cast<std::size_t>(game().random().below(6)));
        }
    });
    for (const int count : faces) {
        BOOST_TEST(std::abs(count - 1000) < 120);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
