#include "app/ui/labels.hpp"

#include "base/text.hpp"
#include "media/text/translations.hpp"

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::size_t longestLabel = 200;

bool isCapitalLetter(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

std::string withFirstCapital(std::string words) {
    if (!words.empty() && isSmallLetter(words[0])) {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

} // namespace

std::string nameAsWords(std::string_view name) {
    std::string words;
    for (std::size_t i = 0; i < name.size(); ++i) {
        char letter = name[i] == '_' || name[i] == '-' ? ' ' : name[i];
        const char before = i > 0 ? name[i - 1] : ' ';
        const bool opensWord =
            isCapitalLetter(letter) && i + 1 < name.size() && isSmallLetter(name[i + 1]);
        const bool followsNumber = before >= '0' && before <= '9' &&
                                   (isSmallLetter(letter) || isCapitalLetter(letter)) &&
                                   i + 1 < name.size() && isSmallLetter(name[i + 1]);
        if (followsNumber || (isCapitalLetter(letter) && isSmallLetter(before))) {
            words += ' ';
        }
        if (opensWord && words.ends_with(' ')) {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
        if (letter != ' ' || !(words.empty() || words.ends_with(' '))) {
            words += letter;
        }
    }
    return words.empty() ? std::string{name} : withFirstCapital(words);
}

std::string translatedLabel(std::string_view label, std::string_view name) {
    if (!label.empty()) {
        return tr(printable(label, longestLabel));
    }
    // Translations that were written for Graft 1.0 have an action under this spelling.
    std::string plain = withFirstCapital(printable(name, longestLabel));
    std::ranges::replace(plain, '_', ' ');
    const std::string translated = tr(plain);
    return translated != plain ? translated : tr(nameAsWords(printable(name, longestLabel)));
}

} // namespace graft::host
