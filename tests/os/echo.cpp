// A confined process that tells what its sandbox lacks, and then sends back each mebibyte that it
// gets. It also adds one to the first byte of the memory that it shares.
#include "os/files.hpp"
#include "os/parent_process.hpp"
#include "os/sandbox.hpp"
#include "os/shared_memory.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    using namespace graft::host;
    parent::connect(count, words);
    const SharedMemory shared{parent::takeMemory(0), 1};
    parent::send(Sandbox{Sandbox::Kind::decoder}.seal() + '\n');
    for (std::string block(mebibyte, '\0'); parent::receive(block) && block[0] != 'q';) {
        ++shared.bytes()[0];
        parent::send(block);
    }
    return 7;
}
