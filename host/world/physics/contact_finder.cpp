#include "world/physics/contact_finder.hpp"

#include "world/objects/objects.hpp"

#include <limits>

namespace graft::host {
namespace {

constexpr std::size_t smallestCrowd = 512;
constexpr float endless = std::numeric_limits<float>::infinity();
constexpr SpatialIndex::Box nowhere{endless, endless, -endless, -endless};

std::uint32_t slotIndexOf(graft_handle handle) {
    return static_cast<std::uint32_t>(handle);
}

bool wantsEnds(const Slot& slot) {
    return slot.type->table.on_enter != nullptr || slot.type->table.on_leave != nullptr;
}

// Gives their number.
template <class Visit> std::size_t forEachIndexed(World& world, const Visit& visit) {
    std::size_t count = 0;
    world.registry.forEachUsedPool([&](const Pool& pool) {
        const TypeInfo& type = pool.type();
        if (type.has(GRAFT_TYPE_INDEXED) && !type.isSingleton()) {
            count += pool.size();
            pool.forEach([&](graft_handle handle, std::byte* object) {
                if (const graft_body& body = type.bodyOf(object);
                    checkBody(world, type, handle, body)) {
                    visit(handle, body);
                }
            });
        }
    });
    return count;
}

// It is stretched no further than fits the index's cell, since a larger cell is slower to search.
Rect reachOf(const graft_body& body) {
    constexpr float seconds = 0.4F;
    constexpr float margin = 0.5F;
    constexpr float leastRoom = 8;
    const Rect box = Rect{body.position}.grown(margin);
    const float side = SpatialIndex::cellSideFor(std::max(box.w, box.h) + leastRoom) - margin;
    const Vec2 way{std::clamp(body.velocity.x * seconds, box.w - side, side - box.w),
                   std::clamp(body.velocity.y * seconds, box.h - side, side - box.h)};
    return {box.x + std::min(way.x, 0.F), box.y + std::min(way.y, 0.F), box.w + std::abs(way.x),
            box.h + std::abs(way.y)};
}

bool isWithin(SpatialIndex::Box box, SpatialIndex::Box reach) {
    constexpr lanes::Floats inward{1, 1, -1, -1};
    return lanes::bitsOf(box * inward < reach * inward) == 0;
}

bool areOverlapping(SpatialIndex::Box a, SpatialIndex::Box b) {
    return lanes::bitsOf(lanes::Floats{a[0], a[1], b[0], b[1]} <
                         lanes::Floats{b[2], b[3], a[2], a[3]}) == 0b1111;
}

} // namespace

void ContactFinder::find(World& world, ContactLists& found) {
    constexpr std::uint32_t shortestUsefulLife = 4;
    constexpr std::uint32_t pauseAfterFailure = 60;
    const bool isYoung = age.value_or(shortestUsefulLife) < shortestUsefulLife;
    bool isUsable = age && objectCount >= smallestCrowd && hasFewStrays(world);
    const bool isTried = age || (pause == 0 && objectCount >= smallestCrowd);
    if (!isUsable && !isYoung && pause == 0 && objectCount >= smallestCrowd) {
        listCandidates(world);
        isUsable = age && hasFewStrays(world);
    }
    if (isUsable && findAmongCandidates(world, found)) {
        age = age.value_or(0) + 1;
        return;
    }
    pause = isTried ? pauseAfterFailure : pause - std::min(pause, 1U);
    findAll(world, found);
}

void ContactFinder::findAll(World& world, ContactLists& found) {
    age.reset();
    index.clear();
    objectCount = forEachIndexed(world, [&](graft_handle handle, const graft_body& body) {
        index.insert(body.position, handle);
    });
    const std::vector<SpatialIndex::Pair>& pairs = index.findPairs();
    pairsFound = pairs.size();
    if (pairs.size() > SpatialIndex::mostPairs) {
        const graft_handle crowded = pairs[pairs.size() / 2].b;
        world.runtime.blame(*world.registry.find(crowded)->type, crowded,
                            "its objects make more than two million overlapping pairs");
    }
    classify(world, pairs, found);
}

// It leaves none if they are so many that the limit on pairs might be reached.
void ContactFinder::listCandidates(World& world) {
    age.reset();
    index.clear();
    owners.assign(world.registry.extent(), 0);
    reaches.resize(owners.size());
    boxes.resize(owners.size());
    lastOwnerCount = 0;
    forEachIndexed(world, [&](graft_handle handle, const graft_body& body) {
        if (body.position.w < 0 || body.position.h < 0) {
            return;
        }
        if (const Rect reach = reachOf(body); isInRange(reach)) {
            owners[slotIndexOf(handle)] = handle;
            reaches[slotIndexOf(handle)] = SpatialIndex::boxOf(reach);
            index.insert(reach, handle);
            ++lastOwnerCount;
        }
    });
    if (const auto& pairs = index.findPairs(); pairs.size() < SpatialIndex::mostPairs / 2) {
        classify(world, pairs, candidates);
        age = 0;
    }
}

// It notes where each object is now.
[[gnu::flatten]] bool ContactFinder::hasFewStrays(World& world) {
    strayBoxes.resize(world.registry.extent());
    strays.clear();
    std::size_t strayCount = 0;
    std::size_t ownerCount = 0;
    const auto place = [&, owned = std::span{owners}, reach = reaches.data(),
                        placed = boxes.data()](graft_handle handle, const graft_body& body) {
        const std::uint32_t slot = slotIndexOf(handle);
        const Box box = SpatialIndex::boxOf(body.position);
        if (slot < owned.size() && owned[slot] == handle) [[likely]] {
            ++ownerCount;
            if (isWithin(box, reach[slot]) && std::min(body.position.w, body.position.h) >= 0)
                [[likely]] {
                placed[slot] = box;
                return;
            }
            placed[slot] = nowhere;
        }
        strays.insert(body.position, handle);
        strayBoxes[slot] = box;
        ++strayCount;
    };
    objectCount = forEachIndexed(world, place);
    if (std::exchange(lastOwnerCount, ownerCount) != ownerCount) {
        for (std::size_t slot = 0; slot < owners.size(); ++slot) {
            boxes[slot] = world.registry.exists(owners[slot]) ? boxes[slot] : nowhere;
        }
    }
    return strayCount <= objectCount / 8;
}

// False if the strays have so many pairs that the limit might be reached.
bool ContactFinder::findAmongCandidates(World& world, ContactLists& found) {
    strayPairs = strays.findPairs();
    const std::vector<SpatialIndex::Pair>& nearby = index.findPairsWith(strays);
    if (strayPairs.size() + nearby.size() >= SpatialIndex::mostPairs / 2) {
        return false;
    }
    auto end = strayPairs.insert(strayPairs.end(), nearby.begin(), nearby.end());
    for (const SpatialIndex::Pair& pair : nearby) {
        *end = pair;
        end += static_cast<int>(
            areOverlapping(strayBoxes[slotIndexOf(pair.a)], boxes[slotIndexOf(pair.b)]));
    }
    strayPairs.erase(end, strayPairs.end());
    classify(world, strayPairs, found);
    addOverlapping(candidates.watched, found.watched);
    addOverlapping(candidates.reported, found.reported);
    pairsFound = std::max(found.watched.size(), found.reported.size());
    return true;
}

void ContactFinder::addOverlapping(const std::vector<Contact>& kept,
                                   std::vector<Contact>& contacts) {
    overlapping.resize(std::max(overlapping.size(), kept.size()));
    auto end = overlapping.begin();
    for (std::size_t i = 0; i < kept.size(); ++i) {
        constexpr std::size_t ahead = 32;
        fetchEarly(&boxes[slotIndexOf(kept[std::min(i + ahead, kept.size() - 1)].second)]);
        const Contact& contact = kept[i];
        *end = contact; // with no branch, since it would be mispredicted
        end += static_cast<int>(
            areOverlapping(boxes[slotIndexOf(contact.first)], boxes[slotIndexOf(contact.second)]));
    }
    const auto isSame = [](const Contact& a, const Contact& b) {
        return a.first == b.first && a.second == b.second;
    };
    contacts.erase(std::unique(contacts.begin(), contacts.end(), isSame), contacts.end());
    merged.resize(static_cast<std::size_t>(end - overlapping.begin()) + contacts.size());
    std::merge(overlapping.begin(), end, contacts.begin(), contacts.end(), merged.begin());
    contacts.swap(merged);
}

void ContactFinder::classify(World& world, std::span<const SpatialIndex::Pair> pairs,
                             ContactLists& lists) {
    constexpr std::size_t ahead = Registry::lookAhead;
    lists.watched.clear();
    lists.reported.clear();
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i + ahead < pairs.size()) {
            fetchEarly(&world.registry.slotOf(pairs[i + ahead].a));
            fetchEarly(&world.registry.slotOf(pairs[i + ahead].b));
        }
        const auto [a, b] = pairs[i];
        const Slot& first = world.registry.slotOf(a);
        const Slot& second = world.registry.slotOf(b);
        const Contact contact = first.identity.id < second.identity.id
                                    ? Contact{first.identity.id, second.identity.id, a, b}
                                    : Contact{second.identity.id, first.identity.id, b, a};
        if (wantsEnds(first) || wantsEnds(second)) {
            lists.watched.push_back(contact);
        }
        if (first.type->table.on_overlap != nullptr || second.type->table.on_overlap != nullptr) {
            lists.reported.push_back(contact);
        }
    }
    sorter.sort(lists.watched);
    sorter.sort(lists.reported);
}

} // namespace graft::host
