// Every call that is spelt differently in SFML 2.5, 2.6 and 3: see sfml_2.cpp and sfml_3.cpp.
#pragma once

#include "input/window_event.hpp"
#include "model/picture.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include <optional>
#include <span>
#include <string>

namespace graft::host::sfml {

/// How quads are given to SFML. Only before version 3 do four vertices make one.
struct QuadForm {
    sf::PrimitiveType primitive;
    std::span<const unsigned> corners; ///< from 0 to 3, in reading order
};
[[nodiscard]] QuadForm quadForm();

void create(sf::RenderWindow& window, sf::Vector2u size, const std::string& title);
void setIcon(sf::Window& window, const Picture& icon);

[[nodiscard]] sf::WindowHandle idOf(const sf::Window& window);

/// Skips the events that the game has no use for, SFML's joysticks' among them. A key's has no
/// name: see system_window.hpp.
[[nodiscard]] std::optional<WindowEvent> poll(sf::Window& window);

/// False if the graphics driver refuses.
[[nodiscard]] bool resize(sf::RenderTexture& texture, sf::Vector2u size);
[[nodiscard]] bool upload(sf::Texture& texture, const Picture& picture);

} // namespace graft::host::sfml
