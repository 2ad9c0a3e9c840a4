#include "worker/solver/state_features.hpp"

#include <graft/math.hpp>
#include <graft/vocabulary.hpp>

#include <algorithm>
#include <limits>

namespace graft::host::searching {
namespace {

bool isWholeState(const Field& field) {
    const std::uint32_t kind = field.shape.kind;
    return field.shape.capacity == 0 &&
           (kind == GRAFT_FIELD_INT || kind == GRAFT_FIELD_UINT || kind == GRAFT_FIELD_BOOL);
}

// Only its changes matter, so the low bytes will do.
std::int64_t wholeValue(const Field& field, const std::byte* object) {
    std::int32_t value = 0;
    std::memcpy(&value, object + field.offset, std::min<std::size_t>(field.shape.width, 4));
    return value;
}

std::uint64_t mixIn(std::uint64_t hash, float value, float step) {
    return scramble(hash,
                    static_cast<std::uint64_t>(static_cast<std::int64_t>(floor(value / step))));
}

} // namespace

bool isScoreFlag(std::uint64_t flag) {
    return flag == graft_name{flags::coins}.id || flag == graft_name{flags::deaths}.id;
}

StateFeatures::StateFeatures(const SearchWorld& watched, std::set<std::uint64_t> knownNoise)
    : searchWorld(watched), noise(std::move(knownNoise)) {
    for (const auto& type : searchWorld.world().runtime.catalog.types()) {
        isActor.push_back(false);
        if (type->isTile() || type.get() == searchWorld.player()->type) {
            continue;
        }
        for (const Field& field : type->fields) {
            // A dotted name is an ability's: contact with the ground, or a sprite's frame.
            if (isWholeState(field) && field.name.find('.') == std::string::npos) {
                counters.push_back({type.get(), &field, scramble(type->id.id, idOf(field.name))});
                isActor.back() =
                    isActor.back() || (field.propertyBit == 0 && type->has(GRAFT_TYPE_INDEXED) &&
                                       !type->has(GRAFT_TYPE_SOLID) &&
                                       searchWorld.world().registry.poolOf(*type).extent() == 1);
            }
        }
    }
    resume({});
}

void StateFeatures::resume(const Milestones& reached) {
    current = reached;
    gems = gemsFound();
    for (Counter& counter : counters) {
        counter.last.clear();
        read(counter);
    }
}

std::int64_t StateFeatures::read(Counter& counter) const {
    Registry& registry = searchWorld.world().registry;
    const Pool& pool = registry.poolOf(*counter.type);
    counter.last.resize(pool.extent());
    std::int64_t sum = 0;
    pool.forEach([&](graft_handle handle, const std::byte* object) {
        auto& [owner, before] = counter.last[registry.find(handle)->index];
        const std::int64_t now = wholeValue(*counter.field, object);
        const std::int64_t change = owner == handle ? now - before : 0;
        counter.hasRisen = counter.hasRisen || change > 0;
        counter.hasFallen = counter.hasFallen || change < 0;
        sum += change;
        owner = handle;
        before = now;
    });
    return sum;
}

double StateFeatures::gemsFound() const {
    double sum = 0;
    for (const auto& [id, flag] : searchWorld.world().flags) {
        sum += textOf(flag.name).starts_with(flags::gemsIn) ? flag.value : 0;
    }
    return sum;
}

void StateFeatures::note(std::uint64_t id, double value) {
    constexpr std::size_t mostValues = 12;
    if (value != 0 && !isNoise(id)) {
        std::set<double>& seen = valuesSeen[id];
        seen.insert(value);
        if (seen.size() <= mostValues) {
            current[id] = value;
            return;
        }
        noise.insert(id);
    }
    current.erase(id);
}

const Milestones& StateFeatures::milestones() {
    const Milestones before = std::exchange(current, {});
    const double gemsBefore = std::exchange(gems, gemsFound());
    for (Counter& counter : counters) {
        const std::int64_t change = read(counter);
        const bool countsGems = change != 0 && gems != gemsBefore && counter.type->isSingleton();
        if ((counter.hasRisen && counter.hasFallen) || countsGems) {
            noise.insert(counter.id);
        } else if (const auto old = before.find(counter.id); change != 0 || old != before.end()) {
            note(counter.id, static_cast<double>(change) + (old != before.end() ? old->second : 0));
        }
    }
    std::erase_if(counters, [&](const Counter& counter) { return isNoise(counter.id); });
    const std::vector<SavedFlag>& required = searchWorld.required();
    for (const auto& [id, flag] : searchWorld.world().flags) {
        const auto wanted = std::ranges::find(required, textOf(flag.name), &SavedFlag::name);
        if (wanted != required.end() && flag.value != 0) {
            current[id] = std::min(flag.value, wanted->value);
        } else if (!isScoreFlag(id)) {
            note(id, flag.value);
        }
    }
    return current;
}

// Plugins keep such things as "has a dash left" in singletons.
std::uint64_t StateFeatures::abilities() const {
    std::uint64_t hash = 0;
    for (const Pool& pool : searchWorld.world().registry.pools()) {
        if (!pool.type().isSingleton()) {
            continue;
        }
        pool.forEach([&](graft_handle, const std::byte* object) {
            for (const Field& field : pool.type().fields) {
                if (field.shape.kind == GRAFT_FIELD_BOOL && field.shape.capacity == 0) {
                    hash = hash * 3 + static_cast<std::uint64_t>(object[field.offset]);
                }
            }
        });
    }
    return hash;
}

Observation StateFeatures::observation() const {
    const PlayerMotion& motion = searchWorld.motion();
    World& world = searchWorld.world();
    const float cell = std::max(motion.box.h, world.grid.across.cellSize);
    Observation seen{searchWorld.cell(), motion.isGrounded};
    seen.detail = mixIn(mixIn(abilities(), motion.velocity.x + 40, 80), motion.velocity.y, 120);
    const Rect atHand = motion.box.grown(2 * cell);
    const Rect nearby = motion.box.grown(8 * cell);
    float nearest = std::numeric_limits<float>::max();
    for (const Pool& pool : world.registry.pools()) {
        const TypeInfo& type = pool.type();
        if (pool.extent() == 0 || type.table.kind != GRAFT_KIND_OBJECT ||
            type.hasTag(graft_name{tags::pickup}.id)) {
            continue;
        }
        const bool isLoose =
            type.hasTag(graft_name{tags::movable}.id) && !type.hasTag(graft_name{tags::enemy}.id);
        // Such as a boss, which may have to be led through several states for each hit.
        const bool isUnique = isActor[type.index];
        pool.forEach([&](graft_handle handle, std::byte* object) {
            const graft_body& body = type.bodyOf(object);
            if (handle == world.camera.target || !nearby.overlaps(body.position)) {
                return;
            }
            const Rect box = body.position;
            seen.detail += mixIn(mixIn(body.state.id, box.x, 2 * cell), box.y, 2 * cell);
            if (isLoose && atHand.overlaps(box)) {
                seen.surroundings += mixIn(mixIn(body.state.id, box.x, cell), box.y, 4 * cell);
            } else if (isUnique) {
                seen.surroundings += scramble(type.id.id, body.state.id);
            }
            const float distance = (box.center() - motion.box.center()).length();
            if ((isLoose || isUnique) && distance < nearest) {
                nearest = distance;
                seen.pointOfInterest = searchWorld.cellOf(box.center());
            }
        });
    }
    return seen;
}

} // namespace graft::host::searching
