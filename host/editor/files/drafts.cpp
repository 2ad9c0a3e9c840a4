#include "editor/files/drafts.hpp"

#include "assets/file_names.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "editor/document/level_writer.hpp"
#include "os/durable_files.hpp"
#include "saves/toml_table.hpp"

#include <random>

namespace graft::host::editor {
namespace {

fs::path draftFolderOf(const Folders& folders) {
    return folders.saves.empty() ? fs::path{} : folders.saves / "editor/drafts";
}

fs::path lockOfDraft(fs::path file) {
    return file.replace_extension(".lock");
}

Draft readDraft(const fs::path& file) {
    const std::string bytes = readFile(file, 2 * largestLevelFile);
    const std::size_t end = bytes.find('\n');
    if (!bytes.starts_with('#') || end == std::string::npos) {
        throw Error{file.string() + ": is not a draft"};
    }
    const TomlTable head = TomlTable{bytes.substr(1, end), file.string()}.table("draft");
    return {file, pathOf(head.text("of").value_or("")),
            toNumber<std::uint64_t>(head.text("hash").value_or(""), 16), bytes.substr(end + 1)};
}

} // namespace

std::vector<Draft> abandonedDrafts(const Folders& folders) {
    const fs::path folder = draftFolderOf(folders);
    std::multimap<std::int64_t, Draft, std::greater<>> byAge;
    for (const std::string& name :
         folder.empty() ? std::vector<std::string>{} : namesInFolder(folder)) {
        const fs::path file = folder / name;
        try {
            const std::optional<FileStamp> stamp = stampOf(file);
            if (stamp && extensionOf(file) == ".toml" && lockFile(lockOfDraft(file))) {
                byAge.emplace(stamp->changedAt, readDraft(file));
            }
        } catch (const Error&) {
            continue; // it is left for its owner to look at
        }
    }
    std::vector<Draft> drafts;
    drafts.reserve(byAge.size());
    for (auto& [age, draft] : byAge) {
        drafts.push_back(std::move(draft));
    }
    return drafts;
}

void discardDraft(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
    fs::remove(lockOfDraft(file), ignored);
}

DraftKeeper::DraftKeeper(const Folders& folders) {
    if (const fs::path folder = draftFolderOf(folders); !folder.empty()) {
        std::random_device random;
        file = folder / (hashText(std::uint64_t{random()} << 32U | random()) + ".toml");
    }
}

DraftKeeper::~DraftKeeper() {
    if (writing.valid()) {
        writing.wait();
    }
}

bool DraftKeeper::isCurrent(const OpenLevel& level) const {
    return file.empty() ||
           (level.hasChanges() ? kept == std::pair{level.path(), level.document.version()} : !kept);
}

void DraftKeeper::update(const OpenLevel& level) {
    if (writing.valid() && writing.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        writing.get();
    }
    if (!writing.valid() && !isCurrent(level) &&
        (!level.hasChanges() || std::chrono::steady_clock::now() >= nextWrite)) {
        start(level);
    }
}

void DraftKeeper::flush(const OpenLevel& level) {
    writing = {};
    if (!isCurrent(level)) {
        start(level);
    }
    if (writing.valid()) {
        writing.get();
    }
}

void DraftKeeper::start(const OpenLevel& level) {
    if (!level.hasChanges()) {
        discard();
        return;
    }
    nextWrite = std::chrono::steady_clock::now() + std::chrono::seconds{1};
    kept = {level.path(), level.document.version()};
    if (!lock) {
        std::error_code ignored; // the lock gives the cause
        fs::create_directories(file.parent_path(), ignored);
        lock = lockFile(lockOfDraft(file));
    }
    const std::optional<std::uint64_t> hash = level.knownHash();
    const std::string head =
        fmt::format("# draft = {{ of = {}, hash = \"{}\" }}\n", tomlText(level.path().string()),
                    hash ? hashText(*hash) : "");
    writing =
        std::async(std::launch::async, [to = file, head, copy = level.document.withoutHistory()] {
            writeDurably(to, head + textOf(copy));
        });
}

void DraftKeeper::discard() {
    writing = {};
    kept.reset();
    if (std::exchange(lock, std::nullopt)) {
        discardDraft(file);
    }
}

} // namespace graft::host::editor
