// What is hardest on a spatial index: many objects on one spot, and one that covers the level.
#pragma once

#include "workload.hpp"

namespace bench {

class Feeler : public graft::Gameobject {
public:
    template <class T> static void describe(graft::Type<T>& type) {
        type.state("meetings", &Feeler::meetings);
    }

    void onOverlap(graft::Handle /*other*/) override { ++meetings; }

    int meetings = 0;
};

class Blanket final : public Feeler {
public:
    void onSpawn() override { position = game().bounds(); }
};

class Pile final : public Workload {
public:
    void onSpawn() override {
        for (int i = 0; i < count; ++i) {
            last = game().spawn("bench.feeler", {});
        }
    }

private:
    [[nodiscard]] long long check() const override { return last.field<int>("meetings"); }

    graft::Handle last;
};

} // namespace bench
