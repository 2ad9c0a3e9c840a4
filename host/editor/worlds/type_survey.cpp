#include "editor/worlds/type_survey.hpp"

#include "editor/document/things.hpp"
#include "tools/proof.hpp"
#include "tools/type_icons.hpp"

namespace graft::host::editor {
namespace {

Prefab prefabOf(const Thing& thing) {
    Prefab prefab{thing.type, thing.properties, thing.type, thing.type};
    std::ranges::sort(prefab.properties, {}, &NamedValue::name);
    return prefab;
}

/// The hero stands on a floor that reaches from the left edge to `floorEnd`.
Level levelWithFloor(GridCell size, GridCell heroCell, std::int32_t floorEnd, const Thing& hero,
                     const Thing& ground) {
    Level level;
    level.key = "survey";
    level.isDraft = true;
    level.columns = static_cast<std::uint32_t>(size.column);
    level.rows = static_cast<std::uint32_t>(size.row);
    level.prefabs = {prefabOf(ground), prefabOf(hero)};
    level.cells.resize(std::size_t{level.columns} * level.rows);
    std::fill_n(&level.cells[(heroCell.row + 1) * size.column], floorEnd, 1);
    level.cells[heroCell.row * size.column + heroCell.column] = 2;
    return level;
}

class TypeProbe {
public:
    TypeProbe(const WorldSetup& setup, const std::stop_token& stop, const TypeIndex& types)
        : plugins(setup.plugins), link(setup.link(stop)) {
        for (const LegendEntry& basic : types.basics) {
            if (types.isHero(basic.thing.type)) {
                room = levelWithFloor({9, 8}, heroCell, 9, basic.thing, types.basics.front().thing);
            }
        }
    }

    void learn(TypeFacts& type) {
        if (room.cells.empty() || type.summary.isEssential) {
            return;
        }
        try {
            if (!world) {
                world.emplace(plugins, link);
                alone = playThrough(*world, asFile(room), touch());
            }
            Level level = room;
            level.prefabs.push_back(prefabOf({type.summary.name}));
            level.stacked.push_back({heroCell.row * level.columns + heroCell.column, 2});
            observe(asFile(std::move(level)), type);
        } catch (const Fault&) {
            world.reset(); // the preview says so, once the type is placed
        }
    }

private:
    static constexpr GridCell heroCell{4, 6};

    // Long enough for a goal that makes a show of it.
    static std::vector<Input> touch() {
        std::vector<Input> inputs(4 * GRAFT_TICKS_PER_SECOND);
        inputs[2] = {{"up", 0, true}};
        return inputs;
    }

    void observe(const LevelPtr& level, TypeFacts& type) {
        const Inspection seen =
            world->play({level, {}, {requests::Inspect{}}}).take<requests::Inspect>();
        type.isSolid = std::ranges::any_of(seen.colliders, [&](const Collider& collider) {
            return collider.type == type.summary.name && collider.solidSides != 0;
        });
        const Playthrough run = playThrough(*world, level, touch());
        type.finishes = run.isFinished;
        for (const NamedValue& flag : run.end.flags) {
            if (run.flag(flag.name) != alone.flag(flag.name)) {
                type.flagsSet.insert(flag.name);
                type.isGem = type.isGem || flag.name.starts_with(GRAFT_GEMS_FLAG);
            }
        }
    }

    PluginSet plugins;
    LinkOptions link;
    Level room;
    std::optional<Connection> world;
    Playthrough alone;
};

// Cut to its ink, and shrunk by a whole factor until it fits.
Rect addIcon(Picture& atlas, std::size_t place, const Picture& icon) {
    constexpr std::uint32_t side = Palette::iconSide;
    std::uint32_t left = icon.width;
    std::uint32_t top = icon.height;
    std::uint32_t right = 0;
    std::uint32_t bottom = 0;
    for (std::uint32_t y = 0; y < icon.height; ++y) {
        for (std::uint32_t x = 0; x < icon.width; ++x) {
            if ((icon.at(x, y) & 0xffU) != 0) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = std::max(bottom, y + 1);
            }
        }
    }
    if (right == 0) {
        return {};
    }
    const std::uint32_t factor = (std::max(right - left, bottom - top) + side - 1) / side;
    const std::uint32_t width = (right - left + factor - 1) / factor;
    const std::uint32_t height = (bottom - top + factor - 1) / factor;
    const std::size_t x0 = place % (atlas.width / side) * side;
    const std::size_t y0 = place / (atlas.width / side) * side;
    for (std::uint32_t y = 0; y < height; ++y) {
        for (std::uint32_t x = 0; x < width; ++x) {
            atlas.at(x0 + x, y0 + y) = icon.at(left + x * factor, top + y * factor);
        }
    }
    return {static_cast<float>(x0), static_cast<float>(y0), static_cast<float>(width),
            static_cast<float>(height)};
}

Palette paletteOf(const TypeIndex& types, IconRenderer& renderer, const std::stop_token& stop) {
    constexpr std::uint32_t across = 64; // which makes a texture that every driver takes
    Palette palette;
    std::vector<Picture> icons;
    for (const auto& [name, type] : types.types) {
        throwIfStopped(stop);
        if (type.summary.kind == GRAFT_KIND_SINGLETON && type.summary.properties.empty()) {
            continue;
        }
        for (TypeIcon& icon : renderer.iconsOf(type.summary)) {
            palette.items.push_back({{name}, {}, icon.isStandIn});
            if (icon.choice) {
                palette.items.back().thing.properties = {*icon.choice};
            }
            icons.push_back(std::move(icon.picture));
        }
    }
    icons.resize(std::min<std::size_t>(icons.size(), across * across));
    const auto rows = std::min(static_cast<std::uint32_t>(icons.size()) / across + 1, across);
    Picture atlas = Picture::filled(across * Palette::iconSide, rows * Palette::iconSide, 0);
    for (std::size_t i = 0; i < icons.size(); ++i) {
        palette.items[i].icon = addIcon(atlas, i, icons[i]);
    }
    palette.picture = std::make_shared<const Picture>(std::move(atlas));
    return palette;
}

// A plugin that fails as it loads is left out.
IconRenderer& loadPlugins(std::optional<IconRenderer>& renderer, PluginSet& plugins,
                          const WorldSetup& setup, const std::stop_token& stop,
                          Observer& observer) {
    while (true) {
        try {
            return renderer.emplace(plugins, setup.link(stop), setup.assets, observer);
        } catch (const Fault& fault) {
            const PluginPtr culprit = findPlugin(plugins.loadPlan().loadOrder, fault.plugin);
            if (!culprit) {
                throw;
            }
            plugins.mark(culprit, LoadState::quarantined, fault.cause);
        }
    }
}

} // namespace

void surveyTypes(const WorldSetup& setup, const std::stop_token& stop,
                 const BackgroundJob<TypeSurvey>::Publish& publish) {
    PluginSet plugins{setup.plugins};
    SilentObserver observer;
    std::optional<IconRenderer> loaded;
    IconRenderer& renderer = loadPlugins(loaded, plugins, setup, stop, observer);
    TypeIndex types;
    const fs::path basics = setup.assets / "editor/basics.toml";
    types.basics =
        readLevelSource(readFile(basics, mebibyte), basics.string(), Origin::game)->content.legend;
    for (const PluginSummary& plugin : renderer.declared().plugins) {
        for (const TypeSummary& type : plugin.types) {
            types.types[type.name] = {type};
        }
    }
    publish({std::make_shared<const TypeIndex>(types), {}});

    TypeProbe probe{{setup.program, setup.assets, plugins.loadPlan().loadOrder}, stop, types};
    for (auto& [name, type] : types.types) {
        throwIfStopped(stop);
        probe.learn(type);
    }
    types.isProbed = true;
    const auto probed = std::make_shared<const TypeIndex>(std::move(types));
    publish({probed, {}});
    publish({probed, std::make_shared<const Palette>(paletteOf(*probed, renderer, stop))});
}

JumpArcs measureJumps(const WorldSetup& setup, const std::stop_token& stop, const Thing& hero,
                      const Thing& ground) {
    constexpr GridCell size{96, 48};
    constexpr std::int32_t ledge = 24;
    constexpr std::int32_t row = 32;
    constexpr float lowest = 5 * cellSide;
    PluginSet plugins{setup.plugins};
    Connection world{plugins, setup.link(stop)};
    const auto jumpFrom = [&](std::int32_t column) {
        const Reply start =
            world.play({asFile(levelWithFloor(size, {column, row}, ledge, hero, ground))});
        const Vec2 takeOff{boxOf({ledge - 1, row}).center().x,
                           start.status.player.center.value_or(Vec2{}).y};
        std::vector<Vec2> arc;
        Vec2 at = start.status.player.center.value_or(takeOff);
        for (int tick = 0; tick < 600 && at.y < takeOff.y + lowest; ++tick) {
            // It needs a moment to find the ground.
            Input input = tick < 3 ? Input{} : Input{{"right"}};
            if (tick >= 3 && (!arc.empty() || at.x >= takeOff.x)) {
                input.insert(input.begin(), {"jump", 0, arc.empty()});
                arc.push_back(at - Vec2{takeOff.x, boxOf({0, row}).center().y});
            }
            at = world.run({requests::Advance{{input}}}).status.player.center.value_or(at);
        }
        return arc;
    };
    return {jumpFrom(ledge - 1), jumpFrom(1)};
}

} // namespace graft::host::editor
