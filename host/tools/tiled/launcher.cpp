#include "tools/tiled/launcher.hpp"

#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace graft::host::project_files {
namespace {

constexpr const char* shellLauncher = R"(#!/bin/sh
# Tiled's commands run this, as `run.sh play MAP` or `run.sh solve MAP`. graft tiled writes it anew.
graft={0}
[ -x "$graft" ] || graft=graft
case $1 in
solve) exec "$graft" solve{1} --out "${{2%.*}}.solution.txt" -- "$2" ;;
*) exec "$graft" play{1} -- "$2" ;;
esac
)";

// A batch file would not do: cmd runs what follows an & in a map's name.
constexpr const char* powerShellLauncher =
    "\ufeff" // without which Windows PowerShell does not read UTF-8
    R"(# Tiled's commands run this, as `run.ps1 play MAP` or `run.ps1 solve MAP`. graft tiled writes it anew.
param([string]$verb, [string]$map)
$graft = {0}
if (-not (Test-Path -LiteralPath $graft)) {{ $graft = 'graft' }}
if ($verb -eq 'solve') {{
    & $graft solve{1} --out ([IO.Path]::ChangeExtension($map, '.solution.txt')) '--' $map
}} else {{
    & $graft play{1} '--' $map
}}
exit $LASTEXITCODE
)";

std::string powerShellQuoted(std::string_view text) {
    std::string quoted{text};
    for (const std::string quote : {"'", "\u2018", "\u2019", "\u201a", "\u201b"}) {
        boost::algorithm::replace_all(quoted, quote, quote + quote);
    }
    return "'" + quoted + "'";
}

} // namespace

Launcher launcherFor(System system) {
    if (system == System::windows) {
        return {"graft/run.ps1", "powershell.exe",
                "-NoProfile -ExecutionPolicy Bypass -File graft/run.ps1"};
    }
    return {"graft/run.sh", "/bin/sh", "graft/run.sh"};
}

std::string launcherScript(System system, const fs::path& program,
                           const std::vector<std::string>& options) {
    const bool isWindows = system == System::windows;
    std::string words;
    for (const std::string& option : options) {
        words += ' ' + (isWindows ? powerShellQuoted(option) : scriptQuoted(option));
    }
    if (isWindows) {
        // PowerShell waits only for a console program.
        const fs::path console = fs::path{program}.replace_extension(".com");
        return fmt::format(powerShellLauncher, powerShellQuoted(console.string()), words);
    }
    return fmt::format(shellLauncher, scriptQuoted(program.string()), words);
}

} // namespace graft::host::project_files
