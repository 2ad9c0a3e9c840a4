#include "catalog/file_transaction.hpp"

#include "os/durable_files.hpp"

#include <boost/range/adaptor/reversed.hpp>

namespace graft::host {
namespace {

// In the folder of mods, which may have a disk of its own. The game passes over hidden folders.
fs::path transactionFolder(const Folders& folders) {
    return folders.userPlugins / ".graft-change";
}

bool isPathTaken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

void deleteJournal(const fs::path& journal) {
    if (std::error_code error; !fs::remove(journal, error) && error) {
        throw Error{journal.string() + ": cannot be deleted: " + error.message()};
    }
}

// It may itself be interrupted, and run again.
void rollBackTransaction(const Folders& folders) {
    const fs::path journal = CatalogRecords{folders}.journal();
    if (stampOf(journal)) {
        std::vector<FileTransaction::Move> moves;
        try {
            moves = wire::decode<decltype(moves)>(readFile(journal, 16 * mebibyte));
        } catch (const wire::Malformed&) {
            throw Error{journal.string() + ": is damaged; delete it"};
        }
        for (const auto& [from, to] : boost::adaptors::reverse(moves)) {
            if (isPathTaken(to) && !isPathTaken(from)) {
                moveDurably(to, from);
            }
        }
    }
    // The files first would leave a journal whose new files seem to have been moved in.
    deleteJournal(journal);
    std::error_code ignored;
    fs::remove_all(transactionFolder(folders), ignored);
}

} // namespace

FileTransaction::FileTransaction(const Folders& gameFolders) : folders(gameFolders) {
    rollBackTransaction(folders);
}

FileTransaction::~FileTransaction() {
    try {
        rollBackTransaction(folders);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next start tries again
    }
}

fs::path FileTransaction::nextPlace() const {
    return transactionFolder(folders) / std::to_string(moves.size());
}

fs::path FileTransaction::create(const fs::path& path, std::string_view bytes) {
    fs::path waiting = nextPlace() / path.filename();
    writeDurably(waiting, bytes);
    move(waiting, path);
    return waiting;
}

void FileTransaction::move(const fs::path& from, const fs::path& to) {
    moves.push_back({from.string(), to.string()});
}

void FileTransaction::remove(const fs::path& path) {
    move(path, nextPlace());
}

void FileTransaction::commit() {
    const fs::path journal = CatalogRecords{folders}.journal();
    writeDurably(journal, wire::encode(moves));
    for (const auto& [from, to] : moves) {
        moveDurably(from, to);
    }
    // A move is on the disk when it returns, which a deletion is not.
    const fs::path done = fs::path{journal} += ".done";
    deleteJournal(done);
    moveDurably(journal, done);
    std::error_code ignored;
    fs::remove(done, ignored);
}

bool undoInterruptedChange(const Folders& folders) {
    const CatalogRecords records{folders};
    if (folders.userPlugins.empty() ||
        (!stampOf(records.journal()) && !isPathTaken(transactionFolder(folders)))) {
        return false;
    }
    const std::optional<SystemHandle> lock = records.tryLock();
    const bool hadBegun = lock && stampOf(records.journal());
    if (lock) {
        rollBackTransaction(folders);
    }
    return hadBegun;
}

} // namespace graft::host
