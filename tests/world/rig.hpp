// A world in the test's own process, with types that the test writes against the SDK.
#pragma once

#include "model/inspection.hpp"
#include "world/world.hpp"

#include <graft/graft.hpp>

#include <functional>

namespace graft::host {

/// `base.puppet`, which hands each of its callbacks to the test.
class Puppet final : public Gameobject {
public:
    /// A timer's event is its name. Each Rig clears this when it goes.
    static inline std::function<void(Puppet&, const std::string& event)> script;

    static void describe(Type<Puppet>& type);

    Puppet() { cue("constructor"); }
    ~Puppet() override { cue("destructor"); }
    void onLoad() override { cue("onLoad"); }
    void onSpawn() override { cue("onSpawn"); }
    void onRemove() override { cue("onRemove"); }
    void update(float) override { cue("update"); }
    void render(Canvas&) const override { const_cast<Puppet*>(this)->cue("render"); }
    void onTimer(Name timer) override { cue(timer.text); }
    void onEnter(Handle met) override { cue("onEnter", met); }
    void onOverlap(Handle met) override { cue("onOverlap", met); }
    void onLeave(Handle met) override { cue("onLeave", met); }

    using Gameobject::cancelTimer;
    using Gameobject::startTimer;

    int mark = 0; ///< a property, for a test to tell puppets apart by
    Handle target;
    Handle other; ///< of the overlap callback that is running

private:
    void cue(const std::string& event, Handle met = {});
};

/// `base.ball`, 10 by 14.
struct Ball final : Gameobject, Gravity, TileCollision {
    Ball() { position = {0, 0, 10, 14}; }
};

struct LegendEntry {
    char symbol;
    std::string type;
    std::vector<NamedValue> properties{};
};

/// Rows end at `|`. Unless `legend` says otherwise, `#` is `base.wall`, `-` is the one-way
/// `base.ledge`, `b` is a ball, and a digit is a puppet with that mark.
[[nodiscard]] Level levelOf(std::string_view map, std::vector<LegendEntry> legend = {});

/// As in a level file.
[[nodiscard]] std::string shown(const Value& value);
[[nodiscard]] std::string shown(Rect box);

class Rig {
public:
    /// With the plugin `base` loaded.
    Rig();
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;
    ~Rig();

    /// Gives the cause if the plugin is refused. Load every plugin before the level starts.
    std::string load(const std::string& name, const std::function<void(Plugin&)>& addTypes);
    template <class T> std::string load(const std::string& name, const char* type) {
        return load(name, [&](Plugin& plugin) { plugin.add<T>(type); });
    }

    void start(Level layout, std::uint64_t seed = 0);
    void start(std::string_view map) { start(levelOf(map)); }
    void resume(Level layout, std::string_view bytes);
    /// From where another rig is now.
    void resume(Rig& earlier) { resume(earlier.level, earlier.snapshot()); }
    void run(int ticks = 1, const Input& input = {});

    /// Runs `code` as a callback of the object with that id, and then its spawns and removals.
    void as(std::uint64_t id, const std::function<void()>& code);
    [[nodiscard]] Handle handle(std::uint64_t id) const;
    template <class T> [[nodiscard]] T& object(std::uint64_t id) const {
        return *reinterpret_cast<T*>(world->registry.find(handle(id).raw())->object);
    }

    [[nodiscard]] std::string snapshot() const;
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] std::vector<ObjectView> objects() const;
    /// Empty if the object has no such field.
    [[nodiscard]] std::string field(std::uint64_t id, std::string_view name) const;
    /// Those since the last call, each on a line.
    [[nodiscard]] std::string warnings();

    CallStack calls;
    Runtime runtime{calls};
    Level level;
    SettingValues chosenSettings; ///< for the next level that starts
    std::unique_ptr<World> world;
};

/// `type in callback: cause` for the Fault that `code` ends in, or an Error's message.
[[nodiscard]] std::string failureOf(const std::function<void()>& code);

} // namespace graft::host
