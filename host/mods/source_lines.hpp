// Finds files and lines in a plugin's debugging data: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

struct SourceLine {
    std::string function;
    std::string file;
    std::uint64_t line = 0;
};

/// It is for `runInDecoder`.
struct SourceLinesJob {
    static constexpr DecoderMessage kind = DecoderMessage::sourceLines;
    /// The functions at the offset: first those that were inlined, the innermost first. There are
    /// none if the library has no debugging data.
    using Result = std::vector<SourceLine>;

    [[nodiscard]] Result run() const;

    std::string name;
    std::string library;
    std::uint64_t offset = 0;
};

} // namespace graft::host
