#include "world/draw/lighting.hpp"

#include "base/wire.hpp"
#include "world/draw/drawing.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

constexpr graft_color alphaBits = 0xff;
constexpr std::uint32_t ticksBetweenFlashes = GRAFT_TICKS_PER_SECOND / 3;

std::uint32_t rampTicksIn(float seconds) {
    constexpr float longest = 60;
    return static_cast<std::uint32_t>(
        floor(clamp(seconds, 0, longest) * GRAFT_TICKS_PER_SECOND + 0.5F));
}

void countLight(World& world) {
    std::vector<LightCount>& counts = world.lightCounts;
    if (world.frame->lightCount++ == 0) {
        counts.clear();
    }
    const TypeInfo* type = world.runtime.running().type;
    const auto found = std::ranges::find(counts, type, &LightCount::type);
    ++(found != counts.end() ? *found : counts.emplace_back(LightCount{type, 0})).count;
    if (world.frame->lightCount > GRAFT_MOST_LIGHTS) {
        // The type that reaches the limit may have drawn only one.
        const TypeInfo* most = std::ranges::max(counts, {}, &LightCount::count).type;
        const std::string cause =
            fmt::format("it drew past the limit of {} lights in view", int{GRAFT_MOST_LIGHTS});
        if (most == type) {
            world.runtime.blame(cause);
        } else {
            world.runtime.blameAnother({.plugin = most->plugin, .type = most}, cause);
        }
    }
}

// Otherwise the author would only see that the light pops in and out near the view's edges.
void warnIfPastDrawMargin(World& world, const Rect& lit) {
    const TypeInfo& type = *world.runtime.running().type;
    const Slot* slot = world.registry.find(world.runtime.running().object);
    const float margin = type.table.draw_margin;
    float reach = lit.w / 2 - static_cast<float>(world.level.cellWidth) / 2; // for a tile
    if (slot != nullptr) {
        const Rect body = slot->body().position;
        reach = std::max({body.x - lit.x, lit.right() - body.right(), body.y - lit.y,
                          lit.bottom() - body.bottom()});
    }
    if (reach > margin && !type.isSingleton()) {
        world.runtime.warn(fmt::format("{} draws a light that reaches past its draw margin of {} "
                                       "px, and so goes out near the view's edges: raise "
                                       "type.drawMargin() in describe",
                                       type.name, margin));
    }
}

void drawRamp(Frame& frame, const ColorRamp& ramp, std::uint32_t flags) {
    if (const graft_color color = ramp.now(); (color & alphaBits) != 0) {
        frame.draws.push_back({.flags = GRAFT_DRAW_SCREEN | flags,
                               .layer = GRAFT_FADE_LAYER,
                               .color = color,
                               .target = {0, 0, static_cast<float>(frame.viewWidth),
                                          static_cast<float>(frame.viewHeight)}});
    }
}

} // namespace

graft_color ColorRamp::now() const {
    if (age >= ticks) {
        return to;
    }
    graft_color mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const std::uint32_t sum =
            (from >> shift & 0xffU) * (ticks - age) + (to >> shift & 0xffU) * age;
        mixed |= (sum / ticks & 0xffU) << shift;
    }
    return mixed;
}

void ScreenEffects::startFlash(graft_color color, float seconds) {
    if ((color & alphaBits) != 0 && (flash == ColorRamp{} || flash.age >= ticksBetweenFlashes)) {
        flash = {color, color & ~alphaBits, std::max(rampTicksIn(seconds), 1U), 0};
    }
}

void ScreenEffects::startFade(graft_color color, float seconds, graft_handle caller) {
    // A clear end takes the other end's hue, so that only the opacity changes on the way.
    const graft_color shown = fade.now();
    const graft_color from = (shown & alphaBits) != 0 ? shown : color & ~alphaBits;
    const graft_color to = (color & alphaBits) != 0 ? color : from & ~alphaBits;
    // Asking again, as in each tick, must not make it start over.
    if (to != fade.to || fade == ColorRamp{} || rampTicksIn(seconds) < fade.ticks - fade.age) {
        fade = {from, to, rampTicksIn(seconds), 0};
    }
    fader = (to & alphaBits) != 0 ? caller : 0;
}

void ageScreenEffects(World& world) {
    constexpr float secondsToLift = 0.25F;
    ScreenEffects& effects = world.screenEffects;
    ColorRamp& flash = effects.flash;
    if (flash != ColorRamp{} && ++flash.age >= std::max(flash.ticks, ticksBetweenFlashes)) {
        flash = {};
    }
    // A plugin that is quarantined or switched off must not leave the view black.
    if (effects.fader != 0 && world.registry.find(effects.fader) == nullptr) {
        effects.startFade(0, secondsToLift, 0);
    }
    ColorRamp& fade = effects.fade;
    fade.age = std::min(fade.age + 1, fade.ticks);
    if (fade.age == fade.ticks && (fade.to & alphaBits) == 0) {
        fade = {};
    }
}

std::string captureScreenEffects(const World& world) {
    return world.screenEffects == ScreenEffects{} ? "" : wire::encode(world.screenEffects);
}

void restoreScreenEffects(World& world, std::string_view bytes) {
    world.screenEffects = wire::decode<ScreenEffects>(bytes);
}

void addDarkness(World& world, graft_color ambient) {
    addDraw(world, {sizeof(graft_draw), GRAFT_DRAW_SCREEN | drawsDarkness, GRAFT_DARKNESS_LAYER,
                    ambient, 0, Rect{}, Rect{}, nullptr, 0, 0});
}

void addLight(World& world, const graft_light& light) {
    constexpr float slack = 64; // for a shake, and for frames between two ticks
    const Rect lit = Rect{light.center, {}}.grown(light.radius);
    const bool isOnScreen = (light.flags & GRAFT_DRAW_SCREEN) != 0;
    const Rect view = isOnScreen ? Rect{{}, world.viewSize()} : world.view();
    if (light.radius <= 0 || !lit.overlaps(view.grown(slack))) {
        return;
    }
    if (!isOnScreen) {
        warnIfPastDrawMargin(world, lit);
    }
    countLight(world);
    addDraw(world,
            {sizeof(graft_draw), light.flags | drawsLight, GRAFT_DARKNESS_LAYER, light.color, 0,
             Rect{0, 0, light.radius, light.softness}, Rect{light.center, {}}, nullptr, 0, 0});
}

void finishLighting(const World& world, Frame& frame) {
    // Panels are texts, so a frame with none is spared the search.
    const auto isDarkness = [](const DrawCommand& draw) {
        return (draw.flags & drawsDarkness) != 0;
    };
    if (!frame.texts.empty() && std::ranges::any_of(frame.draws, isDarkness)) {
        for (DrawCommand& draw : frame.draws) {
            if (draw.text != 0 && draw.backing != 0) {
                draw.layer = std::max(draw.layer, GRAFT_DARKNESS_LAYER + 1);
            }
        }
    }
    drawRamp(frame, world.screenEffects.fade, 0);
    drawRamp(frame, world.screenEffects.flash, drawsFlash);
}

} // namespace graft::host
