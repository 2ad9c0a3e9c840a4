// The whole SDK.
#pragma once

#include <graft/abilities.hpp>
#include <graft/list.hpp>
#include <graft/math.hpp>
#include <graft/plugin.hpp>
#include <graft/vocabulary.hpp>
