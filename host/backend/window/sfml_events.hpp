// The game's events, made from the parts of SFML's that all of its versions have.
#pragma once

#include "input/window_event.hpp"

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Mouse.hpp>

#include <cstdint>
#include <optional>

namespace graft::host::sfml {

using Kind = WindowEvent::Kind;
/// Nothing, if the game has no use for the event.
using MaybeEvent = std::optional<WindowEvent>;

[[nodiscard]] MaybeEvent textEvent(std::uint32_t character);

[[nodiscard]] WindowEvent mouseEvent(Kind kind, sf::Vector2i at);
[[nodiscard]] MaybeEvent clickEvent(Kind kind, sf::Mouse::Button button, sf::Vector2i at);
[[nodiscard]] MaybeEvent wheelEvent(sf::Mouse::Wheel wheel, float notches, sf::Vector2i at);

} // namespace graft::host::sfml
