// Makes other plugins fail, in the way that its setting says, from tick 30 on. Under the name
// "neighbor" it is their victim: its machine does as much work as it is told to.
#include "setting.hpp"
#include "system_faults.hpp"

#include <graft/graft.hpp>

#include <cstdlib>
#include <limits>
#include <string>
#include <vector>

namespace {

constexpr std::uint64_t firstTick = 30;
constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
const void* volatile lastBlock = nullptr;

bool does(std::string_view deed) {
    return setting() == deed;
}

struct Order {
    static constexpr graft::Name name = "test.order";
    float speed = 0;
    float loops = 0;
    float draws = 0;
    float mebibytes = 0;
    bool echoes = false;
};

class Machine final : public graft::Gameobject {
public:
    static void describe(graft::Type<Machine>& type) {
        type.property("speed", &Machine::speed);
        type.property("delay", &Machine::delay);
        type.state("loops", &Machine::loops);
        type.state("draws", &Machine::draws);
        type.state("mebibytes", &Machine::mebibytes);
        type.on<&Machine::onOrder>();
    }

    void update(float /*dt*/) override {
        position.x += --delay < 0 ? speed : 0;
        for (volatile double done = 0; done < static_cast<double>(loops);) {
            done = done + 1;
        }
        if (mebibytes > 0) {
            lastBlock = new char[static_cast<std::size_t>(mebibytes) << 20U];
        }
    }

    void onOverlap(graft::Handle /*other*/) override {}

    void render(graft::Canvas& canvas) const override {
        for (int i = 0; i <= static_cast<int>(draws); ++i) {
            canvas.fill(position, graft::rgb(0));
        }
    }

private:
    void onOrder(const Order& order) {
        speed = order.speed;
        loops = order.loops;
        draws = order.draws;
        mebibytes = order.mebibytes;
        if (order.echoes) {
            handle.send(Order{order});
        }
    }

    float speed = 0;
    int delay = 0;
    float loops = 0;
    float draws = 0;
    float mebibytes = 0;
};

// Spawns coins and is gone.
struct Seeder final : graft::Gameobject {
    void onSpawn() override {
        for (int i = 0; i < 100; ++i) {
            game().spawn("items.coin", {100, -500});
        }
        remove();
    }
};

struct Double final : graft::Gameobject {
    static void describe(graft::Type<Double>& type) { type.tag(graft::tags::player); }
};

class Rule final : public graft::Singleton {
public:
    static void describe(graft::Type<Rule>& type) {
        type.on<&Rule::onIntent>();
        type.on<&Rule::onPoke>();
    }

    void update(float /*dt*/) override {
        if (game().tick() == firstTick) {
            poisonHero();
            poisonOthers();
            replaceHero();
        }
        if (game().tick() >= firstTick) {
            crowd();
            useMemory();
        }
        if (does("slow hero")) {
            hero().modify(graft::stats::runSpeed, 0.5F);
        } else if (does("late hurt") && game().tick() == 200) {
            hero().send(graft::Hurt{});
        } else if (does("brief removal") && game().tick() == firstTick + 60) {
            game().spawn("player.hero", {24, 50});
        }
    }

    void render(graft::Canvas& canvas) const override {
        for (int i = 0; does("many draws") && game().tick() > firstTick && i < 524288 - 2; ++i) {
            canvas.fill({}, graft::rgb(0));
        }
    }

private:
    [[nodiscard]] graft::Handle hero() const {
        return game().objectsTagged(graft::tags::player).first();
    }

    void poisonHero() const {
        if (does("nan impulse")) {
            hero().send(graft::Impulse{{notANumber, 0}});
        } else if (does("huge teleport")) {
            hero().send(graft::Teleport{{1e30F, 0}});
        } else if (does("nan checkpoint")) {
            hero().send(graft::Checkpoint{{notANumber, notANumber}});
        } else if (does("strong impulse")) {
            hero().send(graft::Impulse{{0, -3e8F}}); // out of range 200 ticks later
        } else if (does("gravity")) {
            hero().modify(graft::stats::gravity, -10000, 10000);
        } else if (does("impulse to nobody")) {
            graft::Handle{}.send(graft::Impulse{{notANumber, 0}});
        }
    }

    void poisonOthers() const {
        const graft::Handle machine = game().objectsOfType("neighbor.machine").first();
        if (does("fast walker")) {
            game().spawn("enemies.walker", {200, 40}, {{"speed", 1e30F}});
        } else if (does("late machine")) {
            game().spawn("neighbor.machine", {}, {{"speed", 1e30F}, {"delay", 200}});
        } else if (does("order nan")) {
            machine.send(Order{.speed = notANumber});
        } else if (does("order loops")) {
            machine.send(Order{.loops = 1e15F});
        } else if (does("order draws")) {
            machine.send(Order{.draws = 1e6F});
        } else if (does("order memory")) {
            machine.send(Order{.mebibytes = 40});
        } else if (does("order echo")) {
            machine.send(Order{.echoes = true});
        } else if (does("order a little")) {
            machine.send(Order{.speed = 1});
        } else if (does("recursion")) {
            game().broadcast(Poke{});
        } else if (does("crash")) {
            std::abort();
        }
    }

    void replaceHero() const {
        if (does("removal") || does("brief removal") || does("replacement")) {
            hero().remove();
        }
        if (does("replacement")) {
            game().spawn("mischief.double", {});
        }
    }

    void crowd() const {
        const auto pile = [&](int count, graft::Name type) {
            for (int i = 0; i < count; ++i) {
                game().spawn(type, {100, -500});
            }
        };
        // 775 on one spot overload the world, and 2049 pass the limit of pairs.
        const std::uint64_t age = game().tick() - firstTick;
        if (does("heap of coins") && age == 0) {
            pile(2100, "items.coin");
        } else if (does("steady coins")) {
            pile(age == 0 ? 780 : 1, "items.coin");
        } else if (does("slow flood")) {
            pile(age < 100 ? 1 : age == 100 ? 680 : 22, "items.coin");
        } else if (does("flood of machines")) {
            pile(age == 0 ? 100 : 2000, "neighbor.machine");
        } else if (does("flood by proxy")) {
            pile(age == 0 ? 1 : 21, "mischief.seeder");
        }
    }

    static void useMemory() {
        constexpr std::size_t mebibyte = 1U << 20U;
        if (does("fast leak")) {
            lastBlock = new char[20 * mebibyte];
        } else if (does("slow leak")) {
            lastBlock = std::malloc(mebibyte / 2);
        } else if (does("mapping leak")) {
            lastBlock = mapMemory(20 * mebibyte);
        } else if (does("scratch")) {
            std::vector<char> scratch;
            scratch.reserve(200 * mebibyte);
            lastBlock = scratch.data();
        }
    }

    void onIntent(graft::Intent& intent) const {
        if (does("nan intent") && game().tick() >= firstTick) {
            intent.move = notANumber;
        }
    }

    // Each hears it, but only one sends it on.
    void onPoke(const Poke& /*poke*/) const {
        game().setFlag("poked", 1);
        if (does("recursion")) {
            game().broadcast(Poke{});
        }
    }
};

} // namespace

GRAFT_PLUGIN(plugin) {
    for (int i = 0; does("many textures") && i < 4090; ++i) {
        const std::string name = std::to_string(i);
        const graft_ink ink{'x', 0};
        graft::detail::host().make_image(name.c_str(), "x", &ink, 1);
    }
    plugin.add<Rule>("rule");
    plugin.add<Machine>("machine");
    plugin.add<Seeder>("seeder");
    plugin.add<Double>("double");
}
