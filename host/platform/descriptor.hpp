// An owned file descriptor.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace graft::host {

class Descriptor {
public:
    explicit Descriptor(int owned = -1) : number(owned) {}
    Descriptor(Descriptor&& other) noexcept : number(std::exchange(other.number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number, other.number);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int get() const { return number; }
    [[nodiscard]] bool isOpen() const { return number >= 0; }

private:
    int number;
};

/// Not open, with `errno` set, if there is no such file.
[[nodiscard]] Descriptor openToRun(const std::string& program);

/// Leads to what the process that uses the path has open under that number.
[[nodiscard]] std::string pathOfDescriptor(int descriptor);

/// False, with `errno` set, if it could not write everything.
bool writeAll(int descriptor, std::string_view bytes);

/// Fills all of `bytes`. False if the input ends first.
bool readAll(int descriptor, std::string& bytes);

/// Throws an Error of `what`, followed by what `errno` means.
[[noreturn]] void throwSystemError(const std::string& what);

} // namespace graft::host
