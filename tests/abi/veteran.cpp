// A plugin of the 1.0 SDK. It makes every call of the host's table and has every callback, and sets
// a flag for each answer: to 1 if it is right, and to -1 if it is not.
#include "layout.hpp"

#include <graft/graft.hpp>

namespace {

using namespace graft;

void expect(Name what, bool isRight = true) {
    if (game().flag(what) >= 0) {
        game().setFlag(what, isRight ? 1 : -1);
    }
}

bool isNear(float value, float wanted) {
    return graft::abs(value - wanted) < 0.01F;
}

Texture sheet() {
    return Texture::fromRows("sheet", "rrg.\nrrgg", {{'r', rgb(0xff0000)}, {'g', rgb(0x00ff00)}});
}

struct Weigh {
    static constexpr Name name = "veteran.weigh";
    float grams = 0;
};

struct Brick final : Tile {
    static void describe(Type<Brick>& type) {
        type.property("sides", &Brick::solid);
        type.property("rise", &Brick::rise);
        type.still();
    }
    [[nodiscard]] TileShape shape() const override {
        return {.solid = solid, .slope = {0, rise}, .surface = {0.5F, 0}};
    }
    void renderCell(Canvas& canvas, Cell cell) const override {
        if (cell.column == 1 && cell.row == 4) {
            canvas.fill(cell.area, rgb(0x000001));
        }
    }
    void onTouch(Cell cell, Handle other) const override {
        expect("touch", cell.column == 3 && cell.area.overlaps(other.position()));
    }

    std::uint32_t solid = sides::all;
    float rise = 0;
};

struct Lift final : Gameobject, Solid {
    Lift() { velocity = {30, 0}; }
    void onSpawn() override { solid.grip = 0.25F; }
};

/// Stands in the lift's way, with a wall behind it.
struct Victim final : Gameobject, Gravity, TileCollision {
    static void describe(Type<Victim>& type) { type.on<&Victim::onCrushed>(); }
    void onCrushed(const Crushed& crushed) const {
        expect("crushed", crushed.by.type() == "veteran.lift" && onGround());
        expect("tile surface", collision.surface.grip == 0.5F);
        remove();
    }
};

struct Rider final : Gameobject, Gravity, TileCollision, Sprite {
    static void describe(Type<Rider>& type) {
        type.help("Stands on the lift.");
        type.formerly("passenger");
        type.tag(tags::player);
        type.essential();
        type.layer(7);
        type.property("grams", &Rider::grams);
        type.formerly("grams", "weight");
        type.property("lift", &Rider::lift);
        type.on<&Rider::onWeigh>();
        type.animation("idleRight", sheet(), {{0, 0, 2, 2}, {2, 0, 2, 2}}, 0.1F, Repeat::once);
        type.animation("idleLeft", "reverseIdleRight");
    }
    void onSpawn() override {
        face(-1);
        game().follow(handle);
        game().reachCheckpoint();
    }
    void update(float dt) override {
        if (game().tick() == 10) {
            expect("dt", dt == 1.F / 60);
            expect("ground", onGround() && collision.groundObject == lift);
            expect("carried", isNear(groundSpeed().x, 30) && position.x > 20);
            expect("solid surface", collision.surface.grip == 0.25F);
            expect("own stat", stat(stats::runSpeed, 10) == 26);
        }
    }
    void onWeigh(Weigh& weigh) const { weigh.grams += grams; }

    float grams = 0;
    Handle lift;
};

enum class Mood : std::uint8_t { calm, angry };

/// Spawned on the rider, with a field of each kind.
struct Pebble final : Gameobject {
    static void describe(Type<Pebble>& type) {
        type.property("bool", &Pebble::isHard);
        type.property("int", &Pebble::count);
        type.property("double", &Pebble::mass);
        type.property("name", &Pebble::label);
        type.property("vec2", &Pebble::point);
        type.property("rect", &Pebble::area);
        type.property("color", &Pebble::color);
        type.property("handle", &Pebble::owner);
        type.property("enum", &Pebble::mood, {{"calm", Mood::calm}, {"angry", Mood::angry}});
        type.state("list", &Pebble::events);
    }
    void onLoad() override { isLoaded = true; }
    void onSpawn() override {
        startTimer("leave", 0.05F);
        startTimer("never", 0.02F);
        cancelTimer("never");
    }
    void onEnter(Handle other) override { note("enter", other); }
    void onOverlap(Handle other) override { note("overlap", other); }
    void onLeave(Handle other) override {
        note("leave", other);
        remove();
    }
    void onTimer(Name timer) override {
        expect("timer", timer == "leave");
        handle.send(Teleport{.center = {500, -500}});
    }
    void onRemove() override {
        expect("life", isLoaded && events.size() == 5 && events[0] == "enter" &&
                           events[3] == "overlap" && events[4] == "leave");
    }
    void note(Name event, Handle other) {
        if (other == owner) {
            events.add(event);
        }
    }

    bool isHard = false;
    std::int16_t count = 0;
    double mass = 0;
    Name label;
    Vec2 point;
    Rect area;
    Color color;
    Handle owner;
    Mood mood = Mood::calm;
    List<Name, 8> events;
    bool isLoaded = false;
};

struct Examiner final : Singleton {
    static void describe(Type<Examiner>& type) {
        type.phase(phases::late);
        type.saved("visits", &Examiner::visits);
        type.on<&Examiner::onLevelStarted>();
        type.on<&Examiner::onLifeStarted>();
        type.on<&Examiner::onFlagChanged>();
    }

    void onLevelStarted(const LevelStarted& /*message*/) {
        ++visits;
        rider().modify(stats::runSpeed, 2, 3);
    }
    void onLifeStarted(const LifeStarted& /*message*/) const {
        expect("life started", game().flag("brief") == 0);
    }
    void onFlagChanged(const FlagChanged& change) const {
        if (change.flag == "brief" && change.value != 0) {
            expect("flag changed", change.value == 2.5);
        }
    }

    void update(float /*dt*/) override {
        if (game().tick() == 5) {
            readLevel();
            readObjects();
            spawnPebble();
            makeEffects();
        }
        game().confineCamera({-64, -32, 320, 180});
        if (game().input().isPressed("wave")) {
            expect("action", game().input().isHeld("wave") && !game().input(1).isHeld("wave"));
        }
        if (game().input().isHeld("up")) {
            game().finishLevel();
            game().goToLevel("beyond");
        }
        if (game().input().isHeld("down")) {
            List<int, 1>{}.removeAt(0);
        }
    }

    void render(Canvas& canvas) const override {
        canvas.onLayer(3).draw(picture, {1, 2, 3, 4}, Rect{5, 6, 7, 8},
                               {.tint = rgb(0x000002), .flipY = true, .angle = 0.5F});
        canvas.onScreen().text({9, 10}, "text", rgb(0x000003), Align::right);
        canvas.panel({11, 12}, "panel", {.text = rgb(0x000004)});
        canvas.line({0, 0}, {0, 10}, rgb(0x000005), 2);
        canvas.animation("veteran.rider", "idle", {20, 30},
                         {.scale = {2, 3}, .tint = rgb(0x000006)});
    }

    static Handle rider() { return graft::game().objectsTagged(tags::player).first(); }

    void readLevel() const {
        expect("level", game().levelName() == "Exam" && game().levelKey() == "level" &&
                            game().bounds() == Rect{0, 0, 96, 80} && !game().isFinished() &&
                            game().cellSize() == Vec2{16, 16} && game().view().w == 320);
        expect("tile", game().tile(0, 4).solid == sides::all && game().tile(5, 3).isSlope);
        game().setTile(5, 0, "veteran.brick");
        expect("set tile", game().tileAt({88, 8}).type == "veteran.brick");
        const RayHit hit = game().raycast({8, 0}, {8, 128});
        expect("ray", hit && hit.point == Vec2{8, 64} && hit.normal == Vec2{0, -1});
        game().setFlag("brief", 2.5, Scope::life);
        game().startLife();
        const std::uint32_t drawn = game().random().bits();
        expect("random", drawn != game().random().bits());
        expect("arithmetic", isNear(graft::pow(graft::sin(pi / 6), 2), 0.25F));
        expect("extension", detail::host().extension("veteran.none") == nullptr);
        const char* text = "made";
        expect("intern", Name{text} == "made" && Name{text}.text != text);
    }

    void readObjects() const {
        const Handle lift = game().objectsOfType("veteran.lift").first();
        expect("find", game().objects().size() == 3 && game().ridersOf(lift).first() == rider() &&
                           game().objectsIn(lift.position().grown(-1)).size() == 1);
        expect("object ray", game().raycast({24, 0}, {24, 64}, tags::player).object == rider());
        expect("handle", rider().hasTag(tags::player) && rider().state() == "idle" &&
                             rider().direction() == -1 && rider().as<Rider>()->lift == lift);
        expect("stable name",
               !lift.stableName().empty() && lift.stableName() != rider().stableName());
        expect("stat", rider().stat(stats::runSpeed, 1) == 8);
        Weigh weigh;
        game().broadcast(weigh);
        expect("message", rider().send(weigh) && !lift.send(weigh) && weigh.grams == 80);
    }

    void spawnPebble() const {
        const Handle made = game().spawn("veteran.pebble", rider().position().center(),
                                         {{"bool", true},
                                          {"int", -3},
                                          {"double", 0.1},
                                          {"name", Name{"flint"}},
                                          {"vec2", Vec2{1, 2}},
                                          {"rect", Rect{1, 2, 3, 4}},
                                          {"color", rgb(0x123456)},
                                          {"handle", rider()},
                                          {"enum", Name{"angry"}}});
        expect("numbers", made.field<bool>("bool") && made.field<int>("int") == -3 &&
                              made.field<double>("double") == 0.1);
        expect("values", made.field<Name>("name") == "flint" &&
                             made.field<Name>("enum") == "angry" &&
                             made.field<Vec2>("vec2") == Vec2{1, 2} &&
                             made.field<Rect>("rect") == Rect{1, 2, 3, 4} &&
                             made.field<Color>("color") == rgb(0x123456) &&
                             made.field<Handle>("handle") == rider());
        expect("impulse", made.send(Impulse{.velocity = {0, -9}}) && made.velocity().y == -9);
    }

    void makeEffects() const {
        game().shake(4, 2);
        game().freeze(0.25F);
        game().emit({40, 20}, {.color = rgb(0x000007), .count = 3, .seconds = 5});
        game().playSound("jump", {.volume = 0.5F, .pitch = 2});
        game().playSoundAt(game().view().corner(), "coin");
        game().playMusic("boss");
    }

    Texture picture = Texture::fromPng("picture.png");
    int visits = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.action("wave", "V PadY");
    plugin.add<Brick>("brick");
    plugin.add<Lift>("lift");
    plugin.add<Victim>("victim");
    plugin.add<Rider>("rider");
    plugin.add<Pebble>("pebble");
    plugin.add<Examiner>("examiner");
}
