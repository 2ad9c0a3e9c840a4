// endless_saver FOLDER: saves the game there again and again, for a test to kill.
#include "saves/profile.hpp"

int main(int /*count*/, char** words) { // NOLINT(bugprone-exception-escape)
    using namespace graft::host;
    for (SaveStore store{words[1], [](const std::string&) {}};; std::this_thread::yield()) {
        store.change([](SaveData& save) { ++save.ticksPlayed; });
    }
}
