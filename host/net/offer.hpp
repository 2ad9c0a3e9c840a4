// What a host tells its guests that it plays with, and gives to those who lack it.
#pragma once

#include "levels/level_job.hpp"
#include "net/messages.hpp"
#include "session/link/connection.hpp"

namespace graft::host {

/// A level as it has been read, so that a map needs none of its tilesets' files.
struct LevelParcel {
    DecodedLevel decoded;
    std::string text; ///< the file of a text level, for a guest who keeps it
};

/// Its plugins are in the order of the world's.
[[nodiscard]] messages::Offer offerOf(const Connection& world);

/// The path of a loose file is told only to a guest on the same computer.
[[nodiscard]] messages::OfferedLevel offerOf(const LevelFile& level, bool isSameComputer);

/// An archive of the mod's library and of the files that the game may read. It leaves out whatever
/// else lies in the mod's folder, such as source code or a key. Throws an Error.
[[nodiscard]] std::string archiveOf(const PluginFile& mod);

/// With no paths of this computer in it.
[[nodiscard]] LevelParcel parcelOf(const LevelFile& level);

} // namespace graft::host
