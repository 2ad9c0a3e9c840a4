#include "os/trust.hpp"

#include <fmt/format.h>

#include <atomic>

namespace graft::host {
namespace {

std::atomic<bool> hasPlayerAgreed = false;

constexpr std::string_view howToAgree =
    "to let mods do all that you can, agree on the Mods screen or use --trust-mods";

} // namespace

void trustMods() {
    hasPlayerAgreed = true;
}

bool areModsTrusted() {
    return hasPlayerAgreed;
}

std::string untrustedReason(std::string_view gap) {
    return fmt::format("cannot be sandboxed, since {}; {}", gap, howToAgree);
}

bool isUntrustedReason(std::string_view reason) {
    return reason.ends_with(howToAgree);
}

} // namespace graft::host
