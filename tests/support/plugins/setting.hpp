// Text that a test writes into its copy of a library. Unlike a property, it is there for static
// initializers too, and one build serves a whole table of cases.
#pragma once

#include <graft/name.hpp>

#include <array>
#include <string_view>

inline std::string_view setting() {
    static std::array<char, 512> text{"<the test's setting>"};
    // Through a volatile pointer, or the compiler would use the text that it knows.
    const char* volatile start = text.data();
    return start;
}

struct Poke {
    static constexpr graft::Name name = "test.poke";
};
