// Changes several files in the folder of mods, either all or none, even if the game is killed.
#pragma once

#include "catalog/records.hpp"

namespace graft::host {

/// Its moves are written to a journal before the first is made, and the journal is deleted after
/// the last. Whoever finds a journal moves everything back. Hold the records' lock meanwhile.
class FileTransaction {
public:
    struct Move {
        std::string from;
        std::string to;
    };

    /// Each function throws an Error.
    explicit FileTransaction(const Folders& gameFolders);
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;
    /// Undoes it, unless it has been committed.
    ~FileTransaction();

    /// Gives the place where the new file waits, under the same name. `path` must be free by then.
    fs::path create(const fs::path& path, std::string_view bytes);
    void move(const fs::path& from, const fs::path& to);
    void remove(const fs::path& path);
    void commit();

private:
    [[nodiscard]] fs::path nextPlace() const;

    const Folders& folders;
    std::vector<Move> moves;
};

/// Clears up after a transaction whose program was killed. True if it had to be undone. Throws an
/// Error.
bool undoInterruptedChange(const Folders& folders);

} // namespace graft::host
