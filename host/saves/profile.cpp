#include "saves/profile.hpp"

#include "base/text.hpp"
#include "os/durable_files.hpp"
#include "saves/shares.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

fs::path fileIn(const fs::path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

std::optional<SystemHandle> claimFolder(const fs::path& folder, const WarningHandler& warn) {
    if (folder.empty()) {
        return std::nullopt;
    }
    try {
        std::optional<SystemHandle> claim = lockFile(folder / "save.lock");
        if (claim) {
            for (int slot = 1; slot <= slotCount; ++slot) {
                removeDrafts(slotFolder(folder, slot));
            }
        } else {
            warn("another Graft is running, so this one does not save");
        }
        return claim;
    } catch (const Error& error) {
        warn(fmt::format("the game cannot be saved: {}", error.what()));
        return std::nullopt;
    }
}

DurableFile::Update updateOfSettings(const std::optional<std::string>& old, const Settings& before,
                                     const Settings& now) {
    try {
        std::vector<std::string> warnings;
        const Settings theirs = old ? parseSettings(*old, "settings.toml", warnings) : before;
        return {encodeSettings(withChanges(theirs, before, now)), !warnings.empty()};
    } catch (const NewerFormat&) {
        throw;
    } catch (const Error&) {
        return {encodeSettings(now), true};
    }
}

} // namespace

SettingsStore::SettingsStore(const fs::path& folder, const WarningHandler& warn)
    : file(
          fileIn(folder, "settings.toml"), DurableFile::Access::shared,
          [&](std::string_view bytes, const std::string& fileName) {
              std::vector<std::string> warnings;
              written = settings = parseSettings(bytes, fileName, warnings);
              for (const std::string& warning : warnings) {
                  warn(warning);
              }
          },
          warn) {}

void SettingsStore::change(const std::function<void(Settings& changed)>& edit) {
    Settings changed = settings;
    edit(changed);
    set(std::move(changed));
}

void SettingsStore::set(Settings changed) {
    if (changed != settings) {
        settings = std::move(changed);
        file.write([this, now = settings](const std::optional<std::string>& old) {
            DurableFile::Update update = updateOfSettings(old, written, now);
            update.onWritten = [this, now] { written = now; };
            return update;
        });
    }
}

SaveStore::SaveStore(const fs::path& folder, WarningHandler onWarning, int firstSlot)
    : warn(std::move(onWarning)), root(folder), slotInUse(firstSlot),
      claim(claimFolder(folder, warn)) {
    load();
}

void SaveStore::load() {
    file.reset(); // which waits for its last write
    data = std::make_shared<const SaveData>();
    reportedFull.clear();
    file = std::make_unique<DurableFile>(
        fileIn(slotFolder(root, slotInUse), saveFileName),
        claim ? DurableFile::Access::alone : DurableFile::Access::readOnly,
        [this](std::string_view bytes, const std::string& fileName) {
            data = std::make_shared<const SaveData>(parseSave(bytes, fileName));
        },
        warn);
}

bool SaveStore::isKept() const {
    const std::scoped_lock lock{mutex};
    return file->isWritable();
}

int SaveStore::slot() const {
    const std::scoped_lock lock{mutex};
    return slotInUse;
}

void SaveStore::useSlot(int wanted) {
    const std::scoped_lock lock{mutex};
    if (std::exchange(slotInUse, wanted) != wanted) {
        load();
    }
}

std::shared_ptr<const SaveData> SaveStore::peek(int wanted) const {
    if (wanted == slot() && isKept()) {
        return get();
    }
    std::shared_ptr<const SaveData> found;
    bool hasTrouble = false;
    const DurableFile reader{
        fileIn(slotFolder(root, wanted), saveFileName), DurableFile::Access::readOnly,
        [&](std::string_view bytes, const std::string& fileName) {
            found = std::make_shared<const SaveData>(parseSave(bytes, fileName));
        },
        [&](const std::string&) { hasTrouble = true; }};
    return found || hasTrouble ? found : std::make_shared<const SaveData>();
}

void SaveStore::erase(int unwanted) {
    const std::scoped_lock lock{mutex};
    if (!claim) {
        warn("this game does not save, so it deletes no saved game");
        return;
    }
    if (unwanted == slotInUse) {
        file.reset();
    }
    const fs::path home = slotFolder(root, unwanted);
    const fs::path save = home / saveFileName;
    try {
        if (fs::exists(save)) {
            fs::rename(save, fs::path{save} += ".deleted");
        }
        fs::remove(fs::path{save} += ".previous"); // or damage to the next save would bring it back
        fs::remove_all(home / runsFolderName);
    } catch (const fs::filesystem_error& error) {
        warn(fmt::format("{}: cannot be deleted: {}", error.path1().string(),
                         error.code().message()));
    }
    if (unwanted == slotInUse) {
        load();
    }
}

std::shared_ptr<const SaveData> SaveStore::get() const {
    const std::scoped_lock lock{mutex};
    return data;
}

void SaveStore::change(const std::function<void(SaveData& save)>& edit) {
    const std::scoped_lock lock{mutex};
    auto next = std::make_shared<SaveData>(*data);
    edit(*next);
    data = next;
    file->write([next](const std::optional<std::string>&) {
        return DurableFile::Update{encodeSave(*next)};
    });
}

void SaveStore::change(const Progress& fromWorld, const std::function<void(SaveData& save)>& edit) {
    std::vector<std::string> newlyFull;
    change([&](SaveData& save) {
        edit(save);
        Storable kept = storable(fromWorld, save.progress);
        save.progress = std::move(kept.progress);
        setCoinsFound(save.progress, save);
        for (const std::string& owner : kept.fullOwners) {
            if (reportedFull.insert(owner).second) {
                newlyFull.push_back(owner);
            }
        }
    });
    for (const std::string& owner : newlyFull) {
        warn(fmt::format("{} has filled its share of the save, so its new progress is not saved",
                         owner == unknownOwner ? "a plugin"
                                               : fmt::format("plugin '{}'", printable(owner, 80))));
    }
}

} // namespace graft::host
