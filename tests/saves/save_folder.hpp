// A scratch folder that holds a saved game.
#pragma once

#include "saves/profile.hpp"
#include "saves/shares.hpp"
#include "support/scratch.hpp"

#include <limits>

namespace graft::host {

struct SaveFolder : Scratch {
    [[nodiscard]] SaveStore open() { return {*this / "", warn}; }
    void play(std::uint64_t ticks) {
        open().change([&](SaveData& save) { save.ticksPlayed = ticks; });
    }
    [[nodiscard]] std::uint64_t played() { return open().get()->ticksPlayed; }
    [[nodiscard]] std::string read(const char* name) const {
        return readFile(*this / name, mebibyte);
    }
    [[nodiscard]] bool hasSaid(std::string_view words) const {
        return said.find(words) != std::string::npos;
    }

    std::string said;
    WarningHandler warn = [this](const std::string& text) { said += text + '\n'; };
};

inline SaveData busySave() {
    SaveData save;
    save.ticksPlayed = 123456;
    save.finished = {{"1-1-first", {900, 700, 600, 31, 0}}, {"mod/«лес»", {}}};
    const Value point{Value::List{{0.1}, {-1e300}}};
    save.progress = storable({{{"gems/1-1-first", 1}, {"", -0.5}},
                              {{"a.b/whole", {std::int64_t{3}}},
                               {"a.b/real", {3.0}},
                               {"a.b/far", {std::numeric_limits<double>::infinity()}},
                               {"a.b/who", {Reference{~std::uint64_t{0}}}},
                               {"a.b/path", {Value::List{point, point}}},
                               {"gone.c/seen", {true}}}},
                             {})
                        .progress;
    save.continuePoint = {
        "1-2-next", 77, AttemptKind::modded, std::string{"\0\xff", 2}, 5, {{"p", 6}}, 7, "u"};
    return save;
}

} // namespace graft::host
