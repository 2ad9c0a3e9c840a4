// Running the user's own tools, with a shell script standing in for CMake and its compilers.
#include "base/error.hpp"
#include "os/tool.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <chrono>
#include <fstream>
#include <thread>

namespace graft::host {
namespace {

BOOST_AUTO_TEST_SUITE(running_tools)

BOOST_AUTO_TEST_CASE(a_tool_gets_its_arguments_whole_and_its_outputs_are_merged) {
    const ToolResult result =
        runTool({"sh", "-c", R"(cat; echo "$1"; echo error >&2; exit 3)", "sh", "a \"b\" $c"});
    BOOST_TEST(result.output == "a \"b\" $c\nerror\n");
    BOOST_TEST(!result.hasSucceeded);
    BOOST_TEST(runTool({"true"}).hasSucceeded);
}

BOOST_AUTO_TEST_CASE(a_tool_that_cannot_start_is_an_error) {
    const Scratch scratch;
    BOOST_CHECK_THROW(static_cast<void>(runTool({"graft-no-such-tool"})), Error);
    BOOST_CHECK_THROW(static_cast<void>(runTool({scratch.write("text", "").string()})), Error);
}

BOOST_AUTO_TEST_CASE(a_tool_inherits_no_open_file) {
    const Scratch scratch;
    const std::ofstream held{scratch / "held"};
    BOOST_TEST(runTool({"sh", "-c", "ls /proc/$$/fd; :"}).output == "0\n1\n2\n");
}

BOOST_AUTO_TEST_CASE(a_server_that_keeps_the_output_open_is_not_waited_for) {
    const Scratch scratch;
    // The server ends when the folder is removed, which is after the tool has returned.
    const ToolResult result =
        runTool({"sh", "-c", R"(while [ -e "$1" ]; do sleep 0.05; done & echo built)", "sh",
                 scratch.write("server", "").string()});
    BOOST_TEST(result.output == "built\n");
    BOOST_TEST(result.hasSucceeded);
}

BOOST_AUTO_TEST_CASE(a_stop_ends_the_tools_children_and_waits_for_them) {
    const Scratch scratch;
    const fs::path ready = scratch / "ready";
    std::stop_source stop;
    const std::jthread stopper{[&](const std::stop_token& isOver) {
        while (!fs::exists(ready) && !isOver.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
        stop.request_stop();
    }};
    const std::string script = R"((trap 'sleep 0.1; echo tidied; exit' TERM; : > "$1"
                                   while :; do sleep 0.05; done) & wait)";
    const ToolResult result = runTool({"sh", "-c", script, "sh", ready.string()}, stop.get_token());
    BOOST_TEST(result.output.ends_with("tidied\n"));
    BOOST_TEST(!result.hasSucceeded);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
