// The reader of one language's file: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct PhraseFile {
    static constexpr std::size_t largest = 4 * mebibyte;
    static constexpr std::size_t mostProblems = 20;

    struct Entry {
        std::string english;
        std::string translation;
    };

    std::string language; ///< its own name for itself
    std::vector<Entry> entries;
    std::vector<std::string> problems; ///< of the entries that are left out
};

struct PhrasesJob {
    static constexpr DecoderMessage kind = DecoderMessage::phrases;
    using Result = PhraseFile;

    [[nodiscard]] PhraseFile run() const;

    std::string name;
    std::string bytes;
};

/// Takes `text` up to and including its first `{name}`, and gives the name; empty at the end.
std::string_view takePlaceholder(std::string_view& text);

} // namespace graft::host
