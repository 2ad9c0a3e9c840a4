// SFML 2.5 and 2.6.
#include "backend/window/sfml_events.hpp"
#include "backend/window/sfml_version.hpp"

#include <SFML/Window/Event.hpp>

#include <array>

namespace graft::host::sfml {
namespace {

MaybeEvent translate(const sf::Event& event) {
    const auto click = [&](Kind kind) {
        const sf::Event::MouseButtonEvent& mouse = event.mouseButton;
        return clickEvent(kind, mouse.button, {mouse.x, mouse.y});
    };
    switch (event.type) {
    case sf::Event::Closed:
        return WindowEvent{Kind::closed};
    case sf::Event::LostFocus:
        return WindowEvent{Kind::focusLost};
    case sf::Event::GainedFocus:
        return WindowEvent{Kind::focusGained};
    case sf::Event::Resized:
        return WindowEvent{Kind::resized};
    case sf::Event::KeyPressed:
        return WindowEvent{Kind::keyPressed};
    case sf::Event::KeyReleased:
        return WindowEvent{Kind::keyReleased};
    case sf::Event::TextEntered:
        return textEvent(event.text.unicode);
    case sf::Event::MouseMoved:
        return mouseEvent(Kind::mouseMoved, {event.mouseMove.x, event.mouseMove.y});
    case sf::Event::MouseButtonPressed:
        return click(Kind::mousePressed);
    case sf::Event::MouseButtonReleased:
        return click(Kind::mouseReleased);
    case sf::Event::MouseWheelScrolled:
        return wheelEvent(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta,
                          {event.mouseWheelScroll.x, event.mouseWheelScroll.y});
    default:
        return std::nullopt;
    }
}

} // namespace

QuadForm quadForm() {
    static constexpr std::array corners{0U, 1U, 3U, 2U};
    return {sf::Quads, corners};
}

void create(sf::RenderWindow& window, sf::Vector2u size, const std::string& title) {
    window.create(sf::VideoMode{size.x, size.y}, sf::String::fromUtf8(title.begin(), title.end()));
}

void setIcon(sf::Window& window, const Picture& icon) {
    window.setIcon(icon.width, icon.height, icon.rgbaBytes().data());
}

sf::WindowHandle idOf(const sf::Window& window) {
    return window.getSystemHandle();
}

std::optional<WindowEvent> poll(sf::Window& window) {
    for (sf::Event event{}; window.pollEvent(event);) {
        if (MaybeEvent translated = translate(event)) {
            return translated;
        }
    }
    return std::nullopt;
}

bool resize(sf::RenderTexture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

bool upload(sf::Texture& texture, const Picture& picture) {
    const sf::Vector2u size{picture.width, picture.height};
    if (texture.getSize() != size && !texture.create(size.x, size.y)) {
        return false;
    }
    texture.update(picture.rgbaBytes().data());
    return true;
}

} // namespace graft::host::sfml
