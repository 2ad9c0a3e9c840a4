// The Windows game under Wine, beside the Linux game of this build. CTest's fixture `wine` must be
// running. The game is the zip in build/windows/packages, unless GRAFT_WINDOWS_BUILD names another
// Windows build, whose own folder is then taken as the game.
#pragma once

#include "support/game.hpp"

namespace graft::host {

class WindowsGame : public GameFixture {
public:
    /// The game's folder, whose name has spaces and letters that no single code page has.
    [[nodiscard]] static const fs::path& unpacked();
    /// A plugin of tests/support/plugins, as `modBytes` gives it.
    [[nodiscard]] static std::string dllBytes(const std::string& name,
                                              const std::string& setting = {},
                                              const std::string& alias = {});

    /// The command for `graft.exe` with these arguments.
    [[nodiscard]] Words underWine(const Words& arguments) const;
    [[nodiscard]] Outcome windows(const Words& arguments) const;
    /// As `play`, with the mods in the user's folder trusted.
    [[nodiscard]] Outcome playOnWindows(std::string_view level, int ticks) const;

    /// Writes over the file in place, in the user's folder of mods.
    void putDll(const std::string& name, std::string_view bytes) const;

    /// What GRAFT_HOME names.
    fs::path windowsHome = scratch / "Ярослав 王";
};

} // namespace graft::host
