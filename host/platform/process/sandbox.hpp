// Takes from this process everything that it does not need. None of it can be undone.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace graft::host {

inline constexpr std::size_t worldMemoryLimit = std::size_t{1} << 30U;
inline constexpr std::size_t decoderMemoryLimit = std::size_t{4} << 30U;

/// Ties this process's life to its parent's. False if the parent has gone already.
[[nodiscard]] bool dieWithParent(int parent);

/// It is made in two steps, and no stranger's code or data may be touched until both are done.
class Sandbox {
public:
    /// In a world, writing to standard output or error, exiting, and asking for a file all raise
    /// SIGSYS: see crash_handler.hpp.
    enum class Kind { world, decoder };

    /// After this step the process can only compute, and read files.
    explicit Sandbox(Kind kind);

    /// Loads one of the system's libraries, for a plugin that will need it. Says why it cannot.
    [[nodiscard]] std::string loadSystemLibrary(const std::string& name);
    /// Lets the dynamic loader open each of these once, by `pathOfDescriptor`, after `seal`.
    void lendLibraries(int firstDescriptor, std::size_t count);

    /// Takes the files away, and then tries to open one and a socket, to prove that it cannot.
    /// Gives what could not be proven, or nothing.
    [[nodiscard]] std::string seal();

private:
    bool isWorld;
    bool isWhole = true;
};

/// The result of a trapped call for a file, as the kernel would give it. It has no more rights than
/// the caller: it only hands out what `lendLibraries` opened.
[[nodiscard]] long answerFileCall(int call, const std::array<std::uintptr_t, 3>& arguments);

} // namespace graft::host
