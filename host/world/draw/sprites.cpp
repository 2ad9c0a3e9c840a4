#include "world/draw/sprites.hpp"

#include "world/draw/drawing.hpp"
#include "world/draw/skin.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

Rect commonPart(const Rect& a, const Rect& b) {
    const Vec2 corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {corner.x, corner.y, std::max(std::min(a.right(), b.right()) - corner.x, 0.F),
            std::max(std::min(a.bottom(), b.bottom()) - corner.y, 0.F)};
}

/// Takes a command whose source is a part of the frame's canvas, and makes it one for what the
/// image holds of that part. False if that is nothing.
template <class Command> bool cutToFrame(Command& draw, const SheetFrame& frame) {
    const Rect wanted = draw.source;
    const Rect whole = draw.target;
    const Rect held{frame.offset, Rect{frame.source}.size()};
    if (wanted == held) {
        draw.source = frame.source;
        return true;
    }
    const Rect kept = commonPart(wanted, held);
    if (kept.w == 0 || kept.h == 0) {
        return false;
    }
    draw.source = kept + (Rect{frame.source}.corner() - held.corner());
    if (kept == wanted) {
        return true;
    }
    const Vec2 scale{whole.w / wanted.w, whole.h / wanted.h};
    const bool flipsX = (draw.flags & GRAFT_DRAW_FLIP_X) != 0;
    const bool flipsY = (draw.flags & GRAFT_DRAW_FLIP_Y) != 0;
    Rect target{whole.x + (flipsX ? wanted.right() - kept.right() : kept.x - wanted.x) * scale.x,
                whole.y + (flipsY ? wanted.bottom() - kept.bottom() : kept.y - wanted.y) * scale.y,
                kept.w * scale.x, kept.h * scale.y};
    if (draw.angle != 0) { // about the centre of the whole
        const Vec2 arm = target.center() - whole.center();
        const Vec2 way{graft::cos(draw.angle), graft::sin(draw.angle)};
        target.setCenter(whole.center() +
                         Vec2{arm.x * way.x - arm.y * way.y, arm.x * way.y + arm.y * way.x});
    }
    draw.target = target;
    return true;
}

/// Where the frame's whole canvas goes.
Rect canvasAt(const SheetFrame& frame, Vec2 feet, Vec2 scale, bool isMirrored) {
    Rect target{0, 0, frame.canvas.x * scale.x, frame.canvas.y * scale.y};
    const float aside = (frame.canvas.x / 2 - frame.feet.x) * scale.x;
    target.setFeet(feet +
                   Vec2{isMirrored ? -aside : aside, (frame.canvas.y - frame.feet.y) * scale.y});
    return target;
}

struct OwnAnimation {
    const Animation* animation = nullptr;
    bool hasSide = true; ///< it is for one facing only
};

OwnAnimation ownAnimation(World& world, const TypeInfo& type, const graft_pose& pose) {
    std::string& faced = world.animationName;
    for (const std::string_view state : {textOf(pose.state), anyState}) {
        faced.assign(state).append(pose.facing < 0 ? "Left" : "Right");
        if (const auto found = type.animations.find(faced); found != type.animations.end()) {
            return {&found->second, true};
        }
        if (const auto found = type.animations.find(state); found != type.animations.end()) {
            return {&found->second, false};
        }
    }
    return {};
}

struct ShownFrame {
    const SheetFrame* frame;
    graft_image image;
    bool isMirrored;
};

// Many types pick their frames by setting the time. A tag that keeps their timing is left to them.
ShownFrame skinFrame(const World& world, const Skin& skin, const graft_pose& pose,
                     const OwnAnimation& own, float ownTime, const graft_body* body) {
    const auto [tag, isMirrored, isForState] =
        skin.choose(textOf(pose.state), pose.facing < 0, own.hasSide);
    auto seconds = static_cast<double>(ownTime);
    if (isForState && own.animation != nullptr && tag->hasTimingOf(*own.animation)) {
        const std::uint32_t step = own.animation->indexAt(seconds) - own.animation->run.from;
        return {&tag->sheetFrames()[step], skin.image, isMirrored};
    }
    if (body != nullptr) {
        const SheetClock clock = sheetClockOf(world, *body);
        seconds = (skin.isUntagged ? clock.age : clock.timeInState) / GRAFT_TICKS_PER_SECOND;
    }
    return {&tag->frameAt(seconds), skin.image, isMirrored};
}

double levelSeconds(const World& world) {
    return static_cast<double>(world.levelState.tick) / GRAFT_TICKS_PER_SECOND;
}

const Animation* replacementOf(const World& world, const Skin& skin, const DrawCommand& draw) {
    if (skin.textures.empty() || draw.image == 0 || draw.image == skin.image ||
        !world.runtime.images.knows(draw.image)) {
        return nullptr;
    }
    const auto found = skin.textures.find(world.runtime.images.nameOf(draw.image));
    return found != skin.textures.end() ? &found->second : nullptr;
}

void replaceTextures(World& world, const Skin& skin, std::size_t first) {
    std::vector<DrawCommand>& draws = world.frame->draws;
    std::size_t end = first;
    for (std::size_t i = first; i < draws.size(); ++i) {
        DrawCommand draw = draws[i];
        if (const Animation* texture = replacementOf(world, skin, draw)) {
            const SheetFrame& frame = texture->frameAt(levelSeconds(world));
            if (draw.source.w == 0 || draw.source.h == 0) {
                draw.source = Rect{{}, frame.canvas};
            }
            draw.image = skin.image;
            if (!cutToFrame(draw, frame)) {
                continue;
            }
        }
        draws[end++] = draw;
    }
    draws.resize(end);
}

// Text, light, and what is drawn on the screen are never a part of a type's picture.
bool isPlainDraw(const DrawCommand& draw) {
    return draw.text == 0 && (draw.flags & GRAFT_DRAW_SCREEN) == 0 && draw.blend == Blend::normal;
}

/// Takes out the picture that an object drew for itself, and gives its tint. Effects stay, which
/// are what it drew on other layers or in plain colours.
std::optional<graft_color> removePicture(World& world, const TypeInfo& type, const Rect& place,
                                         std::size_t first) {
    std::vector<DrawCommand>& draws = world.frame->draws;
    const std::span own = std::span{draws}.subspan(first);
    const auto isOnLayer = [&](const DrawCommand& draw) {
        return isPlainDraw(draw) && draw.layer == type.table.layer;
    };
    const auto isTextured = [&](const DrawCommand& draw) {
        return isOnLayer(draw) && draw.image != 0;
    };
    const auto isReplaced = [&](const DrawCommand& draw) {
        return isTextured(draw) && draw.image != type.skin->image &&
               replacementOf(world, *type.skin, draw) == nullptr;
    };
    const auto isBodyFill = [&](const DrawCommand& draw) {
        const Rect covered = commonPart(draw.target, place);
        return isOnLayer(draw) && 4 * covered.w * covered.h >= place.w * place.h;
    };
    const auto erase = [&](const auto& matches) {
        draws.erase(std::remove_if(draws.end() - std::ssize(own), draws.end(), matches),
                    draws.end());
    };
    if (const auto found = std::ranges::find_if(own, isReplaced); found != own.end()) {
        const graft_color tint = found->color;
        erase(isReplaced);
        return tint;
    }
    if (type.animations.empty() && std::ranges::none_of(own, isTextured) &&
        std::ranges::any_of(own, isBodyFill)) {
        erase(isOnLayer);
        return Color{}.rgba;
    }
    return std::nullopt;
}

void addSkinFrame(World& world, DrawCommand draw, const SheetFrame& frame) {
    draw.source = Rect{{}, frame.canvas};
    if (cutToFrame(draw, frame)) {
        world.frame->draws.push_back(draw);
    }
}

void replacePicture(World& world, const TypeInfo& type, const graft_body& body, std::size_t first) {
    const Skin& skin = *type.skin;
    const bool isDrawn = std::ranges::count(std::span{world.frame->draws}.subspan(first),
                                            skin.image, &DrawCommand::image) > 0;
    const std::optional<graft_color> tint = type.table.render != nullptr
                                                ? removePicture(world, type, body.position, first)
                                                : Color{}.rgba;
    if (isDrawn || !tint) {
        return;
    }
    const graft_pose pose{0, body.facing, {}, body.state, Rect{body.position}.feet()};
    const ShownFrame shown = skinFrame(world, skin, pose, {}, 0, &body);
    std::vector<DrawCommand>& draws = world.frame->draws;
    const auto end = std::ssize(draws);
    addSkinFrame(world,
                 {.owner = body.handle,
                  .flags = shown.isMirrored ? std::uint32_t{GRAFT_DRAW_FLIP_X} : 0U,
                  .layer = type.table.layer,
                  .color = *tint,
                  .image = skin.image,
                  .target = canvasAt(*shown.frame, pose.feet, {1, 1}, shown.isMirrored)},
                 *shown.frame);
    // Beneath its effects, as a sprite is.
    std::rotate(draws.begin() + static_cast<std::ptrdiff_t>(first), draws.begin() + end,
                draws.end());
}

} // namespace

bool addPose(World& world, const TypeInfo& type, const graft_pose& pose, const graft_sprite& sprite,
             const graft_body* body) {
    const OwnAnimation own = ownAnimation(world, type, pose);
    const bool isSkinned = type.skin && type.skin->hasPoses();
    if (!isSkinned && own.animation == nullptr) {
        world.runtime.warn(fmt::format("{0} has no animation '{1}{2}' or '{1}'", type.name,
                                       textOf(pose.state), pose.facing < 0 ? "Left" : "Right"));
        return false;
    }
    const auto [frame, image, isMirrored] =
        isSkinned ? skinFrame(world, *type.skin, pose, own, sprite.time, body)
                  : ShownFrame{&own.animation->frameAt(static_cast<double>(sprite.time)),
                               own.animation->image, own.animation->mirrored};
    graft_draw draw{sizeof(graft_draw),
                    sprite.flags | (isMirrored ? std::uint32_t{GRAFT_DRAW_FLIP_X} : 0U),
                    sprite.layer,
                    sprite.tint,
                    image,
                    Rect{{}, frame->canvas},
                    canvasAt(*frame, pose.feet, sprite.scale, isMirrored),
                    nullptr,
                    sprite.angle,
                    0};
    if (!isInRange(draw.angle) || cutToFrame(draw, *frame)) {
        addDraw(world, draw);
    }
    return true;
}

void applySkin(World& world, const TypeInfo& type, const graft_body& body, std::size_t first) {
    if (world.discardsDraws) {
        return;
    }
    if (type.skin->hasPoses() && !type.isSingleton()) {
        replacePicture(world, type, body, first);
    }
    replaceTextures(world, *type.skin, first);
}

void applySkin(World& world, const TypeInfo& type, const graft_cell& cell, std::size_t first) {
    if (world.discardsDraws) {
        return;
    }
    const Skin& skin = *type.skin;
    if (skin.hasPoses()) {
        std::vector<DrawCommand>& draws = world.frame->draws;
        const auto isReplaced = [&](const DrawCommand& draw) {
            return isPlainDraw(draw) && replacementOf(world, skin, draw) == nullptr;
        };
        draws.erase(std::remove_if(draws.begin() + static_cast<std::ptrdiff_t>(first), draws.end(),
                                   isReplaced),
                    draws.end());
        addSkinFrame(world, {.layer = type.table.layer, .image = skin.image, .target = cell.area},
                     skin.choose("idle", false, false).animation->frameAt(levelSeconds(world)));
    }
    replaceTextures(world, skin, first);
}

} // namespace graft::host
