// What the game remembers of catalogues and of the mods that it installed. It is all in the folder
// `catalogs`, beside the folder of mods.
#pragma once

#include "mods/catalog_index.hpp"
#include "os/folders.hpp"
#include "os/system_handle.hpp"

namespace graft::host {

/// Where a mod is from. With no address, it is from a file.
struct CatalogId {
    /// The one that the game's examples form.
    [[nodiscard]] static CatalogId examples() { return {"examples", {}}; }
    [[nodiscard]] bool isRemote() const { return !key.empty(); }

    std::string url{}; ///< of its folder, with the last slash
    std::string key{};
    friend bool operator==(const CatalogId&, const CatalogId&) = default;
};

struct PinnedCatalog {
    CatalogId id;
    std::uint64_t serial = 0; ///< of the newest index that has been seen
};

/// It holds for the archive with that hash, so it is right whether or not an install is finished,
/// and says nothing of a file that the player has put in that archive's place.
struct Receipt {
    Release release; ///< only its name, version, requirements, size and hash
    CatalogId source;
};

/// Each function throws an Error that names the file. Hold the lock from reading to writing.
class CatalogRecords {
public:
    explicit CatalogRecords(const Folders& folders);

    /// Waits for any other game or command that has it.
    [[nodiscard]] SystemHandle lock() const;
    [[nodiscard]] std::optional<SystemHandle> tryLock() const;

    [[nodiscard]] std::vector<PinnedCatalog> catalogs() const;
    void write(const std::vector<PinnedCatalog>& catalogs) const;
    /// The latest last.
    [[nodiscard]] std::vector<Receipt> receipts() const;
    void write(const std::vector<Receipt>& receipts) const;

    /// For a catalogue's index and pictures.
    [[nodiscard]] fs::path cacheOf(const CatalogId& id) const;
    /// Where the version before an update is kept.
    [[nodiscard]] fs::path keptArchive(const Release& release) const;
    [[nodiscard]] fs::path journal() const { return folder / "unfinished-change"; }

private:
    fs::path folder; ///< empty if the user has no home
};

} // namespace graft::host
