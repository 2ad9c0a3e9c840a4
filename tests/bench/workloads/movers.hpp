// The workloads `bounce`, `sprites` and `churn`. Velocities are in px per tick, which is exact.
#pragma once

#include "workload.hpp"

namespace bench {

class Still : public graft::Gameobject {
public:
    Still() { position = {0, 0, 8, 8}; }
};

class Mover final : public Still {
public:
    static void describe(graft::Type<Mover>& /*type*/) {
        texture = graft::Texture::fromPng("mover.png");
    }

    void update(float /*dt*/) override {
        bounce(position.x, velocity.x, 1272);
        bounce(position.y, velocity.y, 712);
    }

    void render(graft::Canvas& canvas) const override { canvas.draw(texture, {}, position); }

private:
    static void bounce(float& place, float& speed, float limit) {
        place += speed;
        if (place < 0) {
            place = -place;
            speed = -speed;
        } else if (place > limit) {
            place = 2 * limit - place;
            speed = -speed;
        }
    }

    static inline graft::Texture texture;
};

class MoverWorkload : public Workload {
protected:
    template <class T> graft::Handle spawnOne(graft::Name typeName) {
        const float x = pixelsBelow(1273);
        const float y = pixelsBelow(713);
        const graft::Handle made = game().spawn(typeName, {x + 4, y + 4});
        graft::Vec2& speed = made.as<T>()->velocity;
        speed.x = (pixelsBelow(129) - 64) / 16;
        speed.y = (pixelsBelow(129) - 64) / 16;
        return made;
    }

    [[nodiscard]] long long check() const override {
        long long sum = 0;
        for (const graft::Handle object : game().objects()) {
            const graft::Rect place = object.position();
            sum += object == handle ? 0 : static_cast<long long>(16 * place.x + 32 * place.y);
        }
        return sum;
    }
};

class Bounce final : public MoverWorkload {
public:
    void onSpawn() override {
        for (int i = 0; i < count; ++i) {
            spawnOne<Mover>("bench.mover");
        }
    }
};

class Churn final : public MoverWorkload {
public:
    static void describe(graft::Type<Churn>& type) {
        Workload::describe(type);
        type.state("evens", &Churn::evens);
        type.state("odds", &Churn::odds);
    }

    void onSpawn() override {
        for (int i = 0; i < count; ++i) {
            listOf(i).add(spawnOne<Still>(still));
        }
    }

private:
    static constexpr graft::Name still = "bench.still";
    using Half = graft::List<graft::Handle, 65536>; // the longest that a list can be

    Half& listOf(int index) { return index % 2 == 0 ? evens : odds; }

    void step() override {
        for (int i = 0; i < 1000; ++i) {
            const int index = below(count);
            graft::Handle& kept = listOf(index)[static_cast<std::uint32_t>(index / 2)];
            kept.remove();
            kept = spawnOne<Still>(still);
        }
    }

    Half evens;
    Half odds;
};

} // namespace bench
