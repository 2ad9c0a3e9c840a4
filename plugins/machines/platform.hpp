// A platform that follows a path.
#pragma once

#include "block.hpp"
#include "platform_art.hpp"

namespace orchard {

class Platform final : public Block {
public:
    static void describe(graft::Type<Platform>& type) {
        type.help("Follows a path, carrying what stands on it and pushing what is in its way.");
        describeBlock(type);
        type.property("path", &Platform::path,
                      "Its stops, in px from where it starts: [[48, 0], [48, -32]]");
        type.property("speed", &Platform::speed, "px/s");
        type.property("pause", &Platform::pause, "Seconds that it waits at each stop");
        type.property(
            "loop", &Platform::loop,
            "From the last stop it goes straight to the start, and not back along the path");
        type.property("columns", &Platform::columns,
                      "Its width in cells, from its own to the right");
        type.state("leg", &Platform::leg);
    }

    void onSpawn() override {
        position.w = graft::clamp(static_cast<float>(columns), 1, widest) * game().cellSize().x;
        position.h = platformArt.frameSize.y;
        Block::onSpawn();
    }

    void update(float dt) override {
        if (path.empty() || (state == "paused" && !wait(pause))) {
            return;
        }
        become("moving");
        const graft::Vec2 stop = home + nextStop();
        const graft::Vec2 way = stop - position.corner();
        const float step = graft::abs(speed) * dt;
        if (way.length() > step) {
            position += way * (step / way.length());
        } else {
            position = {stop, position.size()};
            leg = (leg + 1) % legs();
            become("paused");
            if (pause > 0 && bearsPlayer()) {
                playSound("thud", {.volume = 0.25F, .pitch = 1.6F});
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        const int parts = static_cast<int>(position.w / platformArt.frameSize.x);
        for (int part = 0; part < parts; ++part) {
            const int look = (part == 0 ? 0 : 1) + (part == parts - 1 ? 1 : 0);
            canvas.draw(texture, platformArt.frame(look),
                        position.corner() +
                            graft::Vec2{static_cast<float>(part) * platformArt.frameSize.x, 0});
        }
    }

private:
    static constexpr float widest = 64; ///< cells

    void restart() override { leg = 0; }

    [[nodiscard]] std::uint32_t legs() const { return loop ? path.size() + 1 : 2 * path.size(); }

    [[nodiscard]] graft::Vec2 nextStop() const {
        // The path may have been shortened under it by an edit of the level.
        if (leg + 1 >= legs()) {
            return {};
        }
        return path[leg < path.size() ? leg : legs() - 2 - leg];
    }

    graft::List<graft::Vec2, 16> path{{48, 0}};
    float speed = 40;
    float pause = 0.5F;
    bool loop = false;
    int columns = 2;
    std::uint32_t leg = 0; ///< of the round trip
    graft::Texture texture = platformArt.texture();
};

} // namespace orchard
