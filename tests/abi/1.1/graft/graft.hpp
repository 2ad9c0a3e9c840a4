// The SDK, but for dialog.hpp and files.hpp, whose standard headers would slow every plugin's
// build.
#pragma once

#include <graft/abilities.hpp>
#include <graft/list.hpp>
#include <graft/math.hpp>
#include <graft/plugin.hpp>
#include <graft/properties.hpp>
#include <graft/vocabulary.hpp>
