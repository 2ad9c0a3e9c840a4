// `bounce` and `churn` in an entity component system, with a view over two components.
#include "course.hpp"

#include <entt/entity/registry.hpp>

#include <vector>

namespace {

struct Place : peer::Point {};
struct Speed : peer::Point {};

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape)
int main() {
    peer::Course course;
    entt::registry world;
    const auto movers = world.view<Place, Speed>();
    const auto add = [&] {
        const auto [place, speed] = course.nextMover();
        const entt::entity made = world.create();
        world.emplace<Place>(made, place);
        world.emplace<Speed>(made, speed);
        return made;
    };
    std::vector<entt::entity> kept(course.count);
    std::ranges::generate(kept, add);

    const auto replaceSome = [&] {
        for (int i = 0; i < 1000; ++i) {
            entt::entity& chosen = kept[course.below(course.count)];
            world.destroy(chosen);
            chosen = add();
        }
    };
    const auto check = [&] {
        long long sum = 0;
        movers.each([&](const Place& place, const Speed&) { sum += peer::checkOf(place); });
        return sum;
    };
    if (course.workload == "churn") {
        course.run(replaceSome, check);
    } else {
        course.run([&] { movers.each([](Place& at, Speed& by) { peer::rebound(at, by); }); },
                   check);
    }
}
