#pragma once
#include "core/util.h"
#include <unordered_map>
class Widget {};
