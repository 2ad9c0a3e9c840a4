#pragma once

#include "prop_art.hpp"

#include <cstdint>

namespace orchard {

class CanopyProp final : public graft::Gameobject {
public:
    enum class Kind : std::uint8_t { spray, blossom, nest, birdhouse, creeper, limb, bower };

    static void describe(graft::Type<CanopyProp>& type) {
        type.help("Something to look at. A creeper hangs from the cell above, and a limb holds it "
                  "up from the next solid cell below.");
        type.layer(graft::layers::tiles - 10);
        type.drawMargin(longestLimb * limbPiece.y);
        type.property("kind", &CanopyProp::kind,
                      {{"spray", Kind::spray},
                       {"blossom", Kind::blossom},
                       {"nest", Kind::nest},
                       {"birdhouse", Kind::birdhouse},
                       {"creeper", Kind::creeper},
                       {"limb", Kind::limb},
                       {"bower", Kind::bower}},
                      "What it is");
    }

    void onLoad() override {
        switch (kind) {
        case Kind::spray:
            return use(painted<paintSpray<false>>(), "spray");
        case Kind::blossom:
            return use(painted<paintSpray<true>>(), "flowering spray");
        case Kind::nest:
            return use(nestArt);
        case Kind::birdhouse:
            return use(birdhouseArt);
        case Kind::creeper:
            return use(creeperArt);
        case Kind::limb:
            return use(painted<paintLimb>(), "limb");
        case Kind::bower:
            return use(painted<paintBower>(), "bower");
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Rect view = game().view();
        if (position.right() + limbPiece.x < view.x || position.x - limbPiece.x > view.right()) {
            return;
        }
        if (kind == Kind::creeper) {
            drawCreeper(canvas);
        } else if (kind == Kind::limb) {
            drawLimb(canvas.onLayer(graft::layers::tiles - 25));
        } else if (kind == Kind::bower) {
            canvas.onLayer(graft::layers::tiles - 28)
                .draw(texture, picture, position.center() - picture.size() / 2,
                      {.flipX = roll(2) == 0});
        } else {
            graft::Rect area = picture;
            area.setFeet(position.feet() + graft::Vec2{0, 2});
            canvas.draw(texture, picture, area, {.flipX = roll(2) == 0});
        }
    }

private:
    static constexpr graft::Vec2 limbPiece{64, 64};
    static constexpr float longestLimb = 12; ///< pieces

    void use(const Sheet& art) {
        texture = art.texture();
        picture = art.frame(0);
    }

    void use(const Painting& art, const char* name) {
        texture = art.texture(name);
        picture = {{}, pointAt(art.width, art.height)};
    }

    [[nodiscard]] int roll(int count) const {
        return pick(rounded(position.x), rounded(position.y), count);
    }

    void drawCreeper(const graft::Canvas& canvas) const {
        const int lengths = 2 + roll(3);
        const float sway = graft::sin(1.7F * game().time() + position.x);
        for (int length = 0; length < lengths; ++length) {
            const auto down = static_cast<float>(length);
            canvas.draw(texture, creeperArt.frame(length == lengths - 1 ? 1 : 0),
                        position.corner() + graft::Vec2{4 + sway * down, down * picture.h});
        }
    }

    void drawLimb(const graft::Canvas& canvas) const {
        const graft::Vec2 top = position.center() - graft::Vec2{0, position.h};
        const graft::Vec2 foot =
            game()
                .raycast(position.center(), top + graft::Vec2{0, longestLimb * limbPiece.y})
                .point;
        for (int piece = 0; top.y + static_cast<float>(piece) * limbPiece.y < foot.y; ++piece) {
            const float y = top.y + static_cast<float>(piece) * limbPiece.y;
            const float height = graft::clamp(graft::floor(foot.y + 2 - y), 1, limbPiece.y);
            canvas.draw(texture, {0, piece == 0 ? 0 : limbPiece.y, limbPiece.x, height},
                        graft::Vec2{top.x - limbPiece.x / 2, y},
                        {.tint = graft::rgb(0xd0d8ff), .flipX = roll(2) == 0});
        }
    }

    Kind kind = Kind::spray;
    graft::Texture texture;
    graft::Rect picture;
};

} // namespace orchard
