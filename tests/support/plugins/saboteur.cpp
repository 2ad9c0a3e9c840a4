// Goes wrong as its setting says: "<fault> in <callback>". In play that happens in tick 75.
#include "setting.hpp"
#include "system_faults.hpp"

#include <graft/graft.hpp>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <thread>

namespace {

constexpr int fatalTick = 75;
int* volatile nowhere = nullptr;
volatile int zero = 0;
void* volatile block = nullptr;

bool does(std::string_view fault) {
    return setting().starts_with(fault);
}

int descend(int depth) {
    std::array<volatile int, 64> frame{depth};
    return depth == zero - 1 ? 0 : descend(depth + 1) + frame[0];
}

void breakProcess() {
    if (does("null write")) {
        *nowhere = 1; // the line that the report must name
    } else if (does("stack overflow")) {
        zero = descend(0);
    } else if (does("abort")) {
        std::abort();
    } else if (does("exception")) {
        throw std::runtime_error{"on purpose"};
    } else if (does("division")) {
        zero = fatalTick / zero;
    } else if (does("double free")) {
        block = std::malloc(32);
        std::free(block);
        std::free(block);
    } else if (does("exit")) {
        std::exit(0);
    } else if (does("blocking")) {
        std::this_thread::sleep_for(std::chrono::hours{24});
    } else if (does("stopping")) {
        zero = stopSelf();
        std::abort();
    } else if (does("garbage")) {
        zero = writeToChannel(std::string(4096, '\xa5'));
    }
}

void misbehave() {
    static_cast<void>(std::fputs("last words\n", stderr));
    breakProcess();
    while (does("endless loop")) {
        zero = 0;
    }
    while (does("allocation")) {
        block = new char[1U << 24U];
    }
    while (does("spawning")) {
        graft::game().spawn("saboteur.spark", {});
    }
    if (does("wild handle")) {
        graft::Handle{0x7777'0000'7777}.remove();
    }
    while (does("pestering")) {
        graft::game().broadcast(Poke{});
    }
}

bool reach(std::string_view callback) {
    if (setting().substr(setting().rfind(" in ") + 4) == callback) {
        misbehave();
    }
    return true;
}

[[maybe_unused]] const bool isInitialized = reach("static initializer");
bool isDue = false;

struct Spark final : graft::Gameobject {
    Spark() {
        reach("first constructor");
        if (isDue) {
            reach("constructor");
        }
    }
    Spark(const Spark&) = delete;
    Spark& operator=(const Spark&) = delete;
    ~Spark() override { // NOLINT(bugprone-exception-escape)
        if (isDue) {
            reach("destructor");
        }
    }
};

// Each tick it doubles its numbers.
struct Rabbit final : graft::Gameobject {
    void update(float /*dt*/) override { game().spawn(type(), position.center()); }
};

class Bomb final : public graft::Gameobject {
public:
    static void describe(graft::Type<Bomb>& type) {
        type.state("ticks", &Bomb::ticks);
        type.on<&Bomb::onPoke>();
    }

    void onSpawn() override {
        reach("first onSpawn");
        if (does("lightening")) {
            game().objectsTagged(graft::tags::player).first().modify(graft::stats::gravity, 0);
        }
    }

    void onLoad() override {
        if (does("unreplayable") && ticks > 0) {
            std::abort();
        }
    }

    void update(float /*dt*/) override {
        if (does("stray write") && ticks == fatalTick - 5) {
            smashNeighbour();
        }
        // A static is not restored, so this comes later in a world that was started again.
        if (static int updates = 0; does("static count") && updates++ == fatalTick) {
            *nowhere = 2;
        }
        if (ticks++ == fatalTick) {
            strike();
        }
    }

    void render(graft::Canvas& /*canvas*/) const override {
        if (ticks > fatalTick) {
            reach("render");
        }
    }

private:
    void strike() {
        isDue = true;
        reach("update");
        game().spawn("saboteur.spark", {}).remove();
        if (does("lightening") || does("unreplayable")) {
            throw std::runtime_error{"on purpose"};
        }
        if (does("door to ")) {
            game().goToLevel(setting().substr(8).data());
        }
        if (does("breeding")) {
            game().spawn("saboteur.rabbit", {});
        }
        position.x = does("nan") ? std::numeric_limits<float>::quiet_NaN() : position.x;
        position.y = does("huge") ? 1e30F : position.y;
    }

    // Overwrites a pointer that a bystander keeps just after its body.
    static void smashNeighbour() {
        const graft::Handle victim = graft::game().objectsTagged("bystander").first();
        std::memset(graft::detail::host().body(victim.raw()) + 1, 0x5a, sizeof(void*));
    }

    void onPoke(const Poke& /*poke*/) const {
        if (game().tick() == fatalTick) {
            reach("message handler");
        }
    }

    int ticks = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    if (does("slow start")) {
        std::this_thread::sleep_for(std::chrono::milliseconds{900});
    }
    reach("registration");
    plugin.add<Bomb>("bomb");
    plugin.add<Spark>("spark");
    plugin.add<Rabbit>("rabbit");
}
