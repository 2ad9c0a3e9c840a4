// The player's settings and save, as the game holds them. Each change goes to the disk.
#pragma once

#include "os/system_handle.hpp"
#include "saves/durable_file.hpp"
#include "saves/save_data.hpp"
#include "saves/settings.hpp"

#include <memory>

namespace graft::host {

/// For one thread. With an empty folder the settings are the defaults, and are not kept.
class SettingsStore {
public:
    SettingsStore(const fs::path& folder, const WarningHandler& warn);

    [[nodiscard]] const Settings& get() const { return settings; }
    /// Only what has changed is written, so that another game's changes stay in the file.
    void set(Settings changed);
    void change(const std::function<void(Settings& changed)>& edit);

private:
    Settings settings;
    Settings written; ///< as `settings` was at the last write; for the file's thread
    DurableFile file;
};

/// Safe to use from any thread. With an empty folder the save starts blank, and is not kept.
class SaveStore {
public:
    /// Only the first game to open a folder writes in it.
    SaveStore(const fs::path& folder, WarningHandler onWarning);

    [[nodiscard]] std::shared_ptr<const SaveData> get() const;
    void change(const std::function<void(SaveData& save)>& edit);
    /// Changes it, and has it hold as much of a world's progress as each plugin has room for.
    void change(const Progress& fromWorld, const std::function<void(SaveData& save)>& edit);
    /// Whether changes reach the disk.
    [[nodiscard]] bool isKept() const { return file.isWritable(); }

    const WarningHandler warn;

private:
    std::set<std::string> reportedFull; ///< the plugins whose share has been said to be full
    mutable std::mutex mutex;
    std::shared_ptr<const SaveData> data = std::make_shared<const SaveData>();
    std::optional<SystemHandle> claim; ///< outlives the last write
    DurableFile file;
};

} // namespace graft::host
