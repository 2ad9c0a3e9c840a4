// The property that says how long a flag is kept.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

template <class T, class Owner>
void describeScope(graft::Type<T>& type, graft::Scope Owner::*member) {
    type.property("scope", member,
                  {{"life", graft::Scope::life},
                   {"level", graft::Scope::level},
                   {"save", graft::Scope::save}},
                  "How long the flag is kept");
}

} // namespace orchard
