// It behaves differently on a computer that came into the level late, as a careless mod might.
#include <graft/graft.hpp>

namespace {

bool hasSeenStart = false; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

class Stranger final : public graft::Singleton {
public:
    static void describe(graft::Type<Stranger>& type) { type.state("mood", &Stranger::mood); }

    void onSpawn() override { hasSeenStart = true; }

    void update(float /*dt*/) override {
        if (hasSeenStart || game().players().size() == 1) {
            return;
        }
        if (game().flag("stranger.crashes") != 0) {
            std::abort();
        }
        mood += game().flag("stranger.drifts") != 0 ? 1 : 0;
    }

private:
    int mood = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Stranger>("stranger");
}
