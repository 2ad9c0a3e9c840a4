// The player's settings and save, as the game holds them. Each change goes to the disk.
#pragma once

#include "os/system_handle.hpp"
#include "saves/durable_file.hpp"
#include "saves/save_data.hpp"
#include "saves/settings.hpp"
#include "saves/slots.hpp"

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
    SaveStore(const fs::path& folder, WarningHandler onWarning, int firstSlot = 1);

    [[nodiscard]] std::shared_ptr<const SaveData> get() const;
    void change(const std::function<void(SaveData& save)>& edit);
    /// Changes it, and has it hold as much of a world's progress as each plugin has room for.
    void change(const Progress& fromWorld, const std::function<void(SaveData& save)>& edit);
    /// Whether changes reach the disk.
    [[nodiscard]] bool isKept() const;

    /// The one that all of the above is about.
    [[nodiscard]] int slot() const;
    /// That slot's; empty if nothing is kept.
    [[nodiscard]] fs::path folder() const { return slotFolder(root, slot()); }
    /// For that slot's recordings; empty unless changes reach the disk.
    [[nodiscard]] fs::path runsFolder() const { return isKept() ? folder() / runsFolderName : ""; }
    void useSlot(int wanted);
    /// What any slot holds, without changing a file. Null if it cannot be read.
    [[nodiscard]] std::shared_ptr<const SaveData> peek(int wanted) const;
    /// Makes a slot blank, and keeps its last save as `save.toml.deleted`. Failure is a warning.
    void erase(int unwanted);

    const WarningHandler warn;

private:
    void load();

    const fs::path root;
    int slotInUse;
    std::set<std::string> reportedFull; ///< the plugins whose share has been said to be full
    mutable std::mutex mutex;
    std::shared_ptr<const SaveData> data = std::make_shared<const SaveData>();
    std::optional<SystemHandle> claim; ///< outlives the last write
    std::unique_ptr<DurableFile> file;
};

} // namespace graft::host
