#define BOOST_TEST_MODULE graft
#include <boost/test/unit_test.hpp>

#include "assets/decoding.hpp"
#include "os/trust.hpp"
#include "support/built.hpp"
#include "support/system.hpp"

namespace graft::host {

struct BuiltGame {
    BuiltGame() {
        useDecoderProgram(programIn(GRAFT_BUILD_DIR, "lib/graft/graft-decoder"));
        if (testsTrustMods || GRAFT_IS_SANITIZED) { // a sanitized decoder has no sandbox
            trustMods();
        }
    }
};

BOOST_TEST_GLOBAL_FIXTURE(BuiltGame);

} // namespace graft::host
