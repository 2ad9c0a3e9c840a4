#pragma once

#include "prop_art.hpp"

#include <graft/graft.hpp>

#include <cstdint>

namespace orchard {

class Prop final : public graft::Gameobject {
public:
    enum class Kind : std::uint8_t { tree, bush, fence };

    static void describe(graft::Type<Prop>& type) {
        type.help("Something to look at, behind the ground.");
        type.layer(graft::layers::tiles - 10);
        type.property("kind", &Prop::kind,
                      {{"tree", Kind::tree}, {"bush", Kind::bush}, {"fence", Kind::fence}},
                      "What it is");
    }

    void onLoad() override { texture = art().texture(); }

    void render(graft::Canvas& canvas) const override {
        graft::Rect area = art().frame(0);
        area.setFeet(position.feet() + graft::Vec2{0, 1});
        const bool isMirrored = graft::scramble(static_cast<int>(position.x), 0) % 2 == 0;
        canvas.draw(texture, art().frame(0), area, {.flipX = isMirrored});
    }

private:
    [[nodiscard]] const Sheet& art() const {
        switch (kind) {
        case Kind::bush:
            return bushArt;
        case Kind::fence:
            return fenceArt;
        case Kind::tree:
            break;
        }
        return treeArt;
    }

    Kind kind = Kind::tree;
    graft::Texture texture;
};

} // namespace orchard
