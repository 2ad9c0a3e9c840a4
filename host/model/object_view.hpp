#pragma once

#include "model/inspection.hpp"
