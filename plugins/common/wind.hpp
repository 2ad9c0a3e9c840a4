// The stat through which moving air reaches what walks.
#pragma once

#include <graft/name.hpp>

namespace orchard {

/// In px/s to the right, from a base of 0. A body adds it to the speed that it aims for.
inline constexpr graft::Name windStat = "wind";

} // namespace orchard
