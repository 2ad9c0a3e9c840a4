#define BOOST_TEST_MODULE graft
#include <boost/test/unit_test.hpp>

#include "assets/decoding.hpp"

struct BuiltDecoder {
    BuiltDecoder() { graft::host::useDecoderProgram(GRAFT_BUILD_DIR "/lib/graft/graft-decoder"); }
};

BOOST_TEST_GLOBAL_FIXTURE(BuiltDecoder);
