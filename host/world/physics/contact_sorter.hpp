// Puts pairs in the order of their ids, in linear time when the ids are spread out.
#pragma once

#include "world/snapshot/snapshot.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace graft::host {

/// It keeps its memory, so a steady tick allocates nothing.
class ContactSorter {
public:
    void sort(std::vector<Contact>& contacts) {
        constexpr std::size_t few = 256;
        if (contacts.size() <= few) {
            std::sort(contacts.begin(), contacts.end());
            return;
        }
        const auto [lowest, highest] = std::ranges::minmax(contacts, {}, &Contact::firstId);
        const auto shift = std::bit_width((highest.firstId - lowest.firstId) / contacts.size() / 2);
        const auto binOf = [shift, base = lowest.firstId](const Contact& contact) {
            return (contact.firstId - base) >> shift;
        };
        starts.assign(binOf(highest) + 2, 0);
        for (const Contact& contact : contacts) {
            ++starts[binOf(contact)];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        spare.assign(contacts.begin(), contacts.end());
        for (const Contact& contact : spare) {
            contacts[--starts[binOf(contact)]] = contact;
        }
        // Most bins have one pair or none, so going by pairs is quicker than going by bins.
        for (auto pair = contacts.begin() + 1; pair < contacts.end(); ++pair) {
            if (*pair < pair[-1]) {
                const std::size_t bin = binOf(*pair);
                const auto first = contacts.begin() + starts[bin];
                const auto end = contacts.begin() + starts[bin + 1];
                std::sort(first, end);
                pair = end - 1;
            }
        }
    }

private:
    std::vector<std::uint32_t> starts; ///< of each bin of ids
    std::vector<Contact> spare;
};

} // namespace graft::host
