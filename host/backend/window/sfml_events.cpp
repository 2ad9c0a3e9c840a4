#include "backend/window/sfml_events.hpp"

#include <SFML/System/Utf.hpp>

#include <array>
#include <iterator>

namespace graft::host::sfml {

MaybeEvent textEvent(std::uint32_t character) {
    if (character < ' ' || (character >= 0x7f && character < 0xa0)) {
        return std::nullopt;
    }
    WindowEvent event{Kind::textEntered};
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

WindowEvent mouseEvent(Kind kind, sf::Vector2i at) {
    return {.kind = kind, .inWindow = {static_cast<float>(at.x), static_cast<float>(at.y)}};
}

MaybeEvent clickEvent(Kind kind, sf::Mouse::Button button, sf::Vector2i at) {
    constexpr std::array names{"MouseLeft", "MouseRight", "MouseMiddle"};
    const auto index = static_cast<std::size_t>(button);
    if (index >= names.size()) {
        return std::nullopt;
    }
    WindowEvent event = mouseEvent(kind, at);
    event.key = names[index];
    return event;
}

MaybeEvent wheelEvent(sf::Mouse::Wheel wheel, float notches, sf::Vector2i at) {
    // The vertical one is the first, under a name that depends on the version.
    WindowEvent event =
        mouseEvent(wheel == sf::Mouse::Wheel{} ? Kind::wheelTurned : Kind::wheelTilted, at);
    event.position = notches;
    return event;
}

} // namespace graft::host::sfml
