// Seeded damage to bytes.
#pragma once

#include <random>
#include <string>

namespace graft::host {

[[nodiscard]] inline std::string mutated(std::string bytes, std::mt19937& dice) {
    for (auto changes = 1 + dice() % 3; changes > 0 && !bytes.empty(); --changes) {
        const std::size_t at = dice() % bytes.size();
        switch (dice() % 8) {
        case 0:
            bytes.resize(at);
            break;
        case 1:
            bytes.insert(at, 1, static_cast<char>(dice()));
            break;
        case 2:
            bytes[at] = '\xff';
            break;
        default:
            bytes[at] = static_cast<char>(static_cast<unsigned>(bytes[at]) ^ 1U << dice() % 8);
        }
    }
    return bytes;
}

} // namespace graft::host
