// SFML 3.
#include "backend/window/sfml_events.hpp"
#include "backend/window/sfml_version.hpp"

#include <SFML/Window/Event.hpp>

#include <array>

namespace graft::host::sfml {
namespace {

struct Translator {
    using Event = sf::Event;

    MaybeEvent operator()(const Event::Closed&) const { return WindowEvent{Kind::closed}; }
    MaybeEvent operator()(const Event::FocusLost&) const { return WindowEvent{Kind::focusLost}; }
    MaybeEvent operator()(const Event::FocusGained&) const {
        return WindowEvent{Kind::focusGained};
    }
    MaybeEvent operator()(const Event::Resized&) const { return WindowEvent{Kind::resized}; }

    MaybeEvent operator()(const Event::KeyPressed&) const { return WindowEvent{Kind::keyPressed}; }
    MaybeEvent operator()(const Event::KeyReleased&) const {
        return WindowEvent{Kind::keyReleased};
    }
    MaybeEvent operator()(const Event::TextEntered& text) const { return textEvent(text.unicode); }

    MaybeEvent operator()(const Event::MouseMoved& move) const {
        return mouseEvent(Kind::mouseMoved, move.position);
    }
    MaybeEvent operator()(const Event::MouseButtonPressed& click) const {
        return clickEvent(Kind::mousePressed, click.button, click.position);
    }
    MaybeEvent operator()(const Event::MouseButtonReleased& click) const {
        return clickEvent(Kind::mouseReleased, click.button, click.position);
    }
    MaybeEvent operator()(const Event::MouseWheelScrolled& turn) const {
        return wheelEvent(turn.wheel, turn.delta, turn.position);
    }

    template <class Other> MaybeEvent operator()(const Other&) const { return std::nullopt; }
};

} // namespace

QuadForm quadForm() {
    static constexpr std::array corners{0U, 1U, 2U, 2U, 1U, 3U};
    return {sf::PrimitiveType::Triangles, corners};
}

void create(sf::RenderWindow& window, sf::Vector2u size, const std::string& title) {
    window.create(sf::VideoMode{size}, sf::String::fromUtf8(title.begin(), title.end()));
}

void setIcon(sf::Window& window, const Picture& icon) {
    window.setIcon({icon.width, icon.height}, icon.rgbaBytes().data());
}

sf::WindowHandle idOf(const sf::Window& window) {
    return window.getNativeHandle();
}

std::optional<WindowEvent> poll(sf::Window& window) {
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        if (MaybeEvent translated = event->visit(Translator{})) {
            return translated;
        }
    }
    return std::nullopt;
}

bool resize(sf::RenderTexture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

bool upload(sf::Texture& texture, const Picture& picture) {
    const sf::Vector2u size{picture.width, picture.height};
    if (texture.getSize() != size && !texture.resize(size)) {
        return false;
    }
    texture.update(picture.rgbaBytes().data());
    return true;
}

} // namespace graft::host::sfml
