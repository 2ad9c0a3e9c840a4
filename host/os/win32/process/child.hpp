// Another program, running with only the handles that it was given.
#pragma once

#include "os/files.hpp"
#include "os/win32/api.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace graft::host {

/// One of the settings of UpdateProcThreadAttribute. Its value must outlast the start.
struct ProcessAttribute {
    DWORD_PTR name;
    void* value;
    std::size_t size;
};

/// A copy of a handle, under the number that a child will know it by.
[[nodiscard]] SystemHandle inheritable(HANDLE handle, DWORD access = 0);

/// Quoted so that the C library splits it into these words again.
[[nodiscard]] std::wstring commandLineOf(const std::vector<std::string>& words);

/// It is in a job of its own, with all that it starts, and the job ends with this process.
class Child {
public:
    struct Options {
        fs::path program;
        std::vector<std::string> words;
        /// Its standard input, output and error, each null or among `handles`.
        std::array<HANDLE, 3> streams{};
        std::vector<HANDLE> handles{};
        /// `NAME=value` and a null, for each variable. Without it, this process's are passed on.
        std::optional<std::wstring> environment{};
        fs::path folder{};
        DWORD flags = 0;
        std::vector<ProcessAttribute> attributes{};
    };

    /// Throws an Error.
    Child();

    /// For limits, which must be set before the start.
    [[nodiscard]] HANDLE job() const { return raw(jobHandle); }
    [[nodiscard]] HANDLE process() const { return raw(processHandle); }

    /// False, with the last error set, if it cannot be started.
    [[nodiscard]] bool start(Options options);
    /// Its exit status, or nothing if it still runs when the time is up.
    [[nodiscard]] std::optional<DWORD> wait(DWORD milliseconds) const;
    /// Kills the whole job, and waits for the child to end.
    void kill() const;

private:
    SystemHandle jobHandle;
    SystemHandle processHandle;
};

/// Adds to the limits that every child's job has.
void limitJob(HANDLE job, JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits);

} // namespace graft::host
