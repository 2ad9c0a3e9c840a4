// One of the player's files: what is in it is never lost, and writing it never holds the game up.
#pragma once

#include "base/error.hpp"
#include "platform/files.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace graft::host {

/// A file that a later version of the game wrote.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// Tells the player of trouble. It is called from any thread.
using Complain = std::function<void(const std::string& text)>;

class KeptFile {
public:
    /// Takes in the file's contents, or throws an Error and takes in none of them.
    using Parse = std::function<void(std::string_view bytes, const std::string& fileName)>;
    using Encode = std::function<std::string()>;

    static constexpr std::size_t largest = 64 * mebibyte;

    /// Reads it, or the previous file if it is damaged. With an empty path nothing is kept.
    KeptFile(fs::path file, bool mayWrite, const Parse& parse, Complain complaint);
    KeptFile(const KeptFile&) = delete;
    KeptFile& operator=(const KeptFile&) = delete;
    /// Waits for the last write.
    ~KeptFile();

    /// Soon, on a thread of its own. A write that has not yet begun gives way to this one.
    void write(Encode encode);
    [[nodiscard]] bool isWritable() const { return canWrite; }

private:
    [[nodiscard]] fs::path previous() const;
    void load(const Parse& parse);
    void recover(const std::string& damaged, const std::string& cause, const Parse& parse);
    [[nodiscard]] fs::path setAside(const std::string& bytes) const;
    void replace(const std::string& bytes) const;
    void work();

    fs::path path;
    Complain complain;
    bool canWrite;

    std::mutex mutex;
    std::condition_variable changed;
    Encode waiting;
    bool isClosing = false;
    std::thread writer;
};

} // namespace graft::host
