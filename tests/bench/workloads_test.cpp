// The workloads must do the same work as their peers, or their times would mean nothing.
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace graft::host {

BOOST_FIXTURE_TEST_CASE(each_workload_gives_the_check_of_its_peer, GameFixture) {
    const auto checkOf = [&](const std::string& workload, int count, int warm, int ticks) {
        const Outcome outcome = execute(
            {"env", "XDG_CACHE_HOME=" + (scratch / "cache").string(), "BENCH_WORKLOAD=" + workload,
             fmt::format("BENCH_N={}", count), fmt::format("BENCH_WARM={}", warm),
             fmt::format("BENCH_TICKS={}", ticks), "bash", "-c", R"("$@" | cat)", "bash",
             std::string{GRAFT_SOURCE_DIR} + "/tests/bench/product", GRAFT_BUILD_DIR});
        BOOST_REQUIRE_MESSAGE(outcome.out.starts_with("result "), outcome.out + outcome.errors);
        return std::stoll(outcome.out.substr(outcome.out.rfind(' ')));
    };
    BOOST_TEST(checkOf("bounce", 10'000, 60, 300) == 216'836'040);
    BOOST_TEST(checkOf("churn", 100'000, 10, 60) == 2'153'121'792);
    BOOST_TEST(std::abs(checkOf("crowd", 10'000, 30, 60) - 173'474) < 1'735);
}

} // namespace graft::host
