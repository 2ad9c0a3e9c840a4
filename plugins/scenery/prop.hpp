#pragma once

#include "prop_art.hpp"

#include <graft/graft.hpp>

#include <cstdint>

namespace orchard {

class Prop final : public graft::Gameobject {
public:
    enum class Kind : std::uint8_t {
        tree,
        blossom,
        maple,
        bush,
        fence,
        sunflowers,
        hive,
        basket,
        scarecrow,
        toadstools
    };

    static void describe(graft::Type<Prop>& type) {
        type.help("Something to look at, behind the ground.");
        type.layer(graft::layers::tiles - 10);
        type.property("kind", &Prop::kind,
                      {{"tree", Kind::tree},
                       {"blossom", Kind::blossom},
                       {"maple", Kind::maple},
                       {"bush", Kind::bush},
                       {"fence", Kind::fence},
                       {"sunflowers", Kind::sunflowers},
                       {"hive", Kind::hive},
                       {"basket", Kind::basket},
                       {"scarecrow", Kind::scarecrow},
                       {"toadstools", Kind::toadstools}},
                      "What it is");
    }

    void onLoad() override {
        if (kind == Kind::blossom) {
            texture = graft::Texture::fromRows("blossom", treeArt.rows, blossomPalette);
        } else if (kind == Kind::maple) {
            texture = graft::Texture::fromRows("maple", treeArt.rows, maplePalette);
        } else {
            texture = art().texture();
        }
    }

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
        case Kind::sunflowers:
            return sunflowersArt;
        case Kind::hive:
            return hiveArt;
        case Kind::basket:
            return basketArt;
        case Kind::scarecrow:
            return scarecrowArt;
        case Kind::toadstools:
            return toadstoolsArt;
        case Kind::tree:
        case Kind::blossom:
        case Kind::maple:
            break;
        }
        return treeArt;
    }

    Kind kind = Kind::tree;
    graft::Texture texture;
};

} // namespace orchard
