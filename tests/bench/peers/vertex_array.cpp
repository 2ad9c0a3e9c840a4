// `sprites` as one array of quads, which is the most that SFML 2 can do.
#include "course.hpp"

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

// NOLINTNEXTLINE(bugprone-exception-escape)
int main() {
    sf::RenderWindow window{{1280, 720}, "Vertex array"};
    window.setPosition({0, 0});
    window.setVerticalSyncEnabled(false);
    sf::Texture picture;
    if (!picture.loadFromFile(MOVER_PICTURE)) {
        return 1;
    }
    peer::Course course;
    std::vector<peer::Mover> movers(course.count);
    std::ranges::generate(movers, [&] { return course.nextMover(); });
    const std::array<sf::Vector2f, 4> square{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}};
    std::vector<sf::Vertex> vertices;
    while (vertices.size() < movers.size() * square.size()) {
        vertices.emplace_back(sf::Vector2f{}, square[vertices.size() % square.size()]);
    }

    const auto showNext = [&] {
        sf::Event ignored{};
        while (window.pollEvent(ignored)) {
        }
        auto vertex = vertices.begin();
        for (auto& [place, speed] : movers) {
            peer::rebound(place, speed);
            for (const sf::Vector2f corner : square) {
                vertex++->position = {place.x + corner.x, place.y + corner.y};
            }
        }
        window.clear();
        window.draw(vertices.data(), vertices.size(), sf::Quads, &picture);
        window.display();
    };
    course.run(showNext, [&] {
        return std::transform_reduce(movers.begin(), movers.end(), 0LL, std::plus{},
                                     [](const peer::Mover& each) { return checkOf(each.place); });
    });
}
