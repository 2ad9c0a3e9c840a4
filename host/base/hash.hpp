// The hash of files and of the world's state.
#pragma once

#include <fmt/format.h>
#include <xxhash.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace graft::host {

[[nodiscard]] inline std::uint64_t contentHash(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

[[nodiscard]] inline std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace graft::host
