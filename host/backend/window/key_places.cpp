#include "backend/window/key_places.hpp"

#include <SFML/System/Utf.hpp>

#include <iterator>

namespace graft::host {

WindowEvent labelEvent(const std::string& key, char32_t character) {
    const auto isIn = [&](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    WindowEvent event{WindowEvent::Kind::keyLabelled, key};
    if (!key.starts_with("Num") && (isIn(U'!', U'~') || isIn(U'¡', U'ÿ'))) {
        const bool isSmall = isIn(U'a', U'z') || isIn(U'à', U'ö') || isIn(U'ø', U'þ');
        sf::Utf8::encode(isSmall ? character - U'a' + U'A' : character,
                         std::back_inserter(event.text));
    }
    return event;
}

} // namespace graft::host
