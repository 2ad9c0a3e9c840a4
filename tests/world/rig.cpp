#include "world/rig.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/api/registration.hpp"
#include "world/draw/drawing.hpp"
#include "world/extensions/settings.hpp"
#include "world/inspect/inspect.hpp"
#include "world/objects/objects.hpp"
#include "world/objects/populate.hpp"
#include "world/snapshot/capture.hpp"
#include "world/snapshot/restore.hpp"
#include "world/tick.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

template <std::uint32_t Sides> struct Block final : Tile {
    [[nodiscard]] TileShape shape() const override { return {.solid = Sides}; }
    void renderCell(Canvas& canvas, Cell cell) const override { canvas.fill(cell.area, {}); }
};

struct ValueText {
    std::string operator()(const std::string& text) const { return '"' + text + '"'; }
    std::string operator()(Reference other) const { return fmt::format("@{}", other.handle); }
    std::string operator()(const Value::List& items) const {
        std::string text;
        for (const Value& item : items) {
            text += (text.empty() ? "" : ", ") + shown(item);
        }
        return '[' + text + ']';
    }
    template <class Number> std::string operator()(Number number) const {
        return fmt::format("{}", number);
    }
};

} // namespace

void Puppet::describe(Type<Puppet>& type) {
    type.property("mark", &Puppet::mark);
    type.property("target", &Puppet::target);
    type.tag("puppet");
}

void Puppet::cue(const std::string& event, Handle met) {
    other = met;
    if (script) {
        script(*this, event);
    }
}

Level levelOf(std::string_view map, std::vector<LegendEntry> legend) {
    legend.insert(legend.end(), {{'#', "base.wall"}, {'-', "base.ledge"}, {'b', "base.ball"}});
    for (char digit = '0'; digit <= '9'; ++digit) {
        legend.push_back({digit, "base.puppet", {{"mark", {digit - '0'}}}});
    }
    Level level;
    level.name = "test";
    std::string symbols;
    for (const auto& [symbol, type, properties] : legend) {
        if (map.find(symbol) != std::string::npos && symbols.find(symbol) == std::string::npos) {
            symbols += symbol;
            level.prefabs.push_back({type, properties, {symbol}, std::string{"at "} + symbol});
        }
    }
    const std::vector<std::string_view> rows = split(map, '|');
    level.rows = static_cast<std::uint32_t>(rows.size());
    for (const std::string_view row : rows) {
        level.columns = std::max(level.columns, static_cast<std::uint32_t>(row.size()));
    }
    for (const std::string_view row : rows) {
        for (const char symbol : row) {
            const std::size_t prefab = symbols.find(symbol);
            level.cells.push_back(
                static_cast<std::uint16_t>(prefab == std::string::npos ? 0 : prefab + 1));
        }
        level.cells.resize(level.cells.size() + level.columns - row.size());
    }
    return level;
}

std::string shown(const Value& value) {
    return std::visit(ValueText{}, value.data);
}

std::string shown(Rect box) {
    return fmt::format("[{}, {}, {}, {}]", box.x, box.y, box.w, box.h);
}

Rig::Rig() {
    load("base", [](Plugin& plugin) {
        plugin.add<Puppet>("puppet");
        plugin.add<Ball>("ball");
        plugin.add<Block<sides::all>>("wall");
        plugin.add<Block<sides::top>>("ledge");
    });
}

Rig::~Rig() {
    Puppet::script = nullptr;
}

std::string Rig::load(const std::string& name, const std::function<void(Plugin&)>& addTypes) {
    static const std::function<void(Plugin&)>* adding = nullptr;
    adding = &addTypes;
    const graft_plugin entry{sizeof(graft_plugin), "", [](const graft_host* table) {
                                 Plugin plugin{table};
                                 (*adding)(plugin);
                             }};
    const auto index = static_cast<std::uint32_t>(runtime.plugins.size());
    runtime.plugins.push_back(name);
    return failureOf([&] { Registration::run(runtime, index, entry); });
}

void Rig::start(Level layout, std::uint64_t seed) {
    world.reset();
    level = std::move(layout);
    world = std::make_unique<World>(runtime, level);
    beginSettings(*world, chosenSettings);
    world->levelState.seed = seed;
    populate(*world);
}

void Rig::resume(Level layout, std::string_view bytes) {
    world.reset();
    level = std::move(layout);
    world = std::make_unique<World>(runtime, level);
    beginSettings(*world, chosenSettings);
    restore(*world, decodeSnapshot(bytes));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the world
void Rig::run(int ticks, const Input& input) {
    for (int i = 0; i < ticks; ++i) {
        tick(*world, input);
    }
}

void Rig::as(std::uint64_t id, const std::function<void()>& code) {
    const graft_handle caller = handle(id).raw();
    runtime.call(*world->registry.find(caller)->type, Callback::update, caller, code);
    settle(*world);
}

Handle Rig::handle(std::uint64_t id) const {
    Handle found;
    world->registry.forEachSlot([&](graft_handle candidate, const Slot& slot) {
        found = slot.identity.id == id ? Handle{candidate} : found;
    });
    return found;
}

std::string Rig::snapshot() const {
    std::string bytes = captureEncoded(*world);
    if (bytes != wire::encode(capture(*world))) {
        throw std::logic_error{"the two ways of taking a snapshot differ"};
    }
    return bytes;
}

Frame Rig::frame() const {
    Frame drawn;
    render(*world, drawn);
    return drawn;
}

std::vector<ObjectView> Rig::objects() const {
    return inspect(*world).objects;
}

std::string Rig::field(std::uint64_t id, std::string_view name) const {
    for (const ObjectView& view : objects()) {
        for (const NamedValue& entry : view.fields) {
            if (view.id == id && entry.name == name) {
                return shown(entry.value);
            }
        }
    }
    return {};
}

std::string Rig::warnings() {
    std::string lines;
    for (const std::string& warning : runtime.takeWarnings()) {
        lines += (lines.empty() ? "" : "\n") + warning;
    }
    return lines;
}

std::string failureOf(const std::function<void()>& code) {
    try {
        code();
    } catch (const Fault& fault) {
        return fmt::format("{} in {}: {}", fault.type, fault.callback, fault.cause);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace graft::host
