// What install/common.sh does on other systems, whose tools are played by shell functions.
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct OtherSystem : GameFixture {
    /// `env` and `sudo` only print, so nothing is installed.
    [[nodiscard]] Outcome require(const std::string& release, const std::string& facts) const {
        scratch.write("os-release", release);
        Outcome outcome = execute({"bash", "-euo", "pipefail", "-c", facts + R"(
            source "$0/install/common.sh"
            os_release=os-release
            env() { echo "RUN $*"; }
            sudo() { echo "RUN $*"; }
            cmake() { return 1; }
            dpkg() { [[ $(printf '%s\n' "$2" "$4" | sort -V | sed -n 1p) == "$4" ]]; }
            dpkg-query() { printf 'installed %s\n' base-files ${has:-}; }
            apt-cache() { [[ $2 == cmake ]] && echo "  Candidate: $cmake" || echo "  Candidate: $offered"; }
            require_packages test
            configure release)",
                                   GRAFT_SOURCE_DIR});
        outcome.errors += outcome.out;
        return outcome;
    }
};

BOOST_FIXTURE_TEST_SUITE(system_packages, OtherSystem)

BOOST_AUTO_TEST_CASE(debian_and_its_kin_install_a_boost_that_is_new_enough) {
    const Outcome bookworm = require("ID=debian\n", "cmake=3.25.1 offered=1.74.0");
    BOOST_TEST((bookworm.says(" libboost1.81-dev ") && bookworm.says(" libboost-test1.81-dev ")),
               bookworm.errors);
    for (const char* release :
         {"ID=debian\n", "ID=ubuntu\nID_LIKE=debian\n", "ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n",
          "ID=elementary\nID_LIKE=ubuntu\n"}) {
        const Outcome outcome = require(release, "cmake=3.28.3 offered=1.83.0");
        BOOST_TEST((outcome.says("install --yes") && outcome.says(" libboost-dev ") &&
                    outcome.says(" libsdl2-dev ")),
                   outcome.errors);
    }
}

BOOST_AUTO_TEST_CASE(what_is_installed_is_kept) {
    const Outcome outcome =
        require("ID=debian\n", "cmake=3.31.6 offered=1.83.0 has='libboost1.88-dev libsfml-dev'");
    BOOST_TEST(outcome.says(" libboost-test1.88-dev "), outcome.errors);
    BOOST_TEST((!outcome.says(" libboost-dev ") && !outcome.says("libsfml-dev")), outcome.errors);
}

BOOST_AUTO_TEST_CASE(a_system_that_is_too_old_is_told_so_and_left_alone) {
    const Outcome outcome = require("ID=ubuntu\n", "cmake=3.22.1 offered=1.74.0");
    BOOST_TEST((outcome.says("too old") && !outcome.says("install --yes")), outcome.errors);
}

BOOST_AUTO_TEST_CASE(fedora_and_arch_are_told_their_own_names) {
    const Outcome fedora = require("ID=nobara\nID_LIKE=\"rhel centos fedora\"\n", "");
    BOOST_TEST((fedora.says("dnf install gcc-c++ ") && fedora.says(" SFML-devel ") &&
                !fedora.says("-dev ") && !fedora.says("RUN")),
               fedora.errors);
    const Outcome arch = require("ID=manjaro\nID_LIKE=arch\n", "");
    BOOST_TEST((arch.says("pacman -S --needed gcc ") && arch.says(" sdl2-compat ") &&
                !arch.says("-dev") && !arch.says("RUN")),
               arch.errors);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
