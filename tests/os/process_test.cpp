#include "base/error.hpp"
#include "os/confined_process.hpp"
#include "support/built.hpp"
#include "support/system.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct EchoBench {
    // Until `isWhole` holds for what has come, or the process has gone.
    std::string exchange(std::string_view unsent, const auto& isWhole) {
        std::string received;
        do {
            process.send(unsent);
        } while (process.receive(received, !unsent.empty(), std::chrono::milliseconds{20}) &&
                 !isWhole(received));
        return received;
    }

    SharedMemory shared{1};
    ConfinedProcess process{programIn(GRAFT_BUILD_DIR, "tests/os/os_echo"), {{&shared}}};
    std::string gap = exchange({}, [](const std::string& text) { return text.ends_with('\n'); });
};

BOOST_FIXTURE_TEST_SUITE(confined_process, EchoBench)

BOOST_AUTO_TEST_CASE(it_proves_its_sandbox_or_says_what_it_could_reach) {
    BOOST_TEST(
        (gap == "\n" || (testsTrustMods &&
                         gap == "this system does not keep plugins from files or the network\n")),
        gap);
}

BOOST_AUTO_TEST_CASE(more_than_the_channel_holds_crosses_both_ways_at_once) {
    std::string sent(5 * mebibyte, '\0');
    for (std::size_t i = 0; i < sent.size(); i += 251) {
        sent[i] = static_cast<char>(i % 97);
    }
    const auto isWhole = [&](const std::string& text) { return text.size() >= sent.size(); };
    BOOST_TEST((exchange(sent, isWhole) == sent));
    BOOST_TEST(shared.bytes()[0] == 5);
    BOOST_TEST(!process.isSuspended());
}

BOOST_AUTO_TEST_CASE(its_end_is_seen_with_its_status) {
    BOOST_TEST(exchange(std::string(mebibyte, 'q'), [](const std::string&) { return false; }) ==
               "");
    BOOST_TEST(process.end() == "its process exited with status 7");
}

BOOST_AUTO_TEST_CASE(a_missing_program_is_named) {
    BOOST_CHECK_EXCEPTION(
        ConfinedProcess(GRAFT_BUILD_DIR "/absent", {}), Error, [](const Error& error) {
            return std::string_view{error.what()}.ends_with("absent: No such file or directory");
        });
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
