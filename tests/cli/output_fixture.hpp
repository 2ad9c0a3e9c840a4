// For tests of the files that commands write.
#pragma once

#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct OutputFixture : GameFixture {
    OutputFixture() { scratch.write("a.toml", "map = 'P'\n[legend]\nP = 'player.hero'\n"); }

    [[nodiscard]] std::string bytesOf(const fs::path& file) const {
        return readFile(scratch / file, 64 * mebibyte);
    }

    // With no end in sight, so that it passes only if it is refused before the run.
    [[nodiscard]] static Words endless(const std::string& level, const Words& more) {
        Words words{"play", level, "--headless", "--ticks", "1000000000000"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    void checkKept(const fs::path& file, const Words& command, std::string_view cause) const {
        const std::string before = bytesOf(file);
        const Outcome outcome = graft(command);
        BOOST_TEST(outcome.status == 1, file << ": " << outcome.errors);
        BOOST_TEST(outcome.says(cause), outcome.errors);
        BOOST_TEST((bytesOf(file) == before), file);
    }
};

} // namespace graft::host
