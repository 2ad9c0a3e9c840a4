// One of the player's files: what is in it is never lost, and writing it never holds the game up.
#pragma once

#include "base/error.hpp"
#include "os/files.hpp"
#include "os/system_handle.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace graft::host {

/// A file that a later version of the game wrote.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// Shows the player a warning. It is called from any thread.
using WarningHandler = std::function<void(const std::string& text)>;

class DurableFile {
public:
    /// Reads the file's contents, or throws an Error and changes nothing.
    using Parse = std::function<void(std::string_view bytes, const std::string& fileName)>;

    struct Update {
        std::string bytes;
        bool setsOldAside = false; ///< the old file has lines that could not be read
        std::function<void()> onWritten{};
    };
    /// Is given what the file holds by then, if it is there.
    using Encode = std::function<Update(const std::optional<std::string>& old)>;

    enum class Access {
        readOnly,
        alone, ///< no other game writes it
        shared ///< games take turns
    };

    static constexpr std::size_t largest = 64 * mebibyte;

    /// Reads it, or the previous file if it is damaged. With an empty path nothing is kept.
    DurableFile(fs::path file, Access wanted, const Parse& parse, WarningHandler onWarning);
    DurableFile(const DurableFile&) = delete;
    DurableFile& operator=(const DurableFile&) = delete;
    /// Waits for the last write.
    ~DurableFile();

    /// Soon, on a thread of its own. A write that has not yet begun is replaced by this one.
    void write(Encode encode);
    [[nodiscard]] bool isWritable() const { return canWrite; }

private:
    [[nodiscard]] fs::path previous() const;
    void load(const Parse& parse);
    void recover(const std::string& damaged, const std::string& cause, const Parse& parse);
    [[nodiscard]] fs::path setAside(const std::string& bytes) const;
    [[nodiscard]] std::optional<SystemHandle> waitForLock() const;
    void replace(const Encode& encode) const;
    void work();

    fs::path path;
    fs::path damagedCopy; ///< has the permissions of a file that was removed for damage
    WarningHandler warn;
    Access access;
    bool canWrite;

    std::mutex mutex;
    std::condition_variable changed;
    Encode waiting;
    bool isClosing = false;
    std::thread writer;
};

} // namespace graft::host
