#include "world/physics/overlaps.hpp"

#include "world/objects/objects.hpp"

namespace graft::host {
namespace {

using ContactCallback = void (*graft_type::*)(void*, graft_handle);

constexpr std::size_t lookAhead = Registry::lookAhead;

bool isStaying(const World& world, graft_handle handle) {
    return world.registry.presenceOf(handle) >= Presence::staying;
}

// Both are notified even if the first removes itself, as a coin does.
void notifyBoth(World& world, const Contact& contact, ContactCallback callback) {
    notify(world, contact.first, Callback::overlap, callback, contact.second);
    notify(world, contact.second, Callback::overlap, callback, contact.first);
}

[[gnu::flatten]] void notifyIfStaying(World& world, const Contact& contact,
                                      ContactCallback callback) {
    if (isStaying(world, contact.first) && isStaying(world, contact.second)) {
        notifyBoth(world, contact, callback);
    }
}

void touchTiles(World& world, graft_handle handle, const Rect& box) {
    world.grid.forEachIn(box.grown(world.grid.overhang), [&](const TileKind& kind,
                                                             const graft_cell& cell) {
        if (kind.type == nullptr || kind.type->table.touch_cell == nullptr) {
            return;
        }
        const Rect area = kind.areaIn(cell.area);
        const Rect sensitive{area.x + kind.touch.x * area.w, area.y + kind.touch.y * area.h,
                             kind.touch.w * area.w, kind.touch.h * area.h};
        // An earlier cell may have sent the object elsewhere, as spikes do.
        if (sensitive.overlaps(box) && isStaying(world, handle) && !world.party.isDown(handle) &&
            sensitive.overlaps(world.registry.find(handle)->body().position)) {
            world.runtime.call(*kind.type, Callback::touch, 0,
                               [&] { kind.type->table.touch_cell(kind.object, &cell, handle); });
        }
    });
}

} // namespace

void reportOverlaps(World& world) {
    world.contactFinder.find(world, world.found);
    if (!world.party.isSolo()) {
        const auto hasFallenHero = [&](const Contact& contact) {
            return world.party.isDown(contact.first) || world.party.isDown(contact.second);
        };
        std::erase_if(world.found.watched, hasFallenHero);
        std::erase_if(world.found.reported, hasFallenHero);
    }
    world.lastContacts.swap(world.contacts);
    world.contacts.swap(world.found.watched);
    for (const Contact& contact : world.lastContacts) {
        if (!std::binary_search(world.contacts.begin(), world.contacts.end(), contact)) {
            notifyBoth(world, contact, &graft_type::on_leave);
        }
    }
    // A pair that got no `on_enter` must get no `on_leave`.
    std::size_t kept = 0;
    for (const Contact& contact : world.contacts) {
        const bool isOld =
            std::binary_search(world.lastContacts.begin(), world.lastContacts.end(), contact);
        if (isOld || (isStaying(world, contact.first) && isStaying(world, contact.second))) {
            world.contacts[kept++] = contact;
            if (!isOld) {
                notifyBoth(world, contact, &graft_type::on_enter);
            }
        }
    }
    world.contacts.resize(kept);
    const std::vector<Contact>& overlaps = world.found.reported;
    for (std::size_t i = 0; i < overlaps.size(); ++i) {
        if (i + 2 * lookAhead < overlaps.size()) {
            world.registry.expectSlot(overlaps[i + 2 * lookAhead].first);
            world.registry.expectSlot(overlaps[i + 2 * lookAhead].second);
            world.registry.expectObject(overlaps[i + lookAhead].first);
            world.registry.expectObject(overlaps[i + lookAhead].second);
        }
        notifyIfStaying(world, overlaps[i], &graft_type::on_overlap);
    }
}

void reportTouchedTiles(World& world) {
    world.registry.forEachUsedPool([&](const Pool& pool) {
        if (world.grid.hasTouchTiles && pool.type().has(GRAFT_TYPE_TOUCHES_TILES)) {
            pool.forEach([&](graft_handle handle, std::byte* object) {
                touchTiles(world, handle, pool.type().bodyOf(object).position);
            });
        }
    });
}

} // namespace graft::host
