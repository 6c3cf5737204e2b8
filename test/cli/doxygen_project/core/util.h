#pragma once
#include <vector>
#include "core/config.h"
