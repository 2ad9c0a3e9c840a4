#include "app/app_fixture.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Inspecting : AppFixture {
    Inspecting() {
        choose({"Enter"});
        frames(30);
        tap("F1");
        look();
    }

    /// Long enough for a click to be seen, carried out and shown.
    void look() { frames(6); }

    void mouse(Kind kind, Vec2 at) {
        window.events.push_back({.kind = kind, .key = "MouseLeft", .inWindow = at});
        frames(2);
    }

    void clickAt(Vec2 at) {
        for (const Kind kind : {Kind::mouseMoved, Kind::mousePressed, Kind::mouseReleased}) {
            mouse(kind, at);
        }
        look();
    }

    /// The view is under the time bar, at twice its size.
    [[nodiscard]] Vec2 inWindow(const ObjectView& object) {
        return Vec2{0, 34} +
               (Rect{object.position}.center() - sessionThread.view()->frame->camera) * 2;
    }

    void type(std::string_view text) {
        for (const char c : text) {
            window.events.push_back({.kind = Kind::textEntered, .text = {c}});
        }
        look();
    }

    /// Tries each height in the side panel, since the help above the field may be of any length.
    [[nodiscard]] std::optional<Vec2> typeHerosX(int x) {
        for (Vec2 at{735, 90}; at.y < 250; at.y += 16) {
            clickAt(at);
            type(std::to_string(x));
            tap("Enter");
            look();
            if (hero().position.x == static_cast<float>(x)) {
                return at;
            }
        }
        return std::nullopt;
    }
};

BOOST_FIXTURE_TEST_SUITE(inspecting, Inspecting)

BOOST_AUTO_TEST_CASE(time_is_paused_stepped_scrubbed_and_let_go_on_closing) {
    BOOST_TEST(window.around.has_value());
    tap("F5");
    look();
    const std::uint64_t paused = tick();
    for (const auto& [key, offset] :
         {std::pair{"F7", 1}, {"F6", 0}, {"F6", -1}, {"F7", 0}, {"F7", 1}, {"F7", 2}}) {
        tap(key);
        look();
        BOOST_TEST(static_cast<int>(tick() - paused) == offset);
    }
    clickAt({135, 16});
    BOOST_TEST(tick() < 3U);
    clickAt({760, 16});
    BOOST_TEST(tick() >= paused);

    const std::uint64_t before = tick();
    tap("F1");
    frames(5);
    BOOST_TEST(tick() == before + 5);
    BOOST_TEST(!window.around.has_value());
    BOOST_TEST(!session.supervisor.onTimed);
}

BOOST_AUTO_TEST_CASE(a_step_has_the_keys_that_are_held_and_not_those_tapped_before) {
    tap("F5");
    look();
    const std::uint64_t paused = tick();
    const float standingAt = hero().position.y;
    tap("R");
    press("Space");
    look();
    for (int step = 0; step < 2; ++step) {
        tap("F7");
        look();
    }
    BOOST_TEST(tick() == paused + 2);
    BOOST_TEST(hero().position.y < standingAt);
}

BOOST_AUTO_TEST_CASE(an_object_is_chosen_dragged_and_removed) {
    const ObjectView goal = find("items.goal");
    const Vec2 at = inWindow(goal);
    mouse(Kind::mouseMoved, at);
    mouse(Kind::mousePressed, at);
    mouse(Kind::mouseMoved, at + Vec2{20, -40});
    look();
    mouse(Kind::mouseReleased, at + Vec2{20, -40});
    look();
    BOOST_TEST((Rect{find("items.goal").position} == Rect{goal.position} + Vec2{10, -20}));
    tap("Delete");
    look();
    BOOST_TEST(find("items.goal").id == 0U);
    BOOST_TEST(session.isEdited());
}

BOOST_AUTO_TEST_CASE(typing_sets_a_field_at_enter_and_does_not_steer_the_hero) {
    clickAt(inWindow(hero()));
    const std::optional<Vec2> field = typeHerosX(40);
    BOOST_TEST_REQUIRE(field.has_value());
    frames(30); // or the next click would be a double one
    clickAt(*field);
    press("D");
    type("7");
    tap("Escape");
    look();
    BOOST_TEST(hero().position.x == 40);
    BOOST_TEST(states() == "play");
    press("Right");
    look();
    BOOST_TEST(hero().position.x > 40);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
