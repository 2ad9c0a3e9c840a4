// A decoder whose setting has its greeting and its reply to the first job, in hexadecimal.
#include "os/parent_process.hpp"
#include "setting.hpp"

#include <charconv>

namespace {

std::string bytesOf(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        unsigned char byte = 0;
        std::from_chars(hex.data(), hex.data() + 2, byte, 16);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace

int main(int count, char** words) { // NOLINT(bugprone-exception-escape)
    namespace parent = graft::host::parent;
    parent::connect(count, words);
    const std::size_t space = setting().find(' ');
    parent::send(bytesOf(setting().substr(0, space)));
    if (std::string first(1, '\0'); parent::receive(first)) {
        parent::send(bytesOf(setting().substr(space + 1)));
    }
}
