// It replaces operator new, and so is a program of its own.
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>

namespace {

std::size_t allocations = 0;

} // namespace

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size == 0 ? 1 : size);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc, *-owning-memory)

namespace graft::host {

BOOST_FIXTURE_TEST_CASE(a_steady_tick_of_a_shipped_level_allocates_nothing, Rig) {
    const std::unique_ptr<Link> link =
        linkInProcess(PluginSet{PluginFolders{folders()}.plugins()}.loadPlan().loadOrder);
    link->load();
    for (const std::string& name : loader.shippedNames()) {
        const auto allocationsIn = [&](std::size_t ticks, bool begins) {
            RequestList list{requests::Advance{std::vector<Input>(ticks), true}};
            if (begins) {
                list.insert(list.begin(), requests::Start{{}, loader.open(name)->level});
            }
            const std::size_t before = allocations;
            Reply reply = link->run(list);
            const std::size_t made = allocations - before;
            BOOST_REQUIRE(reply.take<requests::Advance>().ticksRun == ticks);
            // The reply takes the sounds away, with their memory.
            return made - std::min(made, reply.status.cues.sounds.size());
        };
        allocationsIn(1200, true);
        const std::size_t forAReply = allocationsIn(0, false);
        BOOST_TEST_INFO(name);
        BOOST_TEST(allocationsIn(600, false) <= forAReply + 1); // the sounds may grow once
    }
}

} // namespace graft::host
