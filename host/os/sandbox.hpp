// Takes from this process everything that it does not need. None of it can be undone.
#pragma once

#include <cstddef>
#include <string>

namespace graft::host {

inline constexpr std::size_t worldMemoryLimit = std::size_t{1} << 30U;
inline constexpr std::size_t decoderMemoryLimit = std::size_t{4} << 30U;

/// It is made in two steps, and no stranger's code or data may be touched until both are done.
class Sandbox {
public:
    /// In a world, printing, exiting and asking for a file all go to the crash handler.
    enum class Kind { world, decoder };

    /// After this step the process can at most compute, and read files.
    explicit Sandbox(Kind kind);

    /// Loads one of the system's libraries, for a plugin that will need it. Says why it cannot.
    [[nodiscard]] std::string loadSystemLibrary(const std::string& name);
    /// Lets each library that the process was handed be loaded once, after `seal`.
    void lendLibraries(std::size_t count);
    /// Call it once they are loaded.
    void takeBackLibraries();

    /// Takes the files away, and then tries to open one and a socket, to prove that it cannot.
    /// Gives what could not be proven, or nothing.
    [[nodiscard]] std::string seal() const;

private:
    bool isWorld;
    bool isWhole = true;
};

} // namespace graft::host
