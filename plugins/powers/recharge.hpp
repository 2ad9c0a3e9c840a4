#pragma once

#include <graft/name.hpp>

namespace orchard {

/// Broadcast it to give the dash and the double jump back, as a landing does.
struct Recharge {
    static constexpr graft::Name name = "powers.recharge";
};

} // namespace orchard
