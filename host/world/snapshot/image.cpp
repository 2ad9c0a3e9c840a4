#include "world/snapshot/image.hpp"

#include "world/extensions/settings.hpp"
#include "world/objects/objects.hpp"
#include "world/snapshot/capture.hpp"
#include "world/snapshot/restore.hpp"

namespace graft::host {
namespace {

/// A row is this, and then the spans.
struct RowHead {
    graft_handle handle;
    Identity identity;
    std::uint64_t givenProperties;
    graft_rect position;
    graft_vec2 velocity;
    graft_name state;
    std::int32_t facing;
    std::uint32_t index;
};

void findSpans(const TypeInfo& type, std::vector<PoolImage::Span>& spans) {
    spans.clear();
    for (const Field& field : type.fields) {
        spans.push_back({field.offset, static_cast<std::uint32_t>(byteSize(field.shape))});
    }
    std::ranges::sort(spans, {}, &PoolImage::Span::offset);
    std::size_t kept = 0;
    for (const PoolImage::Span& span : spans) {
        if (kept > 0 && spans[kept - 1].offset + spans[kept - 1].size == span.offset) {
            spans[kept - 1].size += span.size;
        } else {
            spans[kept++] = span;
        }
    }
    spans.resize(kept);
}

std::size_t rowSizeOf(const PoolImage& image) {
    std::size_t size = sizeof(RowHead);
    for (const PoolImage::Span& span : image.spans) {
        size += span.size;
    }
    return size;
}

void savePool(World& world, const Pool& pool, PoolImage& image) {
    const TypeInfo& type = pool.type();
    if (std::exchange(image.type, &type) != &type) {
        findSpans(type, image.spans);
    }
    image.extent = pool.extent();
    image.free = pool.freeIndexes();
    image.rows.resize(pool.size() * rowSizeOf(image));
    std::byte* next = image.rows.data();
    pool.forEach([&](graft_handle handle, std::byte* object) {
        const Slot& slot = world.registry.slotOf(handle);
        const graft_body& body = type.bodyOf(object);
        checkBody(world, type, handle, body);
        store(std::exchange(next, next + sizeof(RowHead)),
              RowHead{handle, slot.identity, slot.givenProperties, body.position, body.velocity,
                      body.state, body.facing, slot.index});
        for (const auto [offset, size] : image.spans) {
            std::memcpy(std::exchange(next, next + size), object + offset, size);
        }
    });
}

void loadPool(World& world, const PoolImage& image) {
    const TypeInfo& type = *image.type;
    Pool& pool = world.registry.poolOf(type);
    pool.reshape(image.extent, image.free);
    for (const std::byte* next = image.rows.data();
         next != image.rows.data() + image.rows.size();) {
        const auto head = load<RowHead>(std::exchange(next, next + sizeof(RowHead)));
        world.registry.claim(head.handle, head.identity)->givenProperties = head.givenProperties;
        std::byte* object = world.registry.attachAt(head.handle, type, head.index);
        pool.makeLive(head.index);
        graft_body& body = construct(world, type, head.handle, object);
        body.position = head.position;
        body.velocity = head.velocity;
        body.state = head.state;
        body.facing = head.facing;
        for (const auto [offset, size] : image.spans) {
            std::memcpy(object + offset, std::exchange(next, next + size), size);
        }
    }
}

} // namespace

std::size_t WorldImage::bytes() const {
    std::size_t total =
        sizeof *this + rest.slots.generations.size() * sizeof(std::uint32_t) +
        rest.contacts.size() * sizeof(Contact) + rest.timers.size() * sizeof(TimerRecord) +
        rest.tileEdits.size() * sizeof(TileEdit) + rest.pendingSpawns.size() * sizeof(PendingSpawn);
    for (const PoolState& pool : rest.pools) {
        total += pool.objects.size() * 2 * sizeof(ObjectRecord);
    }
    for (const PoolImage& pool : pools) {
        total += sizeof pool + pool.rows.size();
    }
    return total;
}

void saveImage(World& world, WorldImage& image) {
    image.rest = captureAllButPools(world);
    image.rest.pools = world.dormant;
    std::size_t count = 0;
    for (const Pool& pool : world.registry.pools()) {
        if (pool.extent() > 0 && !pool.type().isTile()) {
            image.pools.resize(std::max(image.pools.size(), ++count));
            savePool(world, pool, image.pools[count - 1]);
        }
    }
    image.pools.resize(count);
}

void loadImage(World& world, const WorldImage& image, const SettingValues& settings) {
    world.clear();
    beginSettings(world, settings);
    restore(world, image.rest, [&] {
        for (const PoolImage& pool : image.pools) {
            loadPool(world, pool);
        }
    });
}

} // namespace graft::host
