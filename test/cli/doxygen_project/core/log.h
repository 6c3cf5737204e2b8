#pragma once
#include <string>
#include "core/config.h"
inline int log_level() { return default_level(); }
