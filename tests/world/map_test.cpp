#include "levels/memory_files.hpp"
#include "world/draw/drawing.hpp"
#include "world/inspect/inspect.hpp"
#include "world/physics/collision.hpp"
#include "world/physics/queries.hpp"
#include "world/rig.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace graft::host {

struct MapRig : Rig {
    void startMap(const std::string& body, const std::string& size = "width='4' height='2'") {
        start(files.parse(mapOf(body, size)));
    }

    /// Where a 4x4 box ends, after moving in steps as a body would.
    [[nodiscard]] std::string slide(Vec2 from, Vec2 by, int steps = 1) const {
        Rect box{from, {4, 4}};
        for (int i = 0; i < steps; ++i) {
            graft_move move{};
            move.by = by;
            moveThrough({world->grid}, box, move);
        }
        return fmt::format("{:.1f} {:.1f}", box.x, box.y);
    }

    /// Where the map's art is drawn, in the order of the commands.
    [[nodiscard]] std::vector<DrawCommand> art() const {
        std::vector<DrawCommand> draws = frame().draws;
        std::erase_if(draws, [](const DrawCommand& draw) { return draw.image < firstLevelImage; });
        return draws;
    }

    MemoryFiles files;
};

namespace {

struct Tram final : Gameobject {
    static void describe(Type<Tram>& type) {
        type.property("stops", &Tram::stops);
        type.property("size", &Tram::size);
        type.property("rows", &Tram::rows);
    }
    void render(Canvas& canvas) const override { canvas.fill(position, {}); }

    List<Vec2, 4> stops;
    Vec2 size{1, 1};
    int rows = 0;
};

struct Wedge final : Tile {
    void renderCell(Canvas& /*canvas*/, Cell /*cell*/) const override {}
    [[nodiscard]] TileShape shape() const override {
        return {.solid = sides::right, .touch = {0, 0.75F, 0.5F, 0.25F}, .slope = {0, 1}};
    }
};

struct Weather final : Singleton {
    static void describe(Type<Weather>& type) { type.property("rain", &Weather::rain); }
    int rain = 0;
};

struct Paving final : Tile {
    static void describe(Type<Paving>& type) { type.still(); }
    void renderCell(Canvas& canvas, Cell cell) const override { canvas.fill(cell.area, {}); }
};

struct Confetti final : Singleton {
    static inline int pieces = 0;
    void render(Canvas& canvas) const override {
        for (int i = 0; i < pieces; ++i) {
            canvas.fill({}, {});
        }
    }
};

std::string shapedTile(int id, const std::string& shapes, const std::string& attributes = {}) {
    return fmt::format("<tile id='{}' {}><objectgroup>{}</objectgroup></tile>", id, attributes,
                       shapes);
}

std::string objectWith(const std::string& attributes, const std::string& properties) {
    return fmt::format("<object {}><properties>{}</properties></object>", attributes, properties);
}

BOOST_FIXTURE_TEST_SUITE(maps_in_play, MapRig)

BOOST_AUTO_TEST_CASE(a_tiles_shapes_collide_and_flip_with_it) {
    const std::string slab = shapedTile(0, "<object x='0.2' y='10' width='15.9' height='6'/>");
    const auto fall = [&](const std::string& gid, const std::string& layer = {}) {
        startMap(sheetOf(slab) + layerOf(fmt::format("0,0,0,0, 0,{},0,0", gid), layer));
        return slide({20, 0}, {0, 50});
    };
    BOOST_TEST(fall("1") == "20.0 22.0");
    BOOST_TEST(slide({0, 27}, {50, 0}) == "12.0 27.0");
    BOOST_TEST(slide({0, 21}, {30, 0}) == "30.0 21.0");
    graft_ray ray{sizeof(graft_ray), {20, 0}, {20, 52}, {}, 0, 0, {}, 0};
    castRay(*world, ray, 0);
    BOOST_TEST(ray.fraction == 0.5F);

    BOOST_TEST(fall("1073741825") == "20.0 12.0"); // upside down
    BOOST_TEST(fall("536870913") == "20.0 50.0");  // against the cell's right side
    BOOST_TEST(slide({0, 20}, {50, 0}) == "22.0 20.0");
    BOOST_TEST(fall("1", "visible='0' offsety='-19'") == "20.0 3.0");
    BOOST_TEST(fall("1", "parallaxx='0.5'") == "20.0 50.0");
    BOOST_TEST(fall("2") == "20.0 50.0");
    BOOST_TEST(fall("2", "class='base.wall' offsety='3'") == "20.0 15.0");
    BOOST_TEST(fall("1", "class='base.ledge'") == "20.0 22.0");
    BOOST_TEST(slide({20, 40}, {0, -40}) == "20.0 0.0");
}

BOOST_AUTO_TEST_CASE(a_polygon_is_a_slope_to_walk_up_and_down) {
    const std::string ramp = shapedTile(0, "<object><polygon points='0,16 16,0 16,16'/></object>");
    startMap(sheetOf(ramp) + layerOf("0,1,2147483649,0, 2,2,2,2", "class='base.wall'"));
    BOOST_TEST(slide({0, 12}, {1, 1}, 20) == "20.0 4.0");
    BOOST_TEST(slide({0, 12}, {1, 1}, 30) == "30.0 -4.0");
    BOOST_TEST(slide({0, 12}, {1, 1}, 40) == "40.0 4.0");
    BOOST_TEST(slide({56, 12}, {-1, 1}, 56) == "0.0 12.0");
}

BOOST_AUTO_TEST_CASE(a_types_shape_flips_with_the_maps_art) {
    load<Wedge>("test", "ramp");
    startMap(sheetOf() +
             layerOf("0,0,0,0, 1,2147483649,1073741825,536870913", "class='test.ramp'"));
    BOOST_TEST(slide({0, 0}, {0, 50}) == "0.0 24.0");
    BOOST_TEST(slide({28, 0}, {0, 50}) == "28.0 24.0");
    BOOST_TEST(world->grid.at(1, 1).solid == sides::left);
    BOOST_TEST(shown(world->grid.at(2, 1).touch) == shown(Rect{0, 0, 0.5F, 0.25F}));
    BOOST_TEST(shown(world->grid.at(3, 1).touch) == shown(Rect{0.75F, 0, 0.25F, 0.5F}));
}

BOOST_AUTO_TEST_CASE(layers_and_objects_collide_together) {
    startMap(sheetOf() + layerOf("0,0,0,0, 1,1,0,0", "class='base.wall'") +
             layerOf("0,0,0,0, 0,1,1,0", "class='base.ledge'") +
             "<objectgroup class='base.wall'><object x='50' y='9' width='9' "
             "height='30'/></objectgroup>");
    BOOST_TEST(slide({20, 40}, {0, -40}) == "20.0 32.0");
    BOOST_TEST(slide({36, 40}, {0, -40}) == "36.0 0.0");
    BOOST_TEST(slide({36, 0}, {0, 40}) == "36.0 12.0");
    BOOST_TEST(slide({52, 0}, {0, 40}) == "52.0 5.0");
    BOOST_TEST(slide({36, 20}, {40, 0}) == "46.0 20.0");
    BOOST_TEST(objects().empty());
}

BOOST_AUTO_TEST_CASE(chunks_far_apart_keep_their_coordinates_and_cost_only_themselves) {
    startMap(sheetOf() + R"(<layer class='base.wall'><data encoding='csv'>
<chunk x='-3' y='-2' width='2' height='1'>1,1</chunk>
<chunk x='5000000' y='5000000' width='1' height='1'>1</chunk></data></layer>
<objectgroup><object id='1' type='base.ball' x='-40' y='-60'><point/></object></objectgroup>)",
             "infinite='1'");
    run(60);
    BOOST_TEST(shown(objects().at(0).position) == shown(Rect{-45, -46, 10, 14}));
    BOOST_TEST(slide({-40, -60}, {-999, 0}) == "-256.0 -60.0");
    world->camera.corner = {-160, -90};
    BOOST_TEST(art().size() == 2U);
    BOOST_TEST(snapshot().size() < 2000U);
}

BOOST_AUTO_TEST_CASE(shapes_and_properties_set_fields) {
    load("test", [](Plugin& plugin) {
        plugin.add<Tram>("tram");
        plugin.add<Weather>("weather");
    });
    startMap(
        "<objectgroup><object id='1' type='test.tram' x='8' y='30'>"
        "<polyline points='0,2 20,2 20,-8'/></object>"
        "<object id='2' name='tall' type='test.tram' x='1' y='2' width='5' height='48'/>" +
        objectWith("id='3' type='test.tram'", "<property name='stops' value='[[1, 2], [3, 4]]'/>"
                                              "<property name='size.y' type='float' value='7'/>") +
        objectWith("id='4' type='base.puppet'",
                   "<property name='target' type='object' value='2'/>") +
        objectWith("id='5' type='base.puppet'", "<property name='target' value='tall'/>") +
        objectWith("id='6' type='test.weather'", "<property name='rain' type='int' value='9'/>") +
        "</objectgroup>");
    BOOST_TEST(warnings() == "");
    BOOST_TEST(shown(objects().at(0).position) == shown(Rect{0, 16, 16, 16}));
    BOOST_TEST(field(1, "stops") == "[[20, 0], [20, -10]]");
    BOOST_TEST(shown(objects().at(1).position) == shown(Rect{1, 2, 5, 48}));
    BOOST_TEST(field(2, "size") + field(2, "rows") == "[5, 48]3");
    BOOST_TEST(field(3, "stops") + field(3, "size") == "[[1, 2], [3, 4]][1, 7]");
    BOOST_TEST(field(4, "target") + field(5, "target") == "@2@2");
    BOOST_TEST(shown(inspect(*world).singletons.at(0).fields.at(0).value) == "9");

    const auto given = [&](const std::string& property) {
        return failureOf([&] {
            startMap(fmt::format("<objectgroup>{}</objectgroup>",
                                 objectWith("type='test.tram'", "\n" + property)));
        });
    };
    BOOST_TEST(given("<property name='rows' value='many'/>")
                   .starts_with("a.tmx:3: property 'rows' of test.tram must be a whole number"));
    BOOST_TEST(given("<property name='stops' type='object' value='77'/>")
                   .ends_with("; it names the object 77, which is not in play in the map"));
    BOOST_TEST(given("<property name='rowz' value='1'/>") == "");
    BOOST_TEST(warnings() == "a.tmx:3: test.tram has no property 'rowz'; did you mean 'rows'?");
}

BOOST_AUTO_TEST_CASE(an_objects_stable_name_comes_from_its_id_alone) {
    const auto nameOfLast = [&](const std::string& placed) {
        startMap(fmt::format("<objectgroup class='base.puppet'>{}</objectgroup>", placed));
        return world->registry.find(handle(objects().back().id).raw())->identity.stableId;
    };
    BOOST_TEST(nameOfLast("<object id='7'/>") ==
               nameOfLast("<object id='1'/><object id='7' x='9'/>"));
    BOOST_TEST(nameOfLast("<object id='7'/>") != nameOfLast("<object id='8'/>"));
}

BOOST_AUTO_TEST_CASE(another_games_classes_are_warned_of_once_and_still_drawn) {
    startMap(
        sheetOf("<tile id='0' type='grass'/>") + layerOf("0,0,0,0, 1,1,1,1", "class='base.wall'") +
        "<objectgroup><object type='Spawn'/><object type='Spawn' gid='2' y='16'/></objectgroup>");
    BOOST_TEST(warnings() == "a.tmx:2: unknown type 'grass'\na.tmx:2: unknown type 'Spawn'");
    BOOST_TEST(slide({20, 0}, {0, 50}) == "20.0 12.0");
    BOOST_TEST(frame().draws.size() == 5U);
    BOOST_TEST(art().size() == 5U);
}

BOOST_AUTO_TEST_CASE(an_object_carries_its_tile_unless_its_plugin_draws) {
    load<Tram>("test", "tram");
    const std::string tram = "<tile id='0' type='test.tram'/>";
    startMap(sheetOf(tram) + layerOf("0,1,0,0, 0,0,0,0"));
    object<Tram>(1).position.x = 40;
    resume(*this);
    BOOST_TEST(frame().draws.size() == 1U);
    BOOST_TEST(shown(Rect{art().at(0).target}) == shown(Rect{40, 0, 16, 16}));
    as(1, [&] { object<Tram>(1).remove(); });
    BOOST_TEST(frame().draws.empty());

    startMap(
        sheetOf(
            tram +
            "<properties><property name='pluginDraws' type='bool' value='true'/></properties>") +
        layerOf("0,1,0,0, 2,0,3,0", "class='base.wall'"));
    BOOST_TEST(frame().draws.size() == 3U);
    BOOST_TEST(art().empty());
}

BOOST_AUTO_TEST_CASE(the_draw_limit_is_the_same_whether_or_not_the_frame_is_kept) {
    load<Paving>("test", "paving");
    load<Confetti>("party", "confetti");
    for (const bool keepsFrame : {true, false}) {
        const auto draw = [&] {
            keepsFrame ? static_cast<void>(frame()) : renderAndDiscard(*world);
        };
        // Three tiles of the map's own art, which do not count, and two still tiles, which do.
        startMap(sheetOf("<tile id='0' type='test.paving'><properties><property "
                         "name='pluginDraws' type='bool' value='true'/></properties></tile>") +
                 layerOf("2,2,2,0, 1,1,0,0"));
        Confetti::pieces = 524288 - 2;
        BOOST_CHECK_NO_THROW(draw());
        ++Confetti::pieces; // and now the still tiles come from the cache
        BOOST_TEST(failureOf(draw) ==
                   "party.confetti in render: it drew past the limit of 524288 things in a frame");
    }
}

BOOST_AUTO_TEST_CASE(tiles_are_animated_by_the_tick_and_parallax_is_from_the_views_middle) {
    startMap(sheetOf("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                     "<frame tileid='2' duration='50'/></animation></tile>") +
                 layerOf("1,0,0,0, 0,0,0,0", "parallaxx='0.75' parallaxy='0'"),
             "width='4' height='2' parallaxoriginx='12' parallaxoriginy='6'");
    BOOST_TEST(shown(Rect{art().at(0).target}) == shown(Rect{5, 10, 16, 16}));
    BOOST_TEST(frame().parallaxes.at(art().at(0).parallax - 1).x == 0.75F);
    std::string columns;
    for (int tick = 0; tick < 10; ++tick, run()) {
        columns += std::to_string(static_cast<int>(art().at(0).source.x) / 16);
    }
    BOOST_TEST(columns == "1111112221");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
