// Fields of every kind, as a level or `spawn` sets them.
#include "world/rig.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

enum class Temper : std::int8_t { calm, angry = -5 };

struct AppFixture final : Gameobject, Gravity {
    static void describe(Type<AppFixture>& type) {
        type.property("on", &AppFixture::on);
        type.property("byte", &AppFixture::byte);
        type.property("count", &AppFixture::count);
        type.property("speed", &AppFixture::speed);
        type.property("exact", &AppFixture::exact);
        type.property("label", &AppFixture::label);
        type.property("point", &AppFixture::point);
        type.property("area", &AppFixture::area);
        type.property("color", &AppFixture::color);
        type.property("door", &AppFixture::door);
        type.property("path", &AppFixture::path);
        type.property("temper", &AppFixture::temper,
                      {{"calm", Temper::calm}, {"angry", Temper::angry}});
        type.state("age", &AppFixture::age);
    }

    bool on = false;
    std::uint8_t byte = 1;
    std::int64_t count = 0;
    float speed = 100;
    double exact = 0;
    Name label;
    Vec2 point;
    Rect area;
    Color color;
    Handle door;
    List<Vec2, 2> path;
    Temper temper = Temper::calm;
    int age = 0;
};

struct Trigger final : Tile {
    static void describe(Type<Trigger>& type) { type.property("door", &Trigger::door); }
    void renderCell(Canvas&, Cell) const override {}
    void onTouch(Cell, Handle) const override { door.remove(); }

    Handle door;
};

struct Stutterer final : Gameobject {
    static void describe(Type<Stutterer>& type) {
        type.property("size", &Stutterer::size);
        type.state("size", &Stutterer::size);
    }

    int size = 0;
};

Value listOf(Value::List items) {
    return {std::move(items)};
}

struct AppRig : Rig {
    AppRig() { load<AppFixture>("test", "cabinet"); }

    AppFixture& place(const std::vector<NamedValue>& properties) {
        start(levelOf("c122", {{'c', "test.cabinet", properties}}));
        return object<AppFixture>(1);
    }

    void checkEveryKind(std::uint64_t id) {
        const AppFixture& appFixture = object<AppFixture>(id);
        BOOST_TEST(warnings() == "");
        BOOST_TEST(appFixture.on);
        BOOST_TEST(appFixture.byte == 255);
        BOOST_TEST(appFixture.count == -5000000000);
        BOOST_TEST(appFixture.speed == 30.F);
        BOOST_TEST(appFixture.exact == 0.1);
        BOOST_TEST((appFixture.label == "héllo"));
        BOOST_TEST((appFixture.point == Vec2{1, 2.5F}));
        BOOST_TEST(shown(appFixture.area) == "[1, 2, 3, 4]");
        BOOST_TEST(appFixture.color.rgba == 0xffd23fffU);
        BOOST_TEST(appFixture.door.raw() == handle(2).raw());
        BOOST_TEST((appFixture.temper == Temper::angry));
        BOOST_TEST(appFixture.gravity.scale == 0.5F);
    }
};

BOOST_FIXTURE_TEST_SUITE(properties, AppRig)

BOOST_AUTO_TEST_CASE(a_level_sets_every_kind_and_a_snapshot_keeps_it) {
    place({{"on", {true}},
           {"byte", {255}},
           {"count", {-5000000000}},
           {"speed", {30}},
           {"exact", {0.1}},
           {"label", {"héllo"}},
           {"point", listOf({{1}, {2.5}})},
           {"area", listOf({{1}, {2}, {3}, {4}})},
           {"color", {"#ffd23f"}},
           {"door", {"1"}},
           {"path", listOf({listOf({{1}, {2}}), listOf({{3}, {0.1}})})},
           {"temper", {"angry"}},
           {"gravity.scale", {0.5}}});
    checkEveryKind(1);
    resume(*this);
    checkEveryKind(1);
    BOOST_TEST(field(1, "path") == "[[1, 2], [3, 0.1]]");
    BOOST_TEST(field(1, "temper") == "\"angry\"");
    BOOST_TEST(field(1, "color") == "\"#ffd23fff\"");
    BOOST_TEST(field(1, "door") == "@2");
}

BOOST_AUTO_TEST_CASE(spawn_sets_every_kind) {
    place({});
    as(2, [&] {
        game().spawn("test.cabinet", {},
                     {{"on", true},
                      {"byte", 255},
                      {"count", -5000000000},
                      {"speed", 30},
                      {"exact", 0.1},
                      {"label", "héllo"},
                      {"point", Vec2{1, 2.5F}},
                      {"area", Rect{1, 2, 3, 4}},
                      {"color", rgb(0xffd23f)},
                      {"door", handle(2)},
                      {"temper", Temper::angry},
                      {"gravity.scale", 0.5}});
    });
    checkEveryKind(5);
}

BOOST_AUTO_TEST_CASE(a_value_of_the_wrong_type_stops_the_level_and_says_what_fits) {
    const Value corner = listOf({{0}, {0}});
    const std::vector<std::pair<NamedValue, std::string>> misfits{
        {{"on", {1}}, "true or false"},
        {{"byte", {256}}, "a whole number from 0 to 255"},
        {{"byte", {-1}}, "a whole number from 0 to 255"},
        {{"byte", {1.5}}, "a whole number from 0 to 255"},
        {{"speed", {"fast"}}, "a number"},
        {{"speed", {1e300}}, "a number"},
        {{"exact", {true}}, "a number"},
        {{"label", {3}}, "text"},
        {{"point", listOf({{1}})}, "a point such as [8, 16]"},
        {{"area", corner}, "a rectangle such as [0, 0, 16, 16]"},
        {{"color", {"#ffd23g"}}, "a colour such as \"#ffd23f\""},
        {{"door", {"nobody"}}, "the id of exactly one object in the level"},
        {{"door", {"2"}}, "the id of exactly one object in the level"},
        {{"path", listOf({corner, corner, corner})},
         "a list of at most 2, each a point such as [8, 16]"},
        {{"temper", {"sad"}}, R"(one of "calm", "angry")"}};
    for (const auto& misfit : misfits) {
        BOOST_TEST(failureOf([&] { place({misfit.first}); }) ==
                   "at c: property '" + misfit.first.name + "' of test.cabinet must be " +
                       misfit.second);
    }
}

BOOST_AUTO_TEST_CASE(a_misspelt_property_is_a_warning) {
    BOOST_TEST(place({{"sped", {30}}}).speed == 100.F);
    BOOST_TEST(warnings() == "at c: test.cabinet has no property 'sped'; did you mean 'speed'?");
    BOOST_TEST(place({{"age", {30}}}).age == 0);
    BOOST_TEST(warnings().starts_with("at c: test.cabinet has no property 'age'"));
}

BOOST_AUTO_TEST_CASE(a_value_that_spawn_cannot_use_leaves_the_default) {
    place({});
    as(2, [] { game().spawn("test.cabinet", {}, {{"byte", 300}}); });
    BOOST_TEST(field(5, "byte") == "1");
    BOOST_TEST(warnings() ==
               "spawn: property 'byte' of test.cabinet must be a whole number from 0 to 255");
}

BOOST_AUTO_TEST_CASE(a_tile_can_refer_to_an_object) {
    load<Trigger>("more", "trigger");
    start(levelOf("b1|t|#", {{'t', "more.trigger", {{"door", {"1"}}}}}));
    run(30);
    BOOST_TEST(objects().size() == 1U);
    resume(*this);
    BOOST_TEST(warnings() == "");
}

BOOST_AUTO_TEST_CASE(a_field_described_twice_refuses_the_plugin) {
    BOOST_TEST(load<Stutterer>("more", "twice") ==
               "type 'more.twice': field 'size' is described twice");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
