#include "app/MainWindow.hpp"
#include "core/util.h"
#include <algorithm>
