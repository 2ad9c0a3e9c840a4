#include "base/hash.hpp"
#include "base/wire.hpp"
#include "media/render/scene.hpp"
#include "session/link/hang_watch.hpp"
#include "support/rig.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host {
namespace {

using namespace std::chrono_literals;

CallStack inUpdate() {
    CallStack calls;
    calls.depth = 1;
    calls.frames[0] = {0, Callback::update, 1, 5};
    return calls;
}

} // namespace

BOOST_AUTO_TEST_SUITE(world_process)

BOOST_AUTO_TEST_CASE(a_hang_is_called_after_the_limit_in_one_callback) {
    HangWatch watch{2s, 10s};
    int looks = 0;
    while (!watch.sample(inUpdate(), 20ms)) {
        ++looks;
    }
    BOOST_TEST(looks == 100);
}

BOOST_AUTO_TEST_CASE(a_sleeping_machine_and_many_slow_objects_are_no_hang) {
    HangWatch watch{2s, 10s};
    CallStack calls = inUpdate();
    BOOST_TEST(!watch.sample(calls, 20ms).has_value());
    BOOST_TEST(!watch.sample(calls, 8h).has_value());
    for (int look = 0; look < 1000; ++look) {
        calls.frames[0].object = static_cast<graft_handle>(look / 50);
        BOOST_TEST_REQUIRE(!watch.sample(calls, 20ms).has_value());
    }
}

BOOST_FIXTURE_TEST_CASE(a_damaged_reply_is_refused_or_harmless, Rig) {
    putMod("counter", modBytes("counter"));
    start(yard);
    Reply reply = world().queryAll({requests::Draw{}, requests::Hash{}, requests::ListObjects{}});
    reply.newImages = {world().connect().images().front()};
    const std::string sound = wire::encode(reply);
    atlasCache.update(world().connect());
    std::mt19937 random{1};
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string damaged = sound;
        for (int i = 0; i < 8; ++i) {
            const std::size_t at = random() % damaged.size();
            damaged[at] = static_cast<char>(random());
        }
        try {
            reply = wire::decode<Reply>(damaged);
            BOOST_TEST_REQUIRE(
                compose(reply.take<requests::Draw>(), atlasCache.atlas()).viewWidth <=
                Scene::longestViewSide);
        } catch (const wire::Malformed&) {
            ++refused;
        }
    }
    BOOST_TEST(refused > 0);
    BOOST_TEST(refused < 2000);
}

BOOST_FIXTURE_TEST_CASE(a_snapshot_too_large_for_the_reply_buffer_comes_through_whole, Rig) {
    putMod("counter", modBytes("counter"));
    std::string map;
    for (int row = 0; row < 400; ++row) {
        map += std::string(1000, 'c') + '\n';
    }
    options.wantsHashes = false;
    start("map = '''\n" + map + "'''\n[legend]\nc = 'counter.counter'\n");
    const std::string snapshot = world().query(requests::TakeSnapshot{}).bytes;
    BOOST_TEST(snapshot.size() > replyBufferSize);
    BOOST_TEST(contentHash(snapshot) == hash());
    BOOST_TEST(told.incidents.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
