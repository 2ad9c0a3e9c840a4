// A mod that does one thing to every level, as its setting says.
#include "setting.hpp"

#include <graft/graft.hpp>

#include <cstdlib>
#include <string>

namespace {

class Rule final : public graft::Singleton {
public:
    static void describe(graft::Type<Rule>& type) {
        type.state("ticks", &Rule::ticks);
        type.on<&Rule::onIntent>();
        type.on<&Rule::onFlagChanged>();
    }

    void onLoad() override {
        if (setting() == "cannot be restored" && ticks > 0) {
            std::abort();
        }
    }

    void update(float /*dt*/) override {
        ++ticks;
        const graft::Handle hero = game().objectsTagged(graft::tags::player).first();
        if (setting() == "speeds") {
            hero.modify(graft::stats::runSpeed, 2);
        } else if (setting() == "lifts") {
            hero.modify(graft::stats::jumpSpeed, 2);
        } else if (setting() == "sparkles") {
            game().emit(hero.position().center(), {.count = 2});
            game().spawn("tinkerer.spark", hero.position().center());
            game().shake(1);
            game().setFlag("tinkerer.ticks", ticks, graft::Scope::save);
        } else if (setting() == "removes" && hero.position().x > 100) {
            hero.remove();
        } else if (setting() == "crashes" && game().levelKey() != "title") {
            std::abort();
        } else if (setting() == "hoards" && ticks == 3) {
            for (int i = 0; i < 40; ++i) {
                game().setFlag("gems/" + std::string(40'000, 'a') + std::to_string(i), 1,
                               graft::Scope::save);
            }
        } else if (setting() == "drops gems" && ticks == 3) {
            game().spawn("puzzles.gem", hero.position().center());
        } else if (setting().starts_with("asks") && ticks == 1) {
            note(std::string{"key="} + game().levelKey().text, 1);
        }
        if (setting().starts_with("asks")) {
            note("gems", game().flag(gemsHere()));
        }
    }

private:
    [[nodiscard]] graft::Name gemsHere() const {
        return std::string{graft::flags::gemsIn} + game().levelKey().text;
    }

    // As "asks:a gems", so that two copies can be told apart.
    void note(const std::string& what, double value) const {
        game().setFlag(std::string{setting()} + " " + what, value);
    }

    void onIntent(graft::Intent& intent) const {
        if (setting() == "hops" && ticks == 5) {
            intent.move = -1;
        }
    }

    void onFlagChanged(const graft::FlagChanged& change) const {
        if (setting().starts_with("asks") && change.flag == gemsHere()) {
            note("heard", 1);
        }
    }

    int ticks = 0;
};

struct Spark final : graft::Gameobject {
    static void describe(graft::Type<Spark>& /*type*/) {}
    void update(float /*dt*/) override { remove(); }
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Rule>("rule");
    plugin.add<Spark>("spark");
}
