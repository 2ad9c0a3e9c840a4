#pragma once

#include <graft/handle.hpp>

namespace orchard {

/// Broadcast it to give the dash and the double jump back, as a landing does.
struct Recharge {
    static constexpr graft::Name name = "powers.recharge";
    graft::Handle who{}; ///< with none, it is for every hero
};

} // namespace orchard
