// Finds the objects near a place, at any moment of a tick, in time that follows how many are there.
#pragma once

#include "model/fault.hpp"
#include "world/objects/registry.hpp"
#include "world/physics/place_grid.hpp"

namespace graft::host {

/// A large pool that is searched often gets a PlaceGrid. Plugins move objects by plain assignment,
/// so this must be told whenever they may have done so: in an update, in a callback, or through a
/// pointer to another object's body. Its results equal those of a full scan, so snapshots leave it
/// out.
class Locator {
public:
    Locator(Registry& objects, const CallStack& stack)
        : registry(objects), calls(stack), known(objects.pools().size()) {}

    /// Calls `visit(handle, object)`, in the pool's order, for each live object that reaches `area`
    /// and for some that do not. `visit` may search too.
    template <class Visit>
    void forEachNear(const Pool& pool, const Rect& area, const Visit& visit) {
        if (pool.extent() == 0) {
            return;
        }
        const std::size_t start = found.size();
        if (pool.extent() <= smallPool || !collect(pool, area)) {
            pool.forEach(visit);
            return;
        }
        for (std::size_t i = start, end = found.size(); i < end; ++i) {
            if (const std::uint32_t index = found[i]; pool.isLive(index)) {
                visit(pool.handleAt(index), pool.at(index));
            }
        }
        found.resize(start);
    }

    /// The object has joined the world, has had a callback, or has been moved by the host.
    void noteChange(const TypeInfo& type, graft_handle handle) {
        if (known[type.index].isFilled) {
            refresh(handle);
        }
    }
    /// The running callback may move the object until it ends.
    void noteBodyAccess(graft_handle handle) {
        constexpr std::size_t mostAccessed = 256; // each search looks at them all
        flushIfCallEnded();
        if (accessedBodies.size() == mostAccessed) {
            hasTooManyAccessed = true;
        } else if (accessedBodies.empty() || accessedBodies.back() != handle) {
            accessedBodies.push_back(handle);
        }
    }
    /// Any of the type's objects may have moved.
    void forget(const TypeInfo& type) { known[type.index].forget(); }
    void forgetAll();

private:
    static constexpr std::uint32_t smallPool = 48;

    struct PoolIndex {
        void forget() {
            isFilled = false;
            searches = 0;
            updated = 0;
        }

        PlaceGrid grid;
        bool isFilled = false;
        std::uint32_t searches = 0; ///< since it was forgotten
        std::uint32_t updated = 0;  ///< the index that the running update was last seen at
    };

    [[nodiscard]] bool collect(const Pool& pool, const Rect& area);
    void catchUp(const Pool& pool);
    void refresh(graft_handle handle);
    void flushIfCallEnded() {
        const CallFrame outermost = calls.depth > 0 ? calls.frames[0] : CallFrame{};
        if (const std::pair now{outermost.serial, outermost.object}; accessingCall != now) {
            accessingCall = now;
            flushAccessed();
        }
    }
    void flushAccessed();

    Registry& registry;
    const CallStack& calls;
    std::vector<PoolIndex> known;     ///< by type
    std::vector<std::uint32_t> found; ///< a stack, since searches nest
    std::vector<graft_handle> accessedBodies;
    bool hasTooManyAccessed = false;
    /// The outermost call that accessed them, and its object, since one call updates many objects.
    std::pair<std::uint64_t, graft_handle> accessingCall;
};

} // namespace graft::host
