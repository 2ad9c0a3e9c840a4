#include "world/extensions/extensions.hpp"

#include "world/extensions/actions.hpp"
#include "world/extensions/dialog.hpp"
#include "world/extensions/files.hpp"
#include "world/extensions/lights.hpp"
#include "world/extensions/objects.hpp"
#include "world/extensions/players.hpp"
#include "world/extensions/saves.hpp"
#include "world/extensions/scenes.hpp"
#include "world/extensions/settings.hpp"
#include "world/extensions/sheets.hpp"
#include "world/extensions/text.hpp"

#include <map>

namespace graft::host {

const void* findExtension(std::string_view name) {
    static const std::map<std::string_view, const void*> tables{
        {GRAFT_EXT_ACTIONS, &actionCalls}, {GRAFT_EXT_DIALOG, &dialogCalls},
        {GRAFT_EXT_FILES, &fileCalls},     {GRAFT_EXT_LIGHTS, &lightCalls},
        {GRAFT_EXT_OBJECTS, &objectCalls}, {GRAFT_EXT_SAVES, &saveCalls},
        {GRAFT_EXT_SCENES, &sceneCalls},   {GRAFT_EXT_SETTINGS, &settingCalls},
        {GRAFT_EXT_SHEETS, &sheetCalls},   {GRAFT_EXT_TEXT, &textCalls},
        {GRAFT_EXT_PLAYERS, &playerCalls},
    };
    const auto found = tables.find(name);
    return found != tables.end() ? found->second : nullptr;
}

} // namespace graft::host
