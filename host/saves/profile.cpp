#include "saves/profile.hpp"

#include "base/text.hpp"
#include "platform/durable_files.hpp"
#include "saves/shares.hpp"

#include <fmt/core.h>

namespace graft::host {
namespace {

fs::path fileIn(const fs::path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

std::optional<Descriptor> claimFolder(const fs::path& folder, const Complain& complain) {
    if (folder.empty()) {
        return std::nullopt;
    }
    try {
        std::optional<Descriptor> claim = lockFile(folder / "save.lock");
        if (claim) {
            removeDrafts(folder);
        } else {
            complain("another Graft is running, so this one does not save");
        }
        return claim;
    } catch (const Error& error) {
        complain(fmt::format("the game cannot be saved: {}", error.what()));
        return std::nullopt;
    }
}

} // namespace

SettingsStore::SettingsStore(const fs::path& folder, const Complain& complain)
    : file(
          fileIn(folder, "settings.toml"), true,
          [&](std::string_view bytes, const std::string& fileName) {
              std::vector<std::string> warnings;
              settings = parseSettings(bytes, fileName, warnings);
              for (const std::string& warning : warnings) {
                  complain(warning);
              }
          },
          complain) {}

void SettingsStore::set(Settings changed) {
    if (changed != settings) {
        settings = std::move(changed);
        file.write([copy = settings] { return encodeSettings(copy); });
    }
}

SaveStore::SaveStore(const fs::path& folder, const Complain& complain)
    : warn(complain), claim(claimFolder(folder, complain)),
      file(
          fileIn(folder, "save.toml"), claim.has_value(),
          [this](std::string_view bytes, const std::string& fileName) {
              data = std::make_shared<const SaveData>(parseSave(bytes, fileName));
          },
          complain) {}

std::shared_ptr<const SaveData> SaveStore::get() const {
    const std::scoped_lock lock{mutex};
    return data;
}

void SaveStore::change(const std::function<void(SaveData& save)>& edit) {
    const std::scoped_lock lock{mutex};
    auto next = std::make_shared<SaveData>(*data);
    edit(*next);
    data = next;
    file.write([next] { return encodeSave(*next); });
}

void SaveStore::change(const Progress& fromWorld, const std::function<void(SaveData& save)>& edit) {
    std::vector<std::string> newlyFull;
    change([&](SaveData& save) {
        edit(save);
        Storable kept = storable(fromWorld, save.progress);
        save.progress = std::move(kept.progress);
        for (const std::string& owner : kept.fullOwners) {
            if (toldFull.insert(owner).second) {
                newlyFull.push_back(owner);
            }
        }
    });
    for (const std::string& owner : newlyFull) {
        warn(fmt::format("{} has filled its share of the save, so what it adds is not saved; all "
                         "other progress is",
                         owner == unknownOwner ? "a plugin"
                                               : fmt::format("plugin '{}'", printable(owner, 80))));
    }
}

} // namespace graft::host
