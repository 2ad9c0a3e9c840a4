// A document and the file that it is saved in.
#pragma once

#include "editor/document/document.hpp"
#include "levels/level_file.hpp"

namespace graft::host::editor {

/// Each function that reads or writes throws an Error, and changes nothing then.
class OpenLevel {
public:
    /// To be saved among the player's own.
    [[nodiscard]] static OpenLevel blank(const Folders& folders);
    /// A file that is not there yet begins blank. One of the game's opens as a copy.
    [[nodiscard]] static OpenLevel ofFile(const fs::path& file, const Folders& folders);
    [[nodiscard]] static OpenLevel copyOf(const Asset& file, const Folders& folders);
    /// With a draft's text, which was made when the file had that hash. Undo gives the file's own.
    [[nodiscard]] static OpenLevel ofDraft(const fs::path& file, const std::string& text,
                                           std::optional<std::uint64_t> hash,
                                           const Folders& folders);
    /// As `graft edit` takes it: a file, or else the name of a level of the game or of a mod, or
    /// else a file to make.
    [[nodiscard]] static OpenLevel named(const std::string& name, const LevelLoader& loader,
                                         const std::vector<PluginPtr>& plugins,
                                         const Folders& folders);

    [[nodiscard]] const fs::path& path() const { return watch.file(); }
    [[nodiscard]] bool hasChanges() const { return document.version() != savedVersion; }
    /// Of what the file held when it was last read or written here. Nothing if there was none.
    [[nodiscard]] std::optional<std::uint64_t> knownHash() const { return hashOnDisk; }

    /// Whether saving would replace something that has not been seen here.
    [[nodiscard]] bool hasChangedOnDisk() const;
    /// The same, once for each change, and cheaply enough to be asked often.
    [[nodiscard]] bool pollDisk() { return watch.poll() && hasChangedOnDisk(); }
    void save(const Folders& folders);
    /// To a file that is not there yet, which the next save makes.
    void moveTo(const fs::path& file);
    /// So that no question is asked about them, and no draft is kept.
    void forgetChanges() { savedVersion = document.version(); }
    /// As a step that can be undone.
    void reload();

    Document document;
    bool isCopy = false;
    bool isUnnamed = false; ///< its next save is to a new file, which is named after the level

private:
    OpenLevel(const fs::path& file, const std::string& bytes, Origin origin,
              const fs::path& shown = {});

    void restore(const std::string& text, std::optional<std::uint64_t> hash);

    FileWatch watch;
    std::optional<std::uint64_t> hashOnDisk;
    std::uint64_t savedVersion = 0;
};

} // namespace graft::host::editor
