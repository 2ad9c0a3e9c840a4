#include "saves/durable_file.hpp"

#include "os/durable_files.hpp"

#include <fmt/format.h>

#include <chrono>
#include <optional>
#include <utility>

namespace graft::host {
namespace {

std::optional<std::string> contentsOf(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (status.type() == fs::file_type::not_found) {
        return std::nullopt;
    }
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        throw Error{path.string() + ": is not an ordinary file"};
    }
    return readFile(path, DurableFile::largest);
}

// What is wrong with the bytes; empty if they were taken in.
std::string damageOf(const std::string& bytes, const fs::path& path,
                     const DurableFile::Parse& parse) {
    try {
        parse(bytes, path.string());
        return {};
    } catch (const NewerFormat&) {
        throw;
    } catch (const Error& damage) {
        return damage.what();
    }
}

} // namespace

DurableFile::DurableFile(fs::path file, Access wanted, const Parse& parse, WarningHandler onWarning)
    : path(std::move(file)), warn(std::move(onWarning)), access(wanted),
      canWrite(wanted != Access::readOnly && !path.empty()) {
    try {
        if (!path.empty()) {
            load(parse);
        }
    } catch (const Error& error) {
        canWrite = false;
        warn(fmt::format("{} is left as it is, and changes are not kept: {}",
                         path.filename().string(), error.what()));
    }
    if (canWrite) {
        writer = std::thread{[this] { work(); }};
    }
}

DurableFile::~DurableFile() {
    {
        const std::scoped_lock lock{mutex};
        isClosing = true;
    }
    changed.notify_all();
    if (writer.joinable()) {
        writer.join();
    }
}

void DurableFile::write(Encode encode) {
    const std::scoped_lock lock{mutex};
    waiting = std::move(encode);
    changed.notify_all();
}

fs::path DurableFile::previous() const {
    return fs::path{path} += ".previous";
}

void DurableFile::load(const Parse& parse) {
    if (const std::optional<std::string> bytes = contentsOf(path)) {
        if (const std::string damage = damageOf(*bytes, path, parse); !damage.empty()) {
            recover(*bytes, damage, parse);
        }
    }
}

// Copies come before anything is replaced, so a kill in here only means that it is done again.
void DurableFile::recover(const std::string& damaged, const std::string& cause,
                          const Parse& parse) {
    const std::optional<std::string> older = contentsOf(previous());
    const bool isOlderSound = older && damageOf(*older, previous(), parse).empty();
    std::string done = isOlderSound ? "the previous one is used" : "it starts afresh";
    if (canWrite) {
        damagedCopy = setAside(damaged);
        done += fmt::format(", and it is set aside as {}", damagedCopy.filename().string());
        if (isOlderSound) {
            writeDurably(path, *older);
        } else {
            if (older) {
                static_cast<void>(setAside(*older));
            }
            std::error_code ignored;
            fs::remove(path, ignored);
        }
    }
    warn(fmt::format("{} is damaged, so {}: {}", path.filename().string(), done, cause));
}

fs::path DurableFile::setAside(const std::string& bytes) const {
    for (int number = 1;; ++number) {
        fs::path aside = fs::path{path} += fmt::format(".damaged-{}", number);
        if (std::error_code ignored; !fs::exists(fs::symlink_status(aside, ignored))) {
            writeDurably(aside, bytes, path);
            return aside;
        }
    }
}

std::optional<SystemHandle> DurableFile::waitForLock() const {
    constexpr int mostTries = 500;
    const fs::path lock = fs::path{path}.replace_extension(".lock");
    for (int tries = 0; tries < mostTries; ++tries) {
        if (std::optional<SystemHandle> turn = lockFile(lock)) {
            return turn;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    throw Error{lock.string() + ": another Graft holds it"};
}

// Each step is atomic, and the file itself is whole throughout.
void DurableFile::replace(const Encode& encode) const {
    const std::optional<SystemHandle> turn =
        access == Access::shared ? waitForLock() : std::nullopt;
    const std::optional<std::string> old = contentsOf(path);
    const Update update = encode(old);
    if (update.bytes.size() > largest) {
        throw Error{fmt::format("{}: would be larger than the limit of {} MiB", path.string(),
                                largest / mebibyte)};
    }
    if (old && update.setsOldAside) {
        warn(fmt::format("{} had lines that could not be read, and is set aside as {}",
                         path.filename().string(), setAside(*old).filename().string()));
    } else if (old && old != update.bytes) {
        writeDurably(previous(), *old, path);
    }
    if (old != update.bytes) {
        writeDurably(path, update.bytes, old ? path : damagedCopy);
    }
    if (update.onWritten) {
        update.onWritten();
    }
}

void DurableFile::work() {
    std::string lastFailure;
    std::unique_lock lock{mutex};
    while (true) {
        changed.wait(lock, [&] { return waiting || isClosing; });
        if (!waiting) {
            return;
        }
        const Encode encode = std::exchange(waiting, nullptr);
        lock.unlock();
        try {
            replace(encode);
            lastFailure.clear();
        } catch (const std::exception& error) {
            if (std::exchange(lastFailure, error.what()) != error.what()) {
                warn(fmt::format("saving failed, and what was saved before is kept: {}",
                                 error.what()));
            }
        }
        lock.lock();
    }
}

} // namespace graft::host
