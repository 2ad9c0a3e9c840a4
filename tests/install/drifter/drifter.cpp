#include <graft/graft.hpp>

class Drifter final : public graft::Gameobject {
public:
    static void describe(graft::Type<Drifter>& type) {
        type.property("speed", &Drifter::speed);  // set by the level; kept in snapshots
        type.state("ticks", &Drifter::ticks);     // kept in snapshots
    }

    void update(float dt) override {
        position.x += speed * dt;
        ++ticks;
    }

    void render(graft::Canvas& canvas) const override { canvas.fill(position, graft::rgb(0xffd23f)); }

private:
    float speed = 100;
    int ticks = 0;
};

GRAFT_PLUGIN(plugin) { plugin.add<Drifter>("drifter"); }
