// What the zones share: they modify the stats of the bodies in them. Zones that overlap stack.
#pragma once

#include "common/loose.hpp"
#include "common/palette.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Zone : public graft::Gameobject {
public:
    void onSpawn() override {
        position = {position.corner(), {size.x < 1 ? 1 : size.x, size.y < 1 ? 1 : size.y}};
    }

    void onEnter(graft::Handle other) override {
        if (isLoose(other)) {
            affect(other);
        }
    }

    void onLeave(graft::Handle other) override {
        if (isLoose(other)) {
            release(other);
        }
    }

protected:
    template <class T> static void describeZone(graft::Type<T>& type) {
        type.property("size", &Zone::size, "In px, right and down from its cell's top left corner");
    }

    virtual void affect(graft::Handle body) const = 0;
    virtual void release(graft::Handle body) const = 0;

    /// Specks that drift through it and wrap round. They depend on the time alone.
    void drawSpecks(const graft::Canvas& canvas, graft::Vec2 drift, graft::Vec2 speck,
                    graft::Color color) const {
        const auto count = static_cast<int>(graft::clamp(position.w * position.h / 300, 1, 256));
        const graft::Vec2 room = position.size() - speck;
        if (room.x <= 0 || room.y <= 0) {
            return;
        }
        for (int index = 0; index < count; ++index) {
            const std::uint64_t roll = graft::scramble(index, count);
            const auto part = [&](unsigned byte) {
                return static_cast<float>(roll >> 8 * byte & 255U) / 256;
            };
            const graft::Vec2 moved = drift * (game().time() * (0.75F + part(2) / 2));
            const graft::Vec2 offset{fraction(part(0) + moved.x / room.x) * room.x,
                                     fraction(part(1) + moved.y / room.y) * room.y};
            canvas.fill({position.corner() + offset, speck}, color);
        }
    }

private:
    static float fraction(float value) { return value - graft::floor(value); }

    graft::Vec2 size{64, 64};
};

} // namespace orchard
