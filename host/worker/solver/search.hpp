// Looks for input that finishes a level, after Go-Explore (Ecoffet and others, 2019): it goes back
// to a promising state, plays on at random, and keeps the states that are new.
#pragma once

#include "model/search_order.hpp"

#include <memory>

namespace graft::host {

struct World;

class Search {
public:
    /// From the world as it is now.
    Search(World& world, const SearchOrder& order);
    ~Search();

    /// The result does not depend on how many calls the work is divided into.
    SearchReport advance(const SearchOrder& order);

private:
    class Explorer;
    std::unique_ptr<Explorer> explorer; ///< null if there is no player
};

} // namespace graft::host
